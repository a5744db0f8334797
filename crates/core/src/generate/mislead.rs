//! Swaps the passages of a perfect maze, so that heading for the goal leads into dead ends.
//!
//! The solver to mislead tries, at each fork, the neighbour nearest the goal in a straight line.
//! It wastes every cell of a branch that looks better than the route, so the work is to hang as
//! much of the maze as possible on branches that look better from both ends.

use super::{Carver, sets::Sets};
use crate::{
    grid::{
        Cell, Grid, Side,
        bits::{Bits, ones},
        layout::Layout,
        position::Point,
    },
    maze::{Maze, board::Board, flood::Flood},
    observer::{Flow, Observer},
};

/// The shortest route that is wanted, in widths of the maze. A short one is seen at a glance.
const ROUTE_WIDTHS: f64 = 4.4;
/// In a tiny maze the route takes no more than this share, which leaves cells to get lost in.
const ROUTE_SHARE: f64 = 0.4;
/// A handful of detours is usually enough, and each costs a pass over the maze.
const MOST_DETOURS: usize = 24;
/// Dead ends this small stay where they are, or the route would be the one corridor without any.
const SMALL_BRANCH: u32 = 2;
/// One in so many of the walls that would make a trap is opened. All of them would make a comb.
const TRAP_SPACING: u64 = 2;
/// A trap counts so many times its root on top of its cells, so that many beat one large one.
const TRAP_BONUS: u32 = 6;
/// Distances that differ by less are a tie, on which no trap can rely.
const TIE: f64 = 1e-6;

/// A cell and one of its sides.
type Edge = (Cell, Side);

/// How misleading a perfect maze is. A route that is long enough counts first, and then the cells
/// that are entered in vain from the easier end.
pub(super) fn merit<G: Grid>(board: Board<G>, maze: &Maze) -> (usize, u64) {
    let tree = Tree::new(board, &Ends::of(board.grid, maze));
    let mut wasted = [0, 0];
    for cell in board.cells.ones().filter(|&cell| tree.places[cell].depth == 1) {
        let Place { branch, fork, .. } = tree.places[cell];
        for (wasted, lures) in wasted.iter_mut().zip(tree.lures(fork as usize, cell)) {
            let size = tree.sizes[branch as usize];
            *wasted += u64::from(lures) * u64::from(size + TRAP_BONUS * size.isqrt());
        }
    }
    (tree.route.len().min(wanted_length(maze.cell_count())), wasted[0].min(wasted[1]))
}

pub(super) fn carve<G: Grid>(mut carver: Carver<G, impl Observer>, ends: &Ends) -> Flow {
    let wanted = wanted_length(carver.cell_count);
    let mut tree = Tree::new(carver.board(), ends);
    for _ in 0..MOST_DETOURS {
        let missing = wanted.saturating_sub(tree.route.len());
        let Some([wall, passage]) = detour(&mut carver, &tree, missing) else { break };
        carver.carve(wall.0, wall.1, "expert: open a detour")?;
        carver.close(passage, "expert: close the direct way")?;
        tree = Tree::new(carver.board(), ends);
    }
    rehang(&mut carver, &tree, ends)
}

fn wanted_length(cells: u64) -> usize {
    (ROUTE_WIDTHS * (cells as f64).sqrt()).min(ROUTE_SHARE * cells as f64) as usize
}

/// A wall between two branches, and a passage of the route between their forks. Swapping them
/// makes the route longer, by as near to `missing` steps as can be.
fn detour<G: Grid>(
    carver: &mut Carver<G, impl Observer>,
    tree: &Tree<G>,
    missing: usize,
) -> Option<[Edge; 2]> {
    let grid = carver.grid;
    let missing = u32::try_from(missing).ok().filter(|&missing| missing > 0)?;
    let walls =
        edges_once(grid, carver.cells).filter(|&(cell, side)| !carver.board().is_open(cell, side));
    let swaps = walls.filter_map(|(cell, side)| {
        let [a, b] = [cell, grid.neighbor(cell, side)].map(|cell| tree.places[cell]);
        let (low, high) = (a.fork.min(b.fork), a.fork.max(b.fork));
        let gain = (a.depth + b.depth + 1).saturating_sub(high - low);
        (gain > 0 && low < high).then_some((gain.abs_diff(missing), (cell, side), low..high))
    });
    let movable = |step: &u32| {
        !grid.is_at_crossing(tree.route[*step as usize], tree.sides[*step as usize].into())
    };
    let swaps = swaps.filter(|(.., steps)| steps.clone().any(|step| movable(&step)));
    let (_, wall, steps) = swaps.min_by_key(|&(miss, ..)| miss)?;
    let steps: Vec<_> = steps.filter(movable).collect();
    let step = steps[carver.rng.below(steps.len() as u64) as usize] as usize;
    Some([wall, (tree.route[step], tree.sides[step].into())])
}

/// The order in which edges are tried, as in Kruskal's algorithm.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Use {
    Stays,
    Trap,
    InBranch,
    SpareTrap,
    JoinsBranches,
    MisleadsOneWay,
    Honest,
}

fn rank(&(kind, is_wall, ..): &(Use, bool, u32, u8)) -> (Use, bool) {
    (kind, is_wall)
}

/// Joins all that lies off the route again, by the forks that mislead from both ends where it can.
fn rehang<G: Grid>(carver: &mut Carver<G, impl Observer>, tree: &Tree<G>, ends: &Ends) -> Flow {
    let (grid, cells) = (carver.grid, carver.cells);
    // Moving a branch with another goal in it could make a shorter route.
    let mut is_fixed: Vec<_> = tree.sizes.iter().map(|&size| size <= SMALL_BRANCH).collect();
    ends.goals.iter().for_each(|&goal| is_fixed[tree.places[goal].branch as usize] = true);
    let (mut edges, mut joined) = (Vec::new(), Sets::new(grid.slots()));
    for (cell, side) in edges_once(grid, cells) {
        let (other, is_open) = (grid.neighbor(cell, side), carver.board().is_open(cell, side));
        let [near, far] = if tree.places[cell].depth == 0 { [cell, other] } else { [other, cell] };
        let [place, far_place] = [near, far].map(|cell| tree.places[cell]);
        let is_pinned = is_fixed[far_place.branch as usize] || grid.is_at_crossing(cell, side);
        let kind = match (is_pinned, is_open, place.depth) {
            (true, true, _) => Use::Stays,
            (true, false, _) => continue,
            (false, true, 1..) => Use::InBranch,
            (false, false, 1..) if is_fixed[place.branch as usize] => continue,
            (false, false, 1..) => Use::JoinsBranches,
            (false, _, 0) => match tree.lures(place.fork as usize, far) {
                [true, true] if is_open || carver.rng.below(TRAP_SPACING) == 0 => Use::Trap,
                [true, true] => Use::SpareTrap,
                [true, false] | [false, true] => Use::MisleadsOneWay,
                [false, false] => Use::Honest,
            },
        };
        edges.push((kind, !is_open, cell as u32, side as u8));
    }
    carver.rng.shuffle(&mut edges);
    edges.sort_by_key(rank);
    for (_, is_wall, cell, side) in edges {
        let (cell, side) = (cell as Cell, Side::from(side));
        match (joined.join(cell, grid.neighbor(cell, side)), is_wall) {
            (true, true) => {
                _ = carver.carve(cell, side, "expert: open a way that looks promising")?
            }
            (false, false) => carver.close((cell, side), "expert: close what would be a loop")?,
            _ => {}
        }
    }
    Flow::Continue(())
}

fn edges_once<G: Grid>(grid: G, cells: &Bits) -> impl Iterator<Item = Edge> {
    cells.ones().flat_map(move |cell| {
        let sides = ones(grid.sides_toward(cell, cells) as u64);
        sides.filter(move |&side| grid.neighbor(cell, side) > cell).map(move |side| (cell, side))
    })
}

/// What is needed of a maze while its passages change.
pub(super) struct Ends {
    layout: Layout,
    start: Cell,
    goals: Vec<Cell>,
}

impl Ends {
    pub fn of(grid: impl Grid, maze: &Maze) -> Self {
        let goals = maze.goals.iter().map(|&goal| grid.cell(goal)).collect();
        Self { layout: maze.layout, start: grid.cell(maze.start), goals }
    }
}

/// A perfect maze as its route, and the branches that hang on it.
struct Tree<G> {
    grid: G,
    layout: Layout,
    route: Vec<Cell>,
    /// The side by which each cell of the route is left.
    sides: Vec<u8>,
    places: Vec<Place>,
    /// The cells in each branch. The route itself is branch 0.
    sizes: Vec<u32>,
}

#[derive(Clone, Copy, Default)]
struct Place {
    branch: u32,
    /// The step of the route at which its branch hangs, and how far it lies from there.
    fork: u32,
    depth: u32,
}

impl<G: Grid> Tree<G> {
    fn new(board: Board<G>, ends: &Ends) -> Self {
        let (grid, mut flood, mut order) = (board.grid, Flood::new(board), Vec::new());
        flood.cover([ends.start], |cell, _| order.push(cell));
        let goal = order.iter().find(|cell| ends.goals.binary_search(cell).is_ok());
        let sides = flood.visits.route_to(grid, *goal.expect("a perfect maze has a route"), 0);
        let mut route = vec![ends.start];
        let mut places = vec![Place { depth: u32::MAX, ..Place::default() }; grid.slots()];
        sides
            .iter()
            .for_each(|&side| route.push(grid.neighbor(route[route.len() - 1], side.into())));
        (0..)
            .zip(&route)
            .for_each(|(fork, &cell)| places[cell] = Place { fork, ..Place::default() });
        let mut sizes = vec![0];
        for cell in order {
            let Some(back) = flood.visits.back(cell).filter(|_| places[cell].depth > 0) else {
                continue;
            };
            let mut place = places[grid.neighbor(cell, back)];
            if place.depth == 0 {
                place.branch = sizes.len() as u32;
                sizes.push(0);
            }
            sizes[place.branch as usize] += 1;
            places[cell] = Place { depth: place.depth + 1, ..place };
        }
        Self { grid, layout: ends.layout, route, sides, places, sizes }
    }

    /// Whether a cell beside a step of the route looks better than the route, on the way to the
    /// goal and on the way back.
    fn lures(&self, step: usize, cell: Cell) -> [bool; 2] {
        let point = |cell: Cell| -> Point { self.layout.center(self.grid.position(cell)) };
        [(step + 1, self.route.len() - 1), (step.wrapping_sub(1), 0)].map(|(next, end)| {
            let end = point(self.route[end]);
            self.route
                .get(next)
                .is_some_and(|&next| point(cell).distance(end) + TIE < point(next).distance(end))
        })
    }
}
