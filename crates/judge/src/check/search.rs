//! Chooses between a text's drawings and its lists.

use wallhug_core::Maze;

use super::{
    answer::Answer,
    drawing::Drawing,
    find::{Listed, find},
    trace::trace,
    walk::Rule,
};
use crate::cause::{Cause, cause, quoted};

pub(super) struct Found {
    pub answer: Answer,
    /// Where it begins, counted from 1.
    pub line: usize,
    pub is_drawn: bool,
}

/// A list says more than a drawing, which shows no order of moves.
pub(super) fn search(
    maze: &Maze,
    text: &str,
    floor: Option<char>,
    rule: Option<&Rule>,
) -> Result<Found, Cause> {
    let (mut others, mut copied, mut marked) = (String::new(), 0, None);
    let tiles =
        maze.tiles().filter(|tiles| text.lines().nth(tiles.height() as usize - 1).is_some());
    for drawing in tiles.iter().flat_map(|tiles| Drawing::all(tiles, text)) {
        others += &text[copied..drawing.span.start];
        // Its rows must not be read as letters, and later lines keep their numbers.
        others.extend(text[drawing.span.clone()].lines().map(|_| "#\n"));
        copied = drawing.span.end;
        marked = Some(drawing).filter(|it| !it.marks(floor).is_empty()).or(marked);
    }
    let listed = if copied == 0 { find(text) } else { find(&(others + &text[copied..])) };
    let is_list = listed.as_ref().is_some_and(|listed| listed.stands_out);
    let drawn = marked.filter(|_| !is_list).and_then(|drawing| {
        let line = text[..drawing.span.start].lines().count() + 1;
        Some(Found { answer: trace(maze, &drawing, floor, rule)?, line, is_drawn: true })
    });
    let found =
        drawn.or(listed.map(|Listed { answer, line, .. }| Found { answer, line, is_drawn: false }));
    found.ok_or_else(|| match text.trim_end().lines().next_back() {
        None => cause!("the answer is empty"),
        Some(_) if copied > 0 => cause!("it shows the maze, but no route that stands out from the floor; draw one with *"),
        Some(last) => cause!(
            "it holds no moves, positions, route drawn into this maze, or `none`; its last line is {}",
            quoted(last.trim().as_bytes())
        ),
    })
}
