//! What the words and figures round a maze say: its size, or where its ends are.

use wallhug_core::{Direction, Maze, Position};

use super::{line::Row, symbols::END_WORDS};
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
    ["NESW", "URDL"].into_iter().find_map(|letters| {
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
    let sizes = [[width, height], [width / 2, height / 2], [2 * width + 1, 2 * height + 1]];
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
    // One number is a count or an answer, and `0 0` ends a list of cases.
    let is_last_line = |note: &Row| {
        figures.last().is_some_and(|(last, _)| last.line.number == note.line.number)
            && note.line.number > first_line
    };
    let bare: Vec<_> = figures
        .iter()
        .filter(|(note, numbers)| {
            numbers.len() > 1 && !(numbers == &[0, 0] && is_last_line(note) && figures.len() < 3)
        })
        .collect();
    let (note, numbers, is_labelled) = match notes.iter().find(|note| may_place_ends(note.text)) {
        Some(note) => (note, labelled_ends(notes), true),
        None => match bare.first() {
            Some((note, _)) => {
                (*note, bare.iter().flat_map(|(_, numbers)| numbers).copied().collect(), false)
            }
            None => return Ok(()),
        },
    };
    if found.marks.start.is_some() && !found.marks.goals.is_empty() {
        return Ok(());
    }
    let mut pairs = pairs(&numbers, maze);
    let route = notes.iter().find_map(|note| moves(note.text).filter(|moves| !moves.is_empty()));
    let is_walked = |&[start, goal]: &[Position; 2]| {
        route.iter().any(|route| route.iter().fold(start, |at, &way| at.step(way)) == goal)
    };
    let is_confirmed = pairs.iter().any(is_walked);
    pairs.retain(|pair| !is_confirmed || is_walked(pair));
    let marks = &mut found.marks;
    let is_meant = is_labelled || is_confirmed || found.kind == Kind::WallBits;
    match *pairs {
        [[start, goal]] if is_meant && marks.start.is_none() && marks.goals.is_empty() => {
            (marks.start, marks.goals, marks.are_stated) = (Some(start), vec![goal], true);
        }
        _ => {
            let reason = "this may place the ends, as x,y or as row,column, from 0 or from 1";
            marks.doubt =
                Some(EndDoubt { pairs, ..EndDoubt::new(reason, Some(note.place()), Vec::new()) });
        }
    }
    Ok(())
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

fn labelled_ends(notes: &[Row]) -> Vec<u32> {
    let position = |end| notes.iter().find_map(|note| position_of(end, note.text));
    [0, 1].into_iter().filter_map(position).flatten().collect()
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
