//! What is on one page.

use pdf_writer::{
    Content, Name, Str,
    types::{LineCapStyle, LineJoinStyle},
};
use wallhug_core::Point;

use super::{
    file::{File, font_name},
    typesetter::{LEADING, Line},
};
use crate::{
    drawing::{Brush, Drawing, Layer},
    style::Color,
};

/// Points are whole numbers of these to a cell or an em: short to write, and finer than a printer.
const STEPS: f64 = 1000.0;

#[derive(Default)]
pub(super) struct Page {
    drawings: Vec<(Drawing, Area)>,
    /// Each with the left end of its baseline.
    lines: Vec<(Line, [f64; 2])>,
}

#[derive(Clone, Copy)]
pub(super) struct Area {
    pub left: f64,
    pub top: f64,
    pub width: f64,
    pub height: f64,
}

/// Where a line lies across an area.
#[derive(Clone, Copy)]
pub(super) enum Align {
    Left,
    Middle,
    Right,
}

impl Area {
    /// What is left once so much is taken from the top and from the bottom.
    pub fn without(self, top: f64, bottom: f64) -> Self {
        Self { top: self.top + top, height: self.height - top - bottom, ..self }
    }

    /// The points to a cell, when a drawing is as large as fits.
    pub fn scale_of(self, drawing: &Drawing) -> f64 {
        (self.width / drawing.size.x).min(self.height / drawing.size.y)
    }
}

impl Page {
    /// Draws as large as fits in the middle of an area.
    pub fn draw(&mut self, drawing: Drawing, room: Area) {
        let scale = room.scale_of(&drawing);
        let (width, height) = (drawing.size.x * scale, drawing.size.y * scale);
        let (left, top) =
            (room.left + (room.width - width) / 2.0, room.top + (room.height - height) / 2.0);
        self.drawings.push((drawing, Area { left, top, width, height }));
    }

    /// Writes lines from the top of an area down, and gives the height that they take.
    pub fn write(
        &mut self,
        lines: impl IntoIterator<Item = Line>,
        area: Area,
        align: Align,
    ) -> f64 {
        let mut height = 0.0;
        for line in lines {
            let (spare, size) = (area.width - line.width, line.size);
            let indent = match align {
                Align::Left => 0.0,
                Align::Middle => spare / 2.0,
                Align::Right => spare,
            };
            self.lines.push((line, [area.left + indent, area.top + height + size]));
            height += size * LEADING;
        }
        height
    }

    pub fn add_to(self, file: &mut File, paper: [f64; 2]) {
        let mut content = Content::new();
        // A PDF measures upward from the bottom.
        content.transform([1.0, 0.0, 0.0, -1.0, 0.0, paper[1] as f32]);
        for (drawing, area) in &self.drawings {
            let cell = area.width / drawing.size.x;
            in_steps(&mut content, cell, [area.left, area.top], |content| draw(content, drawing));
        }
        for (line, origin) in &self.lines {
            in_steps(&mut content, line.size, *origin, |content| write(content, line));
        }
        file.add_page(&content.finish(), paper);
    }
}

/// Paints from an origin, in [`STEPS`] to a unit of so many points.
fn in_steps(content: &mut Content, unit: f64, origin: [f64; 2], paint: impl FnOnce(&mut Content)) {
    let step = unit / STEPS;
    content
        .save_state()
        .transform([step, 0.0, 0.0, step, origin[0], origin[1]].map(|it| it as f32));
    paint(content);
    content.restore_state();
}

fn steps(length: f64) -> f32 {
    (length * STEPS).round() as f32
}

fn write(content: &mut Content, Line { lettering, .. }: &Line) {
    paint(content, &lettering.outlines, |point| point);
    content.begin_text();
    for run in lettering.glyphs.chunk_by(|a, b| a.font == b.font) {
        content.set_font(Name(font_name(run[0].font).as_bytes()), STEPS as f32);
        for glyph in run {
            let Point { x, y } = glyph.origin;
            content.set_text_matrix([1.0, 0.0, 0.0, -1.0, steps(x), steps(y)]);
            content.show(Str(&glyph.code.to_be_bytes()));
        }
    }
    content.end_text();
}

fn draw(content: &mut Content, drawing: &Drawing) {
    // White on white paper would be an invisible object, which a print shop's check reports.
    if drawing.background != Color([255; 3]) {
        set_ink(content, drawing.background);
        content.rect(0.0, 0.0, steps(drawing.size.x), steps(drawing.size.y)).fill_nonzero();
    }
    drawing.layers.iter().for_each(|layer| paint(content, layer, |point| drawing.pixel(point)));
}

fn paint(content: &mut Content, layer: &Layer, place: impl Fn(Point) -> Point) {
    if layer.points.is_empty() {
        return;
    }
    let stroke = match layer.brush {
        Brush::Fill => None,
        Brush::Square(width) => {
            Some((width, LineCapStyle::ProjectingSquareCap, LineJoinStyle::MiterJoin))
        }
        Brush::Round(width) => Some((width, LineCapStyle::RoundCap, LineJoinStyle::RoundJoin)),
    };
    set_ink(content, layer.color);
    if let Some((width, cap, join)) = stroke {
        content.set_line_width(steps(width)).set_line_cap(cap).set_line_join(join);
    }
    for (index, &point) in layer.lines().flat_map(|line| line.iter().enumerate()) {
        let (add, point) =
            (if index == 0 { Content::move_to } else { Content::line_to }, place(point));
        add(content, steps(point.x), steps(point.y));
    }
    if stroke.is_some() {
        content.stroke()
    } else {
        content.fill_nonzero()
    };
}

/// A grey is given as one, so that a press prints it with black ink alone.
fn set_ink(content: &mut Content, Color(color): Color) {
    match color.map(|part| f32::from(part) / 255.0) {
        [r, g, b] if r == g && g == b => content.set_fill_gray(r).set_stroke_gray(r),
        [r, g, b] => content.set_fill_rgb(r, g, b).set_stroke_rgb(r, g, b),
    };
}
