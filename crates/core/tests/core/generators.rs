use std::{assert_matches, collections::HashMap, ops::ControlFlow};

use proptest::prelude::*;
use wallhug_core::{
    Algorithm, Bitmap, Difficulty, Door, Ends, Error, Event, Generator, Layout, Recipe, Shape,
};

use crate::support::*;

#[test]
fn every_generator_spans_every_size() {
    for &algorithm in Algorithm::ALL {
        for width in [1, 2, 3, 4, 7, 62, 63, 64, 65, 127, 128, 129] {
            for height in [1, 2, 3, 11] {
                for (width, height) in [(width, height), (height, width)] {
                    let maze = Recipe::new(width, height)
                        .algorithm(algorithm)
                        .seed(width.into())
                        .generate()
                        .unwrap();
                    assert_eq!(maze.cell_count(), u64::from(width * height));
                    assert_spanning_tree(&maze);
                }
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn every_shape_and_mask_is_spanned(recipe in recipes()) {
        assert_spanning_tree(&recipe.generate().unwrap());
    }

    #[test]
    fn watching_a_generator_changes_nothing(recipe in recipes(), braid in 0.0..1.0) {
        let generator = Generator::new(recipe.braid(braid)).unwrap();
        let watched = generator.maze_observed(3, &mut |_: Event| ControlFlow::Continue(()));
        prop_assert_eq!(watched, Some(generator.maze(3)));
    }

    #[test]
    fn default_ends_are_on_the_outline(recipe in recipes()) {
        let maze = recipe.generate().unwrap();
        for at in [maze.start(), maze.goals()[0]] {
            assert!((0..6).any(|side| maze.is_outer_wall(Door { at, side })));
        }
    }

    #[test]
    fn farthest_ends_are_the_diameter(recipe in recipes()) {
        let maze = recipe.ends(Ends::Farthest).generate().unwrap();
        let eccentricity = |from| {
            let distances = pathfinding::prelude::dijkstra_all(&from, |&at| maze.exits(at).map(|next| (next, 1)));
            distances.values().map(|&(_, distance)| distance).max().unwrap_or(0)
        };
        let rims = maze.cells().filter(|&at| maze.exits(at).count() <= 1).take(12);
        prop_assert!(rims.map(eccentricity).all(|length| Some(length) <= shortest(&maze)));
    }
}

#[test]
fn neighbours_are_mutual_and_share_their_wall() {
    for &shape in Shape::ALL {
        let layout = Layout::new(shape, 13, 13).unwrap();
        let wall = |at, side| {
            let mut line = Vec::new();
            layout.trace_wall(at, side, &mut line);
            [line[0], line[line.len() - 1]]
        };
        for at in layout.positions() {
            for (side, there) in (0..6).filter_map(|side| Some((side, layout.neighbor(at, side)?)))
            {
                let back = (0..6).find(|&back| layout.neighbor(there, back) == Some(at)).unwrap();
                let (ours, theirs) = (wall(at, side), wall(there, back));
                assert!(
                    ours[0].distance(theirs[1]) + ours[1].distance(theirs[0]) < 1e-9,
                    "{shape} {at} {side}"
                );
            }
        }
    }
}

#[test]
fn dead_end_shares_identify_each_algorithm() {
    use Algorithm::*;
    let expected = [
        (BinaryTree, 25.0, 25.0),
        (Sidewinder, 28.0, 28.0),
        (Eller, 28.0, 31.0),
        (Backtracker, 10.0, 10.0),
        (HuntAndKill, 9.0, 11.0),
        (Prim, 36.0, 36.0),
        (Kruskal, 31.0, 31.0),
        (Wilson, 29.5, 29.5),
        (AldousBroder, 29.5, 29.5),
        (Division, 27.0, 27.0),
        // Its share falls with size, from 20% at 100×100 to 17.5% at 1000×1000.
        (GrowingTree, 18.0, 19.0),
    ];
    for (algorithm, low, high) in expected {
        let figures = Recipe::new(400, 400).algorithm(algorithm).generate().unwrap().analyze();
        let percent = 100.0 * figures.dead_ends as f64 / figures.cells as f64;
        assert!((low - 0.7..high + 0.7).contains(&percent), "{algorithm}: {percent}%");
    }
}

#[test]
fn the_random_walks_are_uniform() {
    const EACH: u64 = 200;
    for algorithm in [Algorithm::Wilson, Algorithm::AldousBroder] {
        let generator = Generator::new(Recipe::new(3, 3).algorithm(algorithm)).unwrap();
        let mut counts = HashMap::new();
        (0..192 * EACH).for_each(|index| {
            *counts.entry(generator.maze(index).to_string()).or_insert(0.0) += 1.0
        });
        let chi_squared: f64 =
            counts.values().map(|count: &f64| (count - EACH as f64).powi(2) / EACH as f64).sum();
        assert_eq!(counts.len(), 192);
        // The 0.1% point of chi-squared with 191 degrees of freedom.
        assert!(chi_squared < 257.0, "{algorithm}: {chi_squared}");
    }
}

#[test]
fn binary_tree_cells_open_right_or_down() {
    let maze = Recipe::new(130, 70).algorithm(Algorithm::BinaryTree).generate().unwrap();
    let mut rights = 0;
    for at in maze.cells() {
        match (at.x == 129, at.y == 69, maze.is_open(at, 1), maze.is_open(at, 2)) {
            (false, false, true, false) => rights += 1,
            (_, false, false, true) | (false, true, true, false) | (true, true, false, false) => {}
            other => panic!("{at}: {other:?}"),
        }
    }
    assert!((4300..4600).contains(&rights), "{rights} of {}", 129 * 69);
}

#[test]
fn braiding_opens_its_share_of_dead_ends() {
    let dead_ends = |braid| {
        Recipe::new(60, 60)
            .algorithm(Algorithm::Prim)
            .braid(braid)
            .generate()
            .unwrap()
            .analyze()
            .dead_ends
    };
    assert!(dead_ends(0.25).abs_diff(dead_ends(0.0) * 3 / 4) <= 2);
    assert_eq!(dead_ends(1.0), 0);
}

#[test]
fn sequences_of_different_seeds_are_unrelated() {
    let mazes = (0..20).flat_map(|seed| {
        (0..20).map(move |index| Recipe::new(8, 8).seed(seed).index(index).generate().unwrap())
    });
    assert_eq!(
        mazes.map(|maze| maze.to_string()).collect::<std::collections::HashSet<_>>().len(),
        400
    );
}

#[test]
fn routes_and_forks_rise_with_difficulty() {
    for algorithm in
        [Algorithm::Backtracker, Algorithm::Kruskal, Algorithm::Prim, Algorithm::Division]
    {
        let medians = Difficulty::ALL[..3].iter().map(|&difficulty| {
            let generator =
                Generator::new(Recipe::new(16, 16).algorithm(algorithm).difficulty(difficulty))
                    .unwrap();
            let (mut steps, mut forks): (Vec<_>, Vec<_>) = (0..41)
                .map(|index| generator.maze(index).analyze())
                .map(|it| (it.steps, it.decisions))
                .unzip();
            (*steps.select_nth_unstable(20).1, *forks.select_nth_unstable(20).1)
        });
        let medians: Vec<_> = medians.collect();
        assert!(medians.is_sorted_by(|a, b| a.0 < b.0 && a.1 < b.1), "{algorithm}: {medians:?}");
    }
}

#[test]
fn impossible_recipes_are_refused() {
    let refusal = |recipe: Recipe| recipe.generate().unwrap_err();
    assert_eq!(refusal(Recipe::new(0, 4)), Error::Empty);
    assert_eq!(refusal(Recipe::new(32769, 32768)), Error::TooLarge(32769 * 32768));
    assert_matches!(
        refusal(Recipe::new(u32::MAX, u32::MAX).shape(Shape::Circle)),
        Error::TooLarge(_)
    );
    assert_matches!(refusal(Recipe::new(4, 4).braid(f64::NAN)), Error::NotAShare { .. });
    assert_matches!(
        refusal(Recipe::new(1, 1_000_000).algorithm(Algorithm::Wilson)),
        Error::TooThin { .. }
    );
    assert_eq!(refusal(Recipe::new(4, 4).mask(Bitmap::new(2, 2).unwrap())), Error::EmptyMask);
    assert!(
        refusal(Recipe::new(4, 4).shape(Shape::Hex).algorithm(Algorithm::Eller))
            .to_string()
            .contains("kruskal")
    );
}
