//! Maps for the mms simulator: cells of four columns and two rows, where anything but a space is wall.

use wallhug_core::{Direction, Layout, Position, Shape};

use super::{marks::Ends, sheet::Sheet, symbols, weigh::Candidate};
use crate::read::{cells, found::Found, reading::Kind};

const PITCH: [u32; 2] = [4, 2];

/// `None` if anything but a mark stands inside a cell, or a wall is drawn in part.
pub(super) fn read(sheet: &Sheet) -> Option<Candidate> {
    let [across, down] = PITCH;
    let (right, bottom) = (sheet.width() - 1, sheet.height() - 1);
    let layout = Layout::new(Shape::Square, right / across, bottom / down).ok();
    let layout = layout.filter(|_| right % across == 0 && bottom % down == 0)?;
    let middle = |cell: Position| Position::new(cell.x * across + 2, cell.y * down + 1);
    let is_blank = |at: Position| sheet.get(at) == b' ';
    let is_even = |at: Position| {
        [Direction::Left, Direction::Right]
            .iter()
            .all(|&way| is_blank(at.step(way)) == is_blank(at))
    };
    let is_clear = |at: Position| {
        [Direction::Left, Direction::Right].iter().all(|&way| is_blank(at.step(way)))
            && (is_blank(at) || symbols::is_mark(sheet.name(sheet.get(at))))
    };
    let fits = |at: Position| {
        is_clear(at) && is_even(at.step(Direction::Up)) && is_even(at.step(Direction::Down))
    };
    if !layout.positions().map(middle).all(fits) {
        return None;
    }
    let is_wall = |cell, side: Direction| {
        let next = middle(cell).step(side);
        Ok(!is_blank(if matches!(side, Direction::Left | Direction::Right) {
            next.step(side)
        } else {
            next
        }))
    };
    let maze = cells::from_walls(layout, |_| true, is_wall).ok()?;
    let row =
        |y| (y * down + 1, (0..layout.width()).map(|x| sheet.get(middle((x, y).into()))).collect());
    let contents = sheet.coarser((0..layout.height()).map(row).collect(), across / 2, across);
    let mut symbols = contents.census();
    let marks = Ends::by_custom(&contents, &mut symbols).complete(&contents, &mut symbols);
    let found = Found {
        wall: Some("anything but a space".into()),
        ..Found::new(maze, Kind::LineArt, marks)
    };
    Some(Candidate::new(found)).filter(|candidate| candidate.has_border)
}
