//! Turns the marks of a drawing into a walk. It passes every mark that it can reach, so that a
//! drawing with detours is no shortest route.

use std::collections::{HashMap, HashSet, VecDeque};

use wallhug_core::{Direction, Maze, Position, Unit};

use super::{
    answer::{Answer, target},
    drawing::Drawing,
    walk::Rule,
};

/// The walk that a drawing shows, if anything is marked in it.
pub(super) fn trace(
    maze: &Maze,
    drawing: &Drawing,
    floor: Option<char>,
    rule: Option<&Rule>,
) -> Option<Answer> {
    let symbols = drawing.marks(floor);
    let all = Marked::new(maze, drawing, &symbols);
    let is_corridor =
        || maze.shortest_route().is_some_and(|route| route.steps() + 1 == maze.cell_count());
    if symbols.is_empty() || (symbols == ['.'] && drawing.is_uniform() && !is_corridor()) {
        return None;
    }
    // Where one symbol joins the ends, the others show dead ends or a search.
    let alone = symbols.chunks(1).filter(|_| rule.is_none() && symbols.len() > 1);
    let one = alone.map(|symbol| Marked::new(maze, drawing, symbol)).find(Marked::joins_ends);
    let walk = one.as_ref().unwrap_or(&all).walk(rule);
    Some(Answer::Positions(walk.into_iter().map(target).collect()))
}

struct Marked<'a> {
    maze: &'a Maze,
    drawing: &'a Drawing,
    symbols: &'a [char],
    /// Whether the passages between cells are marked too.
    has_passages: bool,
    /// The steps along the marks to a goal.
    distances: HashMap<Position, u32>,
}

impl<'a> Marked<'a> {
    fn new(maze: &'a Maze, drawing: &'a Drawing, symbols: &'a [char]) -> Self {
        let mut this =
            Self { maze, drawing, symbols, has_passages: false, distances: HashMap::new() };
        this.has_passages = maze.unit() == Unit::Cell
            && maze.cells().any(|at| maze.exits(at).any(|to| this.has_passage(at, to)));
        let mut distances: HashMap<_, _> = maze.goals().iter().map(|&goal| (goal, 0)).collect();
        let mut queue: VecDeque<_> = maze.goals().iter().map(|&goal| (goal, 0)).collect();
        while let Some((at, distance)) = queue.pop_front() {
            for to in this.links(at) {
                distances.entry(to).or_insert_with(|| {
                    queue.push_back((to, distance + 1));
                    distance + 1
                });
            }
        }
        Self { distances, ..this }
    }

    fn joins_ends(&self) -> bool {
        self.distances.contains_key(&self.maze.start())
    }

    fn is_goal(&self, at: Position) -> bool {
        self.maze.goals().binary_search(&at).is_ok()
    }

    fn has(&self, at: Position) -> bool {
        let symbol = self.drawing.symbol(self.maze.unit().to_tile(at));
        at == self.maze.start() || self.is_goal(at) || self.symbols.contains(&symbol)
    }

    fn has_passage(&self, from: Position, to: Position) -> bool {
        let tile = Unit::Cell.to_tile(from).midpoint(Unit::Cell.to_tile(to));
        self.symbols.contains(&self.drawing.symbol(tile))
    }

    /// The marks that the drawing joins to a place, even through a wall.
    fn links(&self, at: Position) -> impl Iterator<Item = Position> {
        let layout = self.maze.layout();
        let diagonals = Direction::ALL.iter().map(move |&way| at.step(way).step(way.turned(1)));
        let diagonals = diagonals.filter(move |&to| self.maze.can_move(at, to) && self.has(to));
        // Of equal ways the last is taken, so a drawn corner is not cut.
        diagonals.chain((0..layout.sides()).filter_map(move |side| {
            let to = layout.neighbor(at, side).filter(|&to| self.has(to))?;
            let is_joined = match self.maze.unit() {
                Unit::Tile => true,
                Unit::Cell if self.has_passages => self.has_passage(at, to),
                Unit::Cell => self.maze.is_open(at, side),
            };
            is_joined.then_some(to)
        }))
    }

    /// Follows the rule as far as it is marked. From there it goes depth first, always to the mark
    /// that is farthest from the goal, which takes each detour before the way on.
    fn walk(&self, rule: Option<&Rule>) -> Vec<Position> {
        let mut walk = vec![self.maze.start()];
        for moves in 0..rule.map_or(0, Rule::length) {
            let at = walk[walk.len() - 1];
            match rule
                .and_then(|it| it.after(moves))
                .filter(|&to| self.links(at).any(|it| it == to))
            {
                Some(to) => walk.push(to),
                None => break,
            }
        }
        let mut seen: HashSet<_> = walk.iter().copied().collect();
        let (mut stack, mut newest) = (walk.clone(), walk.len());
        while let Some(&at) = stack.last().filter(|&&at| !self.is_goal(at)) {
            let unseen = self.links(at).filter(|to| !seen.contains(to));
            match unseen.max_by_key(|to| self.distances.get(to)) {
                Some(to) => {
                    seen.insert(to);
                    stack.push(to);
                    walk.push(to);
                    newest = walk.len();
                }
                None => {
                    stack.pop();
                    walk.extend(stack.last());
                }
            }
        }
        walk.truncate(newest);
        let end = walk[newest - 1];
        if !self.is_goal(end) {
            // Marks that it has not reached lie beyond a gap or a wall.
            let is_left = |at: &Position| self.has(*at) && !seen.contains(at) && !self.is_goal(*at);
            let left = self.maze.layout().positions().filter(is_left);
            walk.extend(left.min_by_key(|at| at.x.abs_diff(end.x) + at.y.abs_diff(end.y)));
        }
        walk
    }
}
