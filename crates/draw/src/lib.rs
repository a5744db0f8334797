//! Turns a maze of any shape into a [`Drawing`], and renders that as SVG, PNG or PDF.
//!
//! ```
//! use wallhug_core::Point;
//! use wallhug_draw::{Brush, Color, Drawing, Layer, svg};
//!
//! let mut line = Layer::new(Color([0, 0, 0]), Brush::Round(0.1));
//! line.add([Point::new(0.0, 0.0), Point::new(2.0, 1.0)]);
//! let mut drawing = Drawing::new(Point::new(2.0, 1.0), 0.5, 10.0, Color([255; 3]));
//! drawing.layers.push(line);
//! let mut file = Vec::new();
//! svg::write(&drawing, None, &mut file)?;
//! assert!(String::from_utf8_lossy(&file).contains("M5 5L25 15"));
//! # Ok::<(), std::io::Error>(())
//! ```

#[cfg(feature = "captions")]
pub mod caption;
mod corridors;
mod drawing;
mod error;
#[cfg(feature = "gif")]
pub mod gif;
#[cfg(any(feature = "captions", feature = "text"))]
mod glyph;
mod maze;
pub mod palette;
mod paper;
#[cfg(feature = "pdf")]
pub mod pdf;
#[cfg(feature = "png")]
pub mod png;
#[cfg(any(feature = "gif", feature = "png", feature = "text"))]
mod raster;
pub mod ruler;
#[cfg(feature = "png")]
pub mod square_png;
mod style;
pub mod svg;
#[cfg(feature = "text")]
pub mod text;
mod theme;
mod walls;
pub mod weave;

pub use {
    drawing::{Brush, Drawing, Layer, Text},
    error::Error,
    paper::{Length, Paper, PerPage},
    style::{Background, Color, Look, Scale, Style, check_pixels},
    theme::{Ground, Role},
};
