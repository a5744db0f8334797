//! How a file is to look.

use wallhug_formats::{Background, Format, Style};

use super::{Options, parse, within};

/// A format, and a style that takes only the options that apply to it.
#[derive(Clone, Debug)]
pub struct Output {
    /// The format.
    pub format: Format,
    /// The style.
    pub style: Style,
}

/// The formats that an option of a style applies to. `style` has its value.
pub fn formats_for(option: &str, style: &Style) -> &'static [Format] {
    use Format::{Dot, Pdf, Png, Svg, Tmj};
    match option.replace('-', "").as_str() {
        // A page scales its mazes to fit, so there a cell's size only sets the walls' proportion.
        "cellsize" if style.wall_width.is_none() => &[Png, Svg, Tmj],
        "background" if style.is_transparent => &[Png, Svg],
        "cellsize" | "wallcolor" | "background" => &[Png, Svg, Pdf, Tmj],
        "wallwidth" | "look" => &[Png, Svg, Pdf],
        "routecolor" => &[Png, Svg, Pdf, Tmj, Dot],
        "startcolor" | "goalcolor" => &[Png, Svg, Pdf, Dot],
        "title" => &[Svg, Pdf],
        _ => &[Pdf],
    }
}

impl Output {
    /// The usual style, for a format.
    pub fn new(format: Format) -> Self {
        Self { format, style: Style::default() }
    }
}

impl Options for Output {
    fn set(&mut self, name: &str, value: &str) -> Result<bool, String> {
        /// In pixels.
        const LARGEST_CELL: u32 = 4096;
        let style = &mut self.style;
        match name {
            "cellsize" => style.cell_size = Some(within(value, LARGEST_CELL)?),
            "wallwidth" => style.wall_width = Some(within(value, LARGEST_CELL / 2)?),
            "wallcolor" => style.wall = parse(value)?,
            "routecolor" => style.route = parse(value)?,
            "startcolor" => style.start = parse(value)?,
            "goalcolor" => style.goal = parse(value)?,
            "background" => match parse(value)? {
                Background(Some(color)) => style.background = color,
                Background(None) => style.is_transparent = true,
            },
            "look" => style.look = parse(value)?,
            "title" => style.title = Some(value.into()),
            "author" => style.author = Some(value.into()),
            "paper" => style.paper = parse(value)?,
            "gutter" => style.gutter = parse(value)?,
            "perpage" => style.per_page = parse(value)?,
            "norecipe" => style.has_recipes = !parse::<bool>(value)?,
            _ => return Ok(false),
        }
        let formats = formats_for(name, style);
        if formats.contains(&self.format) {
            return Ok(true);
        }
        let names: Vec<_> = formats.iter().map(|format| format.name()).collect();
        Err(format!("it does not apply to {}, only to {}", self.format, names.join(", ")))
    }
}
