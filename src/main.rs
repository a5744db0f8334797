//! The `wallhug` command.

mod cleanup;
mod cli;
mod commands;
mod doubt;
mod memory;
mod options;
mod output;
mod progress;
mod report;
mod shell;
mod show;
mod source;
mod system;
mod terminal;

use std::{io, process::ExitCode};

use report::Status;

fn main() -> ExitCode {
    let result = cli::run();
    // If a signal is ending the command, this waits for it, so that nothing more is reported.
    cleanup::run();
    let status = result.unwrap_or_else(|error| {
        // A reader that has seen enough, such as `head`, is no fault.
        if is_broken_pipe(&error) { Status::Done } else { report::error(format_args!("{error:#}")) }
    });
    ExitCode::from(status as u8)
}

fn is_broken_pipe(error: &anyhow::Error) -> bool {
    let cause = match error.downcast_ref() {
        Some(wallhug_formats::Error::Io(cause)) => Some(cause),
        _ => error.downcast_ref::<io::Error>(),
    };
    cause.is_some_and(|cause| cause.kind() == io::ErrorKind::BrokenPipe)
}
