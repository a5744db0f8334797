//! A program's run in one maze.

use serde::{Serialize, Serializer};
use wallhug_core::Unit;
use wallhug_judge::{Limit, Outcome, Verdict};

use super::maze::Extent;

/// A verdict, with what is needed to find its maze again.
#[derive(Clone, Debug)]
pub struct Judged {
    /// What the program did.
    pub verdict: Verdict,
    /// The maze's width and height in cells.
    pub size: [u32; 2],
    /// How to see this run again, in the front end's words.
    pub replay: String,
}

impl Serialize for Judged {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Fields<'a> {
            #[serde(flatten)]
            extent: Extent,
            outcome: Outcome,
            steps: Option<u64>,
            shortest: Option<u64>,
            turns: u64,
            crashes: u64,
            score: f64,
            cut_off: Option<Limit>,
            cause: &'a Option<String>,
            log: &'a [String],
            replay: &'a str,
        }
        let Self { ref verdict, size: [width, height], ref replay } = *self;
        let Verdict {
            outcome,
            steps,
            shortest,
            turns,
            crashes,
            score,
            cut_off,
            ref cause,
            ref log,
            ..
        } = *verdict;
        let extent = Extent { width, height, unit: Unit::Cell };
        Fields {
            extent,
            outcome,
            steps,
            shortest,
            turns,
            crashes,
            score,
            cut_off,
            cause,
            log,
            replay,
        }
        .serialize(to)
    }
}
