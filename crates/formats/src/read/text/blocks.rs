//! Groups lines into blocks of rows, with the notes round them.

use super::{
    kinds::{LineKind, Lines},
    line::{Line, Row},
    split::Split,
};

/// Rows that follow each other.
#[derive(Clone)]
pub(super) struct Block<'a> {
    pub rows: Vec<Row<'a>>,
    pub split: Split,
    /// The words and figures round it.
    pub notes: Vec<Row<'a>>,
    /// What lies between it and the block before, if the two could be one maze.
    pub gap: Option<Gap<'a>>,
}

#[derive(Clone, Default)]
pub(super) struct Gap<'a> {
    /// The lines that are rows if the blocks are one maze.
    pub rows: Vec<Row<'a>>,
    /// The empty lines, each of which might have been a row of spaces.
    pub blanks: Vec<Row<'a>>,
}

impl Gap<'_> {
    /// Whether it holds a row of spaces.
    pub fn has_floor(&self) -> bool {
        self.rows.iter().any(|row| row.text.trim().is_empty())
    }
}

impl<'a> Block<'a> {
    pub fn new(rows: Vec<Row<'a>>, split: Split) -> Self {
        Self { rows, split, notes: Vec::new(), gap: None }
    }

    /// This block and the later ones, as one.
    pub fn joined<'b>(mut self, later: impl IntoIterator<Item = &'b Self>) -> Self
    where
        'a: 'b,
    {
        for block in later {
            self.rows.extend(block.gap.iter().flat_map(|gap| &gap.rows).chain(&block.rows));
            self.notes.extend(&block.notes);
        }
        self
    }
}

/// The blocks of a text, and its notes if it has no block.
pub(super) fn find<'a>(lines: &[Line<'a>], wall: Option<&str>) -> (Vec<Block<'a>>, Vec<Row<'a>>) {
    let sorted = Lines::new(lines, wall);
    let (kinds, split) = (sorted.kinds(), sorted.split);
    let (mut blocks, mut notes) = (Vec::<Block>::new(), Vec::new());
    let (mut gap, mut is_touching) = (Some(Gap::default()), false);
    for (index, (&line, &kind)) in lines.iter().zip(&kinds).enumerate() {
        let follows_row = index > 0 && matches!(kinds[index - 1], LineKind::Row(_));
        match (kind, blocks.last_mut()) {
            (LineKind::Row(text), Some(block)) if follows_row => {
                block.rows.push(Row { line, text })
            }
            (LineKind::Row(text), _) => {
                let (notes, gap) = (std::mem::take(&mut notes), gap.replace(Gap::default()));
                blocks.push(Block { rows: vec![Row { line, text }], split, notes, gap });
                is_touching = true;
            }
            (LineKind::Blank, last) => {
                // Notes straight under a block are its own, and any others introduce the next.
                if let Some(block) = last.filter(|_| std::mem::take(&mut is_touching)) {
                    block.notes.append(&mut notes);
                }
                gap.iter_mut().for_each(|gap| gap.blanks.push(line.into()));
            }
            (LineKind::MaybeRow, _) => gap.iter_mut().for_each(|gap| gap.rows.push(line.into())),
            (LineKind::Words, _) => notes.push(line.into()),
            (LineKind::Figures, _) => {
                notes.push(line.into());
                gap = None;
            }
        }
    }
    if let Some(last) = blocks.last_mut() {
        last.notes.append(&mut notes);
    }
    (blocks, notes)
}
