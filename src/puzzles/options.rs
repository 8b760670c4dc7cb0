//! What a caller may vary.

use serde::Deserialize;
use tsify::Tsify;

/// Rules other than the official ones, and how to search. A puzzle ignores what is not its own.
#[derive(Clone, Debug, Default, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Options {
    /// Yut: how many pieces, 1 to 4. The default is 4.
    #[tsify(optional)]
    pub pieces: Option<i64>,
    /// Stones: how many may be taken, each 1 to 30. The default is 1 and 3.
    #[tsify(optional)]
    pub moves: Option<Vec<i64>>,
    /// Stones: whether taking the last one loses.
    #[tsify(optional)]
    pub last_stone_loses: Option<bool>,
    /// Stones, in a `Play`: whether the player is Changyeong.
    #[tsify(optional)]
    pub play_second: Option<bool>,
    /// For a `Trace`: the pruning to switch on.
    #[tsify(optional)]
    pub techniques: Option<Vec<String>>,
}
