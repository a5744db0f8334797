use std::{collections::HashSet, sync::Arc, time::Duration};

use wallhug_core::{
    Ends, Generator, Maze, Position, Recipe, Shape, Solver, Spot,
    replay::{Mark, Player},
};
use wallhug_draw::Role;
use wallhug_studio::show::{Control, Label, Lane, Mosaic, Notes, Patch, Playback, Show};

pub fn recipe(shape: Shape) -> Recipe {
    Recipe::new(6, 6).shape(shape).seed(7).braid(0.3)
}

/// A maze being built, and then solved by those of the solvers that can.
pub fn show(recipe: &Recipe, solvers: &[Solver]) -> Show {
    let generator = Arc::new(Generator::new(recipe.clone()).unwrap());
    let maze = Arc::new(generator.maze(0));
    let lanes = solvers.iter().filter_map(|&solver| Lane::solving(&maze, solver).ok()).collect();
    Show::new(maze, Some((recipe.algorithm, Player::building(generator, 0).unwrap())), lanes)
}

fn spots(maze: &Maze) -> Vec<Spot> {
    let edges = |at| (0..maze.layout().sides()).map(move |side| maze.layout().edge(at, side));
    maze.cells().flat_map(|at| edges(at).chain([Spot::Cell(at)])).collect()
}

fn picture(show: &Show) -> Vec<(Vec<Role>, String, Notes)> {
    let lane = |lane| {
        let view = show.view(lane);
        let labels: Vec<_> = show.maze.cells().map(|at| view.label(at)).collect();
        let roles = spots(&show.maze).into_iter().map(|spot| view.role(spot)).collect();
        (roles, format!("{labels:?} {:?} {:?}", view.walker, view.hand), show.notes(lane))
    };
    show.lanes.iter().map(lane).collect()
}

#[test]
fn a_race_looks_the_same_on_the_way_back_and_forward_again() {
    for &shape in Shape::ALL {
        let (mut show, mut pictures) = (show(&recipe(shape), Solver::ALL), Vec::new());
        while pictures.is_empty() || !show.is_at_end() {
            show.seek(5 * pictures.len() as u64);
            pictures.push(picture(&show));
        }
        for place in (0..pictures.len()).rev().chain(0..pictures.len()) {
            show.seek(5 * place as u64);
            assert!(picture(&show) == pictures[place], "{shape}, picture {place}");
        }
    }
}

#[test]
fn a_search_writes_true_distances_and_lights_its_route() {
    for (&shape, solver) in
        Shape::ALL.iter().flat_map(|shape| [(shape, Solver::Bfs), (shape, Solver::AStar)])
    {
        let mut show = show(&recipe(shape), &[solver]);
        show.seek(u64::MAX);
        let (maze, view) = (&show.maze, show.view(&show.lanes[0]));
        let route: Vec<_> = maze.solve(solver).unwrap().path.positions().collect();
        let steps_a_move = if shape == Shape::Square { 2 } else { 1 };
        for (moves, &at) in (0..).zip(&route) {
            let (Some(Label::Number(g)) | Some(Label::Sum(g, _))) = view.label(at) else {
                panic!("{at}")
            };
            assert_eq!(g, steps_a_move * moves, "{shape} {solver} {at}");
        }
        let is_lit = |&at: &Position| {
            matches!(
                view.role(Spot::Cell(at)),
                Role::Marked(Mark::Route) | Role::Start | Role::Goal
            )
        };
        assert_eq!(
            maze.cells().filter(is_lit).collect::<HashSet<_>>(),
            route.into_iter().collect()
        );
    }
}

#[test]
fn a_hand_that_loops_lights_its_wall_on_every_shape() {
    for &shape in Shape::ALL {
        let loops = |show: &mut Show| {
            show.seek(u64::MAX);
            show.has_failure().then_some(())
        };
        let recipe = |seed| Recipe::new(9, 9).shape(shape).seed(seed).braid(1.0).ends(Ends::Random);
        let mut shows = (0..200).map(|seed| show(&recipe(seed), &[Solver::RightHand]));
        let show = shows.find_map(|mut show| loops(&mut show).map(|()| show)).unwrap();
        let (view, layout) = (show.view(&show.lanes[0]), show.maze.layout());
        // Among squares, an island can be a lone post.
        let round = |at, side| [layout.edge(at, side), Spot::Corner(at, side as u8)];
        let is_beside_held = |at| {
            let mut spots = (0..layout.sides()).flat_map(|side| round(at, side));
            spots.any(|spot| view.role(spot) == Role::HeldWall)
        };
        assert!(show.notes(&show.lanes[0]).message.starts_with("Looped. The right hand is on"));
        assert!(show.maze.cells().filter(|&at| is_beside_held(at)).count() > 1, "{shape}");
        assert!(!is_beside_held(show.maze.goals()[0]), "{shape}");
    }
}

#[test]
fn the_squares_of_a_mosaic_join_just_the_cells_that_the_maze_joins() {
    for &shape in Shape::ALL {
        let mut show = show(&Recipe::new(6, 6).shape(shape).seed(3), &[Solver::Bfs]);
        show.seek(u64::MAX);
        let (maze, view) = (&*show.maze, show.view(&show.lanes[0]));
        for zoom in Mosaic::zooms(maze) {
            let size = Mosaic::size(maze, zoom);
            let mosaic = Mosaic::new(&view, zoom, Patch { corner: Position::default(), size });
            let middle = |spot| Mosaic::patch(maze, zoom, spot).middle();
            let (mut reached, mut next) = (HashSet::new(), vec![middle(Spot::Cell(maze.start()))]);
            while let Some(at) = next.pop() {
                assert!(at.x < size.x && at.y < size.y, "{shape} leaks at zoom {zoom}");
                if !mosaic.role(at).is_wall() && reached.insert(at) {
                    next.extend(wallhug_core::Direction::ALL.iter().map(|&way| at.step(way)));
                }
            }
            assert!(
                maze.cells().all(|at| reached.contains(&middle(Spot::Cell(at)))),
                "{shape} {zoom}"
            );
        }
    }
}

#[test]
fn playback_follows_the_time_that_it_is_told() {
    let ms = Duration::from_millis;
    let mut playback = Playback::new(show(&recipe(Shape::Hex), &[Solver::Bfs]), ms(100));
    let step_at = |playback: &mut Playback, time| {
        while !playback.advance(ms(time), &mut || false) {}
        playback.show.step()
    };
    // Late frames do not add up.
    assert_eq!([150, 290, 310, 1000].map(|time| step_at(&mut playback, time)), [1, 2, 3, 10]);
    playback.control(Control::Reverse, ms(1000));
    assert_eq!(step_at(&mut playback, 1400), 6);
    playback.control(Control::Pause, ms(1400));
    assert_eq!((step_at(&mut playback, 2000), playback.next_step(ms(2000))), (6, None));
}
