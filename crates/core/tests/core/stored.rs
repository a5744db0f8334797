//! The forms under serde.

use serde_json::{from_value, json, to_value};
use wallhug_core::{Algorithm, Bitmap, Direction, Door, Ends, Maze, Recipe, Shape, Solver};

#[test]
fn recipes_and_their_mazes_come_back_whole() {
    let mask = Bitmap::from_fn(3, 2, |at| at.x + at.y > 0).unwrap();
    for &shape in Shape::ALL {
        let recipe = Recipe::new(7, 7).shape(shape).algorithm(Algorithm::GrowingTree).mix(0.2);
        let mut recipe = recipe.seed(u64::MAX).braid(0.3).ends(Ends::Random).mask(mask.clone());
        recipe.placement.facing = Some(Direction::Up);
        assert_eq!(from_value::<Recipe>(to_value(&recipe).unwrap()).unwrap(), recipe);
        let maze = recipe.generate().unwrap();
        assert_eq!(from_value::<Maze>(to_value(&maze).unwrap()).unwrap(), maze);
    }
}

#[test]
fn a_recipe_fills_in_what_is_left_out_and_refuses_what_is_wrong() {
    let recipe: Recipe = from_value(json!({"size": "3x2", "algorithm": "prim"})).unwrap();
    assert_eq!(recipe, Recipe::new(3, 2).algorithm(Algorithm::Prim));
    for (wrong, word) in [
        (json!({"sead": 1}), "sead"),
        (json!({"size": "big"}), "WxH"),
        (json!({"shape": "star"}), "hex"),
        (json!({"mask": ["01", "1"]}), "one length"),
        (json!({"mask": []}), "at least 1"),
    ] {
        let error = from_value::<Recipe>(wrong).unwrap_err().to_string();
        assert!(error.contains(word), "{error}");
    }
}

#[test]
fn a_maze_is_checked_as_it_is_read() {
    let mut maze = Recipe::new(2, 1).generate().unwrap();
    maze.add_door(Door { at: (0, 0).into(), side: 0 }).unwrap();
    let good = to_value(&maze).unwrap();
    assert_eq!(from_value::<Maze>(good.clone()).unwrap(), maze);
    for (field, value, word) in [
        ("cells", json!([[2, 0]]), "do not agree"),
        ("cells", json!([[2]]), "claims 2x1"),
        ("start", json!([2, 0]), "outside"),
        ("goals", json!([]), "one goal"),
        ("doors", json!([[0, 0, 1]]), "no outer wall"),
    ] {
        let mut bad = good.clone();
        bad[field] = value;
        let error = from_value::<Maze>(bad).unwrap_err().to_string();
        assert!(error.contains(word), "{error}");
    }
}

#[test]
fn a_solution_lists_its_positions() {
    let solution = Recipe::new(2, 1).generate().unwrap().solve(Solver::Bfs).unwrap();
    let expected = json!({"outcome": "solved", "path": [[0, 0], [1, 0]], "visited": 2});
    assert_eq!(to_value(solution).unwrap(), expected);
}
