//! Decides where each maze begins and ends: which blocks stand alone, and which are parts of one.

use wallhug_core::Unit;

use super::{
    blocks::{Block, Gap},
    drawing,
    line::{Row, length},
    notes, symbols,
    weigh::{Candidate, Verdict},
};
use crate::{
    doubt::{Doubt, Topic},
    error::{Error, Result},
    read::ReadOptions,
};

/// A block, and what it gives by itself.
pub(super) struct Part<'a> {
    pub block: Block<'a>,
    pub verdict: Result<Verdict>,
}

pub(super) fn mazes<'a>(blocks: Vec<Block<'a>>, options: &ReadOptions) -> Vec<Part<'a>> {
    let (mut mazes, mut run) = (Vec::new(), Vec::<Part>::new());
    for part in blocks.into_iter().map(|block| Part::read(block, options)) {
        if run.last().is_some_and(|last| !last.may_join(&part)) {
            settle(&mut run, options, &mut mazes);
        }
        run.push(part);
    }
    settle(&mut run, options, &mut mazes);
    // What is no maze is passed over, unless it has the width of a maze and so may be a spoilt one.
    let mut widths: Vec<_> = mazes.iter().filter(|part| part.is_maze()).map(Part::width).collect();
    widths.sort_unstable();
    let is_spoilt =
        |part: &Part| part.block.rows.len() > 2 && widths.binary_search(&part.width()).is_ok();
    match widths.is_empty() {
        true => Vec::from_iter(mazes.into_iter().rev().max_by_key(|part| part.block.rows.len())),
        false => mazes.into_iter().filter(|part| part.is_maze() || is_spoilt(part)).collect(),
    }
}

/// Takes blocks that may be one maze, and gives that maze, or else each block.
fn settle<'a>(run: &mut Vec<Part<'a>>, options: &ReadOptions, mazes: &mut Vec<Part<'a>>) {
    let [first, later @ ..] = &**run else { return };
    if later.is_empty() {
        return mazes.append(run);
    }
    let mut whole =
        Part::read(first.block.clone().joined(later.iter().map(|part| &part.block)), options);
    let gaps = || later.iter().filter_map(|part| part.block.gap.as_ref());
    let is_bordered = whole.is(|whole| whole.has_border);
    let is_sized = whole.is(|it| notes::give_size(&whole.block.notes, &it.found.entry.maze));
    let is_one = is_bordered
        || is_sized
        || run.iter().any(|part| part.block.rows.len() == 1 || part.is(Candidate::has_a_mark))
        || gaps().all(Gap::has_floor);
    let is_double_spaced = run.len() > 2
        && run.iter().all(|part| part.block.rows.len() == 1 && part.length() == first.length())
        && gaps().all(|gap| gap.blanks.len() == 1);
    let has_blank_floor =
        whole.is(|whole| whole.has_blank_floor && whole.found.entry.maze.unit() == Unit::Tile);
    let blank = gaps().find_map(|gap| gap.blanks.first());
    match blank.filter(|_| has_blank_floor && !is_bordered && !is_sized && !is_double_spaced) {
        Some(blank) => whole.verdict = Err(unclear_blank(blank)),
        None if !is_one => return mazes.append(run),
        None => {}
    }
    run.clear();
    mazes.push(whole);
}

fn unclear_blank(blank: &Row) -> Error {
    let reason = "this empty line may or may not be a row of floor; fill it with spaces, take it \
                  out, or put a number on it if a new maze begins";
    let place = Some(blank.place());
    Doubt { topic: Topic::Extent, reason: reason.into(), place, choices: Vec::new() }.into()
}

impl<'a> Part<'a> {
    fn read(block: Block<'a>, options: &ReadOptions) -> Self {
        Self { verdict: drawing::read(&block, options), block }
    }

    fn is(&self, test: impl FnOnce(&Candidate) -> bool) -> bool {
        self.verdict.as_ref().is_ok_and(|verdict| test(&verdict.best))
    }

    fn is_maze(&self) -> bool {
        let is_line = self.block.rows.len() == 1 && !self.is(Candidate::has_a_mark);
        !is_line
            && !matches!(
                self.verdict,
                Err(Error::NoMaze(_) | Error::Maze(wallhug_core::Error::NoFloor))
            )
    }

    /// In tiles or characters.
    fn width(&self) -> usize {
        let Block { rows, split, .. } = &self.block;
        let width = |row: &Row| match split.is_by_character() {
            true => length(row.text),
            false => split.tiles(row.text).count(),
        };
        rows.iter().take(8).map(width).max().unwrap_or(0)
    }

    /// The characters of its first row, with any trailing blanks.
    fn length(&self) -> usize {
        self.block.rows[0].text.chars().count()
    }

    /// Whether it holds a symbol other than a space that is usually floor.
    fn shows_floor(&self) -> bool {
        let mut tiles = self.block.rows.iter().flat_map(|row| self.block.split.tiles(row.text));
        tiles.any(|tile| tile != " " && symbols::wallness(tile) < 0)
    }

    fn may_join(&self, next: &Self) -> bool {
        let both = |test: fn(&Candidate) -> bool| self.is(test) && next.is(test);
        if next.block.gap.is_none()
            || both(|it| it.has_border)
            || (both(Candidate::has_both_marks)
                && next.block.gap.as_ref().is_some_and(|gap| !gap.has_floor()))
            || [self, next].iter().any(|part| part.is(Candidate::is_sealed))
        {
            return false;
        }
        // Rows that end in spaces may have lost them, so only other rows must agree in length.
        let has_spaces = |part: &Self| {
            part.block.split.is_by_character()
                && part.block.rows.iter().any(|row| row.text.contains(' '))
        };
        self.width() == next.width()
            || has_spaces(self)
            || has_spaces(next)
            || !(self.shows_floor() || next.shows_floor())
    }
}
