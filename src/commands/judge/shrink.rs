//! `--shrink`: a small maze on which a program fails in the same way.

use std::io::Write;

use anyhow::Result;
use wallhug_core::{Maze, Placement};
use wallhug_formats::Origin;
use wallhug_judge::{Details, Error};
use wallhug_studio::{Smaller, report::Judged};

use super::{Line, args::Args, program::Program};
use crate::{
    commands::solve_report,
    progress,
    report::{self, quoted},
    source::{Name, Source},
};

/// Prints the smallest failure that it finds, which may be the one that it is given.
pub fn run(
    args: &Args,
    source: &Source,
    program: &Program,
    (name, first): &(String, Judged),
    out: &mut impl Write,
) -> Result<()> {
    if matches!(first.verdict.details, Details::None) {
        return Ok(());
    }
    progress::begin("shrinking", 0);
    let (recipe, sequence, placement) = match source {
        Source::Generated(sequence) => (
            Some(sequence.generator(*sequence.indexes().end()).recipe()),
            Some(sequence),
            args.input.ends.placement(),
        ),
        Source::Files(_) => (
            None,
            None,
            Placement { facing: args.input.ends.placement().facing, ..Placement::default() },
        ),
    };
    let mut last = None;
    let fails = |maze: &Maze, is_generated| {
        let maze = args.protocol.prepare(maze.clone(), is_generated, &placement, 0);
        match maze.and_then(|maze| program.run(maze.into(), "")) {
            Ok(judged) if judged.verdict.fails_like(&first.verdict) => {
                last = Some(judged);
                Ok(true)
            }
            Err(error @ (Error::Stopped | Error::Start { .. })) => Err(error),
            // A maze may be too small to judge anything in.
            Ok(_) | Err(_) => Ok(false),
        }
    };
    let (name, judged) = match wallhug_studio::shrink(&first.maze, recipe, fails)?.zip(last) {
        None => (name.clone(), first.clone()),
        Some((Smaller::Generated(mut recipe), judged)) => {
            recipe.placement.facing = placement.facing;
            let font = args.input.maze.font.as_ref().map(|path| path.to_string_lossy().into());
            let origin = Origin::new(&recipe, None).with_text(args.input.maze.text.clone(), font);
            let name = sequence.map(|it| it.arguments(&origin)).unwrap_or_default();
            (name.clone(), Judged { replay: program.replay(&name), ..judged })
        }
        Some((Smaller::Cut(maze), judged)) => {
            let rows: Vec<_> =
                maze.to_string().lines().map(|row| quoted(row.replace(' ', "."))).collect();
            let facing = placement.facing.map(|way| format!(" --facing {way}")).unwrap_or_default();
            let replay = format!(
                "printf '%s\\n' {} | {}",
                rows.join(" "),
                program.replay(&format!("- --wall '#'{facing}"))
            );
            (format!("a part of {name}"), Judged { replay, ..judged })
        }
    };
    if args.json {
        let rows = judged.maze.to_string().lines().map(Into::into).collect();
        let line = Line {
            program: program.path.as_deref(),
            judged: &judged,
            shrunk: Some(true),
            rows: Some(rows),
        };
        return Ok(Name { source: name, index: None }.json_line(&line, out)?);
    }
    let whose = program.path.as_ref().map_or("it".into(), report::printable);
    writeln!(out, "\nThe smallest maze found on which {whose} fails in the same way:\n")?;
    if solve_report::fits(&judged.maze) {
        writeln!(out, "{}", judged.picture())?;
    }
    Ok(write!(out, "{}", judged.failure(&report::printable(name)))?)
}
