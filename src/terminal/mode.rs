//! Takes the terminal over and gives it back: at the end, and for as long as the job is stopped.

use std::{
    io::{self, Write},
    sync::{Mutex, MutexGuard, Once, PoisonError},
    thread,
    time::Duration,
};

use crossterm::{
    cursor::{Hide, Show},
    execute,
    style::{Attribute, SetAttribute},
    terminal::{
        self, Clear, ClearType, DisableLineWrap, EnableLineWrap, EnterAlternateScreen,
        LeaveAlternateScreen,
    },
};

use crate::system;

#[derive(PartialEq)]
enum Mode {
    Closed,
    Open,
    Suspended,
}

/// Whoever writes to the terminal holds this, so nothing follows `restore`.
static MODE: Mutex<Mode> = Mutex::new(Mode::Closed);

/// No signal says that a running job has come to the foreground. Nobody notices a wait this short.
const FOREGROUND_POLL: Duration = Duration::from_millis(50);

fn mode() -> MutexGuard<'static, Mode> {
    MODE.lock().unwrap_or_else(PoisonError::into_inner)
}

pub fn open() -> io::Result<()> {
    static LISTENS: Once = Once::new();
    LISTENS.call_once(|| system::on_stop(|| suspend(system::stop_process)));
    enter(&mut mode())
}

pub fn restore() {
    let mut mode = mode();
    if std::mem::replace(&mut *mode, Mode::Closed) == Mode::Open {
        leave();
    }
}

/// Gives the terminal back, calls `stop`, and takes it again once the job is in the foreground.
pub fn suspend(stop: fn()) {
    {
        let mut mode = mode();
        if *mode == Mode::Open {
            leave();
            *mode = Mode::Suspended;
        }
        stop();
    }
    // Taking it from the background would stop the job again, and `kill` could not end it.
    while *mode() == Mode::Suspended && system::is_in_background() {
        thread::sleep(FOREGROUND_POLL);
    }
    let mut mode = mode();
    if *mode == Mode::Suspended && enter(&mut mode).is_ok() {
        system::announce_resize();
    }
}

/// Writes to the screen, if it is ours.
pub fn send(bytes: &[u8]) -> io::Result<()> {
    let mode = mode();
    if *mode == Mode::Open && !bytes.is_empty() {
        let mut out = io::stdout().lock();
        out.write_all(bytes)?;
        out.flush()?;
    }
    Ok(())
}

fn enter(mode: &mut Mode) -> io::Result<()> {
    terminal::enable_raw_mode()?;
    *mode = Mode::Open;
    execute!(io::stdout(), EnterAlternateScreen, Hide, DisableLineWrap, Clear(ClearType::All))
}

fn leave() {
    // A terminal that has gone away needs no restoring.
    let _ = execute!(
        io::stdout(),
        SetAttribute(Attribute::Reset),
        EnableLineWrap,
        Show,
        LeaveAlternateScreen
    );
    let _ = terminal::disable_raw_mode();
}
