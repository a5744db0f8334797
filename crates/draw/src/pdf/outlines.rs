//! Puts text that has been shaped into outlines on a page.

use pdf_writer::{Content, Name, Str, TextStr, types::TextRenderingMode};
use tiny_skia::{Path, PathSegment, Point};

use super::lettering::Face;

pub(super) fn write(content: &mut Content, text: &str, outlines: Option<&Path>, width: f32) {
    if let Some(outlines) = outlines {
        fill_outlines(content, outlines);
    }
    // Unseen letters carry the real ones, for searching and copying.
    let mut span = content.begin_marked_content_with_properties(Name(b"Span"));
    span.properties().actual_text(TextStr(text));
    drop(span);
    let stand_in = vec![b'x'; (width / Face::FIXED_WIDTH).max(1.0) as usize];
    content.begin_text().set_font(Face::Fixed.font(), 1.0);
    content.set_text_rendering_mode(TextRenderingMode::Invisible).show(Str(&stand_in));
    content.end_text().end_marked_content();
}

fn fill_outlines(content: &mut Content, outlines: &Path) {
    let mut last = Point::zero();
    for segment in outlines.segments() {
        let toward = |from: Point, to: Point| {
            Point::from_xy((from.x + 2.0 * to.x) / 3.0, (from.y + 2.0 * to.y) / 3.0)
        };
        let mut curve = |a: Point, b: Point, to: Point| {
            content.cubic_to(a.x, a.y, b.x, b.y, to.x, to.y);
            to
        };
        last = match segment {
            PathSegment::QuadTo(pull, to) => curve(toward(last, pull), toward(to, pull), to),
            PathSegment::CubicTo(a, b, to) => curve(a, b, to),
            PathSegment::LineTo(to) => curve(last, to, to),
            PathSegment::MoveTo(to) => {
                content.move_to(to.x, to.y);
                to
            }
            PathSegment::Close => last,
        };
    }
    content.fill_nonzero();
}
