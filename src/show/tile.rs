//! What a tile shows: its part in the picture, and that part's colour and letters.

use wallhug_core::replay::Mark;

use super::palette;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// Beyond a mask's outline.
    Outside,
    Fog,
    Wall,
    /// A wall that the walker has not seen.
    UnseenWall,
    /// The wall that a hand is on, or has followed.
    HeldWall,
    /// One of the connected pieces of wall, by its number.
    Island(u32),
    Floor,
    Marked(Mark),
    /// A passage that a program believes to be wall.
    FalseWall,
    Tinted([u8; 3]),
    /// Where a generator or a search is at work.
    Focus,
    Start,
    Goal,
    /// With its heading, in eighths of a turn.
    Walker(u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tile {
    pub role: Role,
    /// A program's own letters.
    pub label: Option<[u8; 2]>,
}

impl From<Role> for Tile {
    fn from(role: Role) -> Self {
        Self { role, label: None }
    }
}

impl Role {
    /// A place in the terminal's palette of 256.
    pub fn color(self) -> Option<u8> {
        const SHADES: [u8; 14] =
            [159, 153, 117, 111, 147, 183, 219, 218, 217, 223, 229, 193, 157, 158];
        const ISLANDS: [u8; 10] = [160, 28, 93, 166, 31, 163, 100, 57, 130, 36];
        Some(match self {
            Self::Outside => return None,
            Self::Fog => 244,
            Self::Wall | Self::Island(0) => 238,
            Self::UnseenWall => 250,
            Self::HeldWall => 202,
            Self::Island(piece) => ISLANDS[(piece - 1) as usize % ISLANDS.len()],
            Self::FalseWall => 199,
            Self::Tinted(color) => palette::nearest(color),
            Self::Focus | Self::Walker(_) => 220,
            Self::Start => 35,
            Self::Goal => 27,
            Self::Marked(Mark::Scouted) => 216,
            Self::Marked(Mark::Frontier) => 213,
            Self::Marked(Mark::Visited(distance)) => {
                SHADES[usize::from(distance) * SHADES.len() / 256]
            }
            Self::Marked(Mark::Filled | Mark::Twice) => 248,
            Self::Marked(Mark::Route) => 203,
            Self::Marked(Mark::Trail | Mark::Once) => 153,
            Self::Floor | Self::Marked(_) => 231,
        })
    }

    /// The lesson's four colours, and the others as they show against a dark or a light ground.
    pub fn square_color(self) -> Option<u8> {
        const RED: u8 = 1;
        const GREEN: u8 = 2;
        const YELLOW: u8 = 3;
        const BLUE: u8 = 4;
        const MAGENTA: u8 = 5;
        const CYAN: u8 = 6;
        match self {
            Self::Wall | Self::HeldWall | Self::Island(0) => Some(RED),
            Self::Floor | Self::Start => Some(GREEN),
            Self::Walker(_) | Self::Focus => Some(YELLOW),
            Self::Goal => Some(BLUE),
            Self::Marked(Mark::Route) => Some(MAGENTA),
            Self::Marked(Mark::Trail | Mark::Once) => Some(CYAN),
            Self::UnseenWall => Some(240),
            _ => self.color(),
        }
    }

    /// Letters that tell the roles apart without colour.
    pub fn letters(self) -> [u8; 2] {
        match self {
            Self::Wall | Self::Island(0) => *b"##",
            Self::Fog => *b"~~",
            Self::UnseenWall => *b"::",
            Self::HeldWall => *b"@@",
            Self::Island(piece) => [b'a' + ((piece - 1) % 26) as u8; 2],
            Self::FalseWall => *b"!!",
            Self::Focus => *b"()",
            Self::Start => *b"S ",
            Self::Goal => *b"E ",
            Self::Walker(heading) => *[b"^^", b"/>", b">>", b"\\>", b"vv", b"</", b"<<", b"<\\"]
                [usize::from(heading % 8)],
            Self::Marked(Mark::Scouted | Mark::Frontier) => *b"o ",
            Self::Marked(Mark::Visited(_) | Mark::Trail) => *b". ",
            Self::Marked(Mark::Once) => *b"1 ",
            Self::Marked(Mark::Twice) => *b"2 ",
            Self::Marked(Mark::Filled) => *b"x ",
            Self::Marked(Mark::Route) => *b"* ",
            Self::Outside | Self::Floor | Self::Marked(_) | Self::Tinted(_) => *b"  ",
        }
    }

    /// Whether a plain block of its colour says enough.
    pub fn is_plain(self) -> bool {
        matches!(self, Self::Wall | Self::Island(0) | Self::UnseenWall | Self::Fog)
    }
}
