//! Work on several threads, with results in order.

use std::ops::ControlFlow;

use crate::error::Error;

/// Gives each job's result to `take`, in order, until that breaks or fails. At most `window`
/// results wait for their turn, so memory does not grow with the number of jobs.
///
/// Without the `threads` feature, the calling thread does each job in turn.
#[cfg_attr(not(feature = "threads"), expect(unused_variables, reason = "no result has to wait"))]
pub fn in_order<J: Send, T: Send, E: From<Error>>(
    mut jobs: impl Iterator<Item = J> + Send,
    threads: usize,
    window: usize,
    work: impl Fn(J) -> T + Sync,
    mut take: impl FnMut(T) -> Result<ControlFlow<()>, E>,
) -> Result<(), E> {
    #[cfg(feature = "threads")]
    if threads > 1 && jobs.size_hint().1.is_none_or(|most| most > 1) {
        return on_threads(jobs, threads, window, work, take);
    }
    while let Some(job) = jobs.next()
        && take(work(job))?.is_continue()
    {}
    Ok(())
}

#[cfg(feature = "threads")]
fn on_threads<J: Send, T: Send, E: From<Error>>(
    jobs: impl Iterator<Item = J> + Send,
    threads: usize,
    window: usize,
    work: impl Fn(J) -> T + Sync,
    mut take: impl FnMut(T) -> Result<ControlFlow<()>, E>,
) -> Result<(), E> {
    use std::{
        sync::{Mutex, mpsc},
        thread,
    };

    let (queue, turns) = mpsc::sync_channel(window);
    let shared = Mutex::new((jobs, Some(queue)));
    // Taking a job and a place in the queue under one lock keeps the two in the same order.
    let next = || {
        let (jobs, queue) = &mut *shared.lock().ok()?;
        let (sender, turn) = mpsc::sync_channel(1);
        let job =
            jobs.next().filter(|_| queue.as_ref().is_some_and(|queue| queue.send(turn).is_ok()));
        queue.take_if(|_| job.is_none());
        Some((job?, sender))
    };
    thread::scope(|scope| {
        let turns = turns;
        let worker = || {
            while let Some((job, sender)) = next()
                && sender.send(work(job)).is_ok()
            {}
        };
        thread::Builder::new().spawn_scoped(scope, worker).map_err(Error::Thread)?;
        // Where the system grants fewer threads, those do all the work.
        (1..threads).all(|_| thread::Builder::new().spawn_scoped(scope, worker).is_ok());
        // A result fails to come only if its worker has panicked, and the scope passes that on.
        for result in turns.into_iter().map_while(|turn| turn.recv().ok()) {
            if take(result)?.is_break() {
                break;
            }
        }
        Ok(())
    })
}
