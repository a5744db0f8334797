//! Draws tiles into a frame.

use wallhug_core::{Position, named_enum};

use super::{
    palette,
    tile::{Role, Tile},
};
use crate::terminal::{Area, Frame, Glyph, SQUARE};

named_enum! {
    /// How tiles are drawn in a terminal.
    pub enum Style {
        /// The lesson's coloured squares.
        Squares = "squares",
        /// Two columns of background colour.
        Blocks = "blocks",
        /// One column and half a row.
        Half = "half",
        /// Two letters, without colour.
        Ascii = "ascii",
    }
}

impl Style {
    /// The style that was asked for, or else the one without colour if colour is unwanted.
    pub fn chosen(wanted: Option<Self>) -> Option<Self> {
        let is_plain = std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
        wanted.or(is_plain.then_some(Self::Ascii))
    }
}

/// A picture of tiles, and the one to keep in view.
pub struct Board<'a> {
    pub size: Position,
    pub focus: Position,
    /// Whether the focus moves a tile at a time. Otherwise the view follows it in pages.
    pub is_walking: bool,
    pub tile: Box<dyn Fn(Position) -> Tile + 'a>,
}

/// A style, and whether each tile takes one column in place of two.
#[derive(Clone, Copy)]
pub struct Pen {
    style: Style,
    is_narrow: bool,
}

impl Pen {
    pub fn new(style: Option<Style>) -> Self {
        let style = style.unwrap_or(Style::Blocks);
        Self { style, is_narrow: style == Style::Half }
    }

    /// The most compact way to draw, where the style leaves a choice.
    pub fn compact(style: Option<Style>) -> Self {
        match style {
            None => Self::new(Some(Style::Half)),
            Some(style) => Self { style, is_narrow: matches!(style, Style::Half | Style::Ascii) },
        }
    }

    fn columns(self) -> usize {
        2 - usize::from(self.is_narrow)
    }

    fn tiles_a_row(self) -> usize {
        1 + usize::from(self.style == Style::Half)
    }

    /// The columns and rows that a whole board takes.
    pub fn extent(self, size: Position) -> (usize, usize) {
        (size.x as usize * self.columns(), (size.y as usize).div_ceil(self.tiles_a_row()))
    }

    pub fn draw(self, board: &Board, area: Area, frame: &mut Frame) {
        let view =
            [area.width / self.columns(), area.height * self.tiles_a_row()].map(|n| n as u32);
        let left = scroll(board.size.x, view[0], board.focus.x, board.is_walking);
        let top = scroll(board.size.y, view[1], board.focus.y, board.is_walking);
        let tile = |x: usize, y: usize| {
            let at = Position::new(left + x as u32, top + y as u32);
            if at.y < board.size.y { (board.tile)(at) } else { Role::Outside.into() }
        };
        for y in 0..area.height.min(self.extent(board.size).1) {
            for x in 0..view[0].min(board.size.x) as usize {
                let glyphs = match self.style {
                    Style::Half => [halves(tile(x, 2 * y).role, tile(x, 2 * y + 1).role); 2],
                    style => pair(tile(x, y), style),
                };
                for (column, glyph) in glyphs.into_iter().take(self.columns()).enumerate() {
                    frame.put(area.left + x * self.columns() + column, area.top + y, glyph);
                }
            }
        }
    }
}

/// The first tile in view. It depends on the focus alone, so that going back gives the same picture.
fn scroll(size: u32, view: u32, focus: u32, is_walking: bool) -> u32 {
    let hidden = size.saturating_sub(view);
    // Where only the border is cut off, holding still is worth more.
    if hidden <= 2 {
        let first = hidden / 2;
        return first.clamp((focus + 1).saturating_sub(view).min(focus), focus);
    }
    let page = if is_walking { 1 } else { (view * 2 / 3).max(1) };
    (focus / page * page + page / 2).saturating_sub(view / 2).min(hidden)
}

fn pair(Tile { role, label }: Tile, style: Style) -> [Glyph; 2] {
    let letters = label.unwrap_or(role.letters()).map(char::from);
    match (style, role.color()) {
        (Style::Squares, Some(_)) if label.is_none() => {
            let cue = if role.is_plain() { ' ' } else { letters[0] };
            let dress = |letter| Glyph {
                color: role.square_color().filter(|_| letter != ' '),
                ..Glyph::plain(letter)
            };
            [dress(SQUARE), dress(cue)]
        }
        (Style::Squares, _) => {
            letters.map(|letter| Glyph { color: role.square_color(), ..Glyph::plain(letter) })
        }
        (Style::Ascii, _) | (_, None) => letters.map(Glyph::plain),
        (_, Some(color)) => letters
            .map(|letter| on(color, if role.is_plain() && label.is_none() { ' ' } else { letter })),
    }
}

fn on(background: u8, letter: char) -> Glyph {
    let color = (letter != ' ').then(|| palette::ink_on(background));
    Glyph { color, background: Some(background), ..Glyph::plain(letter) }
}

fn halves(upper: Role, lower: Role) -> Glyph {
    // These two get a whole letter, so that colour is not their only sign.
    let walker = [upper, lower].into_iter().find(|role| matches!(role, Role::Walker(_)));
    if let Some(role) = walker.or([upper, lower].into_iter().find(|&role| role == Role::Goal)) {
        return on(role.color().unwrap_or_default(), role.letters()[0].into());
    }
    match (upper.color(), lower.color()) {
        (upper, lower) if upper == lower => Glyph { background: upper, ..Glyph::plain(' ') },
        (None, lower) => Glyph { color: lower, ..Glyph::plain('▄') },
        (upper, lower) => Glyph { color: upper, background: lower, ..Glyph::plain('▀') },
    }
}
