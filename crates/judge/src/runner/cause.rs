//! Says in words why a run failed.

use std::{process::ExitStatus, time::Duration};

use wallhug_core::Position;

use super::run::Run;

pub(crate) fn of_exit(run: &Run, status: ExitStatus) -> String {
    let exit = match status.code() {
        Some(0) if run.last_line.is_empty() => "it ended without a command".into(),
        Some(0) => format!("it ended at {}, which is no goal", run.mouse.cell()),
        _ => bad_exit(status),
    };
    match run.crash {
        Some(at) => format!("{}, and then {exit}", crash(at)),
        None => exit,
    }
}

pub(crate) fn of_exit_after_arrival(status: ExitStatus) -> String {
    format!("it arrived, and then {}", bad_exit(status))
}

fn bad_exit(status: ExitStatus) -> String {
    match status.code() {
        Some(code) => format!("it exited with code {code}"),
        None => format!("it was ended by {}", status.to_string().replace("signal: ", "signal ")),
    }
}

pub(crate) fn of_move_limit(run: &Run) -> String {
    circuit(run).unwrap_or_else(|| format!("it had not arrived by move {}", run.max_moves))
}

pub(crate) fn of_timeout(run: &Run, timeout: Duration) -> String {
    let is_recent = |time: std::time::Instant| time.elapsed() < timeout / 3;
    let (last, partial) = (quoted(&run.last_line), quoted(&run.partial_line));
    let has_moved = !run.trail.is_empty() && is_recent(run.last_moved);
    match (is_recent(run.last_heard), run.crash) {
        _ if run.is_replying && !is_recent(run.last_heard) => {
            "it does not read the replies to its commands".into()
        }
        (true, _) if has_moved => circuit(run).unwrap_or_else(|| {
            format!("it was too slow, with {} moves in {timeout:?}", run.mouse.moves())
        }),
        (_, Some(at)) if run.was_command => crash(at),
        (true, _) if run.last_line.is_empty() => format!("it prints a line without end: {partial}"),
        (true, _) if run.was_command => {
            format!("it keeps sending commands such as {last}, and stays at {}", run.mouse.cell())
        }
        (true, _) => format!("it keeps printing lines such as {last}, which is no command"),
        _ if !run.partial_line.is_empty() => {
            format!("it went silent after {partial}, without ending the line")
        }
        _ if run.last_line.is_empty() => "it sent no command; does it flush its output?".into(),
        _ if run.was_command => format!("it went silent after {last}"),
        _ => format!("it went silent after {last}, which is no command"),
    }
}

fn crash(at: Position) -> String {
    format!("it drove into a wall at {at}")
}

/// The period with which the later half of the run, or more, repeats.
fn circuit(run: &Run) -> Option<String> {
    let trail: Vec<_> = run.trail.iter().rev().collect();
    // `borders[n]` is how far the first n cells overlap themselves, as in Knuth-Morris-Pratt.
    let mut borders = vec![0; trail.len() + 1];
    for length in 2..=trail.len() {
        let mut border = borders[length - 1];
        while border > 0 && trail[border] != trail[length - 1] {
            border = borders[border];
        }
        borders[length] = border + usize::from(trail[border] == trail[length - 1]);
    }
    let repeats = |&length: &usize| length >= 2 * (length - borders[length]);
    let length = (trail.len().div_ceil(2).max(4)..=trail.len()).rfind(repeats)?;
    Some(format!("it repeats a circuit of {} moves", length - borders[length]))
}

fn quoted(line: &[u8]) -> String {
    const LONGEST: usize = 60;
    let more = if line.len() > LONGEST { "..." } else { "" };
    format!("`{}{more}`", printable(&line[..line.len().min(LONGEST)]))
}

/// A program's bytes as text that can do nothing to a terminal.
pub(crate) fn printable(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).replace('\t', " ").replace(char::is_control, "\u{fffd}")
}
