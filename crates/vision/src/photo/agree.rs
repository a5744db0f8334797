//! A route counts only where several thresholds agree on it.

use super::{
    EndKind,
    attempt::{self, Attempt, Finding},
    light::{Hue, Print},
    line::{self, Line},
    shadow,
};

/// One way to tell ink from paper.
#[derive(Clone, Copy)]
pub(super) struct Setting {
    /// Its threshold, as a share of the best one.
    pub share: f32,
    /// The room that a route needs on each side, in corridor widths.
    clearance: f32,
}

/// Sees the palest walls, and often the grain of the paper too.
const FAINT: Setting = Setting { share: 0.33, clearance: 0.1 };
/// Sees faint walls, and closes cracks.
const STRICT: Setting = Setting { share: 0.62, clearance: 0.17 };
pub(super) const USUAL: Setting = Setting { share: 0.9, clearance: 0.1 };
/// Sees narrow gaps.
const LOOSE: Setting = Setting { share: 1.15, clearance: 0.07 };
/// In a corridor of fewer pixels than this, the blur of its own walls is as dark as a pale one.
const LEAST_FOR_FAINT: f32 = 6.0;
/// The way round a wall is so many corridor widths longer, and the way round a speck is not.
const DETOUR: f32 = 2.0;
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
        Finding::Route(line, kinds)
            if shadow::has_soft_edge(print, line, *kinds, threshold, corridor) =>
        {
            Finding::Unsure
        }
        // A loose reading may leak through a faint wall, so it speaks only where the strict one finds no route.
        Finding::Route(line, _) => {
            let other = match read(STRICT, given).finding {
                route @ Finding::Route(..) => route,
                _ => read(LOOSE, given).finding,
            };
            let ends = [line.first().copied(), line.last().copied()];
            // A stain closes the only way, but a pale wall leaves another one open.
            let leaks = || {
                corridor >= LEAST_FOR_FAINT
                    && crosses_ink(print, line, FAINT.share * threshold, corridor)
                    && matches!(read(FAINT, ends).finding, Finding::Route(other, _) if line::length(&other) > line::length(line) + DETOUR * corridor)
            };
            if confirms(line, other) && !leaks() { usual } else { Finding::Unsure }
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

/// Whether a line passes over a narrow stroke without colour that is so much darker than the floor on both sides.
fn crosses_ink(print: &Print, line: &Line, least: f32, corridor: f32) -> bool {
    let pixels: Vec<_> = line.iter().map(|&at| print.ink.pixel(at)).collect();
    pixels.windows(corridor as usize | 1).any(|part| {
        let [before, on, after] =
            [0, part.len() / 2, part.len() - 1].map(|it| print.ink.values[part[it]]);
        f32::from(on.saturating_sub(before.max(after))) > least
            && part.iter().all(|&pixel| print.hues.values[pixel] == Hue::None)
    })
}
