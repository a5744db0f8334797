//! A progress bar on standard error, which appears once the terminal has been quiet for a second.

use std::{
    io::{IsTerminal, stderr},
    ops::ControlFlow,
    sync::{
        LazyLock, Mutex, MutexGuard, PoisonError,
        atomic::{AtomicU64, Ordering::Relaxed},
    },
    thread,
    time::{Duration, Instant},
};

use indicatif::{ProgressBar, ProgressStyle};
use wallhug_core::{Action, Event};

use crate::terminal;

const PATIENCE: Duration = Duration::from_secs(1);

struct State {
    label: String,
    /// Zero for work whose length is unknown.
    total: u64,
    quiet_since: Instant,
    bar: Option<ProgressBar>,
}

static DONE: AtomicU64 = AtomicU64::new(0);
static STATE: LazyLock<Option<Mutex<State>>> = LazyLock::new(|| {
    let state = State { label: String::new(), total: 0, quiet_since: Instant::now(), bar: None };
    (stderr().is_terminal() && terminal::has_escape_codes()).then(|| state.into())
});

fn state() -> Option<MutexGuard<'static, State>> {
    Some(STATE.as_ref()?.lock().unwrap_or_else(PoisonError::into_inner))
}

pub fn is_seen() -> bool {
    STATE.is_some()
}

/// Names the work that comes next.
pub fn begin(label: &str, total: u64) {
    let Some(mut state) = state() else { return };
    if std::mem::replace(&mut state.label, label.into()).is_empty() {
        // Without a thread there is no bar, and the work goes on.
        let _ = thread::Builder::new().spawn(draw);
    }
    state.total = total;
    DONE.store(0, Relaxed);
}

pub fn relabel(label: impl FnOnce() -> String) {
    if let Some(mut state) = state() {
        state.label = label();
    }
}

pub fn advance(work: u64) {
    DONE.fetch_add(work, Relaxed);
}

/// An observer that counts each cell carved, visited or walked as one piece of work.
pub fn counter() -> impl FnMut(Event) -> ControlFlow<()> {
    const STRIDE: u64 = 1 << 14;
    let mut count = 0;
    move |event| {
        use Action::{Carve, Fill, Move, Visit, Wall};
        if matches!(event.action, Carve | Wall | Visit(_) | Fill | Move(_)) {
            count += 1;
            if count % STRIDE == 0 {
                advance(STRIDE);
            }
        }
        ControlFlow::Continue(())
    }
}

/// Takes the bar away, so that something else can be printed.
pub fn hush() {
    if let Some(mut state) = state() {
        state.quiet_since = Instant::now();
        state.bar.take().inspect(|bar| bar.finish_and_clear());
    }
}

/// Takes the bar away until more work begins.
pub fn end() {
    if let Some(mut state) = state() {
        state.label.clear();
    }
    hush();
}

fn draw() {
    loop {
        thread::sleep(Duration::from_millis(100));
        let Some(mut state) = state().filter(|state| !state.label.is_empty()) else { return };
        if state.quiet_since.elapsed() >= PATIENCE {
            let template = match state.total {
                0 => "{msg} {spinner} {elapsed}",
                _ => "{msg} [{bar:30}] {percent}% {elapsed}",
            };
            let style = ProgressStyle::with_template(template).expect("the template is valid");
            let (label, total, waited) =
                (state.label.clone(), state.total, state.quiet_since.elapsed());
            let bar = state.bar.get_or_insert_with(|| ProgressBar::new(0).with_elapsed(waited));
            bar.set_style(style.progress_chars("=> ").tick_chars("|/-\\ "));
            bar.update(|bar| {
                bar.set_len(total);
                bar.set_pos(DONE.load(Relaxed).min(total));
            });
            bar.set_message(label);
        }
    }
}
