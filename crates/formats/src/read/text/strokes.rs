//! The characters that draw lines.

use super::Line;

pub(super) const UP: u8 = 1;
pub(super) const RIGHT: u8 = 2;
pub(super) const DOWN: u8 = 4;
pub(super) const LEFT: u8 = 8;
pub(super) const ACROSS: u8 = LEFT | RIGHT;
pub(super) const UPRIGHT: u8 = UP | DOWN;

/// The directions in which a character's line leaves its middle.
pub(super) fn arms(name: &str) -> u8 {
    const GLYPHS: [(&str, u8); 15] = [
        ("-_=─━═–—‾¯", ACROSS),
        ("|│┃║¦", UPRIGHT),
        ("┌┏╔╭╒╓", RIGHT | DOWN),
        ("┐┓╗╮╕╖", LEFT | DOWN),
        ("└┗╚╰╘╙", UP | RIGHT),
        ("┘┛╝╯╛╜", UP | LEFT),
        ("├┣╠╞╟", UPRIGHT | RIGHT),
        ("┤┫╣╡╢", UPRIGHT | LEFT),
        ("┬┳╦╤╥", ACROSS | DOWN),
        ("┴┻╩╧╨", ACROSS | UP),
        ("┼╋╬╪╫", ACROSS | UPRIGHT),
        ("╵╹", UP),
        ("╶╺", RIGHT),
        ("╷╻", DOWN),
        ("╴╸", LEFT),
    ];
    let found = name.chars().next().and_then(|c| GLYPHS.iter().find(|(all, _)| all.contains(c)));
    found.filter(|_| name.chars().count() == 1).map_or(0, |&(_, arms)| arms)
}

/// Whether lines run both ways, and make up much of the drawing. Naming a stroke as the wall
/// makes it tiles instead.
pub(super) fn is_line_art(lines: &[Line], wall: Option<&str>) -> bool {
    let (mut ways, mut strokes, mut symbols) = (0, 0, 0);
    for symbol in
        lines.iter().take(16).flat_map(|line| line.text.trim().matches(|c| c != ' ').take(64))
    {
        // Posts, filled cells and a drawn route say nothing either way.
        if !"+o#█.·*".contains(symbol) {
            let arms = arms(symbol);
            (ways, strokes, symbols) = (ways | arms, strokes + usize::from(arms != 0), symbols + 1);
        }
    }
    let names_a_stroke =
        wall.is_some_and(|wall| wall != "-1" && wall.matches(|_| true).any(|c| arms(c) != 0));
    ways & ACROSS != 0 && ways & UPRIGHT != 0 && strokes * 3 > symbols && !names_a_stroke
}
