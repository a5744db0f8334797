//! Fields, rooms, wide corridors and doors.

use std::collections::HashSet;

use wallhug_core::{Algorithm, Ends, Field, Placement, Position, Recipe, Shape};

#[test]
fn a_field_has_its_size_its_share_of_wall_and_a_route() {
    for (seed, &field) in (0..150).zip(Field::ALL.iter().cycle()) {
        let (width, height) = [(60, 40), (1, 1), (1, 9), (2, 2), (31, 50)][seed as usize % 5];
        let density = [0.0, 0.2, 0.45, 0.9][seed as usize % 4];
        let recipe = Recipe::new(width, height).field(field).density(density).seed(seed);
        let maze = recipe.ends(Ends::ALL[seed as usize / 7 % 4]).generate().unwrap();
        assert_eq!((maze.width(), maze.height()), (width, height));
        assert!(maze.analyze().steps.is_some());
        if width > 2 {
            let share = 1.0 - maze.cell_count() as f64 / f64::from(width * height);
            assert!(
                share <= density + 0.001 && share > density - 0.06,
                "{field} {density}: {share}"
            );
            let costs: HashSet<_> = maze.cells().map(|at| maze.cost_at(at)).collect();
            assert!(
                density > 0.5 || costs == (1..=if field == Field::Hills { 9 } else { 1 }).collect()
            );
        }
    }
    let placement = Placement {
        start: Some((7, 3).into()),
        goals: vec![(2, 9).into()],
        ..Placement::default()
    };
    let maze = Recipe::new(12, 12)
        .field(Field::Caves)
        .density(0.9)
        .placement(placement)
        .generate()
        .unwrap();
    assert_eq!(maze.shortest_route().unwrap().positions().last(), Some((2, 9).into()));
}

#[test]
fn rooms_are_open_and_all_joined() {
    for (seed, &algorithm) in (0..44).zip(Algorithm::ALL.iter().cycle()) {
        let count = seed as u32 % 5;
        let maze =
            Recipe::new(20, 15).algorithm(algorithm).seed(seed).rooms(count).generate().unwrap();
        let is_open_post = |at: Position| (at.x | at.y).is_multiple_of(2) && maze.contains(at);
        let begins_room = |at: &Position| {
            is_open_post(*at)
                && !is_open_post((at.x - 2, at.y).into())
                && !is_open_post((at.x, at.y - 2).into())
        };
        assert_eq!(maze.cells().filter(begins_room).count(), count as usize, "{maze}");
        // Each open post makes four rings of tiles, and nothing else makes any.
        let figures = maze.analyze();
        assert_eq!(
            (figures.components, figures.loops),
            (1, 4 * maze.cells().filter(|&at| is_open_post(at)).count() as u64)
        );
    }
    assert!(
        Recipe::new(1, 5).rooms(u32::MAX).generate().is_ok()
            && Recipe::new(9, 9).rooms(u32::MAX).generate().is_ok()
    );
}

#[test]
fn wide_corridors_stretch_the_same_maze() {
    let recipe = Recipe::new(7, 5).seed(3).braid(0.4).doors(true);
    let stretch = |(place, part): (usize, String)| part.repeat(if place % 2 == 1 { 3 } else { 1 });
    let text = |recipe: Recipe| recipe.generate().unwrap().to_string().replace(['S', 'E'], " ");
    let wide_row = |row: &str| {
        row.chars().map(String::from).enumerate().map(stretch).collect::<String>() + "\n"
    };
    assert_eq!(
        text(recipe.clone().corridor(3)),
        text(recipe).lines().map(wide_row).enumerate().map(stretch).collect::<String>()
    );
}

#[test]
fn only_an_end_on_the_outline_gets_a_door() {
    for &shape in Shape::ALL {
        let maze = |ends| Recipe::new(6, 6).shape(shape).ends(ends).doors(true).generate().unwrap();
        let (corners, contest) = (maze(Ends::Corners), maze(Ends::Contest));
        let doors: HashSet<_> = corners.doors().iter().map(|door| door.at).collect();
        assert_eq!(doors, [corners.start(), corners.goals()[0]].into());
        assert_eq!(
            contest.doors().iter().map(|door| door.at).collect::<Vec<_>>(),
            [contest.start()]
        );
    }
}
