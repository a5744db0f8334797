//! Decides a picture's ends from its openings, marks and signs. What they leave open is asked: only
//! a maze that shows none of them is left to run from corner to corner.

use wallhug_core::{Direction, Gap, Maze, Position, Unit};

use crate::{
    area::Area,
    colors::Colored,
    found::{Doubt, Marks},
    grid::Grid,
    ink::Ink,
    marks::{self, Dot},
    signs::{self, Role, Sign},
};

/// A question has room for only a few of a pale route's cells.
const MOST_FAINT: usize = 8;

/// An opening or a mark, and which end it seems to be.
#[derive(Clone, Copy)]
struct End {
    at: Position,
    role: Option<Role>,
}

pub(crate) fn decide(ink: &Ink, grid: &Grid, gaps: &[Gap], colored: Colored) -> Marks {
    let (spots, is_route) = match colored {
        Colored::Ends(start, goals) => {
            return Marks { start: Some(start), goals, ..Marks::default() };
        }
        Colored::Spots(spots) => (spots, false),
        Colored::Other(places) => (places.into_iter().map(|at| (at, None)).collect(), true),
    };
    let mut drawn: Vec<_> = spots.iter().map(|&(at, role)| End { at, role }).collect();
    let faint = if gaps.len() < 2 { marks::faint(ink, grid) } else { Vec::new() };
    for at in grid.marked.iter().copied().chain(faint.into_iter().take(MOST_FAINT)) {
        if drawn.iter().all(|mark| mark.at != at) {
            drawn.push(End { at, role: None });
        }
    }
    let mut signs = signs::find(ink, grid, gaps);
    let openings: Vec<_> = gaps.iter().map(|gap| opening(gap.at, gaps, &signs, &drawn)).collect();
    signs.retain(|sign| nearest(gaps, sign.at).is_none());
    // A mark in an opening only points it out, and an arrow may reach one cell further.
    let is_drawn = |at| drawn.iter().any(|mark| mark.at == at);
    let is_in_opening = |at| {
        gaps.iter().any(|gap| at == gap.at || (at == gap.at.step(gap.inward) && is_drawn(gap.at)))
    };
    let marks: Vec<_> = drawn.iter().copied().filter(|mark| !is_in_opening(mark.at)).collect();

    let dot = |mark: &End| Dot::at(ink, grid, mark.at);
    let is_spot = |mark: &End| !is_route && spots.iter().any(|&(at, _)| at == mark.at);
    let are_alike = |a, b| dot(a).zip(dot(b)).is_some_and(|(a, b)| a.is_like(&b));
    let only = |role| {
        let mut all = openings.iter().filter(move |opening| opening.role == Some(role));
        all.next().filter(|_| all.next().is_none())
    };
    match (&*openings, &*marks, &*signs) {
        ([a, b], [], _) => between_openings(&grid.maze, ordered(a, b)),
        ([opening], [mark], []) if is_spot(mark) || dot(mark).is_some() => {
            let ends = ordered(opening, mark);
            Marks { are_openings: ends.map(|at| at == opening.at), ..marked(ends) }
        }
        ([], [a, b], []) if are_alike(a, b) => marked(ordered(a, b)),
        ([_, _, _, ..], [], _)
            if let (Some(start), Some(goal)) = (only(Role::Start), only(Role::Goal)) =>
        {
            opened([start.at, goal.at])
        }
        ([opening], [], []) => ask_for_other_end(grid, *opening),
        ([], [], []) => ask_if_not_plain(grid),
        _ => ask(grid, &openings, &marks, &signs),
    }
}

/// The opening that a sign at this place stands before.
fn nearest(gaps: &[Gap], place: Position) -> Option<Position> {
    let distance = |at: &Position| at.x.abs_diff(place.x) + at.y.abs_diff(place.y);
    gaps.iter().map(|gap| gap.at).min_by_key(distance).filter(|at| distance(at) <= 1)
}

/// An arrow says more than a colour, since both arrows are often red, or both green.
fn opening(at: Position, gaps: &[Gap], signs: &[Sign], drawn: &[End]) -> End {
    let signs = || signs.iter().filter(|sign| nearest(gaps, sign.at) == Some(at));
    let role = (signs().find_map(|sign| sign.arrow))
        .or_else(|| signs().find_map(|sign| sign.color))
        .or_else(|| drawn.iter().find(|mark| mark.at == at)?.role);
    End { at, role }
}

/// The start and the goal: as given, unless their roles say the opposite.
fn ordered(a: &End, b: &End) -> [Position; 2] {
    let is_reversed =
        a.role != b.role && (a.role == Some(Role::Goal) || b.role == Some(Role::Start));
    if is_reversed { [b.at, a.at] } else { [a.at, b.at] }
}

fn marked([start, goal]: [Position; 2]) -> Marks {
    Marks { start: Some(start), goals: vec![goal], ..Marks::default() }
}

fn opened(ends: [Position; 2]) -> Marks {
    Marks { are_openings: [true; 2], ..marked(ends) }
}

/// Marks no more than the maze's own gaps leave open, so that an end given by an option still
/// pairs with the other gap.
fn between_openings(maze: &Maze, [start, goal]: [Position; 2]) -> Marks {
    match *maze.gaps() {
        [a, b] if [a.at, b.at] == [start, goal] => Marks::default(),
        [a, b] if [b.at, a.at] == [start, goal] => {
            Marks { goals: Vec::new(), ..opened([start, goal]) }
        }
        _ => opened([start, goal]),
    }
}

fn ask_for_other_end(grid: &Grid, opening: End) -> Marks {
    let maze = &grid.maze;
    let centre = Position::new(maze.width() / 2, maze.height() / 2);
    let near_centre =
        [centre].into_iter().chain(Direction::ALL.iter().map(|&way| centre.step(way)));
    let centre = near_centre.filter(|&at| maze.contains(at)).take(1);
    let usual = centre.chain([maze.goals()[0], maze.start()]).filter(|&at| at != opening.at);
    let reason = "the outer wall has only this opening, and nothing marks the other end";
    let doubt = Doubt {
        reason: reason.into(),
        pixel: pixel(grid, opening.at),
        candidates: usual.collect(),
        only_opening: Some(opening.at),
    };
    let marks = Marks { are_openings: [true; 2], doubt: Some(doubt), ..Marks::default() };
    match opening.role {
        Some(Role::Goal) => Marks { goals: vec![opening.at], ..marks },
        Some(Role::Start) | None => Marks { start: Some(opening.at), ..marks },
    }
}

/// A maze that shows nothing else may still have an open outline, or a cell or two filled in.
fn ask_if_not_plain(grid: &Grid) -> Marks {
    let Grid { maze, rulers, .. } = grid;
    if let Some(door) = maze.doors().first() {
        return doubt(
            "the outer wall is open here, but no way leads in",
            pixel(grid, door.at),
            vec![],
        );
    }
    // Between thick walls, a filled cell is just more wall.
    let has_thin_walls =
        maze.unit() == Unit::Cell && 2 * rulers[0].span(2).len() <= rulers[0].span(1).len();
    if !has_thin_walls || !(1..=2).contains(&(maze.layout().cell_count() - maze.cell_count())) {
        return Marks::default();
    }
    let filled: Vec<_> = maze.layout().positions().filter(|&at| !maze.contains(at)).collect();
    let beside = |at: &Position| {
        Direction::ALL.iter().map(|&way| at.step(way)).find(|&to| maze.contains(to))
    };
    let reason = "a cell is filled in here, and may mark an end";
    doubt(reason, pixel(grid, filled[0]), filled.iter().filter_map(beside).collect())
}

fn ask(grid: &Grid, openings: &[End], marks: &[End], signs: &[Sign]) -> Marks {
    let signed = signs.iter().map(|sign| End { at: sign.at, role: sign.arrow.or(sign.color) });
    let mut all: Vec<_> = match marks.len() {
        2 => marks.iter().chain(openings).copied().chain(signed).collect(),
        _ => openings.iter().chain(marks).copied().chain(signed).collect(),
    };
    all.sort_by_key(|end| end.role != Some(Role::Start));
    let candidates = all.iter().map(|end| end.at).collect();
    match (marks.first(), signs.first()) {
        (Some(mark), _) => {
            doubt("something is drawn here, and may mark an end", pixel(grid, mark.at), candidates)
        }
        (None, Some(sign)) if openings.len() < 2 => {
            let reason = "something is drawn outside the wall here, and may point at an end";
            doubt(reason, sign.pixel, candidates)
        }
        _ => {
            let reason = format!("the border has {} gaps, so the ends are unclear", openings.len());
            doubt(&reason, pixel(grid, openings[0].at), candidates)
        }
    }
}

fn pixel(grid: &Grid, at: Position) -> Position {
    let [x, y] = Area::of_tile(&grid.rulers, grid.maze.unit().to_tile(at)).middle();
    Position::new(x, y)
}

fn doubt(reason: &str, pixel: Position, candidates: Vec<Position>) -> Marks {
    let doubt = Doubt { reason: reason.into(), pixel, candidates, only_opening: None };
    Marks { doubt: Some(doubt), ..Marks::default() }
}
