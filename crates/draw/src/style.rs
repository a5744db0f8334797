use std::{fmt, str::FromStr, sync::Arc};

use wallhug_core::{Layout, MAX_CELLS, Shape, Unit, named_enum};

use crate::{
    error::{Error, Result},
    paper::{Length, Paper, PerPage},
};

/// How pictures and booklets look.
#[derive(Clone, Debug, PartialEq)]
pub struct Style {
    /// Pixels from one cell or tile to the next. By default large mazes get smaller cells.
    /// In a Tiled map it is the side of a tile.
    pub cell_size: Option<u32>,
    /// Pixels across a wall between cells. The default is an eighth of a cell.
    pub wall_width: Option<u32>,
    /// The floor and the margin.
    pub background: Color,
    /// Whether a PNG or an SVG leaves the background out. Rounded corridors keep their floor.
    pub is_transparent: bool,
    /// Walls, or rounded corridors.
    pub look: Look,
    /// The walls.
    pub wall: Color,
    /// The route.
    pub route: Color,
    /// The square on the start.
    pub start: Color,
    /// The diamond on each goal.
    pub goal: Color,
    /// The heading of each page of a booklet, and the title of an SVG.
    pub title: Option<String>,
    /// The name on a booklet's title page.
    pub author: Option<String>,
    /// A TrueType or OpenType file for a booklet's text, in place of the font that is built in.
    pub font: Option<Arc<[u8]>>,
    /// More margin on the side of each page that is bound.
    pub gutter: Length,
    /// Whether a booklet gives the command that makes each maze.
    pub has_recipes: bool,
    /// The size of a booklet's pages.
    pub paper: Paper,
    /// How many mazes share a page.
    pub per_page: PerPage,
}

impl Default for Style {
    fn default() -> Self {
        Self {
            cell_size: None,
            wall_width: None,
            background: Color([0xff, 0xff, 0xff]),
            wall: Color([0x1f, 0x23, 0x28]),
            route: Color([0x2f, 0x81, 0xf7]),
            start: Color([0x1a, 0xb0, 0x4b]),
            goal: Color([0xe5, 0x32, 0x2d]),
            is_transparent: false,
            look: Look::Walls,
            title: None,
            author: None,
            font: None,
            gutter: Length::default(),
            has_recipes: true,
            paper: Paper::A4,
            per_page: PerPage::One,
        }
    }
}

/// A style's sizes for one maze, in pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scale {
    /// From one cell or tile to the next.
    pub cell: u32,
    /// Across a wall.
    pub wall: u32,
    /// Around the maze.
    pub margin: u32,
}

impl Style {
    /// The sizes for one maze, with the defaults filled in.
    pub fn scale(&self, layout: &Layout, unit: Unit) -> Result<Scale> {
        self.scale_from(layout, unit, 1)
    }

    /// The same, where a cell needs so many pixels unless the style says.
    pub(crate) fn scale_from(&self, layout: &Layout, unit: Unit, smallest: u32) -> Result<Scale> {
        const FITS_A_SLIDE: f64 = 2400.0;
        let (least, most) = match (layout.shape(), unit) {
            (Shape::Square, Unit::Tile) => (1, 20),
            (Shape::Square, Unit::Cell) => (2, 40),
            (Shape::Hex | Shape::Triangle | Shape::Circle, _) => (6, 40),
        };
        let extent = layout.extent();
        let fitting =
            ((FITS_A_SLIDE / extent.x.max(extent.y)) as u32).clamp(least.max(smallest), most);
        let roomy = self.wall_width.filter(|_| unit == Unit::Cell).unwrap_or(0).saturating_mul(2);
        let cell = self.cell_size.unwrap_or(fitting.max(roomy));
        let wall = match unit {
            Unit::Cell => self.wall_width.unwrap_or((cell / 8).max(1)),
            Unit::Tile => cell,
        };
        if wall == 0 || (unit == Unit::Cell && wall >= cell) {
            return Err(Error::Undrawable(format!(
                "a cell of {cell} pixels cannot have walls of {wall}: a wall needs at least one \
                 pixel, and so does the corridor"
            )));
        }
        Ok(Scale { cell, wall, margin: if cell > 2 { cell / 2 } else { 0 } })
    }
}

/// Checks a picture's size against the limit.
pub fn check_pixels(width: u64, height: u64) -> Result<(u32, u32), String> {
    match u128::from(width) * u128::from(height) {
        0 => Err("the picture has no pixels".into()),
        pixels if pixels > MAX_CELLS.into() => Err(format!(
            "a picture of {width}x{height} has {pixels} pixels, more than the limit of {MAX_CELLS}"
        )),
        _ => Ok((width as u32, height as u32)),
    }
}

named_enum! {
    /// How a maze is drawn.
    #[derive(Default)]
    pub enum Look {
        /// A line for each wall.
        #[default]
        Walls = "walls",
        /// A rounded path for each passage.
        Corridors = "corridors",
    }
}

/// Red, green and blue. It parses from `#rrggbb`, `#rgb` or a common name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Color(pub [u8; 3]);

impl Color {
    /// With a share of another colour in it.
    pub(crate) fn mixed(self, other: Self, share: f64) -> Self {
        Self([0, 1, 2].map(|part| {
            (f64::from(self.0[part]) * (1.0 - share) + f64::from(other.0[part]) * share) as u8
        }))
    }
}

const NAMES: [(&str, &str); 14] = [
    ("black", "000000"),
    ("white", "ffffff"),
    ("gray", "808080"),
    ("grey", "808080"),
    ("red", "ff0000"),
    ("orange", "ffa500"),
    ("yellow", "ffff00"),
    ("green", "008000"),
    ("teal", "008080"),
    ("blue", "0000ff"),
    ("navy", "000080"),
    ("purple", "800080"),
    ("pink", "ffc0cb"),
    ("brown", "a52a2a"),
];

impl FromStr for Color {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let named = NAMES.iter().find(|(name, _)| name.eq_ignore_ascii_case(text));
        let hex = named.map_or(text.trim_prefix('#'), |(_, hex)| hex);
        let digits: Option<Vec<_>> = hex.chars().map(|c| Some(c.to_digit(16)? as u8)).collect();
        match digits.as_deref() {
            Some(&[r, g, b]) => Ok(Self([r, g, b].map(|digit| digit * 17))),
            Some(six) if six.len() == 6 => Ok(Self([0, 2, 4].map(|i| six[i] * 16 + six[i + 1]))),
            _ => Err(Error::Unreadable(format!(
                "{text:?} is no colour; write #rrggbb, #rgb or one of {}",
                NAMES.map(|(name, _)| name).join(", ")
            ))),
        }
    }
}

/// A colour, or none. It parses as a [`Color`] does, and from `transparent` or `none`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Background(pub Option<Color>);

impl FromStr for Background {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let is_clear = ["transparent", "none"].iter().any(|name| name.eq_ignore_ascii_case(text));
        Ok(Self(if is_clear { None } else { Some(text.parse()?) }))
    }
}

impl fmt::Display for Color {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [r, g, b] = self.0;
        write!(f, "#{r:02x}{g:02x}{b:02x}")
    }
}
