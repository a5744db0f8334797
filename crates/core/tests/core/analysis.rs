use proptest::prelude::*;
use wallhug_core::Unit;

use crate::support::*;

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn the_figures_match_a_count_by_hand(maze in mazes()) {
        let figures = maze.analyze();
        let with_exits = |test: fn(usize) -> bool| maze.cells().filter(|&at| test(maze.exits(at).count())).count() as u64;
        prop_assert_eq!(figures.dead_ends, with_exits(|exits| exits == 1));
        prop_assert_eq!(figures.junctions, with_exits(|exits| exits >= 3));
        prop_assert_eq!(figures.passages * 2, maze.cells().map(|at| maze.exits(at).count() as u64).sum::<u64>());
        let pieces = pathfinding::prelude::connected_components(&maze.cells().collect::<Vec<_>>(), |&at| maze.exits(at));
        prop_assert_eq!(figures.components, pieces.len() as u64);
        prop_assert_eq!(figures.steps, shortest(&maze));
    }

    #[test]
    fn cells_survive_being_drawn_as_tiles(maze in square_mazes()) {
        let tile_map = maze.tiles().unwrap().to_maze().unwrap();
        prop_assert_eq!(tile_map.to_string(), maze.to_string());
        if maze.unit() == Unit::Cell {
            prop_assert_eq!(tile_map.to_cells(), Some(maze));
        } else if let Some(cells) = maze.to_cells() {
            let walls = |text: String| text.replace(['S', 'E'], " ");
            prop_assert_eq!(walls(cells.to_string()), walls(maze.to_string()));
        }
    }
}

#[test]
fn difficulty_adds_steps_forks_and_wrong_turns() {
    let figures = draw("S....G/#.#.##/###.##/###.##/###.##").analyze();
    assert_eq!((figures.steps, figures.decisions), (Some(5), Some(2)));
    assert_eq!(figures.difficulty, Some(5 + 2 * 2 + 1 + 2));
    assert!(figures.is_perfect());
    assert_eq!(draw("S../.#./..G").analyze().loops, 1);
}
