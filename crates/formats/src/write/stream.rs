//! The formats in which a maze is written as soon as it comes.

use std::io::Write;

use wallhug_core::Legend;
use wallhug_draw::{Drawing, Style, svg};

use super::{
    dot, line_art,
    rows::{self, tiles},
    tiled,
};
use crate::{entry::Entry, error::Result, format::Format, json};

/// It takes any output behind a pointer, so that the writers are compiled once, and in this crate.
pub(super) fn write(
    entry: &Entry,
    format: Format,
    style: &Style,
    phrases: &dyn Fn() -> Option<Vec<String>>,
    mut out: &mut dyn Write,
) -> Result<()> {
    let out = &mut out;
    // Rows of tiles have no shades, and no slanted route.
    #[cfg(feature = "png")]
    let is_plain = style.look == wallhug_draw::Look::Walls
        && !entry.maze.has_costs()
        && !entry.maze.has_water()
        && entry.route.as_ref().is_none_or(|route| {
            entry.maze.moves() == wallhug_core::Moves::Straight || route.diagonals() == 0
        });
    let drawing = || Drawing::picture(&entry.maze, entry.route.as_ref(), style);
    match format {
        Format::Json | Format::Jsonl => Ok(json::write(entry, format == Format::Jsonl, out)?),
        Format::Ascii | Format::Unicode => line_art::write(entry, format, out),
        #[cfg(feature = "png")]
        Format::Png => Ok(match entry.maze.tiles().filter(|_| is_plain) {
            Some(_) => wallhug_draw::square_png::write(&tiles(entry), style, out),
            None => {
                use wallhug_draw::square_png::{KEYWORD, WEAVE};
                let note = entry.maze.is_weave().then(|| (KEYWORD, WEAVE.into()));
                wallhug_draw::png::write_noted(&drawing()?, note, out)
            }
        }?),
        #[cfg(not(feature = "png"))]
        Format::Png => Err(super::left_out(format)),
        Format::Svg => Ok(svg::write(&drawing()?, style.title.as_deref(), out)?),
        Format::Tmj => tiled::write(&tiles(entry), phrases().map(|it| it.join(" ")), style, out),
        Format::Dot => Ok(dot::write(entry, style, out)?),
        Format::Text if entry.maze.has_costs() => Ok(write!(out, "{}", tiles(entry))?),
        Format::Text => Ok(rows::write(&tiles(entry), Legend::TEXT, b"\n", out)?),
        Format::Pdf | Format::Npz => unreachable!("{format} has a sink of its own"),
    }
}
