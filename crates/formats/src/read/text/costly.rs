//! Tile text in which symbols have costs.

use wallhug_core::Position;

use super::{
    margin,
    sheet::{Sheet, Tally},
    symbols::PALE,
    tiles,
    weigh::Candidate,
};
use crate::{
    costs::{CostRule, cost_of},
    doubt::{Choice, Doubt, Topic},
    error::Result,
    read::ReadOptions,
};

/// Reads the map as if every symbol with a cost were a dot, and then gives those tiles their costs.
pub(super) fn read(mut sheet: Sheet, options: &ReadOptions) -> Result<Vec<Candidate>> {
    margin::drop_indent(&mut sheet);
    let (mut costs, mut shown) =
        ([None; 256], std::array::from_fn::<_, 256, _>(|symbol| symbol as u8));
    for Tally { symbol, name, count, .. } in sheet.census() {
        let (cost, is_end) =
            (cost_of(&options.costs, name)?, matches!(name, "S" | "G" | "E") && count == 1);
        costs[usize::from(symbol)] = cost;
        shown[usize::from(symbol)] = match cost {
            Some(0) => b'#',
            Some(_) if !is_end => b'.',
            Some(_) | None => symbol,
        };
    }
    let mut level = sheet.clone();
    level
        .symbols
        .iter_mut()
        .flat_map(|row| row.to_mut())
        .for_each(|symbol| *symbol = shown[usize::from(*symbol)]);
    let has_zeros = costs.contains(&Some(0));
    let wall = options
        .wall
        .as_ref()
        .map(|wall| if has_zeros { wall.replace('0', "") + "#" } else { wall.clone() });
    let mut candidates = tiles::read(&level, false, &ReadOptions { wall, ..options.clone() })?;
    for Candidate { found, .. } in &mut candidates {
        found
            .entry
            .maze
            .set_costs(|at: Position| costs[usize::from(sheet.get(at))].unwrap_or(1))?;
        found
            .wall
            .iter_mut()
            .filter(|wall| has_zeros && *wall == "#")
            .for_each(|wall| *wall = "0".into());
    }
    Ok(candidates)
}

/// A question for a map whose only floor is digits of several kinds, which are most likely costs.
pub(super) fn doubt(symbols: &[Tally]) -> Option<Doubt> {
    /// Fewer may be a wall, a floor and a drawn route.
    const LEAST_KINDS: usize = 4;
    let is_digit = |it: &&Tally| it.name.parse::<u8>().is_ok_and(|cost| cost > 0);
    let digits: Vec<_> = symbols.iter().filter(is_digit).filter(|it| it.is_frequent()).collect();
    let floor: usize = symbols.iter().filter(|it| it.wallness <= PALE).map(|it| it.count).sum();
    let has_floor = floor > digits.iter().map(|it| it.count).sum();
    let choice = Choice { cost: Some(CostRule::Digits), ..Choice::default() };
    let reason = "its tiles are digits of many kinds, which may be costs".into();
    (digits.len() >= LEAST_KINDS && !has_floor).then(|| Doubt {
        topic: Topic::Costs,
        reason,
        place: None,
        choices: vec![choice],
    })
}
