//! A route counts only where several thresholds agree on it.

use super::{
    EndKind,
    attempt::{self, Attempt, Finding},
    light::Print,
    line::{self, Line},
};

/// One way to tell ink from paper.
#[derive(Clone, Copy)]
pub(super) struct Setting {
    /// Its threshold, as a share of the best one.
    pub share: f32,
    /// The room that a route needs on each side, in corridor widths.
    clearance: f32,
}

/// Sees faint walls, and closes cracks.
const STRICT: Setting = Setting { share: 0.62, clearance: 0.17 };
pub(super) const USUAL: Setting = Setting { share: 0.9, clearance: 0.1 };
/// Sees narrow gaps.
const LOOSE: Setting = Setting { share: 1.15, clearance: 0.07 };
/// With more wall than this share, it is the floor that was taken for wall.
const ALL_WALL: f32 = 0.75;

/// What the settings agree on, and the share of the maze that is wall. `print` has a margin.
pub(super) fn read(
    print: &Print,
    threshold: f32,
    corridor: f32,
    given: [Option<[f32; 2]>; 2],
) -> (Finding, f32) {
    let read = |it: Setting, given| {
        attempt::read(print, it.share * threshold, it.clearance, corridor, given)
    };
    let Attempt { finding: usual, ink_share } = read(USUAL, given);
    if matches!(usual, Finding::NoMaze) || ink_share >= ALL_WALL {
        return (Finding::NoMaze, 1.0);
    }
    let confirms = |line: &Line, finding| matches!(finding, Finding::Route(other, _) if line::are_same(line, &other, corridor));
    let finding = match &usual {
        // A loose reading may leak through a faint wall, so it speaks only where the strict one finds no route.
        Finding::Route(line, _) => {
            let other = match read(STRICT, given).finding {
                route @ Finding::Route(..) => route,
                _ => read(LOOSE, given).finding,
            };
            if confirms(line, other) { usual } else { Finding::Unsure }
        }
        // Blur joins a dark dot to the walls beside it, and the loose reading may part them.
        Finding::Unclear(_)
            if let Finding::Route(line, kinds @ [EndKind::Mark, EndKind::Mark]) =
                read(LOOSE, given).finding
                && let ends = [line.first().copied(), line.last().copied()]
                && [USUAL, STRICT]
                    .into_iter()
                    .all(|it| confirms(&line, read(it, ends).finding)) =>
        {
            Finding::Route(line, kinds)
        }
        _ => usual,
    };
    (finding, ink_share)
}
