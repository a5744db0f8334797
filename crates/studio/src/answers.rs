//! A file with an answer for each of several mazes.

use std::io::{self, BufRead, Read};

use wallhug_core::{Maze, Unit};
use wallhug_judge::{Checked, Checker};

/// Answers, one a line.
#[derive(Clone, Debug)]
pub struct Answers {
    text: String,
    /// Where each begins and ends.
    lines: Vec<[usize; 2]>,
}

impl Answers {
    /// Reads the answers to `count` mazes, of which `largest` is the largest.
    ///
    /// Empty lines are passed over if that leaves an answer for each maze, and so are a title and a code fence. If
    /// not, an empty line is a missing answer. An endless input is read only until it is too long.
    pub fn read(
        input: impl BufRead,
        count: u64,
        largest: &Maze,
        checker: &Checker,
    ) -> io::Result<Self> {
        /// Beyond one line of the greatest length, the mean that the others may have.
        const BYTES_A_LINE: u64 = 1 << 16;
        /// Room for an empty line after each answer, and for a title.
        const LINES_AN_ANSWER: u64 = 4;
        /// A position and its punctuation, there and back.
        const BYTES_A_CELL: u64 = 32;
        let line = BYTES_A_LINE + BYTES_A_CELL * largest.cell_count();
        let most = checker.longest_answer(largest).saturating_add(line.saturating_mul(count));
        let (mut input, mut bytes) = (input.take(most), Vec::new());
        for _ in 0..count.saturating_mul(LINES_AN_ANSWER) {
            let mut line = (&mut input).take(checker.longest_answer(largest) + 1);
            if line.read_until(b'\n', &mut bytes)? == 0 || line.limit() == 0 {
                break;
            }
        }
        let text = encoding_rs::UTF_8.decode(&bytes).0.into_owned();
        let mut end = 0;
        let span = |line: &str| {
            end += line.len();
            [end - line.len(), end]
        };
        let mut lines: Vec<_> = text.split_inclusive('\n').map(span).collect();
        lines.retain(|&[start, end]| {
            text[start..end].trim().strip_prefix("```").is_none_or(|rest| rest.contains('`'))
        });
        let is_filled = |&[start, end]: &[usize; 2]| !text[start..end].trim().is_empty();
        if lines.iter().filter(|line| is_filled(line)).count() as u64 >= count {
            lines.retain(is_filled);
        }
        while lines.len() as u64 > count && lines.pop_if(|line| !is_filled(line)).is_some() {}
        let is_title =
            |&[start, end]: &[usize; 2]| wallhug_judge::answer_length(&text[start..end]).is_none();
        if (lines.len() as u64).checked_sub(1) == Some(count) && is_title(&lines[0]) {
            lines.remove(0);
        }
        Ok(Self { text, lines })
    }

    /// How many there are.
    pub fn count(&self) -> u64 {
        self.lines.len() as u64
    }

    /// The answer in a place, if these are the answers to a set of `count` mazes, and not one answer
    /// that has a move on each line.
    pub fn of_set(&self, count: u64, place: u64) -> Option<String> {
        let is_route = |place| {
            self.get(place).and_then(wallhug_judge::answer_length).is_some_and(|length| length != 1)
        };
        self.get(place)
            .filter(|_| {
                self.count() == count
                    && (0..count).filter(|&place| is_route(place)).count() as u64 * 2 > count
            })
            .map(Into::into)
    }

    /// The one in a place, counted from 0.
    pub fn get(&self, place: u64) -> Option<&str> {
        let &[start, end] = self.lines.get(usize::try_from(place).ok()?)?;
        Some(&self.text[start..end])
    }
}

/// Grades an answer to a maze that its author may have seen as cells or as text, which has tiles.
/// It gives the maze in the unit in which the answer gets further, and that grade.
pub fn check_as_shown(checker: &Checker, maze: &Maze, answer: &str) -> (Maze, Checked) {
    let tiles = maze.tiles().filter(|_| maze.unit() == Unit::Cell).and_then(|it| it.to_maze().ok());
    let graded = [Some(maze.clone()), tiles].into_iter().flatten().map(|maze| {
        let checked = checker.check_str(&maze, answer);
        (maze, checked)
    });
    // Of two that get equally far, the last wins: the tiles, as in the text.
    let merit = |(_, checked): &(Maze, Checked)| {
        (checked.outcome.is_pass(), checked.step.is_none(), checked.path.steps())
    };
    graded.max_by_key(merit).expect("the maze itself is graded")
}
