//! Mazes drawn in text. The reader lists the readings that are possible and tests each against the
//! whole drawing. One survivor is the answer, and several are a doubt.
//!
//! | Stage | Files |
//! |---|---|
//! | Which lines are rows, and of which maze | `colors`, `arrays`, `kinds`, `blocks`, `extent` |
//! | The kind of drawing | `drawing`, then `tiles`, `line_art`, `wall_bits` or `mouse_map` |
//! | What its symbols mean | `width`, `wall`, `marks`, `extras`, by the tables in `symbols` |
//! | The verdict | `weigh`, `notes` |

mod arrays;
mod blocks;
mod colors;
mod drawing;
mod extent;
mod extras;
mod fillers;
mod kinds;
mod lattice;
mod line;
mod line_art;
mod margin;
mod marks;
mod mouse_map;
mod notes;
mod sheet;
mod split;
mod symbols;
mod tiles;
mod trail;
mod wall;
mod wall_bits;
mod weigh;
mod width;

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
    let (mut blocks, notes) = blocks::find(lines, options.wall.as_deref());
    let mut arrays = arrays::find(text, lines);
    let is_route = |block: &mut Block| {
        drawing::are_positions(block.rows.iter().map(|row| row.text), block.split)
    };
    let routes = arrays.extract_if(.., is_route).count();
    // A plain drawing may have a list in its notes, and a program may have a drawing in a comment.
    let size = |block: &Block| block.rows.iter().map(|row| row.text.len()).sum::<usize>();
    let is_plain =
        |block: &&Block| !block.rows.iter().any(|row| row.text.contains([',', '"', '\'', '[']));
    if arrays.iter().map(size).sum::<usize>() > blocks.iter().filter(is_plain).map(size).sum() {
        blocks = arrays;
    } else if let Some(json) = foreign::json(text) {
        return Err(if routes > 0 && !text.contains('{') {
            Error::no_maze(drawing::POSITIONS)
        } else {
            json
        });
    }
    if blocks.is_empty() {
        let pairs =
            notes.iter().filter(|note| notes::figures(note.text).is_some_and(|it| it.len() == 2));
        return Err(Error::no_maze(if routes > 0 || pairs.count() > 1 {
            drawing::POSITIONS
        } else {
            "the file holds words, and no grid"
        }));
    }
    let no_maze = |error| match error {
        Error::NoMaze(_) if routes > 0 && !text.contains('{') => Error::no_maze(drawing::POSITIONS),
        Error::NoMaze(_) => foreign::json(text).unwrap_or(error),
        error => error,
    };
    Ok(extent::mazes(blocks, options)
        .into_iter()
        .map(|part| answer(part, options).map_err(no_maze))
        .collect())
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
