//! Time and peak memory.

use std::{
    alloc::{GlobalAlloc, Layout, System},
    hint::black_box,
    sync::atomic::{AtomicBool, AtomicIsize, Ordering::Relaxed},
    time::{Duration, Instant},
};

/// What one job cost.
#[derive(Clone, Copy, Default)]
pub struct Cost {
    pub seconds: f64,
    pub peak_bytes: u64,
}

impl Cost {
    /// The mean time, and the highest peak.
    pub fn mean(costs: Vec<Self>) -> Self {
        let seconds = costs.iter().map(|cost| cost.seconds).sum::<f64>() / costs.len() as f64;
        Self { seconds, peak_bytes: costs.iter().map(|cost| cost.peak_bytes).max().unwrap_or(0) }
    }
}

/// Repeats a job for a quarter of a second, and gives its mean time. It is told which repeat it
/// is, so that a small job need not be one that the branch predictor has learned by heart.
pub fn measure<T>(mut job: impl FnMut(u64) -> T) -> Cost {
    LIVE.store(0, Relaxed);
    PEAK.store(0, Relaxed);
    COUNTING.store(true, Relaxed);
    let first = Instant::now();
    black_box(job(0));
    let first = first.elapsed();
    COUNTING.store(false, Relaxed);
    let peak_bytes = PEAK.load(Relaxed) as u64;
    if first > Duration::from_secs(1) {
        return Cost { seconds: first.as_secs_f64(), peak_bytes };
    }
    let repeats = (0.25 / first.as_secs_f64()).ceil() as u64;
    let started = Instant::now();
    (1..=repeats).for_each(|repeat| drop(black_box(job(repeat))));
    Cost { seconds: started.elapsed().as_secs_f64() / repeats as f64, peak_bytes }
}

static COUNTING: AtomicBool = AtomicBool::new(false);
static LIVE: AtomicIsize = AtomicIsize::new(0);
static PEAK: AtomicIsize = AtomicIsize::new(0);

struct Counter;

#[global_allocator]
static ALLOCATOR: Counter = Counter;

fn count(bytes: isize) {
    if COUNTING.load(Relaxed) {
        PEAK.fetch_max(LIVE.fetch_add(bytes, Relaxed) + bytes, Relaxed);
    }
}

// SAFETY: every call goes unchanged to the system allocator.
unsafe impl GlobalAlloc for Counter {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        count(layout.size() as isize);
        unsafe { System.alloc(layout) }
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        count(layout.size() as isize);
        unsafe { System.alloc_zeroed(layout) }
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        count(size as isize - layout.size() as isize);
        unsafe { System.realloc(block, layout, size) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        count(-(layout.size() as isize));
        unsafe { System.dealloc(block, layout) }
    }
}
