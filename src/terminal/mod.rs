//! The terminal as a screen of letters and a source of keys.

mod frame;
mod mode;

use std::{
    io::{self, IsTerminal},
    time::Duration,
};

use anyhow::{Context, Result};
use crossterm::{
    event::{self, Event, KeyCode, KeyEventKind, KeyModifiers},
    terminal,
};

pub use self::{
    frame::{Area, Frame, Glyph, SQUARE},
    mode::restore,
};
use crate::{cleanup, progress, system};

/// With no time at all, the library does not look at the terminal.
const SHORTEST_WAIT: Duration = Duration::from_micros(50);

pub fn is_available() -> bool {
    io::stdout().is_terminal() && has_escape_codes()
}

pub fn has_escape_codes() -> bool {
    std::env::var_os("TERM").is_none_or(|name| name != "dumb")
}

/// How wide printed text may be.
pub fn columns() -> u32 {
    let size = io::stdout().is_terminal().then(terminal::size).and_then(Result::ok);
    size.map(|(columns, _)| columns.into()).filter(|&columns| columns > 0).unwrap_or(120)
}

/// Whether [`Terminal::wait`] would return at once.
pub fn has_input() -> bool {
    event::poll(SHORTEST_WAIT).unwrap_or(true)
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
        mode::open().context("cannot read keys from the terminal")?;
        // Listening starts here, so that no change of size after the first look is missed.
        event::poll(Duration::ZERO)?;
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
        mode::send(changes.as_bytes())
    }

    /// Sleeps until a key comes, or for at most `time`.
    pub fn wait(&mut self, time: Option<Duration>) -> io::Result<Input> {
        if !event::poll(time.unwrap_or(Duration::from_secs(3600)).max(SHORTEST_WAIT))? {
            return Ok(Input::Nothing);
        }
        Ok(match event::read()? {
            // Windows reports releases too.
            Event::Key(key) if key.kind != KeyEventKind::Release => match key.code {
                KeyCode::Char('c') if key.modifiers.contains(KeyModifiers::CONTROL) => Input::Quit,
                KeyCode::Char('z') if key.modifiers.contains(KeyModifiers::CONTROL) => {
                    mode::suspend(system::stop_job);
                    self.shown = None;
                    Input::Nothing
                }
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
