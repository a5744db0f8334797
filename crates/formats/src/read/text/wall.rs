//! Decides which symbol of a tile text is wall.

use wallhug_core::Position;

use super::{
    marks::is_mark,
    sheet::{Sheet, Symbol},
};
use crate::{Error, error::Result};

const SURE_WALLS: [&str; 9] = ["#", "█", "%", "▓", "■", "⬛", "▉", "🧱", "＃"];
const LIKELY_WALLS: [&str; 9] = ["X", "x", "*", "@", "W", "w", "+", "1", "-1"];
const SURE_FLOORS: [&str; 9] = [" ", ".", "·", "-", "_", "░", "⬜", "□", "\t"];

pub(super) fn is_sure_floor(name: &str) -> bool {
    SURE_FLOORS.contains(&name)
}

/// The symbols that occur, commonest first.
pub(super) fn ranked(counts: &[usize; 256]) -> Vec<Symbol> {
    let mut symbols: Vec<_> = (0..=255).filter(|&symbol| counts[usize::from(symbol)] > 0).collect();
    symbols.sort_by_key(|&symbol| std::cmp::Reverse(counts[usize::from(symbol)]));
    symbols
}

/// The symbols that `--wall` names: one tile's text, or else several characters.
pub(super) fn named(sheet: &Sheet, symbols: &[Symbol], wall: &str) -> Result<Vec<Symbol>> {
    let with = |test: &dyn Fn(&str) -> bool| -> Vec<_> {
        symbols.iter().copied().filter(|&symbol| test(&sheet.name(symbol))).collect()
    };
    let found = [with(&|name| name == wall), with(&|name| wall.contains(name))];
    // A grid of one symbol is an open room; in any other, a wall that is absent is a slip.
    let is_room = with(&|name| !is_mark(name)).len() <= 1;
    found.into_iter().find(|walls| !walls.is_empty()).or(is_room.then(Vec::new)).ok_or_else(|| {
        Error::Unreadable(format!("--wall names {wall:?}, which the grid does not hold"))
    })
}

/// The wall, or none in an open room.
pub(super) fn guess(sheet: &Sheet, counts: &[usize; 256]) -> Result<Option<Symbol>> {
    let (all, name) = (ranked(counts), |symbol| sheet.name(symbol));
    let count = |symbol: Symbol| counts[usize::from(symbol)];
    let is_end = |symbol| is_mark(&name(symbol)) && count(symbol) <= 4.max(count(all[0]) / 16);
    let fillers: Vec<_> = all.iter().copied().filter(|&symbol| !is_end(symbol)).collect();
    let has_marks = fillers.len() < all.len() || fillers.iter().skip(2).any(|&s| count(s) == 1);
    let solids: Vec<_> = fillers.iter().copied().filter(|&s| !is_sure_floor(&name(s))).collect();
    let is_binary = fillers.len() >= 2 && fillers[..2].iter().all(|s| b"01".contains(s));
    let is_among = |names: &[&str], symbol| names.contains(&&*name(symbol));

    let is_filler = |symbol| fillers.iter().take(2).any(|&filler| filler == symbol);
    let has_plain_floor = fillers.iter().take(2).any(|&symbol| is_sure_floor(&name(symbol)));

    let forms_border = |&symbol: &Symbol| {
        let Border { share, gaps, has_corners } = Border::of(sheet, symbol, is_filler);
        let is_whole = has_corners && (gaps == 0 || gaps == 2 || (has_marks && gaps < 2));
        // A digit or a letter may as well be floor, so more must speak for it.
        let is_likely = has_corners || has_plain_floor || is_among(&LIKELY_WALLS, symbol);
        share >= 0.66 && sheet.rows.len() >= 3 && if is_binary { is_whole } else { is_likely }
    };
    let sure = solids.iter().take(2).copied().find(|&s| !is_binary && is_among(&SURE_WALLS, s));
    if let Some(wall) = sure.or_else(|| solids.iter().take(2).copied().find(forms_border)) {
        return Ok(Some(wall));
    }
    let likely = solids.iter().take(2).copied().find(|&symbol| is_among(&LIKELY_WALLS, symbol));
    let has_floor = has_plain_floor || is_filler(b'0');
    let filled: usize = all.iter().filter(|&&s| is_filler(s) || is_end(s)).map(|&s| count(s)).sum();
    match *solids {
        [] if !all.is_empty() => Ok(None),
        [b'0'] if has_marks && fillers.len() == 1 => Ok(None),
        _ if is_binary && has_marks => Ok(Some(b'1')),
        _ if !is_binary && has_floor && likely.is_some() && solids.len() <= 4 => Ok(likely),
        _ if fillers.len() > 6 || 3 * filled < 2 * counts.iter().sum::<usize>() => {
            Err(Error::unreadable(
                "this is no maze: no two symbols fill a grid, and there is no line art",
            ))
        }
        _ => {
            let names: Vec<_> = fillers.iter().take(2).map(|&s| format!("{:?}", name(s))).collect();
            Err(Error::Unreadable(format!(
                "nothing shows whether {} is wall, since the grid has no clear border{}; say \
                 which with --wall",
                names.join(" or "),
                if has_marks { "" } else { " and no marks" },
            )))
        }
    }
}

/// How much of a sheet's border one symbol forms.
struct Border {
    share: f64,
    gaps: usize,
    has_corners: bool,
}

impl Border {
    /// A symbol in the border that is no filler is a mark, and no gap.
    fn of(sheet: &Sheet, wall: Symbol, is_filler: impl Fn(Symbol) -> bool) -> Self {
        let [right, bottom] = [sheet.width(), sheet.rows.len()].map(|n| n.saturating_sub(1) as u32);
        // A ragged row ends where it ends.
        let last = |y: u32| (sheet.rows[y as usize].symbols.len().saturating_sub(1) as u32, y);
        let there = (0..right).map(|x| (x, 0)).chain((0..bottom).map(last));
        let back = (1..=right).rev().map(|x| (x, bottom)).chain((1..=bottom).rev().map(|y| (0, y)));
        let ring: Vec<_> = there.chain(back).map(|at| sheet.get(Position::from(at))).collect();
        let is_open = |symbol| symbol != wall && is_filler(symbol);
        let runs = ring.chunk_by(|&a, &b| is_open(a) == is_open(b));
        let corners = [(0, 0), (right, 0), (0, bottom), (right, bottom)];
        Self {
            share: ring.iter().filter(|&&symbol| symbol == wall).count() as f64 / ring.len() as f64,
            gaps: runs.filter(|run| is_open(run[0])).count(),
            has_corners: corners.iter().all(|&at| sheet.get(at.into()) == wall),
        }
    }
}
