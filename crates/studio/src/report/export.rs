//! Judged runs for a spreadsheet or a CI server.

use std::io::{self, Write};

use quick_junit::{NonSuccessKind, Report, TestCase, TestCaseStatus, TestSuite};
use wallhug_judge::{Details, Outcome, Verdict};

use super::maze::printable;

/// One program's run in one maze.
#[derive(Clone, Debug)]
pub struct Record {
    /// The program's name.
    pub program: String,
    /// The maze's name.
    pub maze: String,
    /// What the program did.
    pub verdict: Verdict,
    /// How to see it again.
    pub replay: String,
}

/// Writes a row for each run, in UTF-8.
pub fn write_csv(records: &[Record], out: impl Write) -> io::Result<()> {
    let mut out = csv::Writer::from_writer(out);
    let head = "program maze outcome passed steps shortest step score best_run best_possible cause log replay";
    out.write_record(head.split(' '))?;
    for Record { program, maze, verdict, replay } in records {
        fn figure(value: Option<impl ToString>) -> String {
            value.map(|value| value.to_string()).unwrap_or_default()
        }
        let (driving, step) = match &verdict.details {
            Details::Mouse(driving) => (Some(driving), None),
            Details::Board(checked) => (None, checked.step),
            Details::None => (None, None),
        };
        out.write_record([
            as_text(printable(program)),
            as_text(printable(maze)),
            verdict.outcome.to_string(),
            figure(verdict.counts().then(|| u8::from(verdict.outcome.is_pass()))),
            figure(verdict.steps),
            figure(verdict.shortest),
            figure(step),
            figure(driving.map(|it| it.score)),
            figure(driving.and_then(|it| it.best_run)),
            figure(driving.and_then(|it| it.best_possible)),
            as_text(figure(verdict.cause.as_ref())),
            as_text(verdict.log.join("\n")),
            as_text(replay.clone()),
        ])?;
    }
    out.flush()
}

/// A spreadsheet would run what begins like a formula, unless an apostrophe stands before it.
fn as_text(text: String) -> String {
    if text.trim_start().starts_with(['=', '+', '-', '@']) { format!("'{text}") } else { text }
}

/// Writes JUnit XML: a suite for each program, and a case for each maze.
pub fn write_junit(records: &[Record], out: impl Write) -> io::Result<()> {
    let mut report = Report::new("wallhug");
    for runs in records.chunk_by(|a, b| a.program == b.program) {
        let mut suite = TestSuite::new(for_xml(&runs[0].program));
        suite.add_test_cases(runs.iter().map(test_case));
        report.add_test_suite(suite);
    }
    report.serialize(out).map_err(io::Error::other)
}

fn test_case(Record { program, maze, verdict, replay }: &Record) -> TestCase {
    let status = match &verdict.cause {
        None if verdict.counts() => TestCaseStatus::success(),
        None => TestCaseStatus::skipped(),
        Some(cause) => {
            let is_error = verdict.outcome == Outcome::Error;
            let mut status = TestCaseStatus::non_success(if is_error {
                NonSuccessKind::Error
            } else {
                NonSuccessKind::Failure
            });
            status
                .set_type(verdict.outcome.name())
                .set_message(for_xml(&cause.text))
                .set_description(for_xml(replay));
            status
        }
    };
    let mut case = TestCase::new(for_xml(maze), status);
    case.set_classname(for_xml(program));
    if !verdict.log.is_empty() {
        case.set_system_err(
            verdict.log.iter().map(|line| for_xml(line)).collect::<Vec<_>>().join("\n"),
        );
    }
    case
}

/// XML has no way to write these characters.
fn for_xml(text: &str) -> String {
    printable(text).replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}")
}
