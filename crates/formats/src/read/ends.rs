//! Decides a file's ends: its marks, else its two gaps, else its convention, else the corners.

use wallhug_core::{Ends, Gap, Maze, Placement, Position, Unit, named_enum};

use super::{Kind, Picture, ReadOptions, Reading};
use crate::{Entry, Error, error::Result};

named_enum! {
    /// Where an end came from.
    pub enum EndSource {
        /// The options.
        Options = "the options",
        /// A field of the file.
        Stored = "the file",
        /// A symbol or a colour.
        Marks = "marks",
        /// An opening in the border.
        Gaps = "gaps in the border",
        /// Bottom left to the centre.
        Contest = "the contest convention",
        /// Top left to bottom right.
        Corners = "the corners",
    }
}

/// What a reader found, before its ends are decided.
pub(super) struct Found {
    pub entry: Entry,
    pub kind: Kind,
    pub marks: Marks,
    pub picture: Option<Picture>,
}

#[derive(Default)]
pub(super) struct Marks {
    pub start: Option<Position>,
    pub goals: Vec<Position>,
    /// Why an end that is not marked cannot be guessed.
    pub doubt: Option<Error>,
}

/// Ends a message about unclear ends.
pub(super) const GIVE_ENDS: &str = "give the ends with --start and --goal, or --ends";

impl Found {
    pub fn new(maze: Maze, kind: Kind, marks: Marks) -> Self {
        Self { entry: maze.into(), kind, marks, picture: None }
    }

    pub fn stored(entry: Entry) -> Self {
        let (start, goals) = (Some(entry.maze.start()), entry.maze.goals().to_vec());
        Self { entry, kind: Kind::Json, marks: Marks { start, goals, doubt: None }, picture: None }
    }

    /// Whether this is surely a whole maze, and not a piece of one.
    pub fn is_whole(&self) -> bool {
        let maze = &self.entry.maze;
        let is_closed = || match maze.unit() {
            Unit::Cell => maze.doors().len() <= 2,
            Unit::Tile => {
                let (right, bottom) = (maze.width() - 1, maze.height() - 1);
                let border = super::rim([0, 0], [right, bottom]);
                bottom >= 2 && border.filter(|&at| maze.contains(at.into())).count() <= 2
            }
        };
        (self.marks.start.is_some() && !self.marks.goals.is_empty()) || is_closed()
    }

    pub fn settle(self, options: &ReadOptions) -> Result<Reading> {
        let Self { mut entry, kind, marks, picture } = self;
        let (maze, wanted) = (&mut entry.maze, &options.placement);
        let stored = (maze.start(), maze.goals().to_vec(), maze.facing());
        let given = [wanted.start.is_some(), !wanted.goals.is_empty()];
        let given = given.map(|is_given| is_given || wanted.ends.is_some());
        let marked = [marks.start.is_some(), !marks.goals.is_empty()];
        let is_open = [0, 1].map(|end| !given[end] && !marked[end]);

        let is_micromouse = matches!(kind, Kind::MicromouseNumbers | Kind::MicromouseBinary);
        let is_contest = is_micromouse || options.is_contest;
        let mut own = Placement { start: marks.start, goals: marks.goals, ..Placement::default() };
        let mut guessed = if is_contest { EndSource::Contest } else { EndSource::Corners };
        if is_open.contains(&true) {
            marks.doubt.map_or(Ok(()), Err)?;
            let may_use_gaps = !is_micromouse && kind != Kind::MovingAi;
            if may_use_gaps && use_gaps(maze, &mut own, wanted)? {
                guessed = EndSource::Gaps;
            } else {
                own.ends = Some(if is_contest { Ends::Contest } else { Ends::Corners });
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
            () if kind == Kind::Json => EndSource::Stored,
            () => EndSource::Marks,
        });
        Ok(Reading { entry, kind, start_from, goals_from, picture })
    }
}

/// Fills the ends that are not marked from the gaps, and says whether the gaps settle them.
fn use_gaps(maze: &Maze, own: &mut Placement, wanted: &Placement) -> Result<bool> {
    let mut gaps = maze.gaps();
    let total = gaps.len();
    let (start, goal) = (wanted.start.or(own.start), wanted.goals.iter().chain(&own.goals).next());
    if let Some(&known) = start.as_ref().or(goal) {
        // The known end stands in one gap, or has come in by the nearer of two.
        let distance = |gap: &Gap| gap.at.x.abs_diff(known.x) + gap.at.y.abs_diff(known.y);
        let nearest = (0..total).min_by_key(|&gap| distance(&gaps[gap]));
        if let Some(nearest) = nearest.filter(|&gap| distance(&gaps[gap]) <= 1) {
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
            let some: Vec<_> = gaps.iter().take(4).map(|gap| gap.at.to_string()).collect();
            return Err(Error::Unreadable(format!(
                "the border has {total} gaps ({} {}{}), so the ends are unclear; {GIVE_ENDS}",
                maze.unit(),
                some.join(" and "),
                if gaps.len() > some.len() { " and more" } else { "" },
            )));
        }
    }
    Ok(true)
}
