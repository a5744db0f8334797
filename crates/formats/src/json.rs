//! Our own format, which keeps everything. `docs/formats.md` describes it.

use std::io::{self, Write};

use serde::{Deserialize, Serialize};
use serde_json::{Value, value::RawValue};
use wallhug_core::{Direction, Maze, Moves, Position, Shape, StoredMaze, Unit};

use crate::{
    entry::Entry,
    error::{Error, Result},
};

const NAME: &str = "wallhug";
/// Version 2 adds terrain and tunnels. A maze without either is written as version 1, which every release reads.
const VERSION: u64 = 2;

pub(crate) fn write(entry: &Entry, is_one_line: bool, out: &mut impl Write) -> io::Result<()> {
    let Entry { maze, route, origin } = entry;
    let [line, indent, colon] = if is_one_line { ["", "", ":"] } else { ["\n", "  ", ": "] };
    let mut object = Object { out, before: ["{", line, indent], colon };
    object.field("format", NAME)?;
    object.field("version", if maze.has_terrain() || maze.is_weave() { VERSION } else { 1 })?;
    object.field("shape", maze.layout().shape())?;
    object.field("unit", maze.unit())?;
    object.field("width", maze.width())?;
    object.field("height", maze.height())?;
    object.field("start", maze.start())?;
    object.field("goals", maze.goals())?;
    object.field("facing", maze.facing())?;
    object.field("doors", StoredMaze::doors(maze))?;
    if maze.is_weave() {
        object.field("tunnels", maze.tunnels())?;
    }
    if maze.moves() != Moves::Straight {
        object.field("moves", maze.moves())?;
    }
    if maze.has_water() {
        object.field("water", StoredMaze::water(maze))?;
    }
    if let Some(origin) = origin {
        object.field("options", origin)?;
    }
    if let Some(route) = route {
        object.field("solution", route)?;
    }
    object.rows("cells", maze.height(), |y| StoredMaze::row(maze, y))?;
    if maze.has_costs() {
        object.rows("costs", maze.height(), |y| StoredMaze::cost_row(maze, y))?;
    }
    put(out, [line, "}\n"])
}

fn put<const N: usize>(out: &mut impl Write, parts: [&str; N]) -> io::Result<()> {
    parts.iter().try_for_each(|part| out.write_all(part.as_bytes()))
}

/// An object with a field a line and compact values, which no stock formatter gives.
struct Object<'a, W> {
    out: &'a mut W,
    before: [&'static str; 3],
    colon: &'static str,
}

impl<W: Write> Object<'_, W> {
    fn key(&mut self, name: &str) -> io::Result<()> {
        put(self.out, self.before)?;
        self.before[0] = ",";
        put(self.out, ["\"", name, "\"", self.colon])
    }

    /// An array with a row a line.
    fn rows<I: Iterator<Item: Serialize>>(
        &mut self,
        name: &str,
        count: u32,
        row: impl Fn(u32) -> I,
    ) -> io::Result<()> {
        self.key(name)?;
        let ([_, line, indent], mut values) = (self.before, Vec::new());
        for y in 0..count {
            values.clear();
            values.extend(row(y));
            put(self.out, [if y == 0 { "[" } else { "," }, line, indent, indent])?;
            serde_json::to_writer(&mut *self.out, &values)?;
        }
        put(self.out, [line, indent, "]"])
    }

    fn field(&mut self, name: &str, value: impl Serialize) -> io::Result<()> {
        self.key(name)?;
        Ok(serde_json::to_writer(&mut *self.out, &value)?)
    }
}

#[derive(Deserialize)]
struct Head {
    version: Value,
}

/// It repeats the fields of a [`StoredMaze`], since flattening one would keep a value for each cell.
#[derive(Deserialize)]
struct Stored<'a> {
    version: u64,
    shape: Shape,
    unit: Unit,
    width: u32,
    height: u32,
    start: Position,
    goals: Vec<Position>,
    facing: Option<Direction>,
    #[serde(default)]
    doors: Vec<(u32, u32, usize)>,
    #[serde(default)]
    tunnels: Vec<[Position; 2]>,
    #[serde(borrow)]
    options: Option<&'a RawValue>,
    solution: Option<Vec<Position>>,
    cells: Vec<Vec<i8>>,
    moves: Option<Moves>,
    #[serde(default)]
    water: Vec<Position>,
    costs: Option<Vec<Vec<u8>>>,
}

/// Reads one object after another, or gives `None` if the text is not in our format.
pub(crate) fn read(text: &str) -> Option<impl Iterator<Item = Result<Entry>> + use<>> {
    let (title, objects) = text.split_at(text.bytes().take(1024).position(|byte| byte == b'{')?);
    if !objects.contains(&format!("\"{NAME}\"")) {
        return None;
    }
    let (objects, mut line) =
        (objects.trim_end().trim_end_matches('`'), title.matches('\n').count());
    // A file of one maze is not copied. The rest of a longer one is, and each maze waits until it is wanted.
    let (first, length) = read_object(objects, &mut line)?;
    let (rest, mut done) = (objects[length..].to_owned(), 0);
    let others = std::iter::from_fn(move || {
        let (entry, length) = read_object(&rest[done..], &mut line)?;
        done += length;
        Some(entry)
    });
    Some(std::iter::once(first).chain(others))
}

/// The first object of a text, and its length. A broken one reaches to the next line that begins
/// an object. `line` counts the lines that have been read.
fn read_object(text: &str, line: &mut usize) -> Option<(Result<Entry>, usize)> {
    let mut objects = serde_json::Deserializer::from_str(text).into_iter::<Stored>();
    let (entry, length) = match objects.next()? {
        Ok(stored) => (stored.into_entry(), objects.byte_offset()),
        Err(error) => {
            let blank = text.len() - text.trim_start().len();
            let length = text[blank..].find("\n{").map_or(text.len(), |end| blank + end + 1);
            (Err(explain(&error, &text[..length], *line)), length)
        }
    };
    *line += memchr::memchr_iter(b'\n', &text.as_bytes()[..length]).count();
    Some((entry, length))
}

/// A newer version may not parse at all, and that is then the thing to say.
fn explain(error: &serde_json::Error, object: &str, lines_before: usize) -> Error {
    if let Ok(Head { version }) = serde_json::from_str(object)
        && version.as_u64().is_some_and(|version| !(1..=VERSION).contains(&version))
    {
        return other_version(version);
    }
    let message = error.to_string();
    let message = message.split(" at line ").next().unwrap_or_default();
    Error::at(lines_before + error.line(), error.column().max(1), message)
}

fn other_version(version: Value) -> Error {
    Error::Unreadable(format!(
        "this is version {version} of the {NAME} format, and this release reads versions \
         up to {VERSION}; a newer version needs a newer wallhug"
    ))
}

impl Stored<'_> {
    fn into_entry(self) -> Result<Entry> {
        let Self {
            version,
            shape,
            unit,
            width,
            height,
            start,
            goals,
            facing,
            doors,
            tunnels,
            cells,
            moves,
            water,
            costs,
            ..
        } = self;
        if !(1..=VERSION).contains(&version) {
            return Err(other_version(version.into()));
        }
        let stored = StoredMaze {
            shape,
            unit,
            width,
            height,
            start,
            goals,
            facing: None,
            doors,
            tunnels,
            cells,
            moves,
            water,
            costs,
        };
        let mut maze = Maze::try_from(stored)?;
        // The file always has a facing. The usual one stays unset, so that it follows the start.
        if let Some(facing) = facing.filter(|&facing| facing != maze.facing()) {
            maze.set_facing(facing);
        }
        let route = match self.solution.as_deref() {
            None => None,
            Some([first, rest @ ..]) if *first == start => {
                Some(maze.path_through(rest.iter().copied())?)
            }
            Some(_) => return Err(Error::unreadable("the solution does not begin at the start")),
        };
        // Options that this release does not know cannot make the maze again, but its walls stand.
        let origin = self.options.and_then(|options| serde_json::from_str(options.get()).ok());
        Ok(Entry { maze, route, origin })
    }
}
