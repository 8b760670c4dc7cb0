//! The named parts of an input, and what is said when one is out of range.

use std::fmt;
use std::ops::RangeInclusive;

use serde::{Serialize, Serializer};
use tsify::Tsify;

use super::number::quote;
use super::{Cause, Error, Number, Place};

/// A part of an input. The page words it by `id`; English messages use `name`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Tsify)]
#[tsify(type = "string")]
pub(crate) struct Field {
    id: &'static str,
    name: &'static str,
}

impl Field {
    pub const fn new(id: &'static str, name: &'static str) -> Self {
        Self { id, name }
    }

    /// The number's value, if it is within `limit`.
    pub fn read(self, number: &Number, limit: RangeInclusive<i64>) -> Result<i64, Error> {
        if limit.contains(&number.value) {
            return Ok(number.value);
        }
        Err(self.out_of_range(number.quoted(), &limit).at(number.place))
    }

    /// The same for a value that comes from the options.
    pub fn option(self, value: i64, limit: RangeInclusive<i64>) -> Result<i64, Error> {
        if limit.contains(&value) {
            return Ok(value);
        }
        Err(self.out_of_range(value.to_string(), &limit).at(Place::START))
    }

    pub fn out_of_range(self, found: String, limit: &RangeInclusive<i64>) -> Cause {
        let spell = |bound: i64| match bound {
            1_000_000_000_000_000_000 => "10^18".to_owned(),
            _ => bound.to_string(),
        };
        Cause::OutOfRange { field: self, found, min: spell(*limit.start()), max: spell(*limit.end()) }
    }

    pub fn missing(self, place: Place) -> Error {
        Cause::Missing { field: self }.at(place)
    }

    pub fn extra(self, number: &Number) -> Error {
        Cause::ExtraNumber { field: self, found: number.quoted() }.at(number.place)
    }
}

impl fmt::Display for Field {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name)
    }
}

impl Serialize for Field {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.id)
    }
}

/// A remark on an input that was solved all the same. It displays in English.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Notice(Remark);

#[derive(Clone, Debug, Serialize, Tsify)]
#[serde(tag = "code", rename_all = "camelCase")]
enum Remark {
    Unofficial {
        field: Field,
    },
    IgnoredOption {
        /// The option's name.
        field: String,
    },
}

impl Notice {
    /// One notice for each field that is not official.
    pub(crate) fn unless_official<const N: usize>(fields: [(Field, bool); N]) -> Vec<Self> {
        let unofficial = fields.into_iter().filter(|&(_, official)| !official);
        unofficial.map(|(field, _)| Self(Remark::Unofficial { field })).collect()
    }

    pub(crate) fn ignored_option(name: &str) -> Self {
        Self(Remark::IgnoredOption { field: quote(name) })
    }
}

impl fmt::Display for Notice {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match &self.0 {
            Remark::Unofficial { field } => write!(f, "outside the official range: {field}"),
            Remark::IgnoredOption { field } => write!(f, "this puzzle has no option \"{field}\", so it was ignored"),
        }
    }
}
