//! Prints results as a Markdown table.

use crate::measure::Cost;

/// Runs and prints the rows whose names contain one of the filters.
pub struct Table {
    pub filters: Vec<String>,
    /// Fresh for each run, so that nothing can be tuned to it.
    pub seed: u64,
}

/// One job beside its peer.
#[derive(Clone, Copy, Default)]
pub struct Row {
    pub cells: u64,
    pub ours: Cost,
    pub peer: Option<(&'static str, Cost)>,
    /// The least ratio of the peer's time to ours.
    pub target: Option<f64>,
    /// The most bytes a cell.
    pub memory_target: Option<f64>,
}

impl Table {
    pub fn heading(&self) {
        println!("| Job | Time | Peak memory | Peer | Peer's time | Ratio | Target |");
        println!("|---|--:|--:|---|--:|--:|---|");
    }

    pub fn row(&self, name: &str, run: impl FnOnce() -> Row) {
        if !self.filters.is_empty() && !self.filters.iter().any(|filter| name.contains(filter)) {
            return;
        }
        let Row { cells, ours, peer, target, memory_target } = run();
        let ratio = peer.map(|(_, peer)| peer.seconds / ours.seconds);
        let per_cell = ours.peak_bytes as f64 / cells as f64;
        let mut memory = format!("{:.1} MB", ours.peak_bytes as f64 / 1e6);
        let mut goals = Vec::new();
        let verdict = |is_met| if is_met { "" } else { " **missed**" };
        if let Some(target) = target {
            goals.push(format!("{target}×{}", verdict(ratio >= Some(target))));
        }
        if let Some(most) = memory_target {
            memory = format!("{per_cell:.2} B/cell");
            goals.push(format!("{most} B{}", verdict(per_cell <= most)));
        }
        let (peer, peer_time) =
            peer.map_or_else(Default::default, |(name, cost)| (name, time(cost.seconds)));
        let ratio = ratio
            .map(|ratio| format!("{ratio:.*}×", if ratio < 10.0 { 2 } else { 0 }))
            .unwrap_or_default();
        println!(
            "| {name} | {} | {memory} | {peer} | {peer_time} | {ratio} | {} |",
            time(ours.seconds),
            goals.join(", ")
        );
    }
}

fn time(seconds: f64) -> String {
    let (scale, unit) = [(1.0, "s"), (1e3, "ms"), (1e6, "µs")]
        .into_iter()
        .find(|(scale, _)| seconds * scale >= 1.0)
        .unwrap_or((1e9, "ns"));
    format!("{:.*} {unit}", if seconds * scale < 10.0 { 2 } else { 0 }, seconds * scale)
}
