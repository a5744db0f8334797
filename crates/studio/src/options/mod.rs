//! Options as names and texts, which is what an address, a keyword and a field of a form all are.
//! The names are the command's, in any letter case and with or without `-` and `_`.
//!
//! ```
//! use wallhug_studio::{batch::Plan, options};
//!
//! let mut plan = Plan::default();
//! options::apply([("size", "20x10"), ("seed", "7")], &mut [&mut plan])?;
//! assert_eq!(plan.batch()?.entry(0).maze.width(), 20);
//! # Ok::<(), wallhug_studio::Error>(())
//! ```

mod end;
mod outline;
mod style;

use std::{borrow::Cow, fmt::Display, str::FromStr};

use wallhug_core::Placement;
use wallhug_formats::{Choice, ReadOptions};
use wallhug_judge::Checker;

pub use self::{
    end::End,
    outline::Outline,
    style::{Output, formats_for},
};
use crate::{
    batch::{BatchOptions, Plan},
    error::Error,
};

/// Something that options describe.
pub trait Options {
    /// Takes a value, and says whether it knows the name. That comes in lower case, without `-` or `_`.
    fn set(&mut self, name: &str, value: &str) -> Result<bool, String>;
}

/// Gives each option to the first of the targets that knows its name.
pub fn apply<N: AsRef<str>, V: AsRef<str>>(
    options: impl IntoIterator<Item = (N, V)>,
    targets: &mut [&mut dyn Options],
) -> Result<(), Error> {
    for (name, value) in options {
        let (name, value) = (name.as_ref(), value.as_ref());
        let plain = match name.bytes().all(|letter| letter.is_ascii_lowercase()) {
            true => Cow::Borrowed(name),
            false => name.replace(['-', '_'], "").to_ascii_lowercase().into(),
        };
        let outcome =
            targets.iter_mut().map(|target| target.set(&plain, value)).find(|it| *it != Ok(false));
        let outcome = outcome.ok_or_else(|| Error::UnknownOption(name.into()))?;
        outcome.map_err(|reason| Error::BadOption { name: name.into(), reason })?;
    }
    Ok(())
}

/// A value of any type, or why the text is none.
pub fn parse<T: FromStr<Err: Display>>(value: &str) -> Result<T, String> {
    value.trim().parse().map_err(|error: T::Err| error.to_string())
}

/// Several values with commas between them.
pub fn parse_list<T: FromStr<Err: Display>>(value: &str) -> Result<Vec<T>, String> {
    value.split(',').map(parse).collect()
}

fn number<T: FromStr>(value: &str) -> Result<T, String> {
    value.trim().parse().map_err(|_| format!("{value:?} is no number that fits here"))
}

/// The options that make a choice, each with its value.
pub fn of_choice(choice: &Choice) -> Vec<(&'static str, String)> {
    let unit = if choice.is_in_pixels { "px" } else { "" };
    let values = [
        ("wall", choice.wall.clone()),
        ("tile-width", choice.tile_width.map(|width| width.to_string())),
        ("cost", choice.cost.as_ref().map(ToString::to_string)),
        ("start", choice.start.map(|start| format!("{start}{unit}"))),
        ("goal", choice.goal.map(|goal| format!("{goal}{unit}"))),
    ];
    values.into_iter().filter_map(|(name, value)| Some((name, value?))).collect()
}

impl Options for Placement {
    fn set(&mut self, name: &str, value: &str) -> Result<bool, String> {
        match name {
            "ends" => self.ends = Some(parse(value)?),
            "start" => self.start = Some(parse(value)?),
            "goal" => self.goals.push(parse(value)?),
            "facing" => self.facing = Some(parse(value)?),
            _ => return Ok(false),
        }
        Ok(true)
    }
}

/// `mask` and `font` are only names. The front end reads those files, and sets the `outline`.
impl Options for Plan {
    fn set(&mut self, name: &str, value: &str) -> Result<bool, String> {
        let options = &mut self.options;
        match name {
            "size" => self.sizes = Some(parse(value)?),
            "shape" => self.shapes = parse_list(value)?,
            "count" => self.count = number(value)?,
            "outline" => self.outline = Some(parse::<Outline>(value)?.0.into()),
            "algorithm" => options.algorithm = parse(value)?,
            "seed" => options.seed = number(value)?,
            "index" => options.index = number(value)?,
            "braid" => options.braid = Some(number(value)?),
            "mix" => options.mix = Some(number(value)?),
            "weave" => options.weave = Some(number(value)?),
            "text" => options.text = Some(value.into()),
            "mask" => options.mask = Some(value.into()),
            "difficulty" => options.difficulty = Some(parse(value)?),
            "contest" => options.contest = parse(value)?,
            "field" => options.field = Some(parse(value)?),
            "density" => options.density = Some(number(value)?),
            "rooms" => options.rooms = Some(number(value)?),
            "corridor" => options.corridor = Some(number(value)?),
            "doors" => options.doors = parse(value)?,
            "moves" => options.moves = Some(parse(value)?),
            "ends" => options.ends = Some(parse(value)?),
            "start" => options.start = Some(parse(value)?),
            "goal" => options.goals.push(parse(value)?),
            "facing" => options.facing = Some(parse(value)?),
            _ => return Ok(false),
        }
        Ok(true)
    }
}

impl Options for ReadOptions {
    fn set(&mut self, name: &str, value: &str) -> Result<bool, String> {
        /// No tile of a text is wider.
        const WIDEST_TILE: u32 = 64;
        match (name, parse(value).ok().and_then(End::pixel)) {
            ("start", Some(pixel)) => self.start_pixel = Some(pixel),
            ("goal", Some(pixel)) => self.goal_pixels.push(pixel),
            ("wall", _) => self.wall = Some(value.into()),
            ("tilewidth", _) => self.tile_width = Some(within(value, WIDEST_TILE)?),
            ("cost", _) => self.costs.push(value.parse().map_err(|error| format!("{error}"))?),
            ("moves", _) => self.moves = Some(parse(value)?),
            ("seed", _) => self.seed = number(value)?,
            _ => return self.placement.set(name, value),
        }
        Ok(true)
    }
}

impl Options for Checker {
    fn set(&mut self, name: &str, value: &str) -> Result<bool, String> {
        match name {
            "expect" => self.expect = parse(value)?,
            "order" => self.order = Some(parse(value)?),
            _ => return Ok(false),
        }
        Ok(true)
    }
}

impl Options for BatchOptions {
    fn set(&mut self, name: &str, value: &str) -> Result<bool, String> {
        /// More would only use up the system's.
        const MOST_THREADS: u32 = 1024;
        match name {
            "solution" => self.are_solved = parse(value)?,
            "unique" => self.filter.is_unique = parse(value)?,
            "steps" => self.filter.steps = Some(parse(value)?),
            "threads" => self.threads = within(value, MOST_THREADS)? as usize,
            _ => return Ok(false),
        }
        Ok(true)
    }
}

fn within(value: &str, most: u32) -> Result<u32, String> {
    let number = value.trim().parse().ok().filter(|number| (1..=most).contains(number));
    number.ok_or_else(|| format!("write a whole number from 1 to {most}"))
}
