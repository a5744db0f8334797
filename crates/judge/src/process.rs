//! Starts programs so that they can be stopped with everything that they start. Only this file
//! knows which system it is on.

use std::{
    io,
    process::{self, Child, Command},
    sync::{
        Mutex,
        atomic::{AtomicU64, Ordering::Relaxed},
    },
};

use crate::judge::lock;

/// Children inherit this variable, which shows whose they are even after they leave the group.
const MARKER: &str = "WALLHUG_RUN";

/// The programs that are running; `None` once all have been stopped for good.
static RUNNING: Mutex<Option<Vec<u32>>> = Mutex::new(Some(Vec::new()));
static STARTED: AtomicU64 = AtomicU64::new(0);

pub(crate) struct Process {
    pub child: Child,
    marker: String,
}

impl Process {
    pub fn start(mut command: Command) -> io::Result<Self> {
        let marker = format!("{}-{}-", process::id(), STARTED.fetch_add(1, Relaxed));
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        let mut running = lock(&RUNNING);
        let running = running.as_mut().ok_or(io::ErrorKind::Interrupted)?;
        let child = command.env(MARKER, &marker).spawn()?;
        running.push(child.id());
        Ok(Self { child, marker })
    }

    pub fn kill(&mut self) {
        let (id, mut running) = (self.child.id(), lock(&RUNNING));
        if running
            .as_mut()
            .is_some_and(|running| running.extract_if(.., |other| *other == id).count() > 0)
        {
            kill_group(id);
        }
        drop(running);
        // It may be gone already, which is all that is wanted.
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }

    pub fn kill_strays(&self) {
        kill_marked(&self.marker);
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.kill();
    }
}

/// Kills every program that a [`Judge`](crate::Judge) has started, and lets no other start. Call it
/// last, and on a signal: on Linux it also finds children that left their process group.
pub fn stop_all() {
    let running = lock(&RUNNING).take();
    running.into_iter().flatten().for_each(kill_group);
    if STARTED.load(Relaxed) > 0 {
        kill_marked(&format!("{}-", process::id()));
    }
}

pub(crate) fn are_all_stopped() -> bool {
    lock(&RUNNING).is_none()
}

#[cfg(unix)]
fn kill_group(leader: u32) {
    use rustix::process::{Pid, Signal, kill_process_group};
    let _ = Pid::from_raw(leader as i32).map(|leader| kill_process_group(leader, Signal::KILL));
}

#[cfg(not(unix))]
fn kill_group(leader: u32) {
    let _ = Command::new("taskkill").args(["/F", "/T", "/PID", &leader.to_string()]).output();
}

#[cfg(target_os = "linux")]
fn kill_marked(marker: &str) {
    use rustix::process::{Pid, Signal, kill_process};
    let wanted = format!("{MARKER}={marker}");
    let kill = |entry: std::fs::DirEntry| {
        let pid = Pid::from_raw(entry.file_name().to_str()?.parse().ok()?)?;
        let variables = std::fs::read(entry.path().join("environ")).ok()?;
        let mut variables = variables.split(|&byte| byte == 0);
        variables.find(|variable| variable.starts_with(wanted.as_bytes()))?;
        kill_process(pid, Signal::KILL).ok()
    };
    // One may start another while the list is read.
    for _ in 0..8 {
        if std::fs::read_dir("/proc").into_iter().flatten().flatten().filter_map(kill).count() == 0
        {
            break;
        }
    }
}

#[cfg(not(target_os = "linux"))]
fn kill_marked(_marker: &str) {}
