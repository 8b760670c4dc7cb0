//! Values and calls in a few characters.

use serde::Serialize;
use tsify::Tsify;

use crate::format::Shape;
use crate::store::{CallId, Meaning, Recording, Step, Value};

/// Once a text is this long, what remains of an object is left out.
const ROOM: usize = 40;

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Named {
    pub name: String,
    pub text: String,
}

/// A call as it was made, and what came of it.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Signature {
    /// The step that began it.
    pub step: u32,
    /// The program itself has none.
    pub function: Option<String>,
    pub arguments: Vec<Named>,
    pub result: Option<String>,
    pub has_thrown: bool,
    /// Whether this may be only one stretch of a call, and `result` what it yielded.
    pub can_pause: bool,
}

impl Recording {
    pub(crate) fn signature(&self, id: CallId) -> Signature {
        let call = self.flow.calls[id];
        let has_result = !matches!(call.result, Value::ABSENT | Value::THROWN);
        let variables = self.variables(id, call.enter, None).into_iter();
        let parameters = variables.filter(|&(variable, _)| self.outline.variables[variable].is_parameter);
        Signature {
            step: call.enter,
            function: self.function_of(id).map(|function| self.outline.functions[function].name.clone()),
            arguments: parameters.map(|(variable, cell)| self.named(variable, cell.value, call.enter)).collect(),
            // The caller may change a list that it is given back, in the very step of the return.
            result: has_result.then(|| self.brief(call.result, call.leave - 1)),
            can_pause: self.function_of(id).is_some_and(|function| self.outline.functions[function].can_pause),
            has_thrown: call.result == Value::THROWN,
        }
    }

    pub(crate) fn named(&self, variable: usize, value: Value, step: Step) -> Named {
        Named { name: self.outline.variables[variable].name.clone(), text: self.brief(value, step) }
    }

    /// `value` as it is once `step` is done.
    pub(crate) fn brief(&self, value: Value, step: Step) -> String {
        let mut text = String::new();
        self.write(value, step, &mut text);
        text
    }

    fn write(&self, value: Value, step: Step, text: &mut String) {
        let id = match value.meaning() {
            Meaning::Integer(number) => return text.push_str(&number.to_string()),
            Meaning::Literal(index) => return text.push_str(&self.literals[index]),
            Meaning::Special => return text.push(if value == Value::UNSET { '?' } else { '…' }),
            Meaning::Object(id) => id,
        };
        let shape = self.heap.objects[id].shape;
        text.push(if shape == Shape::List { '[' } else { '{' });
        for (count, entry) in self.entries(id, step).into_iter().enumerate() {
            text.push_str(if count > 0 { ", " } else { "" });
            if text.len() > ROOM {
                text.push('…');
                break;
            }
            if let super::Label::Key(key) | super::Label::Field(key) = entry.label {
                self.write(key, step, text);
                text.push_str(": ");
            }
            self.write(entry.cell.value, step, text);
        }
        text.push(if shape == Shape::List { ']' } else { '}' });
    }
}
