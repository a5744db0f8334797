//! Sends mazes where `-o` and `--format` say.

use std::{
    borrow::Borrow,
    cell::{Cell, RefCell},
    collections::HashSet,
    fs,
    io::{BufWriter, IsTerminal, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, anyhow, ensure};
use wallhug_core::{Maze, Unit};
use wallhug_formats::{Entry, Format, Scratch, Style, Writer};
use wallhug_studio::save::Contents;

use crate::{
    cleanup,
    options::{MazeOptions, OutputOptions},
    output, report, source,
};

pub struct Target {
    path: Option<PathBuf>,
    pub format: Format,
    pub style: Style,
    /// The options of the style that were given.
    pub given: Vec<&'static str>,
    /// Whether routes were asked for.
    has_routes: bool,
    /// Whether the mazes grow from the first to the last.
    pub is_rising: bool,
    /// What has been said already, so that a batch says it once.
    said: RefCell<HashSet<String>>,
    /// Whether any maze so far has had costs.
    has_costs: Cell<bool>,
}

/// Takes a maze and its index.
pub type Sink<'a> = &'a mut dyn FnMut(u64, &Entry) -> Result<()>;

impl Target {
    pub fn new(options: &OutputOptions, maze: &MazeOptions, has_routes: bool) -> Result<Self> {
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
        let mut given = Vec::new();
        for (option, formats) in options.given() {
            let names: Vec<_> = formats.iter().map(|format| format.name()).collect();
            ensure!(
                formats.contains(&format),
                "{option} does not apply to {format}, only to {}",
                names.join(", ")
            );
            given.push(option);
        }
        ensure!(
            maze.font.is_none() || maze.text.is_some() || format == Format::Pdf,
            "--font does not apply to {format}, only to pdf and to --text"
        );
        let (path, style) =
            (path.map(Into::into), Style { font: source::font(maze)?, ..options.style() });
        Ok(Self {
            path,
            format,
            style,
            given,
            has_routes,
            is_rising: false,
            said: RefCell::default(),
            has_costs: Cell::default(),
        })
    }

    /// Checks that the style suits a maze that was read.
    pub fn check_style(&self, maze: &Maze) -> Result<()> {
        ensure!(
            self.style.wall_width.is_none() || maze.unit() == Unit::Cell,
            "--wall-width does not apply to a tile map, whose walls are whole tiles"
        );
        Ok(())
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
            true => {
                let mut last_folder = None;
                supply(&mut |index, entry| {
                    let path = self.path(index);
                    let folder = self.save_in(path.as_deref(), 1, |sink| sink(index, entry))?;
                    let folder = (folder, self.has_costs.get());
                    if last_folder.as_ref() != Some(&folder) {
                        self.save_tile_sets(&last_folder.insert(folder).0)?;
                    }
                    Ok(())
                })
            }
            false => self.save_tile_sets(&self.save_in(self.path.as_deref(), count, supply)?),
        }
    }

    /// Writes mazes that are all at hand, each with its index.
    pub fn save_all(&self, mazes: &[(u64, impl Borrow<Entry>)]) -> Result<()> {
        self.save(mazes.len() as u64, |sink| {
            mazes.iter().try_for_each(|(index, entry)| sink(*index, entry.borrow()))
        })
    }

    /// Gives the folder that it has used.
    fn save_in(
        &self,
        path: Option<&Path>,
        count: u64,
        supply: impl FnOnce(Sink) -> Result<()>,
    ) -> Result<PathBuf> {
        let (format, style) = (self.format, &self.style);
        let file = path.filter(|path| !output::is_stream(path));
        ensure!(
            file.is_some() || format != Format::Tmj,
            "a tmj map has its tile set beside it; name a file with -o"
        );
        format.check_count(count).map_err(|error| {
            anyhow!("{error}; put {{}} in the name after -o for a file each, or use text, jsonl, pdf or npz")
        })?;
        let folder = file.map_or_else(std::env::temp_dir, |file| output::folder(file).into());
        let scratch = Scratch::Folder(folder.clone());
        if format == Format::Npz {
            // Its scratch files may pass a limit on file size, which must be an error and no signal.
            cleanup::arm();
        }
        match file {
            Some(path) => output::replace(path, |file| {
                let out = BufWriter::with_capacity(output::BUFFER, file);
                self.fill(Writer::seeking(format, style, count, &scratch, out)?, count, supply)
            }),
            None => output::write(path, |out| {
                self.fill(Writer::new(format, style, count, &scratch, out)?, count, supply)
            }),
        }?;
        Ok(folder)
    }

    fn fill(
        &self,
        writer: Writer<impl Write>,
        count: u64,
        supply: impl FnOnce(Sink) -> Result<()>,
    ) -> Result<()> {
        let contents = Contents { count, has_routes: self.has_routes, is_rising: self.is_rising };
        let mut draws_a_route = self.has_routes;
        let mut notes = contents.write(writer, |push| {
            supply(&mut |_, entry| {
                draws_a_route |= entry.route.is_some();
                self.has_costs.update(|has_costs| has_costs || entry.maze.has_costs());
                Ok(push(entry)?)
            })
        })?;
        if !draws_a_route && self.given.contains(&"--route-color") {
            notes.push("--route-color has no route to colour; add --solution".into());
        }
        let mut said = self.said.borrow_mut();
        notes.into_iter().filter(|note| said.insert(note.clone())).for_each(report::note);
        Ok(())
    }

    fn save_tile_sets(&self, folder: &Path) -> Result<()> {
        if self.format == Format::Tmj {
            for (name, picture) in wallhug_formats::tile_sets(&self.style, self.has_costs.get())? {
                self.save_tile_set(folder.join(name), &picture)?;
            }
        }
        Ok(())
    }

    /// A tile set that is there already may have been painted over since, and is kept.
    fn save_tile_set(&self, path: PathBuf, picture: &[u8]) -> Result<()> {
        if !path.exists() {
            return output::write(Some(&path), |out| Ok(out.write_all(picture)?));
        }
        let has_colors = self.given.iter().any(|&option| option != "--cell-size");
        if has_colors && fs::read(&path).is_ok_and(|old| old != picture) {
            report::note(format_args!(
                "{} is kept as it is; delete it to get these colours",
                path.display()
            ));
        }
        Ok(())
    }
}
