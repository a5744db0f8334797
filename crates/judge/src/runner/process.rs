//! Starts programs so that they can be stopped with their process group. Only this file
//! knows which system it is on.

use std::{
    io,
    process::{Child, Command},
    sync::Mutex,
};

use super::lock::lock;

/// The programs that are running; `None` once all have been stopped for good.
static RUNNING: Mutex<Option<Vec<u32>>> = Mutex::new(Some(Vec::new()));

pub(crate) struct Process {
    pub child: Child,
}

impl Process {
    pub fn start(mut command: Command) -> io::Result<Self> {
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        let mut running = lock(&RUNNING);
        let running = running.as_mut().ok_or(io::ErrorKind::Interrupted)?;
        let child = command.spawn()?;
        running.push(child.id());
        Ok(Self { child })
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
}

impl Drop for Process {
    fn drop(&mut self) {
        self.kill();
    }
}

/// Kills every program that a [`Judge`](crate::Judge) has started, and lets no other start. Call it
/// last, and on a signal.
pub fn stop_all() {
    let running = lock(&RUNNING).take();
    running.into_iter().flatten().for_each(kill_group);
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
