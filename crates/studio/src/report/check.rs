//! The grade of an answer.

use std::fmt;

use serde::{Serialize, Serializer};
use wallhug_core::{Cost, Direction, Maze, Position, Unit};
use wallhug_formats::ReadAs;
use wallhug_judge::{Checked, Order, Outcome};

use super::maze::Extent;
use crate::words::count;

/// A checked answer. It prints as one line.
#[derive(Clone, Copy, Debug)]
pub struct CheckReport<'a> {
    /// The maze.
    pub maze: &'a Maze,
    /// The grade.
    pub checked: &'a Checked,
    /// How the maze was read, if it came from a file.
    pub read_as: Option<&'a ReadAs>,
}

impl CheckReport<'_> {
    /// The cause, or what is right about the answer.
    pub fn verdict(&self) -> String {
        match (&self.checked.cause, self.checked.steps.zip(self.checked.shortest)) {
            (Some(cause), _) => cause.text.clone(),
            (None, Some((steps, _)))
                if let Some((cost, least)) = self.checked.cost.zip(self.checked.cheapest) =>
            {
                format!(
                    "arrives in {} at a cost of {cost}; the cheapest route costs {least}",
                    count(steps, "step")
                )
            }
            (None, Some((steps, shortest))) if steps == shortest => {
                format!("arrives in {}, and no route is shorter", count(steps, "step"))
            }
            (None, Some((steps, shortest))) => {
                format!("arrives in {}; the shortest route takes {shortest}", count(steps, "step"))
            }
            (None, None) => "it says none, and no route exists".into(),
        }
    }

    /// A square maze in tiles, with the route up to its first wrong move, and a `!` for that move.
    pub fn picture(&self) -> Option<String> {
        let (Checked { path, wrong_turn, .. }, unit) = (self.checked, self.maze.unit());
        let (tiles, end) = (self.maze.tiles()?.with_route(path), path.positions().last()?);
        let way = wrong_turn.and_then(|to| Direction::ALL.iter().find(|&&way| end.step(way) == to));
        let is_shown = |at: &Position| at.x < tiles.width() && at.y < tiles.height();
        let beside = way.map(|&way| unit.to_tile(end).step(way)).filter(is_shown);
        let wrong = wrong_turn.map(|_| beside.unwrap_or(Unit::to_tile(unit, end)));
        let mut text = Vec::new();
        for y in 0..tiles.height() {
            let row = text.len();
            tiles.draw_text_row(y, &mut text);
            wrong.iter().filter(|at| at.y == y).for_each(|at| text[row + at.x as usize] = b'!');
            text.push(b'\n');
        }
        String::from_utf8(text).ok()
    }
}

impl fmt::Display for CheckReport<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.checked.outcome, self.verdict())?;
        match self.checked.order {
            Some(Order::Yx) => write!(f, " (positions read as row,column)"),
            Some(Order::Xy) => write!(f, " (positions read as x,y)"),
            None => Ok(()),
        }
    }
}

impl Serialize for CheckReport<'_> {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Fields<'a> {
            #[serde(flatten)]
            extent: Extent,
            outcome: Outcome,
            steps: Option<u64>,
            shortest: Option<u64>,
            #[serde(skip_serializing_if = "Option::is_none")]
            cost: Option<Cost>,
            #[serde(skip_serializing_if = "Option::is_none")]
            cheapest: Option<Cost>,
            step: Option<u64>,
            order: Option<Order>,
            cause: Option<&'a str>,
            #[serde(skip_serializing_if = "Option::is_none")]
            error: Option<&'a str>,
            #[serde(skip_serializing_if = "Option::is_none")]
            read_as: Option<&'a ReadAs>,
        }
        let Checked { outcome, steps, shortest, cost, cheapest, step, order, ref cause, .. } =
            *self.checked;
        let (extent, read_as) = (Extent::of(self.maze), self.read_as);
        let cause = cause.as_ref().map(|cause| &*cause.text);
        let error = cause.filter(|_| outcome == Outcome::Error);
        Fields {
            extent,
            outcome,
            steps,
            shortest,
            cost,
            cheapest,
            step,
            order,
            cause,
            error,
            read_as,
        }
        .serialize(to)
    }
}
