//! Several programs, side by side.

use std::fmt;

use unicode_width::UnicodeWidthStr;

use super::{maze::printable, scoreboard::Scoreboard};

/// A table with a line for each program, by its name.
pub fn class_table<'a>(
    programs: impl IntoIterator<Item = (&'a str, &'a Scoreboard)>,
) -> impl fmt::Display {
    let head =
        ["program", "passed", "steps/shortest", "score", "commonest cause"].map(String::from);
    let mut rows = vec![head];
    rows.extend(programs.into_iter().map(|(name, scores)| row(name, scores)));
    let widths = [0, 1, 2, 3].map(|column| {
        let is_used = column != 3 || rows[1..].iter().any(|row| row[column] != "-");
        rows.iter().map(|row| row[column].width()).max().filter(|_| is_used)
    });
    fmt::from_fn(move |out| {
        for [name, figures @ .., cause] in &rows {
            let mut line = name.clone() + &" ".repeat(widths[0].unwrap_or(0) - name.width());
            for (figure, width) in figures.iter().zip(&widths[1..]) {
                line.extend(width.map(|width| format!("  {figure:>width$}")));
            }
            writeln!(out, "{}", format!("{line}  {cause}").trim_end())?;
        }
        Ok(())
    })
}

fn row(name: &str, scores: &Scoreboard) -> [String; 5] {
    let cause = scores.failures.commonest().and_then(|kind| {
        let verdict = &kind.mazes[0].1.verdict;
        // A crash says little without the program's last words.
        let last_words = verdict
            .log
            .last()
            .filter(|_| verdict.cause.as_ref().is_some_and(|it| it.text.contains("exited")));
        let last_words = last_words.map(|line| format!(": {}", line.trim())).unwrap_or_default();
        Some(format!(
            "{} in {}: {}{last_words}",
            verdict.outcome,
            kind.count,
            verdict.cause.as_ref()?
        ))
    });
    [
        printable(name),
        format!("{} of {}", scores.passed, scores.counted),
        scores.detour().map_or("-".into(), |ratio| format!("{ratio:.2}")),
        scores.mean_score().map_or("-".into(), |score| format!("{score:.1}")),
        cause.unwrap_or_default(),
    ]
}
