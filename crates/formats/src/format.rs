use wallhug_core::{Shape, named_enum};

use crate::Error;

named_enum! {
    /// A format that can be written.
    pub enum Format {
        /// Tiles: `#` wall, space floor, `S` start, `E` goal, `.` route.
        Text = "text",
        /// Line art in `+---+`, which opens in mms.
        Ascii = "ascii",
        /// Line art in box-drawing characters.
        Unicode = "unicode",
        /// Our own format, which keeps everything.
        Json = "json",
        /// The same, a maze a line.
        Jsonl = "jsonl",
        /// A picture.
        Png = "png",
        /// A vector picture.
        Svg = "svg",
        /// A booklet to print.
        Pdf = "pdf",
        /// A Tiled map.
        Tmj = "tmj",
        /// A Graphviz graph.
        Dot = "dot",
        /// NumPy arrays.
        Npz = "npz",
    }
}

impl Format {
    /// The format that a file's extension names, in any letter case.
    pub fn from_extension(extension: &str) -> Option<Self> {
        match extension.to_ascii_lowercase().as_str() {
            "txt" => Some(Self::Text),
            "gv" => Some(Self::Dot),
            name => name.parse().ok(),
        }
    }

    /// Whether one file can hold several mazes.
    pub fn holds_many(self) -> bool {
        !matches!(self, Self::Json | Self::Png | Self::Svg | Self::Tmj | Self::Dot)
    }

    /// Whether its bytes are unfit for a terminal.
    pub fn is_binary(self) -> bool {
        matches!(self, Self::Png | Self::Pdf | Self::Npz)
    }

    /// Checks that this format can hold a shape; the error lists the formats that can.
    pub fn check_shape(self, shape: Shape) -> Result<(), Error> {
        const ANY_SHAPE: [Format; 6] =
            [Format::Png, Format::Svg, Format::Pdf, Format::Json, Format::Jsonl, Format::Dot];
        if shape == Shape::Square || ANY_SHAPE.contains(&self) {
            return Ok(());
        }
        let usable = ANY_SHAPE.map(Self::name).join(", ");
        Err(Error::Unwritable(format!(
            "{self} holds only square mazes; a {shape} maze can be written as {usable}"
        )))
    }
}
