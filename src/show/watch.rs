//! Plays a show in the terminal, by the clock and the keys.

use std::time::{Duration, Instant};

use anyhow::Result;
use crossterm::event::KeyCode;
use wallhug_core::Solver;
use wallhug_studio::show::{Control, Playback, Show};

use super::{Style, screen};
use crate::terminal::{self, Input, Terminal};

/// The least time between frames, and the most work before keys are looked at again.
const FRAME: Duration = Duration::from_millis(16);

/// A show, and the command that shows it again.
pub struct Stage {
    pub show: Show,
    pub replay: String,
}

/// Makes the show again with these solvers, on a new maze or the same.
pub type Restage<'a> = &'a mut dyn FnMut(bool, &[Solver]) -> Result<Stage>;

/// Gives the stage back as it was left.
pub fn watch(
    stage: Stage,
    mut restage: Option<Restage>,
    style: Option<Style>,
    tick: Duration,
) -> Result<Stage> {
    let mut terminal = Terminal::open()?;
    let (mut playback, mut replay) = (Playback::new(stage.show, tick), stage.replay);
    let (clock, mut shows_help) = (Instant::now(), false);
    loop {
        let is_there = shows_help || catch_up(&mut playback, clock);
        if shows_help || playback.is_worth_showing() {
            let mut frame = terminal.blank();
            match shows_help {
                true => screen::help(&playback.show, &mut frame),
                false => screen::draw(&playback, &replay, style, &mut frame),
            }
            terminal.present(frame)?;
        }
        let next_step = playback.next_step(clock.elapsed()).filter(|_| !shows_help);
        let wait =
            if is_there { next_step.map(|time| time.max(FRAME)) } else { Some(Duration::ZERO) };
        match (terminal.wait(wait)?, &mut restage) {
            (Input::Quit, _) => return Ok(Stage { show: playback.show, replay }),
            (Input::Nothing, _) => {}
            (Input::Key(_), _) if shows_help => {
                shows_help = false;
                playback.resume(clock.elapsed());
            }
            (Input::Key(KeyCode::Char('?') | KeyCode::F(1)), _) => shows_help = true,
            (Input::Key(key @ (KeyCode::Char('s' | 'n') | KeyCode::Tab)), Some(restage)) => {
                let is_new_maze = key == KeyCode::Char('n');
                let next = |solver| {
                    let mut later = Solver::ALL
                        .iter()
                        .cycle()
                        .skip(solver as usize + usize::from(!is_new_maze));
                    *later
                        .find(|&&next| playback.show.maze.check_solver(next).is_ok())
                        .unwrap_or(&solver)
                };
                let solvers: Vec<_> =
                    playback.show.lanes.iter().filter_map(|lane| lane.solver).map(next).collect();
                let stage = restage(is_new_maze, &solvers)?;
                playback.replace(stage.show, clock.elapsed());
                replay = stage.replay;
            }
            (Input::Key(key), _) => {
                if let Some(control) = control(key) {
                    playback.control(control, clock.elapsed());
                }
            }
        }
    }
}

/// Works toward the step that is due for about a frame, and says whether it got there.
fn catch_up(playback: &mut Playback, clock: Instant) -> bool {
    let now = clock.elapsed();
    while !playback.advance(now, &mut terminal::has_input) {
        if clock.elapsed() > now + FRAME {
            return false;
        }
    }
    true
}

fn control(key: KeyCode) -> Option<Control> {
    Some(match key {
        KeyCode::Char(' ' | 'p') => Control::Pause,
        KeyCode::Right | KeyCode::Char('.' | 'l') => Control::Forward,
        KeyCode::Left | KeyCode::Char(',' | 'h') => Control::Back,
        KeyCode::Home | KeyCode::Char('g') => Control::Seek(0),
        KeyCode::End | KeyCode::Char('G') => Control::Seek(u64::MAX),
        KeyCode::Char('r') => Control::Reverse,
        KeyCode::Up | KeyCode::Char('+' | '=') => Control::Faster,
        KeyCode::Down | KeyCode::Char('-' | '_') => Control::Slower,
        KeyCode::Char('i') => Control::Islands,
        _ => return None,
    })
}
