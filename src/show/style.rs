//! The letters and colours of each role, in each style.

use wallhug_core::{named_enum, replay::Mark};
use wallhug_draw::{Role, palette};

use crate::terminal::{Glyph, SQUARE};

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

    /// The two columns of a square, before anything is written on it.
    pub(super) fn fill(self, role: Role) -> [Glyph; 2] {
        match (self, pattern(role)) {
            _ if role == Role::Outside => [Glyph::plain(' '); 2],
            (Self::Squares, _) => [SQUARE, ' '].map(|letter| self.dress(letter, role)),
            (Self::Ascii, letter) | (_, letter @ ('!' | 'a'..='z')) => {
                [self.dress(letter, role); 2]
            }
            _ => [self.dress(' ', role); 2],
        }
    }

    /// The walker's letters, for a heading in degrees.
    pub(super) fn arrow(self, heading: f64) -> String {
        let arrows = match self {
            Self::Squares | Self::Half => ["^", "↗", ">", "↘", "v", "↙", "<", "↖"],
            Self::Blocks | Self::Ascii => ["^^", "/>", ">>", "\\>", "vv", "</", "<<", "<\\"],
        };
        self.spell(arrows[(heading / 45.0).round() as usize % arrows.len()])
    }

    /// What tells a role apart, where the lightness of its colour does not.
    pub(super) fn sign(self, role: Role) -> Option<String> {
        Some(self.spell(match role {
            Role::Start => "S",
            Role::Goal => "E",
            Role::Focus => "()",
            Role::Marked(Mark::Scouted | Mark::Frontier) => "o",
            Role::Marked(Mark::Once) => "1",
            Role::Marked(Mark::Twice) => "2",
            Role::Marked(Mark::Filled) => "x",
            Role::Marked(Mark::Route) => "*",
            Role::Marked(Mark::Trail) | Role::Visited(_) | Role::VisitedSlope(_)
                if self == Self::Ascii =>
            {
                "."
            }
            Role::Slope(steepness) if self == Self::Ascii => {
                if steepness > 2 {
                    "%%"
                } else {
                    ",,"
                }
            }
            Role::Water => "~",
            _ => return None,
        }))
    }

    /// The lesson keeps its square, and has one column for a sign.
    fn spell(self, sign: &str) -> String {
        match self {
            Self::Squares => [SQUARE].into_iter().chain(sign.chars().take(1)).collect(),
            _ => sign.into(),
        }
    }

    /// A letter as it shows on a role.
    pub(super) fn dress(self, letter: char, role: Role) -> Glyph {
        let (color, background) = match self {
            Self::Ascii => (None, None),
            Self::Squares => lesson_colors(role),
            Self::Blocks | Self::Half => (role.color().map(palette::ink_on), role.color()),
        };
        Glyph { color: color.filter(|_| letter != ' '), background, ..Glyph::plain(letter) }
    }
}

/// Two squares in one letter.
pub fn halves(upper: Role, lower: Role) -> Glyph {
    match (upper.color(), lower.color()) {
        (upper, lower) if upper == lower => Glyph { background: upper, ..Glyph::plain(' ') },
        (None, lower) => Glyph { color: lower, ..Glyph::plain('▄') },
        (upper, lower) => Glyph { color: upper, background: lower, ..Glyph::plain('▀') },
    }
}

/// The letter that covers a role's whole area.
fn pattern(role: Role) -> char {
    match role {
        Role::Wall | Role::Uncarved | Role::Island(0) => '#',
        Role::Fog => '~',
        Role::UnseenWall => ':',
        Role::HeldWall => '@',
        Role::FalseWall => '!',
        Role::Island(piece) => char::from(b'a' + ((piece - 1) % 26) as u8),
        _ => ' ',
    }
}

/// A square's colour and background. The lesson has four colours, and the others show against a dark
/// or a light ground. A background joins the squares of a wall or a trail where they are narrow.
fn lesson_colors(role: Role) -> (Option<u8>, Option<u8>) {
    const RED: u8 = 1;
    const GREEN: u8 = 2;
    const YELLOW: u8 = 3;
    const BLUE: u8 = 4;
    const MAGENTA: u8 = 5;
    const CYAN: u8 = 6;
    match role {
        Role::Wall | Role::Uncarved | Role::Island(0) => (Some(RED), Some(88)),
        Role::HeldWall => (Some(RED), Some(214)),
        Role::Island(_) | Role::FalseWall => (role.color(), role.color()),
        Role::UnseenWall => (Some(240), Some(240)),
        Role::Floor | Role::Start => (Some(GREEN), None),
        Role::Focus => (Some(YELLOW), Some(94)),
        Role::Goal => (Some(BLUE), Some(153)),
        Role::Marked(Mark::Route) => (Some(MAGENTA), Some(53)),
        Role::Marked(Mark::Trail | Mark::Once) => (Some(CYAN), Some(23)),
        _ => (role.color(), None),
    }
}
