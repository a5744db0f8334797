//! Right answers, spoiled in each way and written in each form.

use wallhug_core::{Direction, Ends, Hand, Maze, Position, Recipe, Shape, Solver};
use wallhug_judge::{Checker, Expect, Order, Outcome};

fn mazes() -> impl Iterator<Item = Maze> {
    let recipe = |seed: u64| {
        let (shape, size) = (Shape::ALL[seed as usize % 4], 3 + seed as u32 % 5);
        Recipe::new(size, size)
            .shape(shape)
            .seed(seed)
            .braid((seed % 3) as f64 / 2.0)
            .ends(Ends::Farthest)
    };
    let cells = (0..120).map(move |seed| recipe(seed).generate().unwrap());
    cells
        .flat_map(|maze| [maze.tiles().map(|tiles| tiles.to_maze().unwrap()), Some(maze)])
        .flatten()
}

/// A walk in every form that can hold it, with the order of its positions.
fn forms(maze: &Maze, walk: &[Position]) -> Vec<(String, Order)> {
    let list = |walk: &[Position], write: fn(i32, i32) -> String, between: &str| {
        walk.iter().map(|at| write(at.x as i32, at.y as i32)).collect::<Vec<_>>().join(between)
    };
    let mut forms = vec![
        (list(walk, |x, y| format!("{x},{y}"), " "), Order::Xy),
        (list(&walk[1..], |x, y| format!("({x}, {y})"), " -> "), Order::Xy),
        (list(walk, |x, y| format!("{y} {x}"), "\r\n"), Order::Yx),
        (format!("[{}]", list(walk, |x, y| format!("[{y},{x}]"), ",")), Order::Yx),
    ];
    let way = |pair: &[Position]| (0..4).find(|&way| pair[0].step(Direction::ALL[way]) == pair[1]);
    let ways: Option<Vec<_>> = walk.windows(2).map(way).collect();
    let spellings = [
        ("U R D L", ""),
        ("N E S W", ""),
        ("u r d l", " "),
        ("Up Right Down Left", "\n"),
        ("north east south west", ", "),
    ];
    for (ways, (names, between)) in
        ways.iter().filter(|_| maze.tiles().is_some()).cycle().zip(spellings)
    {
        let names: Vec<_> = names.split(' ').collect();
        forms.push((
            ways.iter().map(|&way| names[way]).collect::<Vec<_>>().join(between),
            Order::Xy,
        ));
    }
    forms
}

#[track_caller]
fn assert_graded(maze: &Maze, walk: &[Position], expect: Expect, wanted: (Outcome, Option<usize>)) {
    for (answer, order) in forms(maze, walk) {
        let checker = Checker { expect, order: Some(order), ..Checker::default() };
        for text in [format!("Here is what I found.\n{answer}\nDone in 3 ms"), answer] {
            let checked = checker.check(maze, &text);
            assert_eq!(
                (checked.outcome, checked.step.map(|it| it as usize)),
                wanted,
                "{maze}{text}\n{:?}",
                checked.cause
            );
        }
    }
}

#[test]
fn a_spoiled_route_gets_its_verdict_at_the_right_move() {
    for maze in mazes() {
        let route: Vec<_> = maze.solve(Solver::AStar).unwrap().path.positions().collect();
        assert_graded(&maze, &route, Expect::Shortest, (Outcome::Solved, None));
        for step in (2..route.len()).step_by(3) {
            let (before, from) = (&route[..step], route[step - 1]);
            assert_graded(&maze, before, Expect::Any, (Outcome::Unsolved, None));
            let detour = [before, &route[step - 2..]].concat();
            assert_graded(&maze, &detour, Expect::Any, (Outcome::Solved, None));
            assert_graded(&maze, &detour, Expect::Shortest, (Outcome::Longer, None));
            let beside = Direction::ALL.iter().map(|&way| from.step(way));
            for to in beside
                .chain(route.get(step + 1).copied())
                .filter(|&to| maze.exits(from).all(|it| it != to))
            {
                let wrong = [before, &[to], &route[step..]].concat();
                assert_graded(&maze, &wrong, Expect::Shortest, (Outcome::Illegal, Some(step)));
            }
        }
    }
}

#[test]
fn a_walk_strays_at_its_first_move_against_the_rule() {
    for (maze, (hand, expect)) in mazes().zip(
        [
            (Hand::Right, Expect::RightHand),
            (Hand::Left, Expect::LeftHand),
            (Hand::Right, Expect::RightHand),
        ]
        .into_iter()
        .cycle(),
    ) {
        let solution = maze.solve(hand.solver()).unwrap();
        let walk: Vec<_> = solution.path.positions().collect();
        let outcome = if solution.steps().is_some() { Outcome::Solved } else { Outcome::Unsolved };
        assert_graded(&maze, &walk, expect, (outcome, None));
        for step in (2..walk.len()).step_by(5) {
            for to in maze.exits(walk[step - 1]).filter(|&to| to != walk[step]) {
                assert_graded(
                    &maze,
                    &[&walk[..step], &[to]].concat(),
                    expect,
                    (Outcome::Strayed, Some(step)),
                );
            }
        }
    }
}

#[test]
fn a_drawn_route_is_graded_like_its_moves() {
    for maze in mazes().filter(|maze| maze.tiles().is_some()) {
        let grade = |walk: &[Position], expect| {
            let text =
                maze.display(&maze.path_through(walk[1..].iter().copied()).unwrap()).to_string();
            let on_dots = text.replace('.', "*").replace(' ', ".");
            let [plain, other] = [text, on_dots]
                .map(|text| Checker { expect, ..Checker::default() }.check(&maze, text));
            assert_eq!((plain.outcome, plain.steps), (other.outcome, other.steps), "{maze}");
            (plain.outcome, plain.steps.unwrap_or_default() as usize + 1)
        };
        let route: Vec<_> = maze.shortest_route().unwrap().positions().collect();
        assert_eq!(grade(&route, Expect::Shortest), (Outcome::Solved, route.len()), "{maze}");
        assert_eq!(
            grade(&route[..route.len() - 2], Expect::Any),
            (Outcome::Unsolved, route.len() - 2),
            "{maze}"
        );
        // Dots on all the floor could be the floor itself.
        let walk = maze.solve(Solver::RightHand).unwrap();
        if let Some(walk) = walk.route().filter(|_| walk.visited < maze.cell_count()) {
            let walk: Vec<_> = walk.positions().collect();
            assert_eq!(grade(&walk, Expect::RightHand), (Outcome::Solved, walk.len()), "{maze}");
            let outcome = if walk.len() > route.len() { Outcome::Longer } else { Outcome::Solved };
            assert_eq!(grade(&walk, Expect::Shortest).0, outcome, "{maze}");
        }
    }
}
