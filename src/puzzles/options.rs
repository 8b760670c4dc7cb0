//! What a caller may vary.

use serde::Deserialize;
use tsify::Tsify;

use crate::input::Notice;

/// Rules other than the official ones, and how to search. A puzzle ignores what is not its own,
/// with a notice.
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
    /// The names that a JavaScript caller gave, known or not.
    #[serde(skip)]
    pub(crate) names: Vec<String>,
}

impl Options {
    /// A notice for each name that is no option, and for each change of rules that is not among `own`.
    pub(crate) fn ignored(&self, own: &[&str]) -> Vec<Notice> {
        let changes_rules = [
            ("pieces", self.pieces.is_some_and(|pieces| pieces != 4)),
            ("moves", self.moves.as_ref().is_some_and(|moves| moves != &[1, 3])),
            ("lastStoneLoses", self.last_stone_loses == Some(true)),
            ("playSecond", self.play_second == Some(true)),
            // A technique that a puzzle lacks is an error.
            ("techniques", false),
        ];
        let foreign = changes_rules.iter().filter(|(name, changes)| *changes && !own.contains(name));
        let unknown = self.names.iter().filter(|name| changes_rules.iter().all(|(known, _)| known != name));
        foreign.map(|&(name, _)| name).chain(unknown.map(String::as_str)).map(Notice::ignored_option).collect()
    }
}
