use serde_json::json;

use crate::support::*;

#[test]
fn the_figures_of_a_ring_with_a_tail() {
    let maze = "+-+-+-+\n|S    |\n+ + +-+\n|    E|\n+-+-+-+\n";
    let line = &Folder::new().pipe(maze, "analyze --json").exits(0).json()[0];
    let expected = json!({
        "cells": 6, "passages": 6, "dead_ends": 2, "junctions": 2, "loops": 1, "components": 1,
        "perfect": false, "steps": 3, "decisions": 3, "right_hand": null, "left_hand": 5,
    });
    expected
        .as_object()
        .unwrap()
        .iter()
        .for_each(|(key, value)| assert_eq!(&line[key], value, "{key}"));
}

#[test]
fn a_length_that_does_not_exist_is_null_and_explained() {
    let options = "analyze --braid 1 --ends contest --seed 1";
    wallhug(options)
        .exits(0)
        .says("The right hand is on the outer wall, and the goal is away from it.");
    assert_eq!(wallhug(&format!("{options} --json")).field("right_hand"), json!([null]));
    Folder::new().pipe("#####\n#S#G#\n#####", "analyze").exits(1).says("no route exists");
}

#[test]
fn many_mazes_get_one_summary() {
    let run = wallhug("analyze --algorithm binary-tree --seed 1 --count 50")
        .exits(0)
        .says("50 of 50 mazes are perfect");
    let route = run.out.lines().find(|line| line.starts_with("shortest route")).unwrap();
    assert_eq!(route.split_whitespace().skip(2).collect::<Vec<_>>(), ["22", "22.0", "22"]);
}

#[test]
fn routes_and_forks_rise_from_easy_to_hard() {
    let medians = ["easy", "medium", "hard"].map(|level| {
        let run =
            wallhug(&format!("analyze --size 15 --seed 1 --count 61 --difficulty {level} --json"));
        ["steps", "decisions"].map(|key| {
            let mut values: Vec<_> =
                run.json().iter().map(|line| line[key].as_u64().unwrap()).collect();
            *values.select_nth_unstable(30).1
        })
    });
    assert!(
        medians.windows(2).all(|pair| pair[0][0] < pair[1][0] && pair[0][1] < pair[1][1]),
        "{medians:?}"
    );
}
