//! Chooses among the readings of a drawing.

use wallhug_core::Unit;

use crate::{
    doubt::{Choice, Doubt, Place, Topic},
    read::found::Found,
};

/// A reading is out when another is less odd by this many points. A point stands for about twice
/// the odds, so this is some sixty to one.
pub(super) const MARGIN: u32 = 6;

/// The points, if their condition holds.
pub(super) fn points(holds: bool, points: u32) -> u32 {
    if holds { points } else { 0 }
}

/// One way to read a drawing.
#[derive(Clone)]
pub(super) struct Candidate {
    pub found: Found,
    /// How much speaks against it.
    pub oddness: u32,
    /// The options that ask for this reading.
    pub wall: String,
    pub tile_width: u32,
    /// A symbol that may as well be the opposite of what it was taken for.
    pub unsure: Option<(String, Place)>,
    pub has_border: bool,
    pub has_blank_floor: bool,
}

/// The likeliest reading, and a doubt if another is nearly as likely.
pub(super) struct Verdict {
    pub best: Candidate,
    pub doubt: Option<Doubt>,
}

impl Candidate {
    /// A reading with nothing against it.
    pub fn new(found: Found) -> Self {
        let maze = &found.entry.maze;
        let has_border = maze.doors().len() as u32 * 2 <= maze.width() + maze.height() + 2;
        let wall = String::new();
        Self {
            found,
            oddness: 0,
            wall,
            tile_width: 1,
            unsure: None,
            has_border,
            has_blank_floor: false,
        }
    }

    pub fn has_a_mark(&self) -> bool {
        self.found.marks.start.is_some() || !self.found.marks.goals.is_empty()
    }

    pub fn has_both_marks(&self) -> bool {
        self.found.marks.start.is_some() && !self.found.marks.goals.is_empty()
    }

    /// Whether its border has no opening at all.
    pub fn is_sealed(&self) -> bool {
        let maze = &self.found.entry.maze;
        let mut rim = crate::read::rim([0, 0], [maze.width() - 1, maze.height() - 1]);
        match maze.unit() {
            Unit::Cell => maze.doors().is_empty(),
            Unit::Tile => !rim.any(|at| maze.contains(at.into())),
        }
    }

    fn gives_the_same_as(&self, other: &Self) -> bool {
        let (own, other) = (&self.found, &other.found);
        own.entry.maze == other.entry.maze
            && (own.marks.start, &own.marks.goals) == (other.marks.start, &other.marks.goals)
    }
}

/// `None` if there is no reading.
pub(super) fn weigh(mut candidates: Vec<Candidate>) -> Option<Verdict> {
    candidates.sort_by_key(|candidate| candidate.oddness);
    let least = candidates.first()?.oddness;
    let mut survivors: Vec<Candidate> = Vec::new();
    for candidate in candidates.into_iter().take_while(|it| it.oddness < least + MARGIN) {
        if !survivors.iter().any(|other| other.gives_the_same_as(&candidate)) {
            survivors.push(candidate);
        }
    }
    let doubt = (survivors.len() > 1).then(|| doubt(&survivors));
    Some(Verdict { best: survivors.swap_remove(0), doubt })
}

fn doubt(survivors: &[Candidate]) -> Doubt {
    let best = &survivors[0];
    let other_width = survivors.iter().find(|other| other.tile_width != best.tile_width);
    let other_wall = survivors.iter().find(|other| other.wall != best.wall);
    let choice = |candidate: &Candidate| Choice {
        wall: other_wall.map(|_| candidate.wall.clone()),
        tile_width: other_width.map(|_| candidate.tile_width),
        ..Choice::default()
    };
    let (topic, reason, place) = match (other_width, &best.unsure) {
        (Some(other), _) => {
            let (a, b) = (best.tile_width, other.tile_width);
            let reason = format!("a tile may be {} or {} characters wide", a.min(b), a.max(b));
            (Topic::TileWidth, reason, None)
        }
        (None, Some((name, place))) => {
            (Topic::Wall, format!("{name:?} could be wall or floor"), Some(*place))
        }
        (None, None) => {
            let (a, b) = (&best.wall, other_wall.map_or("", |other| &other.wall));
            (Topic::Wall, format!("nothing shows whether {a:?} or {b:?} is wall"), None)
        }
    };
    Doubt { topic, reason, place, choices: survivors.iter().map(choice).collect() }
}
