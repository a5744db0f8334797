//! NumPy arrays in a zip.

mod rewritable;
mod store;

use std::io::{self, BufReader, BufWriter, Read, Seek, Write};

use wallhug_core::{Legend, Position};
use zip::{CompressionMethod, ZipWriter, write::SimpleFileOptions};

use self::{rewritable::Rewritable, store::Store};
use super::{
    arrays::{check_size, ends, write_solution},
    rows,
    scratch::{Scratch, SeekFn},
};
use crate::{entry::Entry, error::Result};

const BUFFER: usize = 1 << 18;

/// A zip takes one entry at a time, so `tiles` goes straight in and the rest wait aside. Sizes
/// go in each entry's header, since Java's reader finds no end to a stored entry otherwise.
pub(super) struct Arrays<W: Write> {
    zip: BufWriter<ZipWriter<Rewritable<W>>>,
    count: u64,
    added: u64,
    scratch: Scratch,
    /// The first maze's rows and columns.
    size: Option<[u32; 2]>,
    /// `start`, `goal` and `steps`.
    ends: [Spool; 3],
    /// `seed` and `index`, as long as every maze has had them.
    origins: Option<[Spool; 2]>,
    /// Begun by the first route, or by the first maze if routes are expected.
    solution: Option<Spool>,
    pub expects_routes: bool,
}

/// An array that waits for its turn.
struct Spool {
    name: &'static str,
    file: BufWriter<Box<dyn Store>>,
}

impl Spool {
    fn new(name: &'static str, kind: &str, shape: &str, scratch: &Scratch) -> io::Result<Self> {
        let mut file = BufWriter::with_capacity(BUFFER, store::open(scratch)?);
        file.write_all(&header(kind, shape))?;
        Ok(Self { name, file })
    }
}

impl<W: Write> Arrays<W> {
    pub fn new(count: u64, scratch: &Scratch, out: W, seek: Option<SeekFn<W>>) -> io::Result<Self> {
        let out = Rewritable::new(out, seek, scratch)?;
        let pairs = |name| Spool::new(name, "<i4", &format!("{count}, 2"), scratch);
        let numbers = |name, kind| Spool::new(name, kind, &format!("{count},"), scratch);
        Ok(Self {
            ends: [pairs("start")?, pairs("goal")?, numbers("steps", "<i8")?],
            origins: Some([numbers("seed", "<u8")?, numbers("index", "<u8")?]),
            zip: BufWriter::with_capacity(BUFFER, ZipWriter::new(out)),
            count,
            added: 0,
            scratch: scratch.clone(),
            size: None,
            solution: None,
            expects_routes: false,
        })
    }

    pub fn push(&mut self, entry: &Entry) -> Result<()> {
        let tiles = rows::tiles(entry);
        let [rows, columns] = [tiles.height(), tiles.width()];
        let count = self.count;
        let shape = || format!("{count}, {rows}, {columns}");
        if self.size.is_none() {
            start_entry(self.zip.get_mut(), "tiles")?;
            self.zip.write_all(&header("|u1", &shape()))?;
        }
        check_size(&mut self.size, &tiles)?;
        rows::write(&tiles, Legend::WALLS, b"", &mut self.zip)?;
        let ((start, goal, steps), pair) =
            (ends(entry), |at: Position| u64::from(at.y) << 32 | u64::from(at.x));
        append(&mut self.ends, [pair(start), pair(goal), steps.cast_unsigned()])?;
        match self.origins.as_mut().and_then(|spools| Some((spools, entry.true_origin()?))) {
            Some((spools, origin)) => append(spools, [origin.seed, origin.index])?,
            None => self.origins = None,
        }
        if self.solution.is_none() && (self.expects_routes || entry.route.is_some()) {
            let mut spool = Spool::new("solution", "|u1", &shape(), &self.scratch)?;
            let earlier_tiles = self.added * u64::from(rows) * u64::from(columns);
            io::copy(&mut io::repeat(0).take(earlier_tiles), &mut spool.file)?;
            self.solution = Some(spool);
        }
        if let Some(spool) = &mut self.solution {
            write_solution(&tiles, &mut spool.file)?;
        }
        self.added += 1;
        Ok(self.zip.get_ref().get_ref().map_or(Ok(()), Rewritable::check)?)
    }

    pub fn finish(self) -> io::Result<W> {
        let mut zip = self.zip.into_inner().map_err(io::IntoInnerError::into_error)?;
        let origins = self.origins.into_iter().flatten();
        for Spool { name, file } in self.ends.into_iter().chain(origins).chain(self.solution) {
            let mut file = file.into_inner().map_err(io::IntoInnerError::into_error)?;
            file.rewind()?;
            start_entry(&mut zip, name)?;
            io::copy(&mut BufReader::with_capacity(BUFFER, file), &mut zip)?;
        }
        zip.finish()?.finish()
    }
}

fn append<const N: usize>(spools: &mut [Spool; N], values: [u64; N]) -> io::Result<()> {
    spools
        .iter_mut()
        .zip(values)
        .try_for_each(|(spool, value)| spool.file.write_all(&value.to_le_bytes()))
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
