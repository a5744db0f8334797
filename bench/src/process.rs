//! The cost of whole processes.

use std::{
    path::{Path, PathBuf},
    process::{Command, Stdio},
    time::{Duration, Instant},
};

use crate::measure::Cost;

/// A scratch folder in which to run the release build of the command, and our baselines.
pub struct Shell {
    folder: tempfile::TempDir,
    wallhug: PathBuf,
}

pub fn root() -> &'static Path {
    Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/.."))
}

pub fn this_program() -> PathBuf {
    std::env::current_exe().expect("the bench has a path")
}

impl Shell {
    pub fn new() -> Self {
        let mut build = Command::new(env!("CARGO"));
        build.args(["build", "--quiet", "--release", "--target-dir", "target"]).current_dir(root());
        assert!(build.status().is_ok_and(|status| status.success()), "wallhug does not build");
        let folder = tempfile::tempdir().expect("a scratch folder");
        Self { folder, wallhug: root().join("target/release/wallhug") }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn wallhug(&self, arguments: &str) -> Cost {
        self.run(&self.wallhug, arguments)
    }

    /// One of [`crate::programs`].
    pub fn baseline(&self, arguments: &str) -> Cost {
        self.run(&this_program(), arguments)
    }

    /// A child's peak memory starts from its parent's, so a small launcher stands between.
    fn run(&self, program: &Path, arguments: &str) -> Cost {
        let mut launcher = Command::new(this_program());
        launcher.arg("--launch").arg(program).current_dir(&self.folder).stderr(Stdio::inherit());
        launcher.args(
            arguments
                .split(' ')
                .map(|word| if word == "BENCH" { this_program() } else { word.into() }),
        );
        let report = String::from_utf8(launcher.output().expect("the launcher runs").stdout);
        let report = report.unwrap_or_default();
        let figures = report
            .trim()
            .split_once(' ')
            .and_then(|(seconds, peak)| Some((seconds.parse().ok()?, peak.parse().ok()?)));
        let (seconds, peak_bytes) = figures.unwrap_or_else(|| panic!("{arguments} failed"));
        Cost { seconds, peak_bytes }
    }
}

/// Runs a command for a second, and prints its median wall time and its peak memory.
pub fn launch(program: &str, arguments: &[String]) {
    let (started, mut times) = (Instant::now(), Vec::new());
    while times.len() < 200 && started.elapsed() < Duration::from_secs(1) {
        let one = Instant::now();
        // What a command has to say is shown once.
        let notes = if times.is_empty() { Stdio::inherit() } else { Stdio::null() };
        let status =
            Command::new(program).args(arguments).stdout(Stdio::null()).stderr(notes).status();
        assert!(status.is_ok_and(|status| matches!(status.code(), Some(0 | 1))));
        times.push(one.elapsed());
    }
    times.sort_unstable();
    // SAFETY: `rusage` is plain numbers, and the call only writes to it.
    let usage = unsafe {
        let mut usage = std::mem::zeroed();
        libc::getrusage(libc::RUSAGE_CHILDREN, &mut usage);
        usage
    };
    println!("{} {}", times[times.len() / 2].as_secs_f64(), usage.ru_maxrss * 1024);
}
