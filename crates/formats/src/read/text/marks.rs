//! Decides which symbols mark the ends.

use wallhug_core::Position;

use super::{
    sheet::{Sheet, Tally},
    symbols::{self, GOALS, REPEATED_GOALS, ROGUELIKE, SOLID, STARTS},
};
use crate::read::found::{EndDoubt, Marks};

/// A contest has four goal cells. A letter that stands more often, and is common, fills the grid.
pub(super) const MOST_MARKS: usize = 4;

#[derive(Clone, Default)]
pub(super) struct Ends<'a> {
    pub start: Option<Tally<'a>>,
    other_start: Option<Tally<'a>>,
    /// More than one are rivals.
    pub goals: Vec<Tally<'a>>,
    pub is_roguelike: bool,
}

impl<'a> Ends<'a> {
    /// Takes the symbols that custom makes ends out of `rest`.
    pub fn by_custom(sheet: &Sheet, rest: &mut Vec<Tally<'a>>) -> Self {
        let total = (sheet.width() * sheet.height()) as usize;
        let is_lower = |tally: &Tally| tally.name.chars().all(char::is_lowercase);
        let find = |name: &str, most: usize| {
            let found =
                rest.iter().filter(|it| it.name.eq_ignore_ascii_case(name) && it.count <= most);
            found.min_by_key(|it| it.name != name).copied()
        };
        let start = STARTS.iter().find_map(|&(name, partner)| {
            let start = find(name, if name == "S" { MOST_MARKS } else { 1 })?;
            let goal = partner.map_or(Some(None), |partner| {
                find(partner, 1).filter(|goal| is_lower(goal) == is_lower(&start)).map(Some)
            })?;
            Some((start, goal, (name, partner) == ROGUELIKE))
        });
        let mut ends = Self { start: start.map(|start| start.0), ..Self::default() };
        rest.retain(|&tally| Some(tally) != ends.start);
        // Only `S`, or a start beside its partner, is sure enough to have no rival.
        if start.is_some_and(|(start, partner, _)| {
            partner.is_none() && !symbols::is_one_of("S", start.name)
        }) {
            let is_rival = |it: &mut Tally| it.count == 1 && STARTS.contains(&(it.name, None));
            ends.other_start = rest.extract_if(.., is_rival).next();
        }

        let rank = |tally: &Tally| {
            let rank = GOALS.iter().position(|goals| symbols::is_one_of(goals, tally.name))?;
            let may_repeat = symbols::is_one_of(REPEATED_GOALS, tally.name)
                && tally.count <= MOST_MARKS.max(total / 5);
            let is_other_case = is_lower(tally) != ends.start.as_ref().is_some_and(is_lower);
            (tally.count == 1 || may_repeat).then_some((rank, tally.count > 1, is_other_case))
        };
        let best = match start {
            Some((_, Some(partner), is_roguelike)) => {
                (ends.goals, ends.is_roguelike) = (vec![partner], is_roguelike);
                // Only a capital that plainly says "goal" is a rival to the start's own partner.
                Some((0, false, is_lower(&partner) && !is_roguelike))
            }
            _ => rest.iter().filter_map(rank).min(),
        };
        ends.goals.extend(rest.iter().filter(|tally| best.is_some() && rank(tally) == best));
        ends.goals.dedup();
        rest.retain(|tally| !ends.goals.contains(tally));
        ends
    }

    /// These ends, with symbols that stand once for those that are missing.
    pub fn with_singles(&self, rest: &[Tally<'a>]) -> Self {
        let mut singles = rest.iter().copied().filter(|tally| tally.count == 1);
        let start = self.start.or_else(|| singles.next());
        let goal = self.goals.first().copied().or_else(|| singles.next());
        Self { start, goals: Vec::from_iter(goal), ..*self }
    }

    pub fn missing(&self) -> usize {
        usize::from(self.start.is_none()) + usize::from(self.goals.is_empty())
    }

    /// Fills the missing ends from the symbols that stand once in `rest`, which holds neither wall
    /// nor floor. Any that are left and could be an end make a doubt.
    pub fn complete(&self, sheet: &Sheet, rest: &mut Vec<Tally<'a>>) -> Marks {
        let places = |tally: &Tally| sheet.places(tally.symbol).collect::<Vec<_>>();
        let starts: Vec<_> = self.start.iter().chain(&self.other_start).flat_map(places).collect();
        let mut goals: Vec<_> = self.goals.iter().flat_map(places).collect();
        let doubt = |reason: String, at: Position, candidates| {
            Some(EndDoubt::new(reason, Some(sheet.place(at)), candidates))
        };
        if let [_, second, ..] = *starts {
            return Marks {
                goals,
                doubt: doubt("a second start mark".into(), second, starts),
                ..Marks::default()
            };
        }
        let mut start = starts.first().copied();
        if let [first, second, ..] = &*self.goals {
            let reason = format!("both {:?} and {:?} could mark the goal", first.name, second.name);
            return Marks {
                start,
                doubt: doubt(reason, sheet.first(second.symbol), goals),
                ..Marks::default()
            };
        }
        if self.missing() == 0 {
            return Marks { start, goals, ..Marks::default() };
        }
        // The turns of a route in arrows may each stand once.
        let is_arrow = |tally: &Tally| symbols::letter(tally.name).is_some_and(symbols::is_arrow);
        let has_arrows =
            rest.iter().filter(|tally| is_arrow(tally)).map(|tally| tally.count).sum::<usize>() > 2;
        let may_be_end = |tally: &Tally| {
            tally.count <= 2
                && tally.symbol != b' '
                && tally.wallness < SOLID
                && !(has_arrows && is_arrow(tally))
        };
        let mut rare: Vec<_> = rest.iter().copied().filter(may_be_end).collect();
        // Of two digits the lower is the start, and otherwise the first in reading order.
        rare.sort_by_key(|tally| (tally.name.parse::<u32>().ok(), sheet.first(tally.symbol)));
        let singles: Vec<_> = rare.iter().copied().filter(|tally| tally.count == 1).collect();
        let is_apart =
            |both: &[Position]| both[0].x.abs_diff(both[1].x) + both[0].y.abs_diff(both[1].y) > 1;
        let chosen = match &**rest {
            [pair]
                if rare == [*pair]
                    && pair.count == self.missing()
                    && pair.count == 2
                    && is_apart(&places(pair)) =>
            {
                vec![*pair]
            }
            _ if singles.len() == self.missing() => singles,
            _ => {
                let doubt = rare.first().and_then(|first| {
                    let reason = format!("{:?} may or may not mark an end", first.name);
                    doubt(reason, sheet.first(first.symbol), rare.iter().flat_map(places).collect())
                });
                return Marks { start, goals, doubt, ..Marks::default() };
            }
        };
        rest.retain(|tally| !chosen.contains(tally));
        let mut found = chosen.iter().flat_map(places);
        start = start.or_else(|| found.next());
        goals.extend(found);
        Marks { start, goals, ..Marks::default() }
    }
}
