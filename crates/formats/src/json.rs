//! Our own format, which keeps everything. `docs/formats.md` describes it.

use std::io::{self, Write};

use serde::{Deserialize, Serialize};
use serde_json::Value;
use wallhug_core::{Bitmap, Door, Layout, Maze, Position, Unit};

use crate::{Entry, Error, Origin, error::Result};

const NAME: &str = "wallhug";
const VERSION: u64 = 1;
/// In place of a cell's open sides: a wall tile, or a cell outside the mask.
const ABSENT: i8 = -1;

pub(crate) fn write(entry: &Entry, is_one_line: bool, out: &mut impl Write) -> io::Result<()> {
    let Entry { maze, route, origin } = entry;
    let [line, indent, colon] = if is_one_line { ["", "", ":"] } else { ["\n", "  ", ": "] };
    let mut object = Object { out, before: ["{", line, indent], colon };
    object.field("format", NAME)?;
    object.field("version", VERSION)?;
    object.field("shape", maze.layout().shape().name())?;
    object.field("unit", maze.unit().name())?;
    object.field("width", maze.width())?;
    object.field("height", maze.height())?;
    object.field("start", <[u32; 2]>::from(maze.start()))?;
    object.field("goals", pairs(maze.goals().iter().copied()))?;
    object.field("facing", maze.facing().name())?;
    let door = |door: &Door| (door.at.x, door.at.y, door.side);
    object.field("doors", maze.doors().iter().map(door).collect::<Vec<_>>())?;
    if let Some(origin) = origin {
        object.field("options", origin)?;
    }
    if let Some(route) = route {
        object.field("solution", pairs(route.positions()))?;
    }
    object.key("cells")?;
    let mut row = Vec::new();
    for y in 0..maze.height() {
        row.clear();
        row.extend((0..maze.layout().row_len(y)).map(|x| sides(maze, Position::new(x, y))));
        put(out, [if y == 0 { "[" } else { "," }, line, indent, indent])?;
        serde_json::to_writer(&mut *out, &row)?;
    }
    put(out, [line, indent, "]", line, "}\n"])
}

fn pairs(positions: impl Iterator<Item = Position>) -> Vec<[u32; 2]> {
    positions.map(Into::into).collect()
}

fn sides(maze: &Maze, at: Position) -> i8 {
    if maze.contains(at) { maze.open_sides(at) as i8 } else { ABSENT }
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

    fn field(&mut self, name: &str, value: impl Serialize) -> io::Result<()> {
        self.key(name)?;
        Ok(serde_json::to_writer(&mut *self.out, &value)?)
    }
}

#[derive(Deserialize)]
struct Head {
    version: Value,
}

#[derive(Deserialize)]
struct Stored {
    version: u64,
    shape: String,
    unit: String,
    width: u32,
    height: u32,
    start: [u32; 2],
    goals: Vec<[u32; 2]>,
    facing: Option<String>,
    #[serde(default)]
    doors: Vec<(u32, u32, usize)>,
    options: Option<Origin>,
    solution: Option<Vec<[u32; 2]>>,
    cells: Vec<Vec<i8>>,
}

/// Reads one object after another, or gives `None` if the text is not in our format. After a broken
/// object it goes on at the next line that begins one.
pub(crate) fn read(text: &str) -> Option<Vec<Result<Entry>>> {
    let (title, objects) = text.split_at(text.bytes().take(1024).position(|byte| byte == b'{')?);
    if !objects.contains(&format!("\"{NAME}\"")) {
        return None;
    }
    let (mut entries, mut rest) = (Vec::new(), objects.trim_end().trim_end_matches('`'));
    let mut line = title.matches('\n').count();
    loop {
        let mut objects = serde_json::Deserializer::from_str(rest).into_iter::<Stored>();
        let (entry, length) = match objects.next() {
            None => return Some(entries),
            Some(Ok(stored)) => (stored.into_entry(), objects.byte_offset()),
            Some(Err(error)) => {
                let blank = rest.len() - rest.trim_start().len();
                let length = rest[blank..].find("\n{").map_or(rest.len(), |end| blank + end + 1);
                (Err(explain(&error, &rest[..length], line)), length)
            }
        };
        entries.push(entry);
        line += memchr::memchr_iter(b'\n', &rest.as_bytes()[..length]).count();
        rest = &rest[length..];
    }
}

/// A newer version may not parse at all, and that is then the thing to say.
fn explain(error: &serde_json::Error, object: &str, lines_before: usize) -> Error {
    if let Ok(Head { version }) = serde_json::from_str(object)
        && version.as_u64().is_some_and(|version| version != VERSION)
    {
        return other_version(version);
    }
    let message = error.to_string();
    let message = message.split(" at line ").next().unwrap_or_default();
    Error::at(lines_before + error.line(), error.column().max(1), message)
}

fn other_version(version: Value) -> Error {
    Error::Unreadable(format!(
        "this is version {version} of the {NAME} format, and this release reads version \
         {VERSION}; a newer version needs a newer wallhug"
    ))
}

impl Stored {
    fn into_entry(self) -> Result<Entry> {
        if self.version != VERSION {
            return Err(other_version(self.version.into()));
        }
        let mut maze = self.walls()?;
        for &(x, y, side) in &self.doors {
            maze.add_door(Door { at: Position::new(x, y), side })?;
        }
        maze.set_start(self.start)?;
        maze.set_goals(self.goals)?;
        let facing = self.facing.map(|facing| facing.parse()).transpose()?;
        if let Some(facing) = facing.filter(|&facing| facing != maze.facing()) {
            maze.set_facing(facing);
        }
        let route = match self.solution.as_deref() {
            None => None,
            Some([first, rest @ ..]) if *first == self.start => {
                Some(maze.path_through(rest.iter().map(|&at| at.into()))?)
            }
            Some(_) => return Err(Error::unreadable("the solution does not begin at the start")),
        };
        Ok(Entry { maze, route, origin: self.options })
    }

    fn walls(&self) -> Result<Maze> {
        let layout = Layout::new(self.shape.parse()?, self.width, self.height)?;
        let fits = |(y, row): (u32, &Vec<i8>)| row.len() == layout.row_len(y) as usize;
        if self.cells.len() != self.height as usize || !(0..).zip(&self.cells).all(fits) {
            return Err(Error::Unreadable(format!(
                "the size claims {}x{}, and \"cells\" holds something else",
                self.width, self.height
            )));
        }
        let stored = |at: Position| self.cells[at.y as usize][at.x as usize];
        let is_present = |at| stored(at) != ABSENT;
        let mut maze = match (self.unit.parse()?, layout.shape()) {
            (Unit::Cell, _) => Maze::walled_within(layout, is_present)?,
            (Unit::Tile, wallhug_core::Shape::Square) => {
                Maze::from_floor(Bitmap::from_fn(self.width, self.height, is_present)?)?
            }
            (Unit::Tile, _) => return Err(Error::unreadable("only square mazes count in tiles")),
        };
        for at in layout.positions().filter(|&at| is_present(at)) {
            let open = (0..layout.sides()).filter(|side| stored(at) >> side & 1 == 1);
            for to in open.filter_map(|side| layout.neighbor(at, side)).filter(|&to| to > at) {
                maze.open(at, to)?;
            }
        }
        match layout.positions().find(|&at| sides(&maze, at) != stored(at)) {
            Some(at) => Err(Error::Unreadable(format!(
                "the open sides of {at} do not agree with its neighbours"
            ))),
            None => Ok(maze),
        }
    }
}
