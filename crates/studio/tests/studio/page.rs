//! What a page needs: options as texts, edits, a walker, and pixels.

use std::assert_matches;

use proptest::{prelude::*, test_runner::RngSeed};
use wallhug_core::{Algorithm, Bitmap, Field, Point, Position, Recipe, Shape, Solver};
use wallhug_formats::Format;
use wallhug_studio::{
    Error, Walker,
    batch::Plan,
    edit::{Edits, Stroke, Tool},
    options::{Outline, Output, apply},
    show::Raster,
};

use crate::show::{recipe, show};

#[test]
fn options_make_the_maze_of_their_recipe_or_name_the_fault() {
    let (mut plan, mut output) = (Plan::default(), Output::new(Format::Svg));
    let options =
        [("size", "9x7"), ("shape", "HEX"), ("seed", "5"), ("braid", "0.5"), ("cell_size", "9")];
    apply(options, &mut [&mut plan, &mut output]).unwrap();
    let expected = Recipe::new(9, 7).shape(Shape::Hex).seed(5).braid(0.5).generate().unwrap();
    assert_eq!((plan.batch().unwrap().entry(0).maze, output.style.cell_size), (expected, Some(9)));
    let mut fault =
        |name, value| apply([(name, value)], &mut [&mut plan, &mut output]).unwrap_err();
    assert_matches!(fault("sise", "3"), Error::UnknownOption(_));
    assert_eq!(fault("seed", "-1").to_string(), "seed: \"-1\" is no number that fits here");
    assert_eq!(fault("perPage", "2").to_string(), "perPage: it does not apply to svg, only to pdf");
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 200, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn an_outline_survives_its_text(width in 1..70_u32, bits in prop::collection::vec(prop::bool::weighted(0.9), 210)) {
        let mask = Outline(Bitmap::from_fn(width, 3, |at| bits[(at.y * width + at.x) as usize]).unwrap());
        prop_assert_eq!(mask.to_string().parse::<Outline>().unwrap(), mask);
    }

    #[test]
    fn any_strokes_give_edits_that_apply_after_a_reload(
        kind in 0..6_usize,
        strokes in prop::collection::vec((prop::sample::select(Tool::ALL), prop::array::uniform4(-1.0..8.0)), 1..12),
    ) {
        let others = [Recipe::new(7, 7).field(Field::Obstacles), Recipe::new(7, 7).weave(1.0)];
        let base = Shape::ALL.iter().map(|&shape| recipe(shape)).chain(others).nth(kind).unwrap().generate().unwrap();
        let (mut maze, mut edits) = (base.clone(), Edits::default());
        for (tool, [a, b, c, d]) in strokes {
            if let Some(mut stroke) = Stroke::press(&maze, tool, Point::new(a, b), &mut edits) {
                stroke.drag(&maze, Point::new(c, d), &mut edits);
            }
            maze = base.clone();
            edits.to_string().parse::<Edits>().unwrap().apply(&mut maze).unwrap();
        }
    }
}

#[test]
fn a_stroke_along_a_line_of_walls_takes_only_those() {
    let mut maze = Recipe::new(4, 3).seed(1).braid(1.0).generate().unwrap();
    let mut edits = Edits::default();
    Stroke::press(&maze, Tool::Walls, Point::new(0.5, 2.0), &mut edits).unwrap().drag(
        &maze,
        Point::new(3.5, 2.0),
        &mut edits,
    );
    let was_open = maze.is_open(Position::new(0, 1), 2);
    edits.apply(&mut maze).unwrap();
    assert!((0..4).all(|x| maze.is_open(Position::new(x, 1), 2) != was_open));
    assert_eq!(edits.to_string().split('_').count(), 4);
}

#[test]
fn a_walker_arrives_by_keys_and_by_finger_in_every_shape() {
    for recipe in
        Shape::ALL.iter().map(|&shape| recipe(shape)).chain([Recipe::new(9, 9).weave(1.0)])
    {
        let maze = recipe.generate().unwrap();
        let route = maze.shortest_route().unwrap();
        let [mut keys, mut finger] = [""; 2].map(|moves| Walker::new(&maze, moves));
        finger.reach(&maze, maze.layout().center(maze.goals()[0]));
        assert_eq!(finger.at(), maze.start());
        for [from, to] in
            route.moves().map(|step| [step.0, step.1].map(|at| maze.layout().center(at)))
        {
            keys.go(&maze, (to.x - from.x, to.y - from.y));
            finger.reach(&maze, to);
        }
        assert_eq!([keys.path(&maze), finger.path(&maze)], [route.clone(), route]);
        assert!(Walker::new(&maze, &keys.moves(&maze)).has_arrived(&maze));
    }
}

#[test]
fn pixels_that_are_kept_up_to_date_equal_fresh_ones_and_the_length_is_known_beforehand() {
    let large = |recipe: Recipe| recipe.seed(2).braid(0.2);
    let recipes = Shape::ALL.iter().map(|&shape| Recipe::new(12, 12).shape(shape));
    let others =
        [Recipe::new(12, 12).weave(1.0), Recipe::new(12, 12).algorithm(Algorithm::Division)];
    for recipe in recipes.chain(others).map(large) {
        for solver in [Solver::RightHand, Solver::AStar, Solver::FloodFill, Solver::DeadEndFill] {
            let mut played = show(&recipe, &[solver]);
            let (length, mut kept) = (played.measure(u64::MAX).unwrap(), Raster::new(&played.maze));
            for step in (0..length).step_by(5).chain([length, length - 3]) {
                played.seek(step);
                kept.update(&mut played, 0);
                assert_eq!(played.is_at_end(), step == length);
                if step % 60 == 0 || step + 3 >= length {
                    let mut fresh = Raster::new(&played.maze);
                    fresh.update(&mut played, 0);
                    assert!(kept.pixels == fresh.pixels, "{recipe:?} {solver} {step}");
                }
            }
        }
    }
}
