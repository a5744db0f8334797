//! Sends mazes where `-o` and `--format` say.

use std::{
    borrow::Borrow,
    io::IsTerminal,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use wallhug_formats::{Entry, Format, Style, TILE_SET, Writer};

use crate::{options::OutputOptions, output};

pub struct Target {
    path: Option<PathBuf>,
    pub format: Format,
    pub style: Style,
}

/// Takes a maze and its index.
pub type Sink<'a> = &'a mut dyn FnMut(u64, &Entry) -> Result<()>;

impl Target {
    pub fn new(options: &OutputOptions) -> Result<Self> {
        let path = output::file(options.output.as_deref());
        let format = match (options.format, path.and_then(Path::extension)) {
            (Some(format), _) => format,
            (None, None) => Format::Text,
            (None, Some(extension)) => extension.to_str().and_then(Format::from_extension).with_context(|| {
                let known: Vec<_> = Format::ALL.iter().map(|format| format.name()).collect();
                format!("no format has the extension {extension:?}; use txt, {}, or name one with --format", known[3..].join(", "))
            })?,
        };
        let is_on_screen = path.is_none() && std::io::stdout().is_terminal();
        ensure!(
            !(is_on_screen && format.is_binary()),
            "a {format} file is no text; name a file with -o"
        );
        Ok(Self { path: path.map(Into::into), format, style: options.style() })
    }

    pub fn is_standard_output(&self) -> bool {
        self.path.is_none()
    }

    /// The file for the maze with an index.
    pub fn path(&self, index: u64) -> Option<PathBuf> {
        self.pattern()
            .map(|pattern| pattern.replace("{}", &index.to_string()).into())
            .or(self.path.clone())
    }

    fn pattern(&self) -> Option<&str> {
        self.path.as_deref()?.to_str().filter(|name| name.contains("{}"))
    }

    pub fn has_a_file_each(&self) -> bool {
        self.pattern().is_some()
    }

    /// Writes the `count` mazes that `supply` gives.
    pub fn save(&self, count: u64, supply: impl FnOnce(Sink) -> Result<()>) -> Result<()> {
        match self.has_a_file_each() {
            true => supply(&mut |index, entry| {
                self.save_in(self.path(index).as_deref(), 1, |sink| sink(index, entry))
            }),
            false => self.save_in(self.path.as_deref(), count, supply),
        }
    }

    /// Writes mazes that are all at hand, each with its index.
    pub fn save_all(&self, mazes: &[(u64, impl Borrow<Entry>)]) -> Result<()> {
        self.save(mazes.len() as u64, |sink| {
            mazes.iter().try_for_each(|(index, entry)| sink(*index, entry.borrow()))
        })
    }

    fn save_in(
        &self,
        path: Option<&Path>,
        count: u64,
        supply: impl FnOnce(Sink) -> Result<()>,
    ) -> Result<()> {
        let folder = path.filter(|path| !output::is_stream(path)).map(output::folder);
        ensure!(
            folder.is_some() || self.format != Format::Tmj,
            "a tmj map has its tile set beside it; name a file with -o"
        );
        let spool = folder.map_or_else(std::env::temp_dir, Into::into);
        output::write(path, |out| {
            let mut writer = Writer::new(self.format, &self.style, count, &spool, out)?;
            supply(&mut |_, entry| Ok(writer.push(entry)?))?;
            Ok(writer.finish()?)
        })?;
        // A tile set that is there already may have been painted over since.
        let tile_set = spool.join(TILE_SET);
        if self.format == Format::Tmj && !tile_set.exists() {
            output::write(Some(&tile_set), |out| {
                Ok(wallhug_formats::write_tile_set(&self.style, out)?)
            })?;
        }
        Ok(())
    }
}
