//! Runs the engine without the interpreter lock, and so that Ctrl-C is heard.

use std::{
    ops::ControlFlow,
    sync::{
        Arc, Mutex,
        atomic::{AtomicBool, Ordering::Relaxed},
        mpsc::{self, Receiver, RecvTimeoutError},
    },
    thread,
    time::Duration,
};

use pyo3::{exceptions::PyRuntimeError, prelude::*};
use wallhug_core::{Event, Observer};

use crate::failure::{Result, check_memory};

/// A job of fewer cells takes less time than letting go of the lock.
const TINY: u64 = 1 << 10;
/// One of fewer than this takes milliseconds, and needs no thread of its own.
const SHORT: u64 = 1 << 18;
/// From so many cells on, a job is long enough to pay for looking at the flag on every step.
pub const WATCHED: u64 = 1 << 22;
/// The size to give for a job that may take any time.
pub const UNKNOWN: u64 = SHORT;
/// How often signals are looked for.
const LOOK: Duration = Duration::from_millis(20);

/// Set once nobody waits for a job any more.
#[derive(Clone, Default)]
pub struct Stop(Arc<AtomicBool>);

impl Stop {
    pub fn set(&self) {
        self.0.store(true, Relaxed);
    }

    pub fn check(&self) -> Result<()> {
        if self.0.load(Relaxed) { Err(PyRuntimeError::new_err("stopped").into()) } else { Ok(()) }
    }
}

impl Observer for Stop {
    #[inline(always)]
    fn observe(&mut self, _: Event) -> ControlFlow<()> {
        if self.0.load(Relaxed) { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }
}

/// Does a job on about so many cells, which needs about so many bytes for each.
///
/// After Ctrl-C it returns at once. A job that does not look at its flag ends by itself.
pub fn run<T: Send + 'static>(
    py: Python,
    [cells, bytes]: [u64; 2],
    job: impl FnOnce(Stop) -> Result<T> + Send + 'static,
) -> Result<T> {
    check_memory(cells.saturating_mul(bytes))?;
    let stop = Stop::default();
    match cells {
        ..TINY => job(stop),
        TINY..SHORT => py.detach(|| job(stop)),
        SHORT.. => {
            let ((sender, results), flag) = (mpsc::channel(), stop.clone());
            thread::Builder::new()
                .spawn(move || sender.send(job(flag)).is_ok())
                .map_err(PyErr::from)?;
            let result = wait(py, &Mutex::new(results)).inspect_err(|_| stop.set())?;
            result.unwrap_or_else(|| Err(PyRuntimeError::new_err("the engine failed").into()))
        }
    }
}

/// The next thing that another thread sends, unless that has ended.
pub fn wait<T: Send>(py: Python, results: &Mutex<Receiver<T>>) -> Result<Option<T>> {
    let receive =
        || results.lock().map_or(Err(RecvTimeoutError::Disconnected), |it| it.recv_timeout(LOOK));
    loop {
        match py.detach(receive) {
            Ok(result) => return Ok(Some(result)),
            Err(RecvTimeoutError::Disconnected) => return Ok(None),
            Err(RecvTimeoutError::Timeout) => py.check_signals()?,
        }
    }
}
