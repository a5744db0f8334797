//! Words a reader's doubt with the options that settle it.

use serde_json::{Value, json};
use wallhug_formats::{Choice, Doubt, Error, Place, Topic};
use wallhug_studio::options::of_choice;

use crate::report::quoted;

#[derive(Debug)]
pub struct Question(pub Doubt);

impl std::error::Error for Question {}

pub fn worded(error: Error) -> anyhow::Error {
    match error {
        Error::Unclear(doubt) => Question(*doubt).into(),
        error => error.into(),
    }
}

impl std::fmt::Display for Question {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let choices: Vec<_> = self.0.choices.iter().map(options).collect();
        let lead = match self.0.topic {
            _ if choices.is_empty() => "",
            Topic::Ends => "; give the ends, as in ",
            Topic::Costs => "; say what is wall with --wall, or give ",
            Topic::Wall | Topic::TileWidth | Topic::Extent => "; say which, with ",
        };
        write!(f, "{}{lead}{}", self.0, choices.join(" or "))
    }
}

impl Question {
    pub fn json(&self) -> Value {
        let Doubt { topic, place, choices, .. } = &self.0;
        let place = place.map(|place| match place {
            Place::Text { line, column } => json!({"line": line, "column": column}),
            Place::Pixel(at) => json!({"pixel": [at.x, at.y]}),
        });
        let choices: Vec<_> = choices.iter().map(arguments).collect();
        json!({"topic": topic.name(), "place": place, "choices": choices})
    }
}

fn arguments(choice: &Choice) -> Vec<String> {
    of_choice(choice).into_iter().flat_map(|(name, value)| [format!("--{name}"), value]).collect()
}

fn options(choice: &Choice) -> String {
    // A position needs no quotes in any shell, though the quoting library would give it some.
    let word = |word: String| match word.trim_end_matches("px").parse::<wallhug_core::Position>() {
        Ok(_) => word,
        Err(_) => quoted(word),
    };
    arguments(choice).into_iter().map(word).collect::<Vec<_>>().join(" ")
}
