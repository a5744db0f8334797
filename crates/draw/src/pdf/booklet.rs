//! Lays mazes out on numbered pages, with the answers at the back.

use pdf_writer::{Filter, Name, Pdf, Rect, Ref, TextStr};
use wallhug_core::{Maze, Path};

use super::{
    lettering::{Face, Lettering},
    page::{Area, Page},
};
use crate::{
    drawing::Drawing,
    error::Result,
    style::{Paper, PerPage, Style},
};

const MARGIN: f32 = 42.0;
const GUTTER: f32 = 18.0;
const SMALL_PRINT: f32 = 6.5;

/// A PDF in the making.
pub struct Booklet {
    style: Style,
    count: u64,
    added: u64,
    size: [f32; 2],
    pdf: Pdf,
    next_id: Ref,
    tree: Ref,
    lettering: Lettering,
    /// The puzzles, then the answers.
    parts: [Part; 2],
}

struct Part {
    columns: u64,
    rows: u64,
    /// The page being filled, and how many mazes it holds.
    open: Option<(Page, u64)>,
    pages: Vec<Ref>,
}

const PUZZLES: usize = 0;
const ANSWERS: usize = 1;

impl Booklet {
    /// Begins a booklet of `count` mazes.
    pub fn new(style: &Style, count: u64) -> Self {
        let grids = match style.per_page {
            PerPage::One => [(1, 1), (2, 2)],
            PerPage::Two => [(1, 2), (2, 3)],
            PerPage::Four => [(2, 2), (3, 3)],
            PerPage::Six => [(2, 3), (3, 4)],
        };
        let size = match style.paper {
            Paper::A4 => [595.28, 841.89],
            Paper::Letter => [612.0, 792.0],
        };
        let part = |(columns, rows)| Part { columns, rows, open: None, pages: Vec::new() };
        let (pdf, lettering) = (Pdf::new(), Lettering::default());
        let (tree, next_id, parts) = (Ref::new(1), Ref::new(2), grids.map(part));
        Self { style: style.clone(), count, added: 0, size, pdf, next_id, tree, lettering, parts }
    }

    /// Adds a puzzle with some small print under it, and its answer if there is a route. The
    /// small print is broken into lines only between its phrases.
    pub fn push(
        &mut self,
        maze: &Maze,
        route: Option<&Path>,
        small_print: &[String],
    ) -> Result<()> {
        self.added += 1;
        self.place(PUZZLES, &Drawing::puzzle(maze, None, &self.style)?, small_print)?;
        match route {
            Some(route) => {
                self.place(ANSWERS, &Drawing::puzzle(maze, Some(route), &self.style)?, &[])
            }
            None => Ok(()),
        }
    }

    fn place(&mut self, part: usize, drawing: &Drawing, small_print: &[String]) -> Result<()> {
        let Part { columns, rows, .. } = self.parts[part];
        let (mut page, slot) = match self.parts[part].open.take() {
            Some(open) => open,
            None => (self.begin_page(part)?, 0),
        };
        let [width, height] = self.size;
        let top = MARGIN + if part == ANSWERS || self.style.title.is_some() { 34.0 } else { 0.0 };
        let pitch = (width - 2.0 * MARGIN + GUTTER) / columns as f32;
        let drop = (height - top - MARGIN - 10.0 + GUTTER) / rows as f32;
        let (left, top) =
            (MARGIN + pitch * (slot % columns) as f32, top + drop * (slot / columns) as f32);
        let (width, height) = (pitch - GUTTER, drop - GUTTER);

        let per_line = (width / (Face::FIXED_WIDTH * SMALL_PRINT)) as usize;
        let lines = wrap(small_print, per_line);
        let (heading, footing) =
            (16.0, (SMALL_PRINT + 2.0) * lines.len().next_multiple_of(3) as f32);
        let room = Area { left, top: top + heading, width, height: height - heading - footing };
        let used = page.draw(drawing, room);
        let name = format!("Maze {}", self.added);
        page.write(&self.lettering.line(&name, Face::Bold)?, [left, used.top - 5.0], 11.0, width);
        for (index, line) in (1u16..).zip(&lines) {
            let baseline = used.top + used.height + (SMALL_PRINT + 2.0) * f32::from(index);
            let line = self.lettering.line(line, Face::Fixed)?;
            page.write(&line, [left, baseline], SMALL_PRINT, width);
        }
        self.parts[part].open = Some((page, slot + 1));
        if slot + 1 == columns * rows {
            self.end_page(part);
        }
        Ok(())
    }

    fn begin_page(&mut self, part: usize) -> Result<Page> {
        let [width, height] = self.size;
        let mut page = Page::new(height);
        let title = match (&self.style.title, part) {
            (Some(title), ANSWERS) => format!("{title}: answers"),
            (None, ANSWERS) => "Answers".into(),
            (title, _) => title.clone().unwrap_or_default(),
        };
        let title = self.lettering.line(&title, Face::Bold)?;
        page.write(&title, [MARGIN, MARGIN + 18.0], 20.0, width - 2.0 * MARGIN);
        let puzzles = &self.parts[PUZZLES];
        let before = self.count.div_ceil(puzzles.columns * puzzles.rows) * part as u64;
        let number = (before + self.parts[part].pages.len() as u64 + 1).to_string();
        let number = self.lettering.line(&number, Face::Fixed)?;
        page.write(
            &number,
            [(width - 9.0 * number.width) / 2.0, height - MARGIN + 10.0],
            9.0,
            width,
        );
        Ok(page)
    }

    fn end_page(&mut self, part: usize) {
        let Some((page, _)) = self.parts[part].open.take() else { return };
        let (id, contents) = (self.next_id.bump(), self.next_id.bump());
        let packed = miniz_oxide::deflate::compress_to_vec_zlib(&page.finish(), 1);
        self.pdf.stream(contents, &packed).filter(Filter::FlateDecode);
        self.pdf.page(id).parent(self.tree).contents(contents);
        self.parts[part].pages.push(id);
    }

    /// The bytes of the file.
    pub fn finish(mut self) -> Vec<u8> {
        self.end_page(PUZZLES);
        self.end_page(ANSWERS);
        let fonts = [Face::Bold, Face::Fixed].map(|face| (face.font(), self.next_id.bump()));
        for (font, id) in fonts {
            self.pdf.type1_font(id).base_font(font).encoding_predefined(Name(b"WinAnsiEncoding"));
        }
        let pages: Vec<_> = self.parts.iter().flat_map(|part| part.pages.iter().copied()).collect();
        (self.pdf.pages(self.tree).count(pages.len() as i32).kids(pages))
            .media_box(Rect::new(0.0, 0.0, self.size[0], self.size[1]))
            .resources()
            .fonts()
            .pairs(fonts);
        self.pdf.catalog(self.next_id.bump()).pages(self.tree);
        let title = TextStr(self.style.title.as_deref().unwrap_or("Mazes"));
        self.pdf.document_info(self.next_id.bump()).title(title).producer(TextStr("wallhug"));
        self.pdf.finish()
    }
}

fn wrap(phrases: &[String], width: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for phrase in phrases {
        match lines.last_mut() {
            Some(line) if line.len() + phrase.len() < width => line.extend([" ", phrase]),
            _ => lines.push(phrase.clone()),
        }
    }
    lines
}
