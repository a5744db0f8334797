//! What must be undone however the command ends: by itself, by a signal, a panic or lack of memory.

use std::{
    path::{Path, PathBuf},
    sync::{Mutex, MutexGuard, Once, PoisonError},
};

use crate::{progress, system, terminal};

static SCRATCH_FILES: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

/// Makes signals and panics clean up too. Quick commands that leave nothing behind never pay for it.
pub fn arm() {
    static ARMED: Once = Once::new();
    ARMED.call_once(|| {
        system::on_termination(run);
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            terminal::restore();
            wallhug_judge::stop_all();
            // The panic may have come while this thread held the list.
            if let Ok(files) = SCRATCH_FILES.try_lock() {
                delete(&files);
            }
            report(panic);
        }));
    });
}

/// The files to delete. While this is held, no signal ends the command.
pub fn scratch_files() -> MutexGuard<'static, Vec<PathBuf>> {
    SCRATCH_FILES.lock().unwrap_or_else(PoisonError::into_inner)
}

pub fn forget(file: &Path) {
    scratch_files().retain(|other| other != file);
}

/// Only the first caller returns, and it must end the process.
pub fn run() {
    let files = scratch_files();
    terminal::restore();
    progress::end();
    wallhug_judge::stop_all();
    delete(&files);
    // The lock is kept, so that no other thread makes a file before the process is gone.
    std::mem::forget(files);
}

fn delete(files: &[PathBuf]) {
    for file in files {
        let _ = std::fs::remove_file(file);
    }
}
