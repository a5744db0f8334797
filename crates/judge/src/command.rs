//! The lines that a mouse program prints.

use crate::figures::Figure;

/// One command of the protocol. Headings and turns count eighths of a circle, clockwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Command {
    /// `mazeWidth`.
    Width,
    /// `mazeHeight`.
    Height,
    /// A sensor, at an angle from straight ahead, that looks so many half steps far.
    Sense(u8, i64),
    /// A move of so many half steps.
    Move(i64),
    /// A turn.
    Turn(u8),
    /// `wasReset`.
    WasReset,
    /// `ackReset`.
    Reset,
    /// `getStat`.
    Get(Figure),
    /// Drawing on the cell at `x` and `y`, counted from the bottom left, or on every cell.
    Draw(Option<[i32; 2]>, Drawing),
}

/// What a program draws for people to see. It changes nothing else.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Drawing {
    /// Shows or hides the wall on the north, east, south or west side, which are 0 to 3.
    Wall(u8, bool),
    /// A colour, or none.
    Color(Option<[u8; 3]>),
    /// Printable ASCII, padded with zeros.
    Text([u8; 10]),
}

impl Command {
    /// `None` for a line that is no command, which gets no reply.
    pub fn parse(line: &str) -> Option<Self> {
        let mut words = line.split(' ').filter(|word| !word.is_empty());
        let name = words.next()?;
        if name == "setText" {
            let mut parts = line.splitn(4, ' ').skip(1);
            let cell = cell(parts.next()?, parts.next()?)?;
            return Some(Self::Draw(Some(cell), Drawing::Text(label(parts.next()?))));
        }
        let arguments = [words.next(), words.next(), words.next(), words.next()];
        let count =
            || arguments[0].map_or(1, |word| word.trim().parse::<i32>().map_or(0, i64::from));
        let sense = |angle| Self::Sense(angle, count().max(1));
        let draw = |x, y, drawing| Some(Self::Draw(Some(cell(x, y)?), drawing));
        Some(match (name, arguments) {
            ("wallFront", [_, None, ..]) => sense(0),
            ("wallFrontRight", [_, None, ..]) => sense(1),
            ("wallRight", [_, None, ..]) => sense(2),
            ("wallBackRight", [_, None, ..]) => sense(3),
            ("wallBack", [_, None, ..]) => sense(4),
            ("wallBackLeft", [_, None, ..]) => sense(5),
            ("wallLeft", [_, None, ..]) => sense(6),
            ("wallFrontLeft", [_, None, ..]) => sense(7),
            ("moveForward", [_, None, ..]) => Self::Move(2 * count()),
            ("moveForwardHalf", [_, None, ..]) => Self::Move(count()),
            ("turnRight45", [None, ..]) => Self::Turn(1),
            ("turnRight" | "turnRight90", [None, ..]) => Self::Turn(2),
            ("turnLeft" | "turnLeft90", [None, ..]) => Self::Turn(6),
            ("turnLeft45", [None, ..]) => Self::Turn(7),
            ("mazeWidth", [None, ..]) => Self::Width,
            ("mazeHeight", [None, ..]) => Self::Height,
            ("wasReset", [None, ..]) => Self::WasReset,
            ("ackReset", [None, ..]) => Self::Reset,
            ("getStat", [Some(figure), None, ..]) => {
                Self::Get(*Figure::ALL.iter().find(|known| known.name() == figure)?)
            }
            ("setWall" | "clearWall", [Some(x), Some(y), Some(side), None]) => {
                let side = ["n", "e", "s", "w"].iter().position(|&known| known == side)?;
                draw(x, y, Drawing::Wall(side as u8, name == "setWall"))?
            }
            ("setColor", [Some(x), Some(y), Some(letter), None]) => {
                draw(x, y, Drawing::Color(Some(color(letter)?)))?
            }
            ("clearColor", [Some(x), Some(y), None, _]) => draw(x, y, Drawing::Color(None))?,
            ("clearText", [Some(x), Some(y), None, _]) => draw(x, y, Drawing::Text([0; 10]))?,
            ("clearAllColor", [None, ..]) => Self::Draw(None, Drawing::Color(None)),
            ("clearAllText", [None, ..]) => Self::Draw(None, Drawing::Text([0; 10])),
            _ => return None,
        })
    }
}

fn cell(x: &str, y: &str) -> Option<[i32; 2]> {
    Some([x.parse().ok()?, y.parse().ok()?])
}

fn label(text: &str) -> [u8; 10] {
    let mut label = [0; 10];
    for (byte, letter) in label.iter_mut().zip(text.chars()) {
        *byte = if matches!(letter, ' '..='~') { letter as u8 } else { b'?' };
    }
    label
}

fn color(letter: &str) -> Option<[u8; 3]> {
    Some(match letter {
        "k" => [0, 0, 0],
        "b" => [60, 90, 230],
        "a" => [175, 175, 175],
        "c" => [0, 200, 200],
        "g" => [0, 190, 0],
        "o" => [255, 140, 0],
        "r" => [220, 40, 40],
        "w" => [255, 255, 255],
        "y" => [220, 220, 0],
        "B" => [0, 0, 130],
        "C" => [0, 100, 100],
        "A" => [90, 90, 90],
        "G" => [0, 100, 0],
        "O" => [150, 75, 0],
        "V" => [90, 0, 130],
        "R" => [130, 0, 0],
        "Y" => [130, 130, 0],
        _ => return None,
    })
}
