//! Saves a show as a GIF.

use std::{path::PathBuf, time::Duration};

use anyhow::{Result, ensure};
use wallhug_studio::show::{Animation, Show};

use crate::{
    output, progress,
    show::{self, Stage, Style},
    source::Source,
};

/// The time that a step of an answer or a judged run takes.
const TICK: Duration = Duration::from_millis(100);

#[derive(clap::Args)]
pub struct GifOptions {
    /// Save the animation as a GIF, with no need of a terminal
    #[arg(short, long, value_name = "FILE.gif")]
    pub output: Option<PathBuf>,
    /// Pixels for each cell of the GIF [default: what makes the maze about 600 wide]
    #[arg(long, value_name = "PX", requires = "output")]
    pub cell_size: Option<u32>,
}

impl GifOptions {
    /// Refuses a file that is no GIF or would replace an input, before any work is done.
    pub fn check(&self, source: &Source) -> Result<()> {
        let extension = self.output.as_ref().and_then(|path| path.extension());
        ensure!(
            extension.is_none_or(|extension| extension.eq_ignore_ascii_case("gif")),
            "an animation is saved as a .gif; for a still picture, use solve -o"
        );
        source.inputs().check(self.output.as_deref())
    }

    /// Saves an answer or a judged run if that was asked for, and then shows it if it `is_watched`.
    pub fn replay(&self, mut stage: Stage, is_watched: bool) -> Result<()> {
        if self.output.is_some() {
            self.save(&mut stage.show, TICK)?;
            stage.show.seek(0);
        }
        if is_watched {
            show::watch(stage, None, Style::chosen(None), TICK)?;
        }
        Ok(())
    }

    pub fn save(&self, show: &mut Show, tick: Duration) -> Result<()> {
        progress::begin("running", 0);
        let animation = Animation::new(show, self.cell_size)?;
        progress::begin("drawing", animation.frames());
        output::write(self.output.as_deref(), |out| {
            Ok(animation.write(tick, out, || progress::advance(1))?)
        })
    }
}
