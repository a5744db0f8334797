//! The failures of a judged program: each kind once, with the smallest mazes that show it.

use std::{
    collections::HashMap,
    fmt,
    hash::{DefaultHasher, Hash, Hasher},
};

use super::judged::Judged;
use crate::words::count;

/// About two screens of report.
const KINDS_SHOWN: usize = 10;
/// Enough to check a repair on a maze other than the one it was made for.
const MAZES_SHOWN: usize = 3;

#[derive(Default)]
pub(super) struct Failures {
    /// How often each kind has come, by its hash.
    counts: HashMap<u64, u64>,
    /// Smallest first.
    shown: Vec<Kind>,
}

/// Failures with the same cause and log.
struct Kind {
    hash: u64,
    /// Smallest first, and never empty.
    mazes: Vec<(String, Judged)>,
}

fn size((_, judged): &(String, Judged)) -> (u32, Option<u64>) {
    (judged.size[0] * judged.size[1], judged.verdict.shortest)
}

impl Failures {
    pub fn add(&mut self, name: String, judged: Judged) {
        let mut hasher = DefaultHasher::new();
        (judged.verdict.outcome.name(), &judged.verdict.cause, &judged.verdict.log)
            .hash(&mut hasher);
        let hash = hasher.finish();
        *self.counts.entry(hash).or_default() += 1;
        match self.shown.iter_mut().find(|kind| kind.hash == hash) {
            Some(Kind { mazes, .. }) => {
                mazes.push((name, judged));
                mazes.sort_by_key(size);
                mazes.truncate(MAZES_SHOWN);
            }
            None => self.shown.push(Kind { hash, mazes: vec![(name, judged)] }),
        }
        self.shown.sort_by_key(|kind| size(&kind.mazes[0]));
        self.shown.truncate(KINDS_SHOWN);
    }

    pub fn write(&self, full_list: &str, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !self.shown.is_empty() {
            writeln!(out, "\nFailures, smallest maze first:")?;
        }
        let mut unshown: u64 = self.counts.values().sum();
        for Kind { hash, mazes } in &self.shown {
            let (name, Judged { verdict, size: [width, height], replay }) = &mazes[0];
            writeln!(out, "\n{name} ({width}x{height} cells): {}", verdict.outcome)?;
            writeln!(out, "  {}", verdict.cause.as_deref().unwrap_or_default())?;
            if !verdict.log.is_empty() {
                writeln!(out, "  Its log:")?;
            }
            verdict.log.iter().try_for_each(|line| writeln!(out, "    | {line}"))?;
            writeln!(out, "  {replay}")?;
            let total = self.counts[hash];
            if total > 1 {
                let which = if total > mazes.len() as u64 { ", such as" } else { "" };
                writeln!(out, "  The same in {}{which}:", count(total - 1, "more maze"))?;
            }
            mazes[1..].iter().try_for_each(|(_, judged)| writeln!(out, "  {}", judged.replay))?;
            unshown -= total;
        }
        match unshown {
            0 => Ok(()),
            more => writeln!(out, "\nAnd {more} more; {full_list} lists them all."),
        }
    }
}
