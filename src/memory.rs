//! Ends a job that is too large for the memory granted with a message, where Rust would abort or
//! the system would kill it.

#![allow(unsafe_code, reason = "an allocator can be written no other way")]

use std::{
    alloc::{GlobalAlloc, Layout, System},
    sync::{
        OnceLock,
        atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed},
    },
};

use crate::{cleanup, report, system};

/// Only blocks from this size up are counted, which costs nothing and is nearly all of a large job.
const LARGE: usize = 1 << 23;

static IN_USE: AtomicUsize = AtomicUsize::new(0);
static LIMIT: OnceLock<Option<u64>> = OnceLock::new();

struct Guarded;

#[global_allocator]
static ALLOCATOR: Guarded = Guarded;

#[inline]
fn grant(size: usize, allocate: impl FnOnce() -> *mut u8) -> *mut u8 {
    if size >= LARGE {
        let needed = IN_USE.fetch_add(size, Relaxed).saturating_add(size);
        if LIMIT.get_or_init(system::memory_limit).is_some_and(|limit| needed as u64 > limit) {
            refuse();
        }
    }
    let block = allocate();
    if block.is_null() {
        refuse();
    }
    block
}

#[inline]
fn release(size: usize) {
    if size >= LARGE {
        IN_USE.fetch_sub(size, Relaxed);
    }
}

#[cold]
fn refuse() -> ! {
    static IS_ENDING: AtomicBool = AtomicBool::new(false);
    if IS_ENDING.swap(true, Relaxed) {
        // Either another thread is saying it, or there is no memory even for the message.
        std::thread::sleep(std::time::Duration::from_millis(500));
    } else {
        cleanup::run();
        let megabytes = |bytes: u64| format!("{} MB", bytes.div_ceil(1 << 20));
        let limit = *LIMIT.get_or_init(system::memory_limit);
        // Small blocks are not counted, and may be what has filled the memory.
        let needed = (IN_USE.load(Relaxed) as u64).max(limit.unwrap_or(0));
        report::error(format_args!(
            "not enough memory: this job needs more than {}, and the system grants {}",
            megabytes(needed),
            limit.map(megabytes).as_deref().unwrap_or("less")
        ));
    }
    std::process::exit(report::Status::Failed as i32)
}

// SAFETY: every call goes unchanged to the system's allocator, and none of them unwinds.
unsafe impl GlobalAlloc for Guarded {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        grant(layout.size(), || unsafe { System.alloc(layout) })
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        grant(layout.size(), || unsafe { System.alloc_zeroed(layout) })
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        release(layout.size());
        grant(size, || unsafe { System.realloc(block, layout, size) })
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        release(layout.size());
        unsafe { System.dealloc(block, layout) }
    }
}
