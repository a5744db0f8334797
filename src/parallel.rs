//! Work on several threads, with results in order.

use std::{
    ops::ControlFlow,
    sync::{Mutex, mpsc},
    thread,
};

use anyhow::Result;

/// Gives each job's result to `take`, in order, until that breaks or fails. At most `window`
/// results wait for their turn, so memory does not grow with the number of jobs.
pub fn in_order<J: Send, T: Send>(
    mut jobs: impl Iterator<Item = J> + Send,
    threads: usize,
    window: usize,
    work: impl Fn(J) -> T + Sync,
    mut take: impl FnMut(T) -> Result<ControlFlow<()>>,
) -> Result<()> {
    if threads == 1 || jobs.size_hint().1.is_some_and(|most| most <= 1) {
        while let Some(job) = jobs.next()
            && take(work(job))?.is_continue()
        {}
        return Ok(());
    }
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
        thread::Builder::new().spawn_scoped(scope, worker)?;
        // Where the system grants fewer threads, those do all the work.
        (1..threads).all(|_| thread::Builder::new().spawn_scoped(scope, worker).is_ok());
        for turn in turns {
            if take(turn.recv()?)?.is_break() {
                break;
            }
        }
        Ok(())
    })
}
