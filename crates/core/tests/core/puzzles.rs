//! Weaves, expert mazes, and outlines in pieces.

use std::{assert_matches, collections::HashSet};

use pathfinding::prelude::bfs;
use proptest::prelude::*;
use wallhug_core::{
    Algorithm, Bitmap, Cause, Difficulty, Ends, Error, Generator, Hand, Maze, Position, Recipe,
    Shape,
};

use crate::support::*;

/// The cells that are entered in vain by a walker that tries the neighbour nearest the goal first.
fn wasted(maze: &Maze, from: Position, to: Position) -> usize {
    let distance = |at: &Position| maze.layout().center(*at).distance(maze.layout().center(to));
    let (mut entered, mut path) = (HashSet::from([from]), vec![from]);
    while let Some(&here) = path.last().filter(|&&here| here != to) {
        let new = maze.exits(here).filter(|next| !entered.contains(next));
        match new.min_by(|a, b| distance(a).total_cmp(&distance(b))) {
            Some(next) => {
                entered.insert(next);
                path.push(next);
            }
            None => _ = path.pop(),
        }
    }
    entered.len() - path.len()
}

#[test]
fn an_expert_maze_misleads_from_both_ends() {
    for &algorithm in Algorithm::ALL {
        let mazes = |level| {
            let generator =
                Generator::new(Recipe::new(25, 25).algorithm(algorithm).difficulty(level)).unwrap();
            (0..12).map(move |index| generator.maze(index))
        };
        let waste = |maze: Maze| {
            let (start, goal) = (maze.start(), maze.goals()[0]);
            wasted(&maze, start, goal).min(wasted(&maze, goal, start))
        };
        let [hard, expert] = [Difficulty::Hard, Difficulty::Expert]
            .map(|level| mazes(level).map(waste).sum::<usize>() / 12);
        assert!(
            expert >= 375
                && 2 * expert >= hard * if algorithm == Algorithm::default() { 7 } else { 5 },
            "{algorithm}: {expert} against {hard}"
        );
        assert!(mazes(Difficulty::Expert).all(|maze| shortest(&maze) >= Some(100)), "{algorithm}");
    }
}

fn weave(share: f64) -> Maze {
    Recipe::new(20, 20).weave(share).seed(4).generate().unwrap()
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn an_expert_maze_is_perfect_and_every_tunnel_is_crossed(recipe in recipes(), ends in prop::sample::select(Ends::ALL)) {
        let maze = recipe.difficulty(Difficulty::Expert).ends(ends).generate().unwrap();
        assert_spanning_tree(&maze);
        for [from, to] in maze.tunnels() {
            let over: Vec<_> = maze.exits(from.midpoint(to)).collect();
            prop_assert!(maze.exits(from).any(|exit| exit == to));
            prop_assert!(over.len() == 2 && over[0].midpoint(over[1]) == from.midpoint(to) && !over.contains(&from));
        }
    }

    #[test]
    fn the_pieces_of_a_bitmap_are_those_of_its_floor(maze in tile_maps()) {
        let floor = Bitmap::from_fn(maze.width(), maze.height(), |at| maze.contains(at)).unwrap();
        prop_assert_eq!(floor.pieces().map(|piece| piece.area()).sum::<u64>(), maze.cell_count());
        for piece in floor.pieces() {
            let mut expected = reachable(&maze, piece.positions().next().unwrap());
            expected.sort_unstable();
            prop_assert_eq!(piece.positions().collect::<Vec<_>>(), expected);
        }
    }
}

#[test]
fn a_larger_share_gives_more_crossings() {
    let counts = [0.0, 0.1, 0.4, 1.0].map(|share| weave(share).tunnels().len());
    assert!(counts[0] == 0 && counts.is_sorted_by(|a, b| a < b), "{counts:?}");
    let rows = Recipe::new(9, 9).weave(0.5).algorithm(Algorithm::Eller).generate();
    assert_matches!(rows, Err(Error::NeedsRows { what: "a weave", .. }));
    assert_matches!(
        Recipe::new(9, 9).weave(0.5).shape(Shape::Hex).generate(),
        Err(Error::Clash(..))
    );
}

#[test]
fn a_distance_field_leads_back_through_tunnels() {
    let maze = weave(1.0);
    let field = maze.distances([maze.start()]).unwrap();
    assert!(maze.cells().all(|at| field.toward(at).is_none_or(|next| maze.can_move(at, next))));
}

#[test]
fn a_tunnel_can_be_closed_and_dug_again() {
    let (whole, mut maze) = (weave(1.0), weave(1.0));
    for [from, to] in whole.tunnels() {
        assert_eq!(maze.add_tunnel(from, to), Err(Error::NoRoomForTunnel(from, to)));
        maze.close(from, to).unwrap();
    }
    assert!(!maze.is_weave() && maze.tiles().is_some());
    whole.tunnels().iter().for_each(|&[from, to]| maze.add_tunnel(to, from).unwrap());
    assert_eq!(maze, whole);
}

#[test]
fn a_hand_that_loops_in_a_weave_is_not_explained_by_islands() {
    let braided = |seed| Recipe::new(9, 9).weave(1.0).braid(1.0).seed(seed).generate().unwrap();
    let causes: HashSet<_> =
        (0..40).filter_map(|seed| Some(braided(seed).explain(Hand::Right)?.cause)).collect();
    assert_eq!(causes, HashSet::from([Cause::Weave]));
}

#[test]
fn the_route_passes_every_piece_of_a_row() {
    // Five bars, the second under a dot.
    let is_dark =
        |at: Position| at.x % 8 < 5 && (at.x / 8 != 1 || at.y >= 6 || (at.y < 2 && at.x % 8 < 2));
    let mask = Bitmap::from_fn(37, 16, is_dark).unwrap();
    for (&shape, size) in Shape::ALL.iter().zip([74, 74, 111, 40]) {
        let maze = Recipe::new(size, size).shape(shape).mask(mask.clone()).generate().unwrap();
        assert_spanning_tree(&maze);
        let (layout, route) = (
            maze.layout(),
            bfs(&maze.start(), |&at| maze.exits(at), |at| maze.goals().contains(at)),
        );
        let bars: HashSet<_> = route
            .unwrap()
            .iter()
            .map(|&at| (layout.center(at).x / layout.extent().x * 37.0) as u32)
            .filter(|x| x % 8 == 2)
            .collect();
        assert!((1..4).all(|bar| bars.contains(&(8 * bar + 2))), "{shape}");
        assert!(shape == Shape::Circle || maze.height() < size * 2 / 3, "{shape}");
    }
}

#[test]
fn the_loose_tip_of_one_piece_is_left_out() {
    // The neck falls between the middles of two rows of cells.
    let mask =
        Bitmap::from_fn(60, 40, |at| at.x < 40 || at.y == 10 || (at.x >= 50 && at.y < 11)).unwrap();
    assert_eq!(Recipe::new(6, 4).mask(mask).generate().unwrap().cell_count(), 16);
}
