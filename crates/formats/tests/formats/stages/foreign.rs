//! What is no maze, or is in a format that cannot be read.

use wallhug_core::Recipe;
use wallhug_formats::{Format, Style};

use crate::support::*;

#[test]
fn text_that_is_no_maze_is_refused() {
    let texts = [
        "1 1\n1 2\n1 3\n2 3\n3 3",
        "4294967295 1\n4294967295 2",
        "5;1\n4;1",
        "6\n1 11\n1 10\n1 9\n2 9\n3 9\n3 8",
        "(1, 1)\n(1, 2)\n(2, 2)",
        "[[0,0],[0,1],[1,1]]",
        "x,y\n1,1\n1,2\n1,3",
        "0 0 0 1\n0 1 1 1\n1 1 1 2\n1 2 2 2\n2 2 2 3",
        "530070000\n600195000\n098000060\n800060003\n400803001",
        "RRDDLLUU\nDDRRUULL",
        "int main() {\n  for (;;) {\n    if (a) {\n      b();\n    }\n  }\n}",
    ];
    texts.iter().for_each(|text| assert!(refusal(text).contains("no maze"), "{text}"));
}

#[test]
fn a_known_format_is_named() {
    let ours = |format| written(&entry(&Recipe::new(3, 3)), format, &Style::default());
    let cases = [
        (ours(Format::Pdf), "PDF"),
        (ours(Format::Svg), "SVG"),
        (ours(Format::Npz), "NumPy"),
        (ours(Format::Dot), "Graphviz"),
        (b"<?xml version=\"1.0\"?>\n<map orientation=\"orthogonal\"></map>".into(), "Tiled map"),
        (br#"{"maze": [[{"north": true, "east": false}]]}"#.into(), "JSON of another layout"),
        (b"[[[1,0,1,1],[1,1,0,0]],[[1,0,1,1],[0,1,1,0]]]".into(), "JSON of another layout"),
        (b"\x1f\x8b\x08\x00\x00\x00\x00\x00".into(), "GZ"),
        (b"8BPS\x00\x01\x00\x00".into(), "PSD"),
        (b"type octile-corner\nheight 1\nwidth 2\nmap\n..\n..".into(), "octile-corner"),
    ];
    for (bytes, name) in cases {
        assert!(refusal(&bytes).contains(name), "{}", refusal(&bytes));
    }
    assert!(
        wallhug_formats::read_mask(&ours(Format::Svg)).unwrap_err().to_string().contains("SVG")
    );
}

#[test]
fn our_tiled_map_reads_back() {
    let entry = entry(&Recipe::new(7, 5).ends(wallhug_core::Ends::Contest).seed(3)).solved();
    for cell_size in [None, Some(32)] {
        let back = read(written(&entry, Format::Tmj, &Style { cell_size, ..Style::default() }));
        assert_eq!(back.entry.maze.to_string(), entry.maze.to_string());
    }
}
