//! Keeps an output from replacing an input that holds something else.

use std::{
    collections::HashMap,
    path::{Path, PathBuf},
};

use anyhow::{Result, bail};

use super::Name;
use crate::{
    output,
    system::{self, FileId},
};

/// The files that a command reads, under whatever name or link they are met again.
pub struct Inputs<'a> {
    files: HashMap<FileId, &'a Path>,
    /// The one maze that is taken from each, if not all are.
    index: Option<u64>,
}

impl<'a> Inputs<'a> {
    pub fn new(paths: &'a [PathBuf], index: Option<u64>) -> Self {
        let files = paths.iter().filter_map(|path| Some((system::file_id(path)?, &**path)));
        Self { files: files.collect(), index }
    }

    /// Checks an output that may replace no input, such as a report.
    pub fn check(&self, output: Option<&Path>) -> Result<()> {
        self.check_unless(output, |_| false)
    }

    /// Checks the file of each maze, which is `None` if the maze goes to none. An input may be
    /// replaced by a file that gets all its mazes.
    pub fn check_mazes(&self, mazes: &[(Name, Option<PathBuf>)]) -> Result<()> {
        let mut gets_all = HashMap::new();
        for (name, output) in mazes {
            let is_one_of_several = self.index.is_some() && name.index.is_some();
            let output = output.as_deref().filter(|_| !is_one_of_several);
            gets_all.entry(&*name.source).or_insert(output).take_if(|first| Some(*first) != output);
        }
        mazes.chunk_by(|a, b| a.1 == b.1).try_for_each(|same| {
            let output = same[0].1.as_deref();
            self.check_unless(output, |input| {
                gets_all.get(&*input.to_string_lossy()) == Some(&output)
            })
        })
    }

    fn check_unless(&self, output: Option<&Path>, is_kept: impl Fn(&Path) -> bool) -> Result<()> {
        if !self.files.is_empty()
            && let Some(output) = output::file(output).filter(|path| !output::is_stream(path))
            && let Some(input) = system::file_id(output).and_then(|id| self.files.get(&id))
            && !is_kept(input)
        {
            bail!(
                "{} is an input, and writing it would lose what it holds; give the output another name",
                output.display()
            );
        }
        Ok(())
    }
}
