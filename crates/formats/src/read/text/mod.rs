//! Mazes drawn in text. The reader lists the readings that are possible and tests each against the
//! whole drawing. One survivor is the answer, and several are a doubt.
//!
//! | Stage | Files |
//! |---|---|
//! | Which lines are rows | `colors`, `arrays`, `kinds`, by `words`, `figures` and `remarks` |
//! | Of which maze | `blocks`, `extent`, `margin`, `frame` |
//! | The kind of drawing | `drawing`, then `tiles`, `costly`, `line_art`, `wall_bits` or `mouse_map` |
//! | Whether it is a maze at all | `positions`, `likeness` |
//! | How wide a tile is | `width`, by `alignment` |
//! | What its symbols mean | `wall`, `pair`, `marks`, `extras`, by the tables in `symbols` |
//! | The verdict | `weigh`, `notes` |

mod alignment;
mod arrays;
mod blocks;
mod border;
mod colors;
mod contents;
mod costly;
mod drawing;
mod extent;
mod extras;
mod figures;
mod fillers;
mod floor;
mod frame;
mod kinds;
mod lattice;
mod likeness;
mod line;
mod line_art;
mod margin;
mod marks;
mod memo;
mod mouse_map;
mod notes;
mod pair;
mod positions;
mod remarks;
mod sheet;
mod split;
mod strokes;
mod symbols;
mod tiles;
mod trail;
mod wall;
mod wall_bits;
mod weigh;
mod width;
mod words;

use wallhug_core::{Bitmap, Position};

use self::{blocks::Block, extent::Part, fillers::Fillers, line::Row, sheet::Sheet, split::Split};
pub(super) use self::{
    colors::without_escapes,
    line::{Line, lines},
};
use super::{ReadOptions, foreign, found::Found};
use crate::{
    doubt::Choice,
    error::{Error, Result},
};

pub(super) fn read(
    text: &str,
    lines: &[Line],
    options: &ReadOptions,
) -> Result<Vec<Result<Found>>> {
    if positions::is_route(lines) && options.costs.is_empty() {
        return Err(positions::refusal());
    }
    let (mut blocks, notes) = blocks::find(lines, options.wall.as_deref());
    let mut arrays = arrays::find(text, lines);
    let routes = arrays.extract_if(.., |it| positions::are_positions(&it.rows, it.split)).count();
    let is_route = routes > 0 && !text.contains('{');
    if outweigh(&arrays, &blocks) {
        blocks = arrays;
    } else if let Some(json) = foreign::json(text) {
        return Err(if is_route { positions::refusal() } else { json });
    }
    if blocks.is_empty() {
        let is_pair = |note: &&Row| notes::figures(note.text).is_some_and(|it| it.len() == 2);
        return Err(match routes > 0 || notes.iter().filter(is_pair).count() > 1 {
            true => positions::refusal(),
            false => Error::no_maze("the file holds words, and no grid"),
        });
    }
    let parts = extent::mazes(blocks, options);
    let answers: Vec<_> = parts.into_iter().map(|part| answer(part, options)).collect();
    match *answers {
        [Err(Error::NoMaze(_))] if is_route => Err(positions::refusal()),
        [Err(Error::NoMaze(_))] => foreign::json(text).map_or(Ok(answers), Err),
        _ => Ok(answers),
    }
}

/// Whether the arrays of a text are larger than its plain drawings. A drawing may have a list in
/// its notes, and a program may have a drawing in a comment.
fn outweigh(arrays: &[Block], drawings: &[Block]) -> bool {
    let size = |block: &Block| block.rows.iter().map(|row| row.text.len()).sum::<usize>();
    let is_code = |row: &Row| row.text.contains([',', '"', '\'', '[']);
    let plain = drawings.iter().filter(|block| !block.rows.iter().any(is_code));
    !arrays.is_empty() && arrays.iter().map(size).sum::<usize>() > plain.map(size).sum()
}

/// The maze, or the doubt with only choices that give one.
fn answer(Part { block, verdict }: Part, options: &ReadOptions) -> Result<Found> {
    let mut doubt = match verdict {
        Ok(weigh::Verdict { best, doubt: None }) => return Ok(best.found),
        Ok(weigh::Verdict { doubt: Some(doubt), .. }) => doubt,
        Err(Error::Unclear(doubt)) => *doubt,
        Err(error) => return Err(error),
    };
    doubt.choices =
        doubt.choices.into_iter().filter_map(|it| completed(it, &block, options)).collect();
    Err(doubt.into())
}

/// A choice, with the likeliest answer to each question that would follow it.
fn completed(mut choice: Choice, block: &Block, options: &ReadOptions) -> Option<Choice> {
    for _ in crate::doubt::Topic::ALL {
        let options = choice.applied_to(options);
        let settled = drawing::read(block, &options).and_then(|verdict| match verdict.doubt {
            Some(doubt) => Err(doubt.into()),
            None => verdict.best.found.settle(&options),
        });
        match settled {
            Ok(_) => return Some(choice),
            Err(Error::Unclear(doubt)) => choice = choice.and(doubt.choices.into_iter().next()?),
            Err(_) => return None,
        }
    }
    None
}

/// The part of a mask that is drawn, between any titles.
pub(super) fn marked_part(lines: &[Line]) -> Result<Bitmap> {
    let fillers = Fillers::of(lines);
    let is_title = |line: &&Line| {
        fillers.are_words(line.text) || fillers::rule(line.text).is_some_and(|it| !fillers.has(it))
    };
    let (top, bottom) = (
        lines.iter().take_while(is_title).count(),
        lines.iter().rev().take_while(is_title).count(),
    );
    let drawn =
        lines.get(top..lines.len() - bottom).filter(|drawn| !drawn.iter().all(Line::is_blank));
    // A mask may itself be drawn in words.
    let rows: Vec<Row> = drawn.unwrap_or(lines).iter().map(|&line| line.into()).collect();
    let sheet = Sheet::new(
        &rows,
        Split::detect(&rows.iter().map(|row| row.text).collect::<Vec<_>>(), None),
    )?;
    let is_marked: [bool; 256] =
        std::array::from_fn(|symbol| !symbols::UNMARKED.contains(&sheet.name(symbol as u8)));
    Ok(Bitmap::from_fn(sheet.width(), sheet.height(), |at: Position| {
        is_marked[usize::from(sheet.get(at))]
    })?)
}
