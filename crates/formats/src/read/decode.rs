//! From bytes to text.

use std::borrow::Cow;

use super::foreign;
use crate::error::{Error, Result};

/// The text of a file that is no picture, unless it is in a format that cannot be read.
pub(super) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>> {
    let (text, _, _) = encoding_rs::UTF_8.decode(bytes);
    if text.trim_start().is_empty() {
        return Err(Error::unreadable("the file is empty"));
    }
    if text.bytes().take(4096).any(|byte| byte == 0) {
        return Err(foreign::binary(bytes));
    }
    foreign::text(&text).map_or(Ok(text), Err)
}
