//! An error on its way to JavaScript.

use std::{any::Any, fmt::Display};

use serde::Serialize;
use wallhug_formats::Error;
use wallhug_studio::options::of_choice;
use wasm_bindgen::JsValue;

pub type Result<T> = std::result::Result<T, Failure>;

/// It is thrown as a text of JSON.
#[derive(Serialize)]
pub struct Failure {
    message: String,
    /// For a doubt: what it is about, and the options of each choice.
    topic: Option<&'static str>,
    choices: Vec<Vec<(&'static str, String)>>,
}

impl<E: Display + Any> From<E> for Failure {
    fn from(error: E) -> Self {
        let doubt = match (&error as &dyn Any).downcast_ref() {
            Some(Error::Unclear(doubt)) => Some(doubt),
            _ => None,
        };
        let choices = doubt.iter().flat_map(|doubt| &doubt.choices).map(of_choice).collect();
        Self { message: error.to_string(), topic: doubt.map(|doubt| doubt.topic.name()), choices }
    }
}

impl From<Failure> for JsValue {
    fn from(failure: Failure) -> Self {
        json(&failure).into()
    }
}

pub fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("no report has a key that is not a text")
}
