//! Several solvers side by side, over a table of their figures.

use wallhug_studio::{show::Show, words::wrap};

use super::{Style, board::Board, panel};
use crate::terminal::{Area, Frame};

const KEYS: &str =
    "space pause  left/right step  r reverse  +/- speed  home/end jump  ? help  q quit";
const SHORT_KEYS: &str = "space pause  left/right step  +/- speed  ? help  q quit";
/// A narrower board shows too little to follow.
const LEAST_BOARD: usize = 20;

pub fn draw(show: &Show, replay: &str, style: Option<Style>, clock: &str, frame: &mut Frame) {
    let (whole, mut lines) = (frame.area(), table(show, frame.width));
    let count = show.lanes.len();
    if whole.height < lines.len() + 8 || whole.width < LEAST_BOARD {
        lines.push(format!("Boards need {LEAST_BOARD}x{}", lines.len() + 8));
        return panel::page(&lines, frame);
    }
    // Below the boards come the clock, the keys and the command.
    let room = (((whole.width + 1) / count).saturating_sub(1), whole.height - lines.len() - 4);
    let is_wide = Board::new(show.view(&show.lanes[0]), style).extent().0 <= room.0;
    let board = |lane| {
        let mut board = if is_wide { Board::new } else { Board::compact }(show.view(lane), style);
        board.grow(room.0.saturating_sub(1), room.1);
        board
    };
    let (columns, rows) = board(&show.lanes[0]).extent();
    let shown = count.min((whole.width + 1) / (columns.clamp(14, LEAST_BOARD) + 1));
    let pitch = ((whole.width + 1) / shown).min(columns.max(14) + 2);
    let hidden = if shown < count {
        format!("; widen the window to see {} more", count - shown)
    } else {
        String::new()
    };
    let shortest =
        (show.is_at_end() && !show.maze.weighs_moves()).then(|| show.shortest()).flatten();
    let shortest =
        shortest.map(|steps| format!("; the shortest route takes {steps}")).unwrap_or_default();
    lines.push(format!("{clock}{shortest}{hidden}"));
    lines.push(if KEYS.len() <= whole.width { KEYS } else { SHORT_KEYS }.into());
    let height = rows.min(whole.height - lines.len() - 1);
    for (place, lane) in show.lanes.iter().take(shown).enumerate() {
        let area = Area { left: place * pitch, top: 0, width: pitch - 1, height: 1 };
        frame.print(area, &[lane.name().into()], 1);
        board(lane).draw(Area { top: 1, height, ..area }, frame);
    }
    lines.extend(wrap(&format!("Replay: {replay}"), whole.width));
    frame.print(Area { top: height + 1, ..whole }, &lines, 1);
}

fn table(show: &Show, width: usize) -> Vec<String> {
    let row = |name: &str, [steps, visited, route]: [String; 3], verdict: &str| match width {
        48.. => format!("{name:<14}{steps:>8}{visited:>9}{route:>8}  {verdict}"),
        _ => format!("{name:<7.7}{steps:>6}{route:>7}"),
    };
    let lanes = show.lanes.iter().map(|lane| {
        let (status, ending) = (lane.player.status(), show.ending(lane));
        let route = ending
            .and_then(|ending| {
                Some(ending.cost.map_or(ending.length?.to_string(), |cost| cost.to_string()))
            })
            .unwrap_or("-".into());
        let figures = [status.steps.to_string(), status.visited.to_string(), route];
        row(lane.name(), figures, ending.map_or("", |ending| ending.verdict))
    });
    [row(
        "solver",
        ["steps", "visited", if show.maze.weighs_moves() { "cost" } else { "route" }]
            .map(Into::into),
        "",
    )]
    .into_iter()
    .chain(lanes)
    .collect()
}
