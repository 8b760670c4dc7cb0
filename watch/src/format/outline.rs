//! What is known of a program before it runs. Events refer to its parts by their indices.

use serde::Deserialize;
use tsify::Tsify;

use super::Malformed;

/// A step is stored in 16 bits, of which its kind takes two.
const MOST_SITES: usize = (1 << 14) - 1;

#[derive(Clone, Debug, Default, Deserialize, Tsify)]
pub struct Outline {
    pub functions: Vec<Function>,
    pub variables: Vec<Variable>,
    pub sites: Vec<Site>,
}

#[derive(Clone, Debug, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Function {
    pub name: String,
    pub line: u32,
    /// The function that it is written inside, whose variables it can see.
    #[tsify(optional)]
    pub parent: Option<usize>,
    /// A generator or an async function. Each stretch that it runs for is recorded as a call.
    #[serde(default)]
    pub can_pause: bool,
}

#[derive(Clone, Debug, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Variable {
    pub name: String,
    /// The function that it is local to. A global has none.
    #[tsify(optional)]
    pub owner: Option<usize>,
    #[serde(default)]
    pub is_parameter: bool,
    /// The first and the last site at which it exists, if that is not all through its function.
    #[tsify(optional)]
    pub scope: Option<(usize, usize)>,
}

/// A statement, or the test of a loop. Running one is a step.
#[derive(Clone, Debug, Deserialize, Tsify)]
pub struct Site {
    pub line: u32,
    /// The variables whose values from before the step it may use.
    pub reads: Vec<usize>,
}

impl Outline {
    pub(crate) fn check(&self) -> Result<(), Malformed> {
        let parents = self.functions.iter().filter_map(|function| function.parent);
        let mut functions = parents.chain(self.variables.iter().filter_map(|variable| variable.owner));
        let mut reads = self.sites.iter().flat_map(|site| &site.reads);
        if self.sites.len() > MOST_SITES {
            Err(Malformed("too many sites"))
        } else if functions.any(|function| function >= self.functions.len()) {
            Err(Malformed("no such function"))
        } else if reads.any(|&variable| variable >= self.variables.len()) {
            Err(Malformed("no such variable"))
        } else {
            Ok(())
        }
    }
}
