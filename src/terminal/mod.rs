//! The terminal as a screen of letters and a source of keys.

mod frame;

use std::{
    io::{self, IsTerminal, Write},
    sync::{Mutex, PoisonError},
    time::Duration,
};

use anyhow::{Context, Result};
use crossterm::{
    cursor::{Hide, Show},
    event::{self, Event, KeyCode, KeyEventKind, KeyModifiers},
    execute,
    style::{Attribute, SetAttribute},
    terminal::{self, DisableLineWrap, EnableLineWrap, EnterAlternateScreen, LeaveAlternateScreen},
};

pub use self::frame::{Area, Frame, Glyph, SQUARE};
use crate::{cleanup, progress};

/// Whether the terminal is ours. Whoever writes to it holds this, so nothing follows `restore`.
static IS_OPEN: Mutex<bool> = Mutex::new(false);

pub fn is_available() -> bool {
    io::stdout().is_terminal() && std::env::var_os("TERM").is_none_or(|name| name != "dumb")
}

/// How wide printed text may be.
pub fn columns() -> u32 {
    let size = io::stdout().is_terminal().then(terminal::size).and_then(Result::ok);
    size.map(|(columns, _)| columns.into()).filter(|&columns| columns > 0).unwrap_or(120)
}

pub fn restore() {
    if std::mem::take(&mut *IS_OPEN.lock().unwrap_or_else(PoisonError::into_inner)) {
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
}

pub enum Input {
    Quit,
    Key(KeyCode),
    /// The time is up, or the window has changed.
    Nothing,
}

pub struct Terminal {
    size: (u16, u16),
    /// What is on the screen, unless a change of size has made that unknown.
    shown: Option<Frame>,
}

impl Terminal {
    pub fn open() -> Result<Self> {
        cleanup::arm();
        progress::end();
        let mut this = Self { size: (0, 0), shown: None };
        let mut is_open = IS_OPEN.lock().unwrap_or_else(PoisonError::into_inner);
        terminal::enable_raw_mode().context("cannot read keys from the terminal")?;
        *is_open = true;
        drop(is_open);
        // Listening starts here, so that no change of size after the first look is missed.
        event::poll(Duration::ZERO)?;
        execute!(
            io::stdout(),
            EnterAlternateScreen,
            Hide,
            DisableLineWrap,
            terminal::Clear(terminal::ClearType::All)
        )?;
        this.size = terminal::size().ok().filter(|&size| size != (0, 0)).unwrap_or((80, 24));
        this.shown = Some(this.blank());
        Ok(this)
    }

    pub fn blank(&self) -> Frame {
        Frame::new(self.size.0.into(), self.size.1.into())
    }

    /// Sends what has changed, in one write.
    pub fn present(&mut self, frame: Frame) -> io::Result<()> {
        let changes = frame.changes_from(self.shown.as_ref());
        self.shown = Some(frame);
        let is_open = IS_OPEN.lock().unwrap_or_else(PoisonError::into_inner);
        if *is_open && !changes.is_empty() {
            let mut out = io::stdout().lock();
            out.write_all(changes.as_bytes())?;
            out.flush()?;
        }
        Ok(())
    }

    /// Sleeps until a key comes, or for at most `time`.
    pub fn wait(&mut self, time: Option<Duration>) -> io::Result<Input> {
        if !event::poll(time.unwrap_or(Duration::from_secs(3600)).max(Duration::from_micros(50)))? {
            return Ok(Input::Nothing);
        }
        Ok(match event::read()? {
            // Windows reports releases too.
            Event::Key(key) if key.kind != KeyEventKind::Release => match key.code {
                KeyCode::Char('c') if key.modifiers.contains(KeyModifiers::CONTROL) => Input::Quit,
                KeyCode::Char('q' | 'Q') | KeyCode::Esc => Input::Quit,
                code => Input::Key(code),
            },
            Event::Resize(columns, rows) => {
                (self.size, self.shown) = ((columns, rows), None);
                Input::Nothing
            }
            _ => Input::Nothing,
        })
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        restore();
    }
}
