use std::{
    ops::ControlFlow,
    sync::{Arc, mpsc},
    vec,
};

use crate::{
    maze::Unit,
    observer::{Event, on_tiles},
};

/// A run that gives the same events every time, and stops when its observer says so.
pub type Script = Arc<dyn Fn(&mut dyn FnMut(Event) -> ControlFlow<()>) + Send + Sync>;

const BATCH: usize = 2048;

/// A script's events, on tiles. It runs on a thread that waits whenever it is two batches ahead,
/// and ends when the feed is dropped.
#[derive(Debug)]
pub(super) struct Feed {
    batches: mpsc::Receiver<Vec<Event>>,
    batch: vec::IntoIter<Event>,
}

impl Feed {
    pub fn start(script: Script, unit: Unit) -> Self {
        let (sender, batches) = mpsc::sync_channel(2);
        std::thread::spawn(move || {
            let mut batch = Vec::new();
            script(&mut |event| {
                on_tiles(event, unit, |event| batch.push(event));
                if batch.len() >= BATCH
                    && sender
                        .send(std::mem::replace(&mut batch, Vec::with_capacity(BATCH + 1)))
                        .is_err()
                {
                    return ControlFlow::Break(());
                }
                ControlFlow::Continue(())
            });
            // Nobody may be listening any more, which is fine.
            let _ = sender.send(batch);
        });
        Self { batches, batch: vec::IntoIter::default() }
    }

    /// Whether another event will come. This waits for the script to say.
    pub fn has_more(&mut self) -> bool {
        while self.batch.len() == 0 {
            let Ok(batch) = self.batches.recv() else { return false };
            self.batch = batch.into_iter();
        }
        true
    }
}

impl Iterator for Feed {
    type Item = Event;

    fn next(&mut self) -> Option<Event> {
        self.has_more().then(|| self.batch.next())?
    }
}
