//! The objects of a PDF file.

use std::io::Write;

use flate2::{Compression, write::ZlibEncoder};
use pdf_writer::{Filter, Finish, Name, Pdf, Rect, Ref, Stream, TextStr};

const CATALOG: Ref = Ref::new(1);
const PAGES: Ref = Ref::new(2);
/// All pages share one list of fonts, which is known only at the end.
const RESOURCES: Ref = Ref::new(3);
/// A fast level, since compressing is among the largest costs of a book.
const COMPRESSION: Compression = Compression::new(3);

pub(super) struct File {
    pub pdf: Pdf,
    next: Ref,
    pages: Vec<Ref>,
}

/// The name by which pages know a font.
pub(super) fn font_name(font: usize) -> String {
    format!("F{font}")
}

impl File {
    pub fn new() -> Self {
        Self { pdf: Pdf::new(), next: RESOURCES.next(), pages: Vec::new() }
    }

    pub fn new_id(&mut self) -> Ref {
        self.next.bump()
    }

    pub fn page_count(&self) -> usize {
        self.pages.len()
    }

    /// Adds compressed data. `describe` may add to its dictionary.
    pub fn add_stream(&mut self, data: &[u8], describe: impl FnOnce(&mut Stream)) -> Ref {
        let (id, mut encoder) = (self.new_id(), ZlibEncoder::new(Vec::new(), COMPRESSION));
        let packed = encoder.write_all(data).and_then(|()| encoder.finish());
        let packed = packed.expect("memory takes any write");
        describe(self.pdf.stream(id, &packed).filter(Filter::FlateDecode));
        id
    }

    pub fn add_page(&mut self, content: &[u8], [width, height]: [f64; 2]) {
        let (content, id) = (self.add_stream(content, |_| ()), self.new_id());
        let paper = Rect::new(0.0, 0.0, width as f32, height as f32);
        let mut page = self.pdf.page(id);
        page.parent(PAGES).media_box(paper).trim_box(paper).contents(content);
        page.pair(Name(b"Resources"), RESOURCES);
        self.pages.push(id);
    }

    /// Each font comes with its number.
    pub fn finish(mut self, fonts: &[(usize, Ref)], title: &str, author: Option<&str>) -> Vec<u8> {
        let mut resources = self.pdf.indirect(RESOURCES).dict();
        let mut names = resources.insert(Name(b"Font")).dict();
        for &(font, id) in fonts {
            names.pair(Name(font_name(font).as_bytes()), id);
        }
        names.finish();
        resources.finish();
        self.pdf.pages(PAGES).count(self.pages.len() as i32).kids(self.pages.iter().copied());
        self.pdf.catalog(CATALOG).pages(PAGES);
        let mut info = self.pdf.document_info(self.next);
        info.title(TextStr(title)).producer(TextStr("wallhug"));
        if let Some(author) = author {
            info.author(TextStr(author));
        }
        info.finish();
        self.pdf.finish()
    }
}
