//! Keeps a program within its time, and cleans up after it.

use std::{
    io::{self, Read},
    process::{ChildStdin, ChildStdout, Command, ExitStatus, Stdio},
    sync::{Arc, Mutex, mpsc},
    thread,
    time::{Duration, Instant},
};

use super::{lock::lock, log::Log, process::Process};

/// How long the pipes get to drain once the program is gone.
const GRACE: Duration = Duration::from_millis(500);
/// The longest time between two looks at whether the program has ended.
const LOOK: Duration = Duration::from_millis(20);
/// A program that has closed its output nearly always ends within this time.
const FIRST_PAUSE: Duration = Duration::from_micros(10);

#[derive(Clone, Copy)]
pub(super) enum Ending {
    /// The talk with it had shown enough.
    Decided,
    Exited(ExitStatus),
    TimedOut,
}

/// The talk with a program. The pipes are served by threads that block, which is the fastest way
/// to answer. The supervisor never blocks on them, so nothing that the program does can hold it up.
pub(super) trait Partner: Send + Sync + 'static {
    /// The pipes that stay open until the program is killed, so that it logs no complaint of them.
    type Pipes: Send;

    fn talk(&self, stdout: ChildStdout, stdin: ChildStdin) -> Self::Pipes;

    fn is_over(&self) -> bool;

    /// Nothing that comes after this counts.
    fn time_is_up(&self) {}

    fn hear_log(&self, _line: &[u8]) {}
}

/// When this returns, the program and its process group are gone. It gives the log too.
pub(super) fn supervise(
    mut command: Command,
    timeout: Duration,
    partner: &Arc<impl Partner>,
) -> io::Result<(Ending, Vec<String>)> {
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut process = Process::start(command)?;
    let started = Instant::now();

    let child = &mut process.child;
    let (Some(stdin), Some(stdout), Some(stderr)) =
        (child.stdin.take(), child.stdout.take(), child.stderr.take())
    else {
        unreachable!("all three streams are piped");
    };
    let (talk_ended, talk) = mpsc::channel::<()>();
    let (log_ended, logging) = mpsc::channel::<()>();
    let log = Arc::new(Mutex::new(Log::default()));
    let (talker, listener, shared_log) = (partner.clone(), partner.clone(), log.clone());
    let _pipes =
        thread::Builder::new().spawn(move || (talker.talk(stdout, stdin), drop(talk_ended)))?;
    thread::Builder::new()
        .spawn(move || (keep_log(stderr, &shared_log, &*listener), drop(log_ended)))?;

    let has_ended = |thread: &mpsc::Receiver<()>, wait| {
        thread.recv_timeout(wait) == Err(mpsc::RecvTimeoutError::Disconnected)
    };
    let mut pause = FIRST_PAUSE;
    let ending = loop {
        let left = timeout.saturating_sub(started.elapsed());
        let is_quiet = has_ended(&talk, left.min(LOOK));
        if partner.is_over() {
            break Ending::Decided;
        } else if let Some(status) = process.child.try_wait()? {
            break Ending::Exited(status);
        } else if left.is_zero() {
            partner.time_is_up();
            break Ending::TimedOut;
        } else if is_quiet {
            thread::sleep(pause);
            pause = (2 * pause).min(LOOK);
        }
    };
    process.kill();
    // A child that has left the process group may hold the pipes open for good.
    for thread in [&talk, &logging] {
        has_ended(thread, GRACE);
    }
    Ok((ending, lock(&log).finish()))
}

fn keep_log(mut stderr: impl Read, log: &Mutex<Log>, partner: &impl Partner) {
    let mut buffer = [0; 1 << 14];
    while let Ok(length @ 1..) = stderr.read(&mut buffer) {
        lock(log).add(&buffer[..length], |line| partner.hear_log(line));
    }
}
