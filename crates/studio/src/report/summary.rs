//! The figures of many mazes.

use std::fmt;

use wallhug_core::Analysis;

use super::analysis::{FIGURES, label, named};

/// The least, mean and most of each figure over many mazes. It prints as a table.
#[derive(Default)]
pub struct Summary {
    total: u64,
    perfect: u64,
    spreads: [Spread; FIGURES],
}

#[derive(Default)]
struct Spread {
    key: &'static str,
    count: u64,
    sum: f64,
    range: Option<(u64, u64)>,
}

impl Summary {
    /// Counts one more maze in.
    pub fn add(&mut self, figures: &Analysis) {
        self.total += 1;
        self.perfect += u64::from(figures.is_perfect());
        for (spread, (key, value)) in self.spreads.iter_mut().zip(named(figures)) {
            spread.key = key;
            if let Some(value) = value {
                let (least, most) = spread.range.unwrap_or((value, value));
                spread.range = Some((least.min(value), most.max(value)));
                (spread.count, spread.sum) = (spread.count + 1, spread.sum + value as f64);
            }
        }
    }
}

impl fmt::Display for Summary {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { total, perfect, .. } = self;
        writeln!(out, "{perfect} of {total} mazes are perfect; lengths count cells\n")?;
        writeln!(out, "{:<16}{:>10}{:>12}{:>10}", "", "least", "mean", "most")?;
        for Spread { key, count, sum, range } in &self.spreads {
            write!(out, "{:<16}", label(key))?;
            match range {
                Some((least, most)) => {
                    write!(out, "{least:>10}{:>12.1}{most:>10}", sum / *count as f64)?
                }
                None => write!(out, "{:>10}{:>12}{:>10}", "-", "-", "-")?,
            }
            match *key {
                "dead_ends" | "junctions" => {
                    writeln!(out, "   {:.1}% of cells", 100.0 * sum / self.spreads[0].sum)
                }
                "right_hand" | "left_hand" => writeln!(out, "   arrives in {count} of {total}"),
                _ => writeln!(out),
            }?;
        }
        Ok(())
    }
}
