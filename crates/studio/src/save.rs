//! Mazes as one file, and what its user should know about it.

use std::io::Write;

use wallhug_formats::{Entry, Error, Format, Origin, Scratch, Writer};

use crate::{command, options::Output};

/// What a file is told of its mazes before the first comes.
#[derive(Clone, Copy, Debug)]
pub struct Contents {
    /// How many there are.
    pub count: u64,
    /// Whether routes were asked for.
    pub has_routes: bool,
    /// Whether they grow from the first to the last.
    pub is_rising: bool,
}

/// Takes the next maze.
pub type Push<'a> = &'a mut dyn FnMut(&Entry) -> Result<(), Error>;

impl Contents {
    /// Writes the mazes that `supply` gives, and ends the file. It returns notes, each once, on
    /// what the format has lost and on mazes that are too fine to print.
    pub fn write<E: From<Error>>(
        self,
        mut writer: Writer<impl Write>,
        supply: impl FnOnce(Push) -> Result<(), E>,
    ) -> Result<Vec<String>, E> {
        let (format, mut losses) = (writer.format(), Vec::new());
        writer.describe_origins(match format == Format::Pdf {
            true => small_print,
            false => command::for_file,
        });
        if self.has_routes {
            writer.expect_routes();
        }
        if self.is_rising {
            writer.expect_rise();
        }
        supply(&mut |entry| {
            for loss in format.losses(&entry.maze) {
                if !losses.contains(&loss) {
                    losses.push(loss);
                }
            }
            writer.push(entry)
        })?;
        let too_fine = writer.too_fine().map(|note| note.to_string());
        writer.finish()?;
        let lost = |loss| format!("{format} cannot hold {loss}; json keeps the ends as they are");
        Ok(losses.into_iter().map(lost).chain(too_fine).collect())
    }

    /// The same in memory: the file's bytes, and the notes.
    pub fn encode<E: From<Error>>(
        self,
        Output { format, style }: &Output,
        supply: impl FnOnce(Push) -> Result<(), E>,
    ) -> Result<(Vec<u8>, Vec<String>), E> {
        let mut bytes = Vec::new();
        let writer = Writer::new(*format, style, self.count, &Scratch::Memory, &mut bytes)?;
        let notes = self.write(writer, supply)?;
        Ok((bytes, notes))
    }
}

/// A booklet prints the whole command, for a reader who has only the page.
fn small_print(origin: &Origin) -> Vec<String> {
    [vec!["wallhug generate".into()], command::for_file(origin)].concat()
}
