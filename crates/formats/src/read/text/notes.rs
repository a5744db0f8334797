//! What the words and figures round a maze say: its size, or where its ends are.

use wallhug_core::{Direction, Maze, Position, Unit};

use super::{
    line::Row,
    symbols::{END_WORDS, MOVES},
};
use crate::{
    error::Result,
    read::{
        found::{EndDoubt, Found},
        reading::Kind,
    },
};

/// The numbers of a line that holds a few, and nothing else.
pub(super) fn figures(text: &str) -> Option<Vec<u32>> {
    /// A size and two positions.
    const MOST: usize = 6;
    let words =
        text.split([' ', '\t', ',', ';', 'x', '×', '"', '(', ')']).filter(|word| !word.is_empty());
    let number = |word: &str| {
        word.bytes().all(|byte| byte.is_ascii_digit()).then(|| word.parse().unwrap_or(u32::MAX))
    };
    let numbers: Vec<_> = words.take(MOST + 1).map(number).collect::<Option<_>>()?;
    (1..=MOST).contains(&numbers.len()).then_some(numbers)
}

/// The moves of a route that is written as letters.
pub(super) fn moves(text: &str) -> Option<Vec<Direction>> {
    MOVES.into_iter().find_map(|letters| {
        text.trim().chars().map(|letter| Some(Direction::ALL[letters.find(letter)?])).collect()
    })
}

/// Whether one of the notes gives this size, in either order.
pub(super) fn give_size(notes: &[Row], maze: &Maze) -> bool {
    notes
        .iter()
        .filter_map(|note| figures(note.text))
        .any(|numbers| starts_with_size(&numbers, maze))
}

fn starts_with_size(numbers: &[u32], maze: &Maze) -> bool {
    let (width, height) = (maze.width(), maze.height());
    let in_other_unit = match maze.unit() {
        Unit::Tile => [width / 2, height / 2],
        Unit::Cell => [2 * width + 1, 2 * height + 1],
    };
    let sizes = [[width, height], in_other_unit];
    matches!(*numbers, [a, b, ..] if sizes.contains(&[a, b]) || sizes.contains(&[b, a]))
}

/// Fails if the notes show that the maze is cut short. Where they place ends that are not marked,
/// it takes those if they can mean only one thing, and otherwise leaves a doubt.
pub(super) fn apply(notes: &[Row], first_line: usize, found: &mut Found) -> Result<()> {
    let maze = &found.entry.maze;
    let mut figures: Vec<_> =
        notes.iter().filter_map(|note| Some((note, figures(note.text)?))).collect();
    match figures.iter().position(|(_, numbers)| starts_with_size(numbers, maze)) {
        Some(size) => drop(figures[size].1.drain(..2)),
        None => check_size(&figures, first_line, maze)?,
    }
    let marks = &mut found.marks;
    if marks.start.is_some() && !marks.goals.is_empty() {
        return Ok(());
    }
    let Some(stated) = labelled_ends(notes).or_else(|| bare_ends(figures, first_line)) else {
        return Ok(());
    };
    let mut pairs = pairs(&stated.numbers, maze);
    let route = notes.iter().find_map(|note| moves(note.text).filter(|moves| !moves.is_empty()));
    let is_walked = |ends: &[Position; 2]| route.iter().any(|route| joins(route, *ends, maze));
    let is_confirmed = pairs.iter().any(is_walked);
    pairs.retain(|ends| !is_confirmed || is_walked(ends));
    let is_meant = stated.is_labelled || is_confirmed || found.kind == Kind::WallBits;
    match *pairs {
        [[start, goal]] if is_meant && marks.start.is_none() && marks.goals.is_empty() => {
            (marks.start, marks.goals, marks.are_stated) = (Some(start), vec![goal], true);
        }
        _ => {
            let reason = "this may place the ends, as x,y or as row,column, from 0 or from 1";
            let doubt = EndDoubt::new(reason, Some(stated.note.place()), Vec::new());
            marks.doubt = Some(EndDoubt { pairs, ..doubt });
        }
    }
    Ok(())
}

/// Numbers that may be the start and the goal.
struct Stated<'a> {
    /// Where they begin.
    note: Row<'a>,
    numbers: Vec<u32>,
    /// Whether words say that they are ends.
    is_labelled: bool,
}

fn labelled_ends<'a>(notes: &[Row<'a>]) -> Option<Stated<'a>> {
    let note = *notes.iter().find(|note| may_place_ends(note.text))?;
    let position = |end| notes.iter().find_map(|note| position_of(end, note.text));
    let numbers = [0, 1].into_iter().filter_map(position).flatten().collect();
    Some(Stated { note, numbers, is_labelled: true })
}

fn bare_ends<'a>(mut figures: Vec<(&Row<'a>, Vec<u32>)>, first_line: usize) -> Option<Stated<'a>> {
    // One number is a count or an answer, and `0 0` by itself ends a list of cases.
    figures.retain(|(_, numbers)| numbers.len() > 1);
    if matches!(&*figures, [(note, numbers)] if numbers == &[0, 0] && note.line.number > first_line)
    {
        return None;
    }
    let note = *figures.first()?.0;
    let numbers = figures.into_iter().flat_map(|(_, numbers)| numbers).collect();
    Some(Stated { note, numbers, is_labelled: false })
}

/// Whether moves lead from a start to a goal, through no wall.
fn joins(moves: &[Direction], [start, goal]: [Position; 2], maze: &Maze) -> bool {
    let step = |at: Position, &way: &Direction| maze.exits(at).find(|&to| to == at.step(way));
    moves.iter().try_fold(start, step) == Some(goal)
}

fn check_size(figures: &[(&Row, Vec<u32>)], first_line: usize, maze: &Maze) -> Result<()> {
    /// No size this large is meant as anything else.
    const HUGE: u32 = 1 << 20;
    let (width, height) = (maze.width(), maze.height());
    let claims_more = |a: u32, b: u32| (a == width && b > height) || b > HUGE;
    let mut pairs = figures.iter().filter(|(_, numbers)| numbers.len() > 1);
    match (pairs.next().map(|(note, numbers)| (note, &**numbers)), pairs.next()) {
        (Some((note, &[a, b])), None)
            if note.line.number < first_line && (claims_more(a, b) || claims_more(b, a)) =>
        {
            let unit = maze.unit();
            Err(note.error(note.text, format!("this size claims more than the file holds: the grid is {width}x{height} {unit}s")))
        }
        _ => Ok(()),
    }
}

/// The words and the numbers of a text.
fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty())
}

/// Which end a word names: 0 for the start, 1 for the goal.
fn end_named(word: &str) -> Option<usize> {
    let begins =
        |key: &&str| word.get(..key.len()).is_some_and(|head| head.eq_ignore_ascii_case(key));
    END_WORDS.iter().position(|keys| keys.iter().any(begins))
}

fn may_place_ends(text: &str) -> bool {
    let has_both = |line| {
        words(line).any(|word| end_named(word).is_some())
            && words(line).filter(|word| word.parse::<u32>().is_ok()).count() >= 2
    };
    text.lines().any(has_both) || [0, 1].into_iter().any(|end| position_of(end, text).is_some())
}

/// The two numbers that follow the name of an end.
fn position_of(end: usize, text: &str) -> Option<[u32; 2]> {
    /// Room for words such as `at`, `row` and `column` beside the numbers.
    const NEAR: usize = 5;
    let words: Vec<_> = words(text).collect();
    (0..words.len()).filter(|&at| end_named(words[at]) == Some(end)).find_map(|at| {
        let near = words[at + 1..].iter().take(NEAR).take_while(|word| end_named(word).is_none());
        let mut numbers = near.filter_map(|word| word.parse().ok());
        Some([numbers.next()?, numbers.next()?])
    })
}

/// The starts and goals on the floor that four numbers can mean.
fn pairs(numbers: &[u32], maze: &Maze) -> Vec<[Position; 2]> {
    let &[a, b, c, d] = numbers else { return Vec::new() };
    let mut pairs = Vec::new();
    for first in [0, 1] {
        for ends in [[(a, b), (c, d)], [(b, a), (d, c)]] {
            let pair =
                ends.map(|(x, y)| Position::new(x.wrapping_sub(first), y.wrapping_sub(first)));
            if pair.iter().all(|&at| maze.contains(at)) && !pairs.contains(&pair) {
                pairs.push(pair);
            }
        }
    }
    pairs
}
