//! The keys of `play`.

use anyhow::Result;
use crossterm::event::KeyCode;
use wallhug_core::Direction;
use wallhug_studio::show::Game;

use super::{
    Style,
    board::Board,
    panel::{self, Panel},
};
use crate::terminal::{Input, Terminal};

const KEYS: &[&str] = &[
    "arrows, wasd or hjkl move",
    "space hint       f fog",
    "r restart        n new maze",
    "? help           q quit",
];
const HELP: &str = "\
arrows  move a tile (also wasd and hjkl)
space   hint
f       fog on or off
r       restart
n       new maze
q       quit

Walk from S to E. A hint stars the next tiles of a shortest route. Any key closes this help.";

#[derive(PartialEq)]
pub enum Leave {
    Quit,
    NewMaze,
}

pub fn play(
    game: &mut Game,
    replay: &str,
    style: Option<Style>,
    terminal: &mut Terminal,
) -> Result<Leave> {
    let mut shows_help = false;
    loop {
        let mut frame = terminal.blank();
        match shows_help {
            true => panel::page(&HELP.lines().map(Into::into).collect::<Vec<_>>(), &mut frame),
            false => Panel { notes: game.notes(), keys: KEYS, replay }
                .draw(Board::new(game.view(), style), &mut frame),
        }
        terminal.present(frame)?;
        let key = match terminal.wait(None)? {
            Input::Quit => return Ok(Leave::Quit),
            Input::Key(KeyCode::Char(letter)) => KeyCode::Char(letter.to_ascii_lowercase()),
            Input::Key(key) => key,
            Input::Nothing => continue,
        };
        match key {
            _ if shows_help => shows_help = false,
            KeyCode::Up | KeyCode::Char('w' | 'k') => game.go(Direction::Up),
            KeyCode::Right | KeyCode::Char('d' | 'l') => game.go(Direction::Right),
            KeyCode::Down | KeyCode::Char('s' | 'j') => game.go(Direction::Down),
            KeyCode::Left | KeyCode::Char('a' | 'h') => game.go(Direction::Left),
            KeyCode::Char(' ') | KeyCode::Tab => game.hint(),
            KeyCode::Char('f') => game.has_fog ^= true,
            KeyCode::Char('r') => game.restart(),
            KeyCode::Char('n') => return Ok(Leave::NewMaze),
            KeyCode::Char('?') | KeyCode::F(1) => shows_help = true,
            _ => {}
        }
    }
}
