//! What symbols usually mean. Every table of symbols stands here.

/// A symbol this high on the scale of [`wallness`] is wall, whatever else the file shows.
pub(super) const SOLID: i32 = 20;
/// From here up, a symbol is far more often an obstacle than a route.
pub(super) const OBSTACLE: i32 = 10;
/// From here up, a symbol is a wall in some drawings and a route or a mark in others.
pub(super) const HEAVY: i32 = 4;
/// The digit 1 and dark colours are wall a little more often than they are floor.
pub(super) const SLIGHT: i32 = 1;
/// From here down, a symbol is floor unless it forms the border.
pub(super) const PALE: i32 = -3;
/// A symbol this low is never wall, unless the user says so.
pub(super) const FLOOR: i32 = -20;

/// How strongly custom takes a symbol for wall, in points of oddness. It is 0 without a custom.
pub(super) fn wallness(name: &str) -> i32 {
    match name {
        "#" | "█" | "%" | "▓" | "▒" | "▉" | "▊" | "▇" | "🧱" => SOLID,
        "X" | "x" | "W" | "w" | "-1" | "✖" | "❌" => OBSTACLE,
        "■" | "⬛" | "◼" | "◾" => 7,
        "*" | "@" | "+" | "=" | "~" | "|" => HEAVY,
        "1" | "red" | "black" => SLIGHT,
        "O" | "o" | "○" | "green" | "white" => -2,
        "0" | "-" | "_" | "░" | "⬜" | "□" | "◻" | "◽" => PALE,
        " " | "." | "·" | "\t" | "・" => FLOOR,
        _ => 0,
    }
}

/// The symbol that a word in a table or an array stands for.
pub(super) fn spelled_out(word: &str) -> Option<&'static str> {
    const WORDS: [(&str, &[&str]); 6] = [
        ("1", &["true"]),
        ("0", &["false"]),
        ("#", &["wall"]),
        (".", &["path", "floor", "open", "empty", "free"]),
        ("S", &["start"]),
        ("E", &["end", "goal", "exit", "finish"]),
    ];
    let has = |words: &[&str]| words.iter().any(|known| known.eq_ignore_ascii_case(word));
    WORDS.iter().find(|(_, words)| has(words)).map(|&(symbol, _)| symbol)
}

/// The start marks in order of trust, in either case. One with a partner counts only beside it.
pub(super) const STARTS: [(&str, Option<&str>); 11] = [
    ROGUELIKE,
    ("S", None),
    ("A", Some("B")),
    ("P", None),
    ("A", None),
    ("@", None),
    ("E", Some("X")),
    ("I", Some("O")),
    ("<", Some(">")),
    ("yellow", Some("blue")),
    ("green", Some("red")),
];
/// The player and the stairs down. In such a map, letters are creatures that stand on the floor.
pub(super) const ROGUELIKE: (&str, Option<&str>) = ("@", Some(">"));
/// The goal marks, in either case, in two ranks. The second are as often treasure or obstacles.
pub(super) const GOALS: [&str; 2] = ["GEF", "$TXB"];
/// The goal marks that may stand more than once.
pub(super) const REPEATED_GOALS: &str = "GEF$";

/// How words that name an end begin: those for the start, then those for the goal.
pub(super) const END_WORDS: [&[&str]; 2] =
    [&["start", "entr", "source", "begin"], &["goal", "end", "exit", "finish", "target", "dest"]];

/// The letters for a move up, right, down and left.
pub(super) const MOVES: [&str; 2] = ["NESW", "URDL"];

/// What a mask leaves out. A mask's maze never changes, so this list does not follow [`wallness`].
pub(super) const UNMARKED: [&str; 8] = [" ", ".", "·", "-", "_", "0", "░", "⬜"];

const ARROWS: &str = "^v<>←↑→↓⇦⇧⇨⇩";
const DOTS: &str = ".·•∙⋅*oO+○●░";
/// What stands where the lines of line art meet.
pub(super) const POSTS: &str = "+o.";
/// What a line under a title is drawn with.
pub(super) const RULES: [char; 9] = ['=', '-', '~', '_', '*', '`', '─', '═', '━'];
pub(super) const COMMENTS: [&str; 6] = ["//", "/*", "#", ";", "%", "--"];
/// What begins a remark at the end of a row.
pub(super) const REMARKS: [&str; 3] = ["//", "<-", "←"];
pub(super) const QUOTES: [u8; 3] = *b"\"'`";

pub(super) fn is_comment(text: &str) -> bool {
    COMMENTS.iter().any(|leader| text.trim_start().starts_with(leader))
}

/// Whether a name is one character, and among these in either case.
pub(super) fn is_one_of(symbols: &str, name: &str) -> bool {
    letter(name).is_some_and(|letter| symbols.chars().any(|it| it.eq_ignore_ascii_case(&letter)))
}

pub(super) fn letter(name: &str) -> Option<char> {
    let mut letters = name.chars();
    letters.next().filter(|_| letters.next().is_none())
}

/// Whether a symbol usually marks an end, and is no usual wall.
pub(super) fn is_mark(name: &str) -> bool {
    let is_start = |&(start, partner): &(&str, Option<&str>)| {
        partner.is_none() && start.eq_ignore_ascii_case(name)
    };
    (STARTS.iter().any(is_start) || GOALS.iter().any(|goals| is_one_of(goals, name)))
        && wallness(name) <= 0
}

/// Whether drawings hold this symbol, whatever their wall and floor.
pub(super) fn is_drawn(symbol: char) -> bool {
    let mut bytes = [0; 4];
    let name = symbol.encode_utf8(&mut bytes);
    is_stroke(symbol) || is_arrow(symbol) || is_mark(name) || wallness(name) == SOLID
}

pub(super) fn is_arrow(symbol: char) -> bool {
    ARROWS.contains(symbol)
}

/// Whether people draw routes with this symbol.
pub(super) fn is_route(name: &str) -> bool {
    letter(name).is_some_and(|symbol| is_arrow(symbol) || DOTS.contains(symbol))
}

pub(super) fn is_rule(symbol: char) -> bool {
    RULES.contains(&symbol)
}

pub(super) const UP: u8 = 1;
pub(super) const RIGHT: u8 = 2;
pub(super) const DOWN: u8 = 4;
pub(super) const LEFT: u8 = 8;
pub(super) const ACROSS: u8 = LEFT | RIGHT;
pub(super) const UPRIGHT: u8 = UP | DOWN;

/// The directions in which a character's line leaves its middle.
pub(super) fn arms(symbol: char) -> u8 {
    match symbol {
        '-' | '_' | '=' | '─' | '━' | '═' | '–' | '—' | '‾' | '¯' => ACROSS,
        '|' | '│' | '┃' | '║' | '¦' => UPRIGHT,
        '┌' | '┏' | '╔' | '╭' | '╒' | '╓' => RIGHT | DOWN,
        '┐' | '┓' | '╗' | '╮' | '╕' | '╖' => LEFT | DOWN,
        '└' | '┗' | '╚' | '╰' | '╘' | '╙' => UP | RIGHT,
        '┘' | '┛' | '╝' | '╯' | '╛' | '╜' => UP | LEFT,
        '├' | '┣' | '╠' | '╞' | '╟' => UPRIGHT | RIGHT,
        '┤' | '┫' | '╣' | '╡' | '╢' => UPRIGHT | LEFT,
        '┬' | '┳' | '╦' | '╤' | '╥' => ACROSS | DOWN,
        '┴' | '┻' | '╩' | '╧' | '╨' => ACROSS | UP,
        '┼' | '╋' | '╬' | '╪' | '╫' => ACROSS | UPRIGHT,
        '╵' | '╹' => UP,
        '╶' | '╺' => RIGHT,
        '╷' | '╻' => DOWN,
        '╴' | '╸' => LEFT,
        _ => 0,
    }
}

/// Whether a character is a line, or the `+` where two meet.
pub(super) fn is_stroke(symbol: char) -> bool {
    symbol == '+' || arms(symbol) != 0
}
