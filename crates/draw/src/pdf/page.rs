//! What is on one page.

use krilla::{
    Document,
    color::{luma, rgb},
    geom::{Path, PathBuilder, Point, Rect, Transform},
    page::PageSettings,
    paint::{Fill, LineCap, LineJoin, Paint, Stroke},
    surface::Surface,
    text::TextDirection,
};

use super::typesetter::{LEADING, Line};
use crate::{
    drawing::{Brush, Drawing},
    style::Color,
};

/// A drawing's points are whole numbers of these to a cell: short to write, and finer than a printer.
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

    pub fn add_to(self, document: &mut Document, [width, height]: [f64; 2]) {
        let (width, height) = (width as f32, height as f32);
        let settings = PageSettings::from_wh(width, height).expect("the paper was checked");
        let mut page = document
            .start_page_with(settings.with_trim_box(Rect::from_xywh(0.0, 0.0, width, height)));
        let mut surface = page.surface();
        self.drawings.iter().for_each(|(drawing, area)| paint(&mut surface, drawing, *area));
        surface.set_stroke(None);
        surface.set_fill(Some(Fill { paint: ink(Color([0; 3])), ..Fill::default() }));
        for (line, [left, baseline]) in self.lines {
            for (text, font, is_backward, indent) in line.runs {
                let start = Point::from_xy((left + indent) as f32, baseline as f32);
                let direction = if is_backward {
                    TextDirection::RightToLeft
                } else {
                    TextDirection::LeftToRight
                };
                surface.draw_text(start, font, line.size as f32, &text, false, direction);
            }
        }
    }
}

fn paint(surface: &mut Surface, drawing: &Drawing, area: Area) {
    let step = (area.width / drawing.size.x / STEPS) as f32;
    surface.push_transform(&Transform::from_row(
        step,
        0.0,
        0.0,
        step,
        area.left as f32,
        area.top as f32,
    ));
    let steps = |length: f64| (length * STEPS).round() as f32;
    // White on white paper would be an invisible object, which a print shop's check reports.
    if drawing.background != Color([255; 3]) {
        let mut path = PathBuilder::new();
        let whole = Rect::from_xywh(0.0, 0.0, steps(drawing.size.x), steps(drawing.size.y));
        whole.into_iter().for_each(|whole| path.push_rect(whole));
        stroke_or_fill(surface, path.finish(), drawing.background, Brush::Fill);
    }
    for layer in &drawing.layers {
        let mut path = PathBuilder::new();
        for (index, &point) in layer.lines().flat_map(|line| line.iter().enumerate()) {
            let add = if index == 0 { PathBuilder::move_to } else { PathBuilder::line_to };
            let point = drawing.pixel(point);
            add(&mut path, steps(point.x), steps(point.y));
        }
        stroke_or_fill(surface, path.finish(), layer.color, layer.brush);
    }
    surface.pop();
}

fn stroke_or_fill(surface: &mut Surface, path: Option<Path>, color: Color, brush: Brush) {
    let stroke = |width: f64, line_cap, line_join| Stroke {
        paint: ink(color),
        width: (width * STEPS).round() as f32,
        line_cap,
        line_join,
        ..Stroke::default()
    };
    let stroke = match brush {
        Brush::Fill => None,
        Brush::Square(width) => Some(stroke(width, LineCap::Square, LineJoin::Miter)),
        Brush::Round(width) => Some(stroke(width, LineCap::Round, LineJoin::Round)),
    };
    surface.set_fill(stroke.is_none().then(|| Fill { paint: ink(color), ..Fill::default() }));
    surface.set_stroke(stroke);
    path.iter().for_each(|path| surface.draw_path(path));
}

/// A grey is given as one, so that a press prints it with black ink alone.
fn ink(Color([r, g, b]): Color) -> Paint {
    if r == g && g == b { luma::Color::new(r).into() } else { rgb::Color::new(r, g, b).into() }
}
