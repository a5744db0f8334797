//! Changes a maze until it keeps the rules of a micromouse contest.

use super::{Recipe, sets::Sets};
use crate::{
    error::Error,
    grid::{
        layout::Shape,
        position::{Direction, Position},
    },
    maze::{
        Maze,
        ends::{Ends, Placement},
    },
    observer::{Action, Event, Flow, Observer},
    rng::Rng,
};

/// In a smaller maze, the only way round the centre passes through the start.
const LEAST_SIZE: u32 = 6;
/// A 16×16 maze gets a dozen more loops, which gives a mouse routes to choose among.
const CELLS_A_LOOP: usize = 20;

pub(super) fn check(recipe: &Recipe, is_masked: bool) -> Result<(), Error> {
    let Placement { ends, start, goals, .. } = &recipe.placement;
    let is_fit = |length: u32| length >= LEAST_SIZE && length.is_multiple_of(2);
    Err(Error::Unsupported(match () {
        () if recipe.shape != Shape::Square || is_masked => {
            "a contest maze is a whole rectangle of square cells"
        }
        () if !is_fit(recipe.width) || !is_fit(recipe.height) => {
            "a contest maze has an even width and height of at least 6, for its room of four cells"
        }
        () if ends.is_some_and(|ends| ends != Ends::Contest)
            || start.is_some()
            || !goals.is_empty() =>
        {
            "a contest maze runs from the bottom left to the centre, and takes no other ends"
        }
        () => return Ok(()),
    }))
}

/// The place for a wall: between a cell and the one to its right or below it.
#[derive(Clone, Copy, PartialEq)]
struct Edge(Position, Direction);

impl Edge {
    fn cells(self) -> [Position; 2] {
        [self.0, self.0.step(self.1)]
    }

    /// Its two posts. Each is named by the cell whose top left corner it is.
    fn posts(self) -> [Position; 2] {
        [self.0.step(self.1), Position::new(self.0.x + 1, self.0.y + 1)]
    }
}

struct Builder<'a, O> {
    maze: &'a mut Maze,
    rng: Rng,
    observer: &'a mut O,
    /// The edges that no rule fixes.
    free: Vec<Edge>,
    /// The walls that the rules ask for.
    fixed: Vec<Edge>,
}

pub(super) fn make_legal(maze: &mut Maze, rng: Rng, observer: &mut impl Observer) -> Flow {
    let rule = Placement { ends: Some(Ends::Contest), ..Placement::default() };
    maze.place(&rule, 0).expect("a rule fits every maze");
    let mut builder = Builder { maze, rng, observer, free: Vec::new(), fixed: Vec::new() };
    builder.build_start_and_room()?;
    loop {
        builder.add_loops()?;
        let mut sets = builder.part_the_walls()?;
        builder.prop_bare_posts(&mut sets)?;
        // The loop round the centre can, rarely, touch the route in only one cell.
        if builder.maze.has_second_route() {
            return Flow::Continue(());
        }
    }
}

impl<O: Observer> Builder<'_, O> {
    fn build_start_and_room(&mut self) -> Flow {
        let (layout, start) = (self.maze.layout, self.maze.start);
        let edges = layout
            .positions()
            .flat_map(|at| [Edge(at, Direction::Right), Edge(at, Direction::Down)]);
        for edge in edges.filter(|edge| layout.contains(edge.cells()[1])) {
            match edge.cells().map(|at| self.maze.goals.contains(&at)) {
                [true, true] => self.set(edge, true, "contest: the centre is one room")?,
                [true, false] | [false, true] => self.fixed.push(edge),
                _ if edge.cells()[1] == start => {
                    self.set(edge, true, "contest: the start opens north")?
                }
                _ if edge.0 == start => {}
                _ => self.free.push(edge),
            }
        }
        let entrance = self.fixed.swap_remove(self.rng.below(self.fixed.len() as u64) as usize);
        self.set(entrance, true, "contest: the room has one entrance")?;
        self.fixed.push(Edge(start, Direction::Right));
        self.fixed.clone().into_iter().try_for_each(|edge| {
            self.set(edge, false, "contest: the start and the room have no other way in")
        })
    }

    fn add_loops(&mut self) -> Flow {
        self.rng.shuffle(&mut self.free);
        let walls = self.free.iter().copied().filter(|&edge| !self.is_open(edge));
        let chosen: Vec<_> =
            walls.take(self.maze.layout.cell_count() as usize / CELLS_A_LOOP).collect();
        chosen
            .into_iter()
            .try_for_each(|edge| self.set(edge, true, "contest: open a wall, for another route"))
    }

    /// Kruskal's algorithm on the posts. It opens each wall that would close a ring, and so shut
    /// cells in, or tie the room to the outer wall, and so lead a hand there.
    fn part_the_walls(&mut self) -> Flow<Sets> {
        let mut sets = Sets::new(self.maze.layout.cell_count() as usize);
        for edge in &self.fixed {
            let [a, b] = self.posts(*edge);
            sets.join(a, b);
        }
        let [room, _] = self.posts(self.fixed[0]);
        self.rng.shuffle(&mut self.free);
        for edge in self.free.clone() {
            let [a, b] = self.posts(edge).map(|post| sets.root(post));
            let apart = [sets.root(room), sets.root(0)];
            if !self.is_open(edge) && ([a, b] == apart || [b, a] == apart || !sets.join(a, b)) {
                self.set(
                    edge,
                    true,
                    "contest: open a wall that shuts cells in or leads a hand to the centre",
                )?;
            }
        }
        Flow::Continue(sets)
    }

    /// A wall to a post that has none can close no ring, and join no two pieces.
    fn prop_bare_posts(&mut self, sets: &mut Sets) -> Flow {
        self.rng.shuffle(&mut self.free);
        for edge in self.free.clone() {
            let [a, b] = self.posts(edge);
            if self.is_open(edge) && (sets.size(a) == 1 || sets.size(b) == 1) {
                sets.join(a, b);
                self.set(edge, false, "contest: every post touches a wall")?;
            }
        }
        Flow::Continue(())
    }

    /// The numbers of an edge's posts. All posts of the outer wall are 0.
    fn posts(&self, edge: Edge) -> [usize; 2] {
        let (width, height) = (self.maze.width(), self.maze.height());
        let is_inner =
            |post: Position| (1..width).contains(&post.x) && (1..height).contains(&post.y);
        edge.posts().map(|post| if is_inner(post) { (post.y * width + post.x) as usize } else { 0 })
    }

    fn is_open(&self, Edge(at, way): Edge) -> bool {
        self.maze.is_open(at, way as usize)
    }

    fn set(&mut self, edge: Edge, is_open: bool, why: &'static str) -> Flow {
        if self.is_open(edge) == is_open {
            return Flow::Continue(());
        }
        let (number, [from, to]) =
            (self.maze.layout.edge_number(edge.0, edge.1 as usize), edge.cells());
        self.maze.passages.put(number, is_open);
        self.observer.observe(Event::step(
            if is_open { Action::Carve } else { Action::Wall },
            from,
            to,
            why,
        ))
    }
}
