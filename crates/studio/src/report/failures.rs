//! The failures of a judged program: each kind once, with the smallest mazes that show it.

use std::{collections::HashMap, fmt};

use super::judged::Judged;
use crate::words::count;

/// About two screens of report.
const KINDS_SHOWN: usize = 10;
/// Enough to check a repair on a maze other than the one it was made for.
const MAZES_SHOWN: usize = 3;

#[derive(Default)]
pub(super) struct Failures {
    /// Where each kind of cause stands in `kinds`.
    places: HashMap<String, usize>,
    kinds: Vec<Kind>,
}

/// Failures with one cause.
#[derive(Default)]
pub(super) struct Kind {
    pub count: u64,
    /// With their names, smallest first, and never empty.
    pub mazes: Vec<(String, Judged)>,
}

impl Failures {
    pub fn add(&mut self, name: String, judged: Judged) {
        let Some(cause) = &judged.verdict.cause else { return };
        let place = *self.places.entry(cause.kind.clone()).or_insert_with(|| {
            self.kinds.push(Kind::default());
            self.kinds.len() - 1
        });
        let Kind { count, mazes } = &mut self.kinds[place];
        *count += 1;
        mazes.push((name, judged));
        mazes.sort_by_key(|(_, judged)| judged.size());
        mazes.truncate(MAZES_SHOWN);
    }

    /// Of those that are equally common, the one that came first.
    pub fn commonest(&self) -> Option<&Kind> {
        self.kinds.iter().rev().max_by_key(|kind| kind.count)
    }

    pub fn smallest_first(&self) -> Vec<&Kind> {
        let mut kinds: Vec<_> = self.kinds.iter().collect();
        kinds.sort_by_key(|kind| kind.mazes[0].1.size());
        kinds
    }

    pub fn write(&self, full_list: &str, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let kinds = self.smallest_first();
        let (shown, others) = kinds.split_at(KINDS_SHOWN.min(kinds.len()));
        if !shown.is_empty() {
            writeln!(out, "\nFailures, smallest maze first:")?;
        }
        for Kind { count: total, mazes } in shown {
            write!(out, "\n{}", mazes[0].1.failure(&mazes[0].0))?;
            if *total > 1 {
                let which = if *total > mazes.len() as u64 { ", such as" } else { "" };
                writeln!(out, "  The same in {}{which}:", count(total - 1, "more maze"))?;
            }
            mazes[1..].iter().try_for_each(|(_, judged)| writeln!(out, "  {}", judged.replay))?;
        }
        match others.iter().map(|kind| kind.count).sum::<u64>() {
            0 => Ok(()),
            more => writeln!(out, "\nAnd {more} more; {full_list} lists them all."),
        }
    }
}
