use std::io;

use serde::Serialize;

use crate::{doubt::Question, report};

/// A maze's name in reports.
#[derive(Clone, Serialize)]
pub struct Name {
    pub source: String,
    /// Its place in a file of several.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub index: Option<u64>,
}

impl std::fmt::Display for Name {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&report::printable(if self.source == "-" {
            "standard input"
        } else {
            &self.source
        }))?;
        self.index.map_or(Ok(()), |index| write!(f, " --index {index}"))
    }
}

impl Name {
    /// Writes a line of JSON: this name, and then the fields of a report.
    pub fn json_line(&self, fields: &impl Serialize, out: &mut impl io::Write) -> io::Result<()> {
        #[derive(Serialize)]
        struct Line<'a, T> {
            #[serde(flatten)]
            name: &'a Name,
            #[serde(flatten)]
            fields: T,
        }
        report::json_line(out, &Line { name: self, fields })
    }

    /// Reports a maze that could not be read or solved, as a line of JSON too if there is a place for it.
    pub fn failed(
        &self,
        error: &anyhow::Error,
        json: Option<&mut impl io::Write>,
    ) -> io::Result<report::Status> {
        #[derive(Serialize)]
        struct Line<'a> {
            #[serde(flatten)]
            name: &'a Name,
            outcome: &'static str,
            error: String,
            #[serde(skip_serializing_if = "Option::is_none")]
            doubt: Option<serde_json::Value>,
        }
        if let Some(out) = json {
            report::json_line(
                out,
                &Line {
                    name: self,
                    outcome: "error",
                    error: format!("{error:#}"),
                    doubt: error.downcast_ref().map(Question::json),
                },
            )?;
        }
        Ok(report::error(format_args!("{self}: {error:#}")))
    }
}
