use std::sync::{Mutex, MutexGuard, PoisonError};

/// Locks even after a panic on another thread, since programs must still be stopped then.
pub(crate) fn lock<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}
