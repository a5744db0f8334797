//! Decides a file's ends: its marks, else its two gaps, else its convention, else the corners.

use std::borrow::Cow;

use wallhug_core::{Ends, Maze, Placement, Position, Unit};

use super::{
    found::{EndDoubt, Found, Marks},
    reading::{EndSource, Kind, ReadAs, Reading},
};
use crate::{
    doubt::{Choice, Doubt, Topic},
    error::{Error, Result},
    options::ReadOptions,
};

/// More choices than this make a question hard to read.
const MOST_CHOICES: usize = 4;
/// An end this near a gap stands in it, or just inside.
const IN_GAP: u32 = 1;

impl Found {
    /// The options with each pixel turned into the place that it points at.
    fn without_pixels<'a>(&self, options: &'a ReadOptions) -> Result<Cow<'a, ReadOptions>> {
        let mut options = Cow::Borrowed(options);
        if let Some(pixel) = options.start_pixel {
            options.to_mut().placement.start = Some(self.place_at(pixel)?);
        }
        for pixel in options.goal_pixels.clone() {
            options.to_mut().placement.goals.push(self.place_at(pixel)?);
        }
        Ok(options)
    }

    fn place_at(&self, pixel: Position) -> Result<Position> {
        #[cfg(feature = "pictures")]
        if let Some(picture) = &self.picture {
            return Ok(picture.place_at(&self.entry.maze, pixel)?);
        }
        Err(Error::Unreadable(format!("pixel {pixel} needs a picture, and this is {}", self.kind)))
    }

    /// Places the ends, or asks about those that neither the file nor the options settle.
    pub fn settle(self, options: &ReadOptions) -> Result<Reading> {
        let options = &*self.without_pixels(options)?;
        let Self { mut entry, kind, wall, tile_width, mut marks, sources, .. } = self;
        let (maze, wanted) = (&mut entry.maze, &options.placement);
        if let Some(moves) = options.moves.filter(|&moves| moves != maze.moves()) {
            maze.set_moves(moves)?;
            (entry.route, entry.origin) = (None, None);
        }
        let stored = (maze.start(), maze.goals().to_vec(), maze.facing());
        let given = [wanted.start.is_some(), !wanted.goals.is_empty()];
        let given = given.map(|is_given| is_given || wanted.ends.is_some());
        marks.use_only_opening(wanted);
        let marked = [marks.start.is_some(), !marks.goals.is_empty()];
        let is_open = [0, 1].map(|end| !given[end] && !marked[end]);

        let is_micromouse = matches!(kind, Kind::MicromouseNumbers | Kind::MicromouseBinary);
        let is_contest = is_micromouse || options.is_contest;
        let mut own = Placement { start: marks.start, goals: marks.goals, ..Placement::default() };
        let mut guessed = if is_contest { EndSource::Contest } else { EndSource::Corners };
        if is_open.contains(&true) {
            let has_gaps = match marks.doubt {
                Some(doubt) => Err(doubt),
                None if is_micromouse || kind == Kind::MovingAi => Ok(false),
                None => use_gaps(maze, &mut own, wanted),
            };
            match has_gaps.map_err(|doubt| doubt.with_choices(maze, is_open))? {
                true => guessed = EndSource::Gaps,
                false => own.ends = Some(if is_contest { Ends::Contest } else { Ends::Corners }),
            }
        }
        maze.place(&own, 0)?;
        maze.place(wanted, options.seed)?;
        if stored != (maze.start(), maze.goals().to_vec(), maze.facing()) {
            entry.route = None;
            entry.origin = entry.origin.and_then(|origin| origin.with_ends_of(maze));
        }
        let [start_from, goals_from] = [0, 1].map(|end| match () {
            () if given[end] => EndSource::Options,
            () if is_open[end] => guessed,
            () if marks.are_stated => EndSource::Stored,
            () => sources[end],
        });
        let read_as = ReadAs { kind, wall, tile_width, start_from, goals_from };
        Ok(Reading {
            entry,
            read_as,
            #[cfg(feature = "pictures")]
            picture: self.picture,
        })
    }
}

impl Marks {
    /// Where the options put one end away from the only opening, that opening is the other end.
    fn use_only_opening(&mut self, wanted: &Placement) {
        let Some(opening) = self.doubt.as_ref().and_then(|doubt| doubt.only_opening) else {
            return;
        };
        let is_away = |at: Position| distance(at, opening) > IN_GAP;
        match (wanted.start, wanted.goals.first()) {
            (Some(start), None) if is_away(start) => self.goals = vec![opening],
            (None, Some(&goal)) if is_away(goal) => self.start = Some(opening),
            _ => {}
        }
    }
}

impl EndDoubt {
    /// Offers the candidates for the ends that are open. The corners stand in where there are too few.
    fn with_choices(self, maze: &Maze, [needs_start, needs_goal]: [bool; 2]) -> Doubt {
        let mut places: Vec<Position> = Vec::new();
        for at in self.candidates.into_iter().filter(|&at| maze.contains(at)) {
            if places.len() < MOST_CHOICES && !places.contains(&at) {
                places.push(at);
            }
        }
        let choice = |start, goal| Choice {
            start: needs_start.then_some(start),
            goal: needs_goal.then_some(goal),
            ..Choice::default()
        };
        let (first, last) = (maze.start(), maze.goals()[0]);
        let choices = match (&*places, needs_start && needs_goal) {
            _ if !self.pairs.is_empty() => self.pairs.iter().map(|&[a, b]| choice(a, b)).collect(),
            ([], _) => vec![choice(first, last)],
            (_, false) => places.iter().map(|&at| choice(at, at)).collect(),
            (&[only], true) => vec![choice(only, if only == last { first } else { last })],
            (&[a, b], true) => vec![choice(a, b), choice(b, a)],
            ([start, goals @ ..], true) => goals.iter().map(|&goal| choice(*start, goal)).collect(),
        };
        Doubt { topic: Topic::Ends, reason: self.reason, place: self.place, choices }
    }
}

fn distance(a: Position, b: Position) -> u32 {
    a.x.abs_diff(b.x).saturating_add(a.y.abs_diff(b.y))
}

/// Fills the ends that are not marked from the gaps, and says whether the gaps settle them.
fn use_gaps(maze: &Maze, own: &mut Placement, wanted: &Placement) -> Result<bool, EndDoubt> {
    let mut gaps = maze.gaps();
    let total = gaps.len();
    let (start, goal) = (wanted.start.or(own.start), wanted.goals.iter().chain(&own.goals).next());
    if let Some(&known) = start.as_ref().or(goal) {
        // The known end stands in one gap, or has come in by the nearer of two.
        let nearest = (0..total).min_by_key(|&gap| distance(gaps[gap].at, known));
        if let Some(nearest) = nearest.filter(|&gap| distance(gaps[gap].at, known) <= IN_GAP) {
            gaps.remove(nearest);
        } else if total == 2 && own.start.is_none() && own.goals.is_empty() {
            gaps.remove(usize::from(start.is_none()));
        }
    }
    let corners = [(0, 0), (maze.width() - 1, maze.height() - 1)];
    match (start.is_some(), goal.is_some(), &*gaps) {
        (false, false, [entrance, exit]) => {
            (own.start, own.goals) = (Some(entrance.at), vec![exit.at])
        }
        (true, false, [exit]) => own.goals = vec![exit.at],
        (false, true, [entrance]) => own.start = Some(entrance.at),
        (_, _, [] | [_]) => return Ok(false),
        _ if maze.unit() == Unit::Tile && corners.iter().all(|&at| maze.contains(at.into())) => {
            return Ok(false);
        }
        _ => {
            let reason = format!("the border has {total} gaps, so the ends are unclear");
            return Err(EndDoubt::new(reason, None, gaps.iter().map(|gap| gap.at).collect()));
        }
    }
    Ok(true)
}
