//! A mouse that always takes the shortest way past the walls that it has seen. It needs only the
//! standard library, and runs in wallhug and in mms.
//!
//! ```sh
//! rustc -O --edition 2024 examples/flood_fill.rs
//! wallhug judge --size 16 --count 20 -- ./flood_fill
//! ```

use std::{
    collections::{HashMap, HashSet, VecDeque},
    env, io,
};

/// Counted from the bottom left, as in mms.
type Cell = (i32, i32);

/// North, east, south and west.
const WAYS: [(char, Cell); 4] = [('n', (0, 1)), ('e', (1, 0)), ('s', (0, -1)), ('w', (-1, 0))];

fn ask(command: &str) -> String {
    println!("{command}");
    // When the input ends, the run is over.
    io::stdin().lines().next().and_then(Result::ok).unwrap_or_else(|| std::process::exit(0))
}

fn step((x, y): Cell, way: usize) -> Cell {
    (x + WAYS[way].1.0, y + WAYS[way].1.1)
}

/// The cells that the judge names in a variable. mms sets none.
fn cells(variable: &str) -> Option<Vec<Cell>> {
    let cell = |text: &str| {
        let (x, y) = text.split_once(',')?;
        Some((x.parse().ok()?, y.parse().ok()?))
    };
    env::var(variable).ok()?.split(' ').map(cell).collect()
}

struct Map {
    size: Cell,
    goals: Vec<Cell>,
    walls: HashSet<(Cell, usize)>,
}

impl Map {
    /// The ways on from a cell that no known wall blocks, and where they lead.
    fn ways(&self, from: Cell) -> impl Iterator<Item = (usize, Cell)> {
        let inside = |(x, y)| (0..self.size.0).contains(&x) && (0..self.size.1).contains(&y);
        let all = (0..4).map(move |way| (way, step(from, way)));
        all.filter(move |&(way, to)| inside(to) && !self.walls.contains(&(from, way)))
    }

    /// Each cell's distance from the nearest goal.
    fn flood(&self) -> HashMap<Cell, u32> {
        let mut distances: HashMap<_, _> = self.goals.iter().map(|&goal| (goal, 0)).collect();
        let mut queue = VecDeque::from(self.goals.clone());
        while let Some(cell) = queue.pop_front() {
            let distance = distances[&cell] + 1;
            for (_, next) in self.ways(cell) {
                distances.entry(next).or_insert_with(|| {
                    queue.push_back(next);
                    distance
                });
            }
        }
        distances
    }
}

fn main() {
    let [width, height] = ["mazeWidth", "mazeHeight"].map(|size| ask(size).parse().unwrap_or(16));
    let middle = |length: i32| (length - 1) / 2..=length / 2;
    let center = middle(width).flat_map(|x| middle(height).map(move |y| (x, y))).collect();
    let goals = cells("WALLHUG_GOALS").unwrap_or(center);
    let mut map = Map { size: (width, height), goals, walls: HashSet::new() };
    let (mut cell, mut heading) = (cells("WALLHUG_START").map_or((0, 0), |start| start[0]), 0);
    let mut distances = map.flood();

    while !map.goals.contains(&cell) {
        for (turn, sensor) in ["wallFront", "wallRight", "wallBack", "wallLeft"].iter().enumerate()
        {
            let way = (heading + turn) % 4;
            if ask(sensor) == "true" {
                map.walls.extend([(cell, way), (step(cell, way), (way + 2) % 4)]);
                println!("setWall {} {} {}", cell.0, cell.1, WAYS[way].0);
            }
        }
        // New walls only lengthen routes, so the old distances serve while they lead downhill.
        let downhill = |distances: &HashMap<Cell, u32>| {
            let here = distances.get(&cell)?;
            map.ways(cell).find(|(_, to)| distances.get(to) == Some(&(here - 1)))
        };
        if downhill(&distances).is_none() {
            distances = map.flood();
        }
        let Some((way, next)) = downhill(&distances) else {
            return eprintln!("no route leads to a goal");
        };
        println!("setColor {} {} c", cell.0, cell.1);
        println!("setText {} {} {}", cell.0, cell.1, distances[&cell]);
        while heading != way {
            let is_left = way == (heading + 3) % 4;
            ask(if is_left { "turnLeft" } else { "turnRight" });
            heading = (heading + if is_left { 3 } else { 1 }) % 4;
        }
        ask("moveForward");
        cell = next;
    }
}
