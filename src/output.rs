//! Writes to standard output, or to a file that is replaced whole or not at all.

use std::{
    fs::{self, File},
    io::{self, BufWriter, IsTerminal, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, bail, ensure};

use crate::{cleanup, progress};

pub type Output<'a> = BufWriter<&'a mut dyn Write>;

pub const BUFFER: usize = 1 << 16;
/// As many links in a row as Linux follows.
const MOST_LINKS: usize = 40;

/// `None` for standard output, which `-` also names.
pub fn file(path: Option<&Path>) -> Option<&Path> {
    path.filter(|&path| path != Path::new("-"))
}

/// Devices and pipes cannot be replaced, and `/dev/stdout` may stand for a file that is open.
pub fn is_stream(path: &Path) -> bool {
    let is_descriptor = ["/dev/stdout", "/dev/stderr", "/dev/fd", "/proc"]
        .iter()
        .any(|name| path.starts_with(name));
    is_descriptor || fs::metadata(path).is_ok_and(|target| !target.is_file())
}

pub fn folder(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.is_empty()).unwrap_or(Path::new("."))
}

/// Fails if a file is there already, since part of a result must not replace a whole one.
pub fn keep_old(path: Option<&Path>) -> Result<()> {
    match file(path).filter(|path| path.exists() && !is_stream(path)) {
        Some(path) => {
            bail!("{} stays as it was, since not every maze could be read", path.display())
        }
        None => Ok(()),
    }
}

pub fn write<T>(path: Option<&Path>, fill: impl FnOnce(&mut Output) -> Result<T>) -> Result<T> {
    let buffered = |target: &mut dyn Write, capacity| {
        let mut out: Output = BufWriter::with_capacity(capacity, target);
        let result = fill(&mut out)?;
        out.flush()?;
        Ok(result)
    };
    let Some(path) = file(path) else {
        return match io::stdout().is_terminal() {
            true => buffered(&mut Hushing(io::stdout()), 0),
            false => buffered(&mut io::stdout(), BUFFER),
        };
    };
    if is_stream(path) {
        let stream = File::options().append(true).open(path);
        return buffered(&mut stream.with_context(|| cannot_write(path))?, BUFFER);
    }
    replace(path, |file| buffered(file, BUFFER))
}

fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", path.display())
}

/// Fills a new file, which then takes the place of any old one.
pub fn replace<T>(path: &Path, fill: impl FnOnce(&mut File) -> Result<T>) -> Result<T> {
    let failed = || cannot_write(path);
    let target = follow_links(path).with_context(failed)?;
    let permissions = fs::metadata(&target).map(|old| old.permissions()).ok();
    ensure!(
        !permissions.as_ref().is_some_and(|old| old.readonly()),
        "{}: it is read-only",
        failed()
    );
    ensure!(folder(&target).is_dir(), "{}: its folder does not exist", failed());
    cleanup::arm();
    let mut scratch = {
        let mut scratch_files = cleanup::scratch_files();
        let scratch = tempfile::Builder::new()
            .prefix(".wallhug-")
            .make_in(folder(&target), |name| File::create_new(name));
        let scratch =
            scratch.map_err(|error| io::Error::from(error.kind())).with_context(failed)?;
        scratch_files.push(scratch.path().into());
        scratch
    };
    if let Some(permissions) = permissions {
        scratch.as_file().set_permissions(permissions).with_context(failed)?;
    }
    let result = fill(scratch.as_file_mut()).with_context(failed)?;
    let name = scratch.path().to_owned();
    scratch.persist(&target).map_err(|error| error.error).with_context(failed)?;
    cleanup::forget(&name);
    Ok(result)
}

/// A link keeps pointing at its file, even one that is not there yet.
fn follow_links(path: &Path) -> Result<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..=MOST_LINKS {
        match fs::read_link(&path) {
            Ok(target) => path = folder(&path).join(target),
            Err(_) => return Ok(path),
        }
    }
    bail!("its links lead round in a circle")
}

/// Keeps the progress bar out of the way of what is printed.
struct Hushing<W>(W);

impl<W: Write> Write for Hushing<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        progress::hush();
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}
