//! Says in words why a mouse ran out of time.

use std::time::{Duration, Instant};

use super::conversation::Conversation;
use crate::cause::{Cause, cause, quoted};

pub(super) fn of_timeout(run: &Conversation, timeout: Duration) -> Cause {
    let is_recent = |time: Instant| time.elapsed() < timeout / 3;
    let (last, partial) = (quoted(&run.last_line), quoted(&run.partial_line));
    let has_moved = !run.trail.is_empty() && is_recent(run.last_moved);
    match (is_recent(run.last_heard), run.last_crash()) {
        (false, _) if run.is_replying => cause!("it does not read the replies to its commands"),
        (true, _) if has_moved => run.circuit().unwrap_or_else(|| {
            cause!("it was too slow, with {} moves in {timeout:?}", run.mouse.moves())
        }),
        (_, Some(crash)) if run.was_command => crash,
        (true, _) if run.last_line.is_empty() => cause!("it prints a line without end: {partial}"),
        (true, _) if run.was_command => {
            cause!("it keeps sending commands such as {last}, and stays at {}", run.mouse.cell())
        }
        (true, _) => cause!("it keeps printing lines such as {last}, which is no command"),
        _ if !run.partial_line.is_empty() => {
            cause!("it went silent after {partial}, without ending the line")
        }
        _ if run.last_line.is_empty() => cause!("it sent no command; does it flush its output?"),
        _ if run.was_command => cause!("it went silent after {last}"),
        _ => cause!("it went silent after {last}, which is no command"),
    }
}
