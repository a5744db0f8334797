//! Without a border, something else must show that a text is a maze at all.

use super::{
    sheet::{Sheet, Tally},
    symbols::{self, FLOOR, OBSTACLE, SOLID},
    weigh::Candidate,
};
use crate::error::{Error, Result};

/// So many kinds of unknown symbol may be items or creatures, in a map with both its ends.
const MOST_STRANGE_WITH_ENDS: usize = 4;
/// In a map without them, so many may be the ends.
const MOST_STRANGE: usize = 2;

/// What a reading takes the symbols of a sheet for, its ends aside.
pub(super) struct Likeness<'a> {
    pub sheet: &'a Sheet<'a>,
    pub walls: &'a [Tally<'a>],
    pub floor: Option<Tally<'a>>,
    pub rest: &'a [Tally<'a>],
}

impl Likeness<'_> {
    pub fn check(&self, reading: &Candidate) -> Result<()> {
        const MIXED: &str = "no two symbols fill a grid";
        let most_strange = if self.has_usual_symbol() { MOST_STRANGE } else { 0 };
        let problem = if self.is_a_third_strange() {
            MIXED
        } else if self.is_shown_by_ends(reading) || self.is_plain_corridor() {
            return Ok(());
        } else if !self.is_grid() {
            "its lines form no grid"
        } else if self.strange().count() > most_strange {
            MIXED
        } else if self.walls.is_empty() && !self.has_usual_symbol() {
            "it has neither walls nor ends"
        } else {
            return Ok(());
        };
        Err(Error::no_maze(problem))
    }

    /// The symbols that no custom explains.
    fn strange(&self) -> impl Iterator<Item = &Tally<'_>> {
        let is_known = |it: &Tally| {
            it.wallness != 0 || symbols::is_route(it.name) || symbols::is_mark(it.name)
        };
        self.rest.iter().filter(move |it| !is_known(it))
    }

    fn is_a_third_strange(&self) -> bool {
        const ENDS: usize = 2;
        let all = self.walls.iter().chain(&self.floor).chain(self.rest);
        let strange: usize = self.strange().map(|it| it.count).sum();
        strange * 3 > all.map(|it| it.count).sum::<usize>() + ENDS
    }

    /// Whether custom knows its wall or its floor. Every text has spaces.
    fn has_usual_symbol(&self) -> bool {
        self.walls.iter().chain(&self.floor).any(|it| it.wallness != 0 && !it.is_blank())
    }

    fn has_solid_wall(&self) -> bool {
        self.walls.iter().any(|it| it.wallness == SOLID)
    }

    /// Whether both ends are marked, by more than digits, and little else is unknown.
    fn is_shown_by_ends(&self, reading: &Candidate) -> bool {
        let start = reading.found.marks.start.map(|at| self.sheet.get(at));
        let is_tidy = match self.strange().count() {
            0 if self.sheet.short_rows() == 0 || self.walls.is_empty() => true,
            kinds => kinds <= MOST_STRANGE_WITH_ENDS && self.has_usual_symbol(),
        };
        reading.has_both_marks() && !start.is_some_and(|it| it.is_ascii_digit()) && is_tidy
    }

    /// Nothing but a usual wall and dots is a maze even in a single row or column.
    fn is_plain_corridor(&self) -> bool {
        let is_dotted = self.floor.is_some_and(|it| it.wallness == FLOOR && !it.is_blank());
        self.walls.iter().any(|it| it.wallness >= OBSTACLE) && is_dotted && self.rest.is_empty()
    }

    fn is_grid(&self) -> bool {
        let (width, height) = (self.sheet.width(), self.sheet.height());
        let is_even = self.sheet.short_rows() * 2 < height as usize;
        width > 1 && height > 1 && (is_even || self.has_solid_wall())
    }
}
