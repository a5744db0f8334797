//! Tells the rows of a drawing from the titles and blank lines round them.

use super::{Line, titles::Fillers};
use crate::{Place, read::found::EndDoubt};

#[derive(Default)]
pub(super) struct Block<'a> {
    pub rows: Vec<Line<'a>>,
    titles: Vec<Line<'a>>,
}

impl Block<'_> {
    /// A title that seems to say where the ends are.
    pub fn doubt(&self) -> Option<EndDoubt> {
        const WORDS: [&str; 8] =
            ["start", "goal", "end", "exit", "entr", "finish", "target", "source"];
        let line = self.titles.iter().find(|line| {
            let text = line.text.to_lowercase();
            let numbers = text.split(|c: char| !c.is_ascii_digit()).filter(|run| !run.is_empty());
            let mut words = text.split(|c: char| !c.is_alphabetic());
            numbers.count() >= 2 && words.any(|word| WORDS.iter().any(|key| word.starts_with(key)))
        })?;
        let reason = "this line may place the ends, in a way that is unknown".into();
        let place = Some(Place::Text { line: line.number, column: 1 });
        Some(EndDoubt { reason, place, candidates: Vec::new() })
    }
}

/// The runs of lines between blank ones, each without the titles at its top and bottom.
pub(super) fn split<'a>(lines: &[Line<'a>]) -> Vec<Block<'a>> {
    let fillers = Fillers::of(lines);
    // Where space is floor, a line of spaces as long as the others is a row of floor.
    let mut widths = lines.iter().filter(|line| !line.is_blank()).map(|line| line.text.len());
    let width = widths.next().filter(|&first| widths.all(|width| width == first));
    let is_floor =
        |line: &Line| Some(line.text.len()) == width && line.text.bytes().all(|b| b == b' ');
    let (mut blocks, mut titles) = (Vec::new(), Vec::new());
    for mut rows in lines.split(|line| line.is_blank() && !is_floor(line)) {
        titles.extend(fillers.take_titles(&mut rows));
        if !rows.is_empty() {
            blocks.push(Block { rows: rows.to_vec(), titles: std::mem::take(&mut titles) });
        }
    }
    if let Some(last) = blocks.last_mut() {
        last.titles.append(&mut titles);
    }
    blocks
}

pub(super) fn join(blocks: Vec<Block>) -> Block {
    blocks.into_iter().fold(Block::default(), |mut all, block| {
        all.rows.extend(block.rows);
        all.titles.extend(block.titles);
        all
    })
}

/// The lines without a title on top, and with their blank lines.
pub(super) fn without_titles<'a>(mut lines: &[Line<'a>]) -> Vec<Line<'a>> {
    let (all, fillers) = (lines, Fillers::of(lines));
    fillers.take_titles(&mut lines);
    // A mask may itself be drawn in words.
    if lines.iter().all(Line::is_blank) { all } else { lines }.to_vec()
}
