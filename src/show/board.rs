//! Draws a view into a frame, as squares of one or two columns.

use wallhug_core::{Position, Spot};
use wallhug_draw::Role;
use wallhug_studio::show::{Label, Mosaic, Patch, View};

use super::style::{self, Style};
use crate::terminal::{Area, Frame};

/// A view, and how it is drawn.
pub struct Board<'a> {
    view: View<'a>,
    style: Style,
    /// Whether a square takes one column in place of two.
    is_narrow: bool,
    zoom: u32,
}

impl<'a> Board<'a> {
    /// Slanted and curved walls need the finest squares.
    pub fn new(view: View<'a>, style: Option<Style>) -> Self {
        let is_square = view.maze.tiles().is_some();
        let style = style.unwrap_or(if is_square { Style::Blocks } else { Style::Half });
        let zoom = *Mosaic::zooms(view.maze).start();
        Self { view, style, is_narrow: style == Style::Half, zoom }
    }

    /// The most compact way to draw, where the style leaves a choice.
    pub fn compact(view: View<'a>, style: Option<Style>) -> Self {
        let board = Self::new(view, style.or(Some(Style::Half)));
        Self { is_narrow: matches!(board.style, Style::Half | Style::Ascii), ..board }
    }

    /// Grows the maze for as long as all of it fits.
    pub fn grow(&mut self, columns: usize, rows: usize) {
        let fits = |&zoom: &u32| {
            let (width, height) = self.extent_at(zoom);
            width <= columns && height <= rows
        };
        self.zoom = Mosaic::zooms(self.view.maze).rfind(fits).unwrap_or(self.zoom);
    }

    /// The columns and rows that the whole maze takes.
    pub fn extent(&self) -> (usize, usize) {
        self.extent_at(self.zoom)
    }

    fn extent_at(&self, zoom: u32) -> (usize, usize) {
        let size = Mosaic::size(self.view.maze, zoom);
        ((size.x * self.columns()) as usize, size.y.div_ceil(self.squares_a_row()) as usize)
    }

    fn columns(&self) -> u32 {
        2 - u32::from(self.is_narrow)
    }

    fn squares_a_row(&self) -> u32 {
        1 + u32::from(self.style == Style::Half)
    }

    pub fn draw(&self, area: Area, frame: &mut Frame) {
        let (view, size) = (&self.view, Mosaic::size(self.view.maze, self.zoom));
        let (focus, is_walking) =
            (Mosaic::patch(view.maze, self.zoom, view.focus).middle(), view.walker.is_some());
        let shown = [area.width as u32 / self.columns(), area.height as u32 * self.squares_a_row()];
        let window = Patch {
            corner: Position::new(
                scroll(size.x, shown[0], focus.x, is_walking),
                scroll(size.y, shown[1], focus.y, is_walking),
            ),
            size: Position::new(shown[0].min(size.x), shown[1].min(size.y)),
        };
        let mosaic = Mosaic::new(view, self.zoom, window);
        let role = |x, y| mosaic.role(Position::new(window.corner.x + x, window.corner.y + y));
        for y in 0..window.size.y.div_ceil(self.squares_a_row()) {
            for x in 0..window.size.x {
                let glyphs = match self.style {
                    Style::Half => [style::halves(role(x, 2 * y), role(x, 2 * y + 1)); 2],
                    style => style.fill(role(x, y)),
                };
                for (column, glyph) in (0..self.columns()).zip(glyphs) {
                    frame.put(
                        area.left + (x * self.columns() + column) as usize,
                        area.top + y as usize,
                        glyph,
                    );
                }
            }
        }
        let width = (window.size.x * self.columns()) as usize;
        let mut page = Page { board: self, window, area: Area { width, ..area }, frame };
        let walker = view.walker.map(|(spot, _)| Mosaic::patch(view.maze, self.zoom, spot));
        for &(spot, patch) in mosaic.floors().iter().filter(|(_, patch)| Some(*patch) != walker) {
            page.inscribe(spot, patch);
        }
        if let Some((patch, (_, heading))) = walker.zip(view.walker) {
            page.write(&[self.style.arrow(heading)], patch, Role::Focus, self.columns());
        }
    }
}

/// The part of a frame that shows a window of a board.
struct Page<'a, 'b> {
    board: &'a Board<'b>,
    window: Patch,
    area: Area,
    frame: &'a mut Frame,
}

impl Page<'_, '_> {
    /// Writes a spot's sign and its label, as far as there is room.
    fn inscribe(&mut self, spot: Spot, patch: Patch) {
        let Board { view, style, .. } = self.board;
        let (role, room) = (view.role(spot), patch.size.x * self.board.columns());
        // A letter covers two of these squares, so only the goal is worth that.
        if *style == Style::Half && patch.size.y < 3 && role != Role::Goal {
            return;
        }
        let sign = style.sign(role);
        let label = if let Spot::Cell(at) = spot { view.label(at) } else { None };
        match label {
            // A program's text may cover one column of the next tile.
            Some(Label::Text(text)) => {
                let room = room.max(3);
                let cut = || text.chars().take(room as usize - 1).chain(['~']).collect();
                self.write(
                    &[if text.len() > room as usize { cut() } else { text.into() }],
                    patch,
                    role,
                    room,
                );
            }
            Some(label) => {
                let fitting =
                    label.lines().into_iter().take_while(|line| line.len() <= room as usize);
                let mut lines: Vec<_> = fitting.collect();
                // A number says "visited" as well as a dot does.
                lines.splice(..0, sign.filter(|sign| sign != "." || lines.is_empty()));
                self.write(&lines, patch, role, room);
            }
            None => self.write(sign.as_slice(), patch, role, room),
        }
    }

    /// Writes lines of at most `room` letters in the middle of a patch.
    fn write(&mut self, lines: &[String], patch: Patch, role: Role, room: u32) {
        let (board, area) = (self.board, self.area);
        let [columns, squares_a_row] = [board.columns(), board.squares_a_row()].map(i64::from);
        let rows = (i64::from(patch.size.y) / squares_a_row).max(1).min(lines.len() as i64);
        let left = (i64::from(patch.corner.x) - i64::from(self.window.corner.x)) * columns;
        let middle = i64::from(patch.middle().y) - i64::from(self.window.corner.y);
        for (y, line) in
            (middle.div_euclid(squares_a_row) - (rows - 1) / 2..).zip(&lines[..rows as usize])
        {
            let letters = line.chars().take(room as usize);
            let spare = (i64::from(patch.size.x) * columns - letters.clone().count() as i64).max(0);
            // Letters begin on a square, so that no wide one hides them.
            let indent = if board.style == Style::Squares { spare / 4 * 2 } else { spare / 2 };
            for (x, letter) in (left + indent..).zip(letters) {
                if (0..area.width as i64).contains(&x) && (0..area.height as i64).contains(&y) {
                    self.frame.put(
                        area.left + x as usize,
                        area.top + y as usize,
                        board.style.dress(letter, role),
                    );
                }
            }
        }
    }
}

/// The first square in view. It depends on the focus alone, so that going back gives the same
/// picture. A walker is followed step by step, and anything that jumps about in pages.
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
