//! The best possible run, against mice that drive.

use std::collections::{BTreeMap, HashSet};

use wallhug_core::{Ends, Recipe};
use wallhug_judge::{Command, Figure, Mouse, Reply};

fn cost(mouse: &Mouse, figures: [Figure; 2]) -> Option<f64> {
    figures.map(|figure| mouse.figure(figure)).into_iter().sum()
}

const BEST: [Figure; 2] = [Figure::BestRunTurns, Figure::BestRunEffectiveDistance];

/// Tries every command on real mice, cheapest run first, and tracks their places by dead reckoning.
fn by_driving(mouse: Mouse) -> f64 {
    const WAYS: [(i64, i64); 8] =
        [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)];
    let home = mouse.cell();
    let (mut queue, mut seen, mut count) =
        (BTreeMap::from([((0, 0), (mouse, (0, 0, 0)))]), HashSet::new(), 0);
    loop {
        let (_, (mouse, (x, y, heading))) = queue.pop_first().unwrap();
        if let Some(best) = cost(&mouse, BEST) {
            return best;
        } else if !seen.insert((x, y, heading)) {
            continue;
        }
        let (dx, dy) = WAYS[usize::from(heading)];
        let turns = [1, 2, 6, 7].map(|turn| (Command::Turn(turn), (x, y, (heading + turn) % 8)));
        let moves =
            (1..16).map(|steps| (Command::Move(steps), (x + steps * dx, y + steps * dy, heading)));
        for (command, place) in moves.chain(turns) {
            let mut next = mouse.clone();
            if next.obey(&command) == Some(Reply::Ack) {
                let run =
                    cost(&next, [Figure::CurrentRunTurns, Figure::CurrentRunEffectiveDistance]);
                count += 1;
                let halves = if next.cell() == home { 0 } else { (2.0 * run.unwrap()) as u32 };
                queue.insert((halves, count), (next, place));
            }
        }
    }
}

#[test]
fn the_best_possible_run_is_what_a_mouse_scores_and_none_scores_less() {
    let mut has_diagonal = false;
    for seed in 0..60 {
        let recipe = match seed % 3 {
            0 => Recipe::new(8, 8).contest(true),
            1 => Recipe::new(7, 5).braid(1.0).ends(Ends::Random),
            _ => Recipe::new(5, 6).braid(0.5).ends(Ends::Contest),
        };
        let mut mouse = Mouse::new(recipe.seed(seed).generate().unwrap()).unwrap();
        let best = mouse.best_possible().unwrap();
        assert_eq!(best.cost, by_driving(mouse.clone()), "seed {seed}");
        best.commands.iter().for_each(|command| assert_eq!(mouse.obey(command), Some(Reply::Ack)));
        assert_eq!((cost(&mouse, BEST), mouse.runs()), (Some(best.cost), 1), "seed {seed}");
        has_diagonal |= best.commands.contains(&Command::Turn(1));
    }
    assert!(has_diagonal);
}
