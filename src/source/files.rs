use std::{
    fs,
    io::{self, Read},
    path::{Path, PathBuf},
};

use anyhow::{Result, anyhow, ensure};
use wallhug_formats::{Error, ReadOptions, Reading};

use super::{Loaded, Name, loaded::How};
use crate::{doubt::Question, report};

pub struct Files {
    pub paths: Vec<PathBuf>,
    pub options: ReadOptions,
    /// Which maze of each file, if not all.
    pub index: Option<u64>,
}

/// A file's bytes, or standard input's for `-`.
pub fn bytes(path: &Path) -> Result<Vec<u8>> {
    // The longest form of the largest maze is smaller than this.
    const MOST: u64 = 1 << 34;
    let mut bytes = Vec::new();
    let input: Box<dyn Read> = match path == Path::new("-") {
        true => Box::new(io::stdin()),
        false => {
            let file = fs::File::open(path)?;
            let length = file.metadata()?.len();
            ensure!(length <= MOST, "the file has {length} bytes, more than the limit of {MOST}");
            bytes.reserve_exact(length as usize + 1);
            Box::new(file)
        }
    };
    input.take(MOST + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() as u64 <= MOST, "the input is longer than the limit of {MOST} bytes");
    Ok(bytes)
}

impl Files {
    pub(super) fn read(&self, path: &Path) -> Vec<(Name, Result<Loaded>)> {
        let name = |index| Name { source: path.display().to_string(), index };
        let readings = match bytes(path) {
            Ok(bytes) => wallhug_formats::read_all(&bytes, &self.options),
            Err(error) => return vec![(name(None), Err(error))],
        };
        let count = readings.len() as u64;
        if let Some(index) = self.index.filter(|&index| index >= count) {
            let error = anyhow!(
                "--index {index} counts from 0, and the file holds {}",
                report::count(count, "maze")
            );
            return vec![(name(None), Err(error))];
        }
        let load = |reading: Result<Reading, Error>| match reading {
            Ok(Reading { entry, read_as, picture, .. }) => {
                Ok(Loaded { entry, reading: Some(How { read_as, picture }) })
            }
            Err(Error::Unclear(doubt)) => Err(Question(*doubt).into()),
            Err(error) => Err(error.into()),
        };
        let chosen = (0..)
            .zip(readings)
            .filter(|(index, _)| self.index.is_none_or(|wanted| wanted == *index));
        chosen.map(|(index, reading)| (name((count > 1).then_some(index)), load(reading))).collect()
    }
}
