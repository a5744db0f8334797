//! A drawing as SVG.

use std::{
    fmt::NumBuffer,
    io::{self, Write},
};

use crate::drawing::{Brush, Drawing};

/// Writes a whole file, with a path for each layer.
pub fn write(drawing: &Drawing, title: Option<&str>, out: &mut impl Write) -> io::Result<()> {
    let [width, height] = drawing.pixels();
    writeln!(
        out,
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}">"#
    )?;
    if let Some(title) = title {
        writeln!(out, "<title>{}</title>", escape(title))?;
    }
    if !drawing.is_transparent {
        writeln!(
            out,
            r#"<rect width="{width}" height="{height}" fill="{}"/>"#,
            drawing.background
        )?;
    }
    for layer in &drawing.layers {
        let stroke = |width: f64, cap, join| {
            let (color, width) = (layer.color, (width * drawing.scale * 100.0).round() / 100.0);
            format!(
                r#"fill="none" stroke="{color}" stroke-width="{width}" stroke-linecap="{cap}" stroke-linejoin="{join}""#
            )
        };
        let paint = match layer.brush {
            Brush::Fill => format!(r#"fill="{}""#, layer.color),
            Brush::Square(width) => stroke(width, "square", "miter"),
            Brush::Round(width) => stroke(width, "round", "round"),
        };
        // XML parsers refuse an attribute of more than ten million bytes.
        const LONGEST: usize = 1 << 20;
        let mut data = Vec::new();
        let mut flush = |data: &mut Vec<u8>| {
            write!(out, r#"<path {paint} d=""#)?;
            out.write_all(&std::mem::take(data))?;
            out.write_all(b"\"/>\n")
        };
        for line in layer.lines() {
            for (index, &point) in line.iter().enumerate() {
                let pixel = drawing.pixel(point);
                let add = |data: &mut Vec<u8>, command| {
                    push_number(data, command, pixel.x);
                    push_number(data, b' ', pixel.y);
                };
                if index > 0 {
                    add(&mut data, b'L');
                }
                let is_full =
                    data.len() > LONGEST && (index == 0 || !matches!(layer.brush, Brush::Fill));
                if is_full {
                    flush(&mut data)?;
                }
                if index == 0 || is_full {
                    add(&mut data, b'M');
                }
            }
        }
        flush(&mut data)?;
    }
    writeln!(out, "</svg>")
}

/// Two decimals at most, and many times faster than formatting a float.
fn push_number(data: &mut Vec<u8>, before: u8, number: f64) {
    let hundredths = (number * 100.0 + 0.5) as u64;
    data.push(before);
    data.extend_from_slice((hundredths / 100).format_into(&mut NumBuffer::new()).as_bytes());
    let [tenth, hundredth] = [hundredths / 10, hundredths].map(|n| b'0' + (n % 10) as u8);
    match (tenth, hundredth) {
        (b'0', b'0') => {}
        (_, b'0') => data.extend([b'.', tenth]),
        _ => data.extend([b'.', tenth, hundredth]),
    }
}

fn escape(text: &str) -> String {
    let is_forbidden = |c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}');
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace(is_forbidden, " ")
}
