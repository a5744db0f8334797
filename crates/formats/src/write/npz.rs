//! NumPy arrays in a zip.

use std::{
    fs::File,
    io::{self, BufReader, BufWriter, Seek, Write},
    path::{Path, PathBuf},
};

use wallhug_core::{Legend, Position, Tiles};
use zip::{
    CompressionMethod, ZipWriter,
    write::{SimpleFileOptions, StreamWriter},
};

use crate::{Entry, Error, error::Result};

const BUFFER: usize = 1 << 18;

/// A zip takes one entry at a time, so `tiles` goes straight in and the rest wait in files.
pub(super) struct Arrays<W: Write> {
    zip: BufWriter<ZipWriter<StreamWriter<W>>>,
    count: u64,
    folder: PathBuf,
    /// The first maze's rows and columns, and whether it had a route and an origin.
    pattern: Option<([u32; 2], bool, bool)>,
    spools: Vec<(&'static str, BufWriter<File>)>,
}

impl<W: Write> Arrays<W> {
    pub fn new(count: u64, folder: &Path, out: W) -> Self {
        let zip = BufWriter::with_capacity(BUFFER, ZipWriter::new_stream(out));
        Self { zip, count, folder: folder.into(), pattern: None, spools: Vec::new() }
    }

    pub fn push(&mut self, entry: &Entry) -> Result<()> {
        let tiles = super::tiles(entry);
        let size = [tiles.height(), tiles.width()];
        let (first_size, has_route, has_origin) = match self.pattern {
            Some(pattern) => pattern,
            None => self.begin(size, entry)?,
        };
        if size != first_size || has_origin != entry.origin.is_some() {
            return Err(Error::Unwritable(
                "the mazes of an npz file must be of one size, and all generated or all not".into(),
            ));
        }
        super::write_rows(&tiles, Legend::WALLS, b"", &mut self.zip)?;
        let route = entry.route.as_ref();
        let found = route.is_none().then(|| entry.maze.shortest_route()).flatten();
        let steps = route.or(found.as_ref()).map(|route| route.steps());
        let steps = steps.map_or(-1, |steps| entry.maze.unit().tile_steps(steps) as i64);
        let goal = match (entry.maze.goals(), route.or(found.as_ref())) {
            ([_, _, ..], Some(route)) => route.positions().last().unwrap_or_default(),
            (goals, _) => goals[0],
        };
        let pair = |at: Position| (u64::from(at.y) << 32 | u64::from(at.x)).to_le_bytes();
        let goal = entry.maze.unit().to_tile(goal);
        let origin = entry.origin.iter().flat_map(|origin| [origin.seed, origin.index]);
        let values = [pair(tiles.start()), pair(goal), steps.to_le_bytes()];
        let mut spools = self.spools.iter_mut().map(|(_, spool)| spool);
        for (value, spool) in
            values.into_iter().chain(origin.map(u64::to_le_bytes)).zip(&mut spools)
        {
            spool.write_all(&value)?;
        }
        match spools.next().filter(|_| has_route) {
            Some(spool) => Ok(write_solution(&tiles, spool)?),
            None => Ok(()),
        }
    }

    fn begin(&mut self, size: [u32; 2], entry: &Entry) -> Result<([u32; 2], bool, bool)> {
        let (has_route, has_origin) = (entry.route.is_some(), entry.origin.is_some());
        let picture = format!("{}, {}, {}", self.count, size[0], size[1]);
        let (pairs, numbers) = (format!("{}, 2", self.count), format!("{},", self.count));
        start_entry(self.zip.get_mut(), "tiles")?;
        self.zip.write_all(&header("|u1", &picture))?;
        let arrays = [
            ("start", "<i4", &pairs, true),
            ("goal", "<i4", &pairs, true),
            ("steps", "<i8", &numbers, true),
            ("seed", "<u8", &numbers, has_origin),
            ("index", "<u8", &numbers, has_origin),
            ("solution", "|u1", &picture, has_route),
        ];
        for (name, kind, shape, _) in arrays.into_iter().filter(|array| array.3) {
            let mut spool = BufWriter::with_capacity(BUFFER, tempfile::tempfile_in(&self.folder)?);
            spool.write_all(&header(kind, shape))?;
            self.spools.push((name, spool));
        }
        Ok(*self.pattern.insert((size, has_route, has_origin)))
    }

    pub fn finish(self) -> io::Result<W> {
        let mut zip = self.zip.into_inner().map_err(io::IntoInnerError::into_error)?;
        for (name, spool) in self.spools {
            let mut file = spool.into_inner()?;
            file.rewind()?;
            start_entry(&mut zip, name)?;
            io::copy(&mut BufReader::with_capacity(BUFFER, file), &mut zip)?;
        }
        Ok(zip.finish()?.into_inner())
    }
}

fn write_solution(tiles: &Tiles, out: &mut impl Write) -> io::Result<()> {
    let mut row = Vec::with_capacity(tiles.width() as usize + 64);
    (0..tiles.height()).try_for_each(|y| {
        row.clear();
        if let Some(route) = tiles.route() {
            route.draw_row(y, [0, 1], &mut row);
        }
        row.resize(tiles.width() as usize, 0);
        out.write_all(&row)
    })
}

fn start_entry(zip: &mut ZipWriter<impl Write + Seek>, name: &str) -> io::Result<()> {
    let options = SimpleFileOptions::DEFAULT
        .compression_method(CompressionMethod::Stored)
        .system(zip::System::Unix)
        .large_file(true);
    Ok(zip.start_file(format!("{name}.npy"), options)?)
}

/// The head of an `.npy` file, padded so that the data starts at byte 128.
fn header(kind: &str, shape: &str) -> Vec<u8> {
    let fields = format!("{{'descr': '{kind}', 'fortran_order': False, 'shape': ({shape}), }}");
    [b"\x93NUMPY\x01\x00\x76\x00", format!("{fields:<117}\n").as_bytes()].concat()
}
