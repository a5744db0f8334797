//! The contest rules, worked out on the maze's text.

use std::collections::HashSet;

use wallhug_core::{Algorithm, ContestFault, Maze, Recipe};

type Tile = (i32, i32);
const WAYS: [Tile; 4] = [(0, -1), (1, 0), (0, 1), (-1, 0)];

fn faults(maze: &Maze) -> Vec<&'static str> {
    let text = maze.to_string();
    let rows = (0..).zip(text.lines());
    let floor: HashSet<Tile> = rows
        .flat_map(|(y, row)| {
            (0..).zip(row.chars()).filter(|it| it.1 != '#').map(move |(x, _)| (x, y))
        })
        .collect();
    let (width, height) = (maze.width() as i32, maze.height() as i32);
    let open = |(x, y): Tile| {
        WAYS.map(|(dx, dy)| (x + dx, y + dy)).into_iter().filter(|it| floor.contains(it))
    };
    let (start, centre) = ((1, 2 * height - 1), (width, height));
    let ring = |(x, y): Tile| (x - width).abs().max((y - height).abs());
    let reached = |blocked: Option<Tile>| {
        let (mut seen, mut stack) = (HashSet::new(), vec![start]);
        while let Some(at) = stack.pop() {
            if Some(at) != blocked && seen.insert(at) && (ring(at) > 1 || blocked.is_none()) {
                stack.extend(open(at));
            }
        }
        seen
    };
    // With one route, the passages that cannot be done without are that whole route.
    let is_needed = |&at: &Tile| ring(at) > 1 && !reached(Some(at)).iter().any(|&it| ring(it) == 1);
    let needed: HashSet<_> = floor.iter().copied().filter(is_needed).collect();
    let has_one_route = needed.iter().all(|&at| {
        open(at).filter(|&it| needed.contains(&it) || ring(it) == 1).count()
            == 2 - usize::from(at == start)
    });
    let arrives = |turn: usize| {
        let (mut at, mut way) = (start, 0);
        (0..8 * floor.len()).any(|_| {
            let ahead = |way: usize| (at.0 + WAYS[way % 4].0, at.1 + WAYS[way % 4].1);
            way = [way + turn, way, way + 4 - turn, way + 2]
                .into_iter()
                .find(|&it| floor.contains(&ahead(it)))
                .unwrap()
                % 4;
            at = ahead(way);
            ring(at) == 1
        })
    };
    let posts = (1..height).flat_map(|y| (1..width).map(move |x| (2 * x, 2 * y)));
    let rules = [
        ("outer-wall", floor.iter().any(|&(x, y)| x % (2 * width) == 0 || y % (2 * height) == 0)),
        ("start-cell", !open(start).eq([(1, 2 * height - 2)])),
        (
            "centre-room",
            open(centre).count() != 4 || floor.iter().filter(|&&at| ring(at) == 2).count() != 1,
        ),
        ("bare-post", posts.filter(|&post| post != centre).any(|post| open(post).count() == 4)),
        ("cell-cut-off", reached(None).len() < floor.len()),
        ("no-second-route", has_one_route),
        ("hand-arrives", arrives(1) || arrives(3)),
    ];
    rules.into_iter().filter_map(|(name, is_broken)| is_broken.then_some(name)).collect()
}

#[test]
fn a_contest_maze_keeps_every_rule() {
    for (seed, &algorithm) in (0..330).zip(Algorithm::ALL.iter().cycle()) {
        let (width, height) =
            if seed < 11 { (16, 16) } else { [(6, 6), (6, 8), (10, 6)][seed as usize % 3] };
        let recipe =
            Recipe::new(width, height).algorithm(algorithm).seed(seed).braid((seed % 4 / 3) as f64);
        let maze = recipe.contest(true).generate().unwrap();
        assert_eq!(faults(&maze), [""; 0], "{maze}");
        assert_eq!((maze.start(), maze.goals().len()), ((0, height - 1).into(), 4));
        assert_eq!(maze.contest_faults(), Some(vec![]));
    }
}

#[test]
fn the_faults_of_other_mazes_are_named() {
    let mut seen = HashSet::new();
    for seed in 0..200 {
        let recipe =
            Recipe::new(6, 6).seed(seed).braid((seed % 5) as f64 / 4.0).contest(seed % 3 == 0);
        let mut maze = recipe.generate().unwrap();
        maze.open((seed as u32 % 5, 3).into(), (seed as u32 % 5 + 1, 3).into()).unwrap();
        let named: Vec<_> =
            maze.contest_faults().unwrap().iter().map(|fault| fault.name()).collect();
        assert_eq!(named, faults(&maze), "{maze}");
        seen.extend(named);
    }
    assert_eq!(seen.len(), 5);
    let mut closed = Maze::walled(*Recipe::new(4, 4).generate().unwrap().layout());
    closed.add_door(wallhug_core::Door { at: (0, 0).into(), side: 0 }).unwrap();
    let faults = closed.contest_faults().unwrap();
    assert!(
        faults.contains(&ContestFault::OuterWall) && faults.contains(&ContestFault::CellCutOff)
    );
}
