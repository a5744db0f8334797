//! Takes off what may be wrapped round an answer: colours, the escapes of JSON, and a model's thinking.

use std::borrow::Cow;

use anstyle_parse::{DefaultCharAccumulator, Parser, Perform};

pub(super) fn unwrapped(text: &str) -> Cow<'_, str> {
    let mut text = Cow::from(text);
    if text.trim_start().starts_with(['{', '[', '"']) && text.contains('\\') {
        text = unescaped(&text).into();
    }
    if text.contains('\x1b') {
        let (mut parser, mut plain) = (Parser::<DefaultCharAccumulator>::new(), Plain::default());
        text.bytes().for_each(|byte| parser.advance(&mut plain, byte));
        text = plain.0.into();
    }
    match text.rsplit_once("</think>").filter(|(_, rest)| !rest.trim().is_empty()) {
        // The later lines keep their numbers.
        Some((thinking, rest)) => ("\n".repeat(thinking.matches('\n').count()) + rest).into(),
        None => text,
    }
}

/// A string of several lines gets lines of its own.
fn unescaped(mut rest: &str) -> String {
    let mut text = String::new();
    while let Some(quote) = rest.find('"') {
        let mut strings = serde_json::Deserializer::from_str(&rest[quote..]).into_iter::<String>();
        let Some(Ok(string)) = strings.next() else { break };
        let fence = if string.contains('\n') { "\n" } else { "\"" };
        text.extend([&rest[..quote], fence, &string, fence]);
        rest = &rest[quote + strings.byte_offset()..];
    }
    text + rest
}

#[derive(Default)]
struct Plain(String);

impl Perform for Plain {
    fn print(&mut self, symbol: char) {
        self.0.push(symbol);
    }

    fn execute(&mut self, control: u8) {
        self.0.push(control.into());
    }
}
