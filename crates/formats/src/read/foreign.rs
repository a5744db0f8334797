//! Names the formats that cannot be read, and says what to do instead.

use crate::error::Error;

const RENDER: &str = "save it as a PNG picture first";
const EXPORT: &str = "export its grid as CSV or plain text first";

fn refusal(what: &str, advice: &str) -> Error {
    Error::Unreadable(format!("this is {what}, which cannot be read; {advice}"))
}

/// For bytes that are neither a picture that we read, nor text.
pub(super) fn binary(bytes: &[u8]) -> Error {
    use infer::MatcherType::{Archive, Doc, Image};
    let has_array = memchr::memmem::find(&bytes[..bytes.len().min(128)], b".npy").is_some();
    if bytes.starts_with(b"\x93NUMPY") || (bytes.starts_with(b"PK") && has_array) {
        let advice = "write the maze with numpy.savetxt, or use JSON in place of npz";
        return refusal("a NumPy file (.npy or .npz)", advice);
    }
    let Some(kind) = infer::get(bytes) else {
        return Error::no_maze("the file is neither text, nor a picture, nor a micromouse file");
    };
    let name = kind.extension().to_uppercase();
    match kind.matcher_type() {
        _ if name == "PDF" => pdf(),
        Image => refusal(&format!("a picture in the {name} format"), RENDER),
        Doc => refusal(&format!("a document in the {name} format"), EXPORT),
        Archive => refusal(&format!("an archive in the {name} format"), "unpack it first"),
        _ => Error::no_maze(format!("the file is in the {name} format")),
    }
}

fn pdf() -> Error {
    refusal("a PDF", "save its page as a PNG picture first, as `pdftoppm -png` does")
}

/// For text in a format whose symbols could be mistaken for tiles.
pub(super) fn text(text: &str) -> Option<Error> {
    /// Room for a prologue and a licence before the first tag.
    const HEAD: usize = 4096;
    let head = text[..text.floor_char_boundary(HEAD)].trim_start();
    let is_tagged = head.starts_with('<')
        && head[1..].starts_with(|c: char| c.is_ascii_alphabetic() || "?!".contains(c));
    let is_graph = ["graph", "digraph", "strict"].iter().any(|word| head.starts_with(word));
    Some(match () {
        () if head.starts_with("%PDF-") => pdf(),
        () if head.starts_with("%!PS") => refusal("a PostScript drawing", RENDER),
        () if head.starts_with("{\\rtf") => {
            refusal("an RTF document", "save it as plain text first")
        }
        () if is_tagged && head.contains("<svg") => refusal("an SVG drawing", RENDER),
        () if is_tagged
            && head.contains("<map ")
            && head.contains("<layer") | head.contains("orientation=") =>
        {
            refusal("a Tiled map in TMX", &format!("in Tiled, {}", super::tiled::ADVICE))
        }
        () if head.starts_with("<?xml") => refusal("an XML document", EXPORT),
        () if is_graph && head.lines().next()?.contains('{') => {
            refusal("a Graphviz graph (dot)", "write the maze as JSON or text instead")
        }
        () => return None,
    })
}

/// For text in which no grid was found.
pub(super) fn json(text: &str) -> Option<Error> {
    let is_json = text.trim_start().starts_with(['{', '['])
        && serde_json::from_str::<serde::de::IgnoredAny>(text).is_ok();
    let advice = "give the maze as an array of rows, of tiles or of wall bits";
    is_json.then(|| refusal("JSON of another layout", advice))
}
