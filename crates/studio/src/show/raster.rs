//! A lane of a large maze as pixels, of which only those that have changed are painted again.

use std::ops::Range;

use wallhug_core::{Maze, Point, Position, Spot, Unit};
use wallhug_draw::palette;

use super::{
    mosaic::{Mosaic, Patch},
    timeline::Show,
    view::View,
};

/// A pixel for each square of a [`Mosaic`].
pub struct Raster {
    /// The columns and rows.
    pub size: Position,
    /// Red, green, blue and alpha, row by row.
    pub pixels: Vec<u8>,
    /// The corners of the rectangle of the page that it covers.
    pub corners: [Point; 2],
    zoom: u32,
    /// What the last picture showed, apart from its marks.
    shown: Option<(Phase, Spot)>,
}

/// Whether the carving shows, an ending, and the islands. A change of these changes any pixel.
type Phase = [bool; 3];

impl Raster {
    /// Nothing is painted yet.
    pub fn new(maze: &Maze) -> Self {
        let zoom = *Mosaic::zooms(maze).start();
        let size = Mosaic::size(maze, zoom);
        let (pixel, overhang) =
            if maze.unit() == Unit::Tile { (1.0, 0.0) } else { (1.0 / f64::from(zoom + 1), 0.5) };
        let corner = |at: Position| {
            Point::new((f64::from(at.x) - overhang) * pixel, (f64::from(at.y) - overhang) * pixel)
        };
        let pixels = vec![0; 4 * size.x as usize * size.y as usize];
        Self { size, pixels, corners: [Position::default(), size].map(corner), zoom, shown: None }
    }

    /// Paints a lane as it is now, and gives the rows that have changed.
    pub fn update(&mut self, show: &mut Show, lane: usize) -> Range<u32> {
        let changes = show.take_changes(lane);
        let lane = &show.lanes[lane];
        let phase = [show.building().is_some(), show.ending(lane).is_some(), show.shows_islands];
        let view = show.view(lane);
        let (Some(mut cells), Some((_, focus))) =
            (changes, self.shown.replace((phase, view.focus)).filter(|it| it.0 == phase))
        else {
            return self.paint(&view, Patch { corner: Position::default(), size: self.size });
        };
        cells.extend([focus.cell(), view.focus.cell()]);
        cells.sort_unstable();
        cells.dedup();
        let mut rows = [self.size.y, 0];
        // A cell's walls, and the one under a walker's hand, lie within so many squares of its middle.
        let reach = self.zoom + 1;
        for cell in cells {
            let middle = Mosaic::patch(view.maze, self.zoom, Spot::Cell(cell)).middle();
            let corner =
                Position::new(middle.x.saturating_sub(reach), middle.y.saturating_sub(reach));
            let far = Position::new(
                (middle.x + reach + 1).min(self.size.x),
                (middle.y + reach + 1).min(self.size.y),
            );
            let painted = self.paint(
                &view,
                Patch { corner, size: Position::new(far.x - corner.x, far.y - corner.y) },
            );
            rows = [rows[0].min(painted.start), rows[1].max(painted.end)];
        }
        rows[0]..rows[1]
    }

    fn paint(&mut self, view: &View, Patch { corner, size }: Patch) -> Range<u32> {
        /// So many rows are worked out at once, which keeps the memory for them small.
        const BAND: u32 = 128;
        let rows = corner.y..corner.y + size.y;
        for top in rows.clone().step_by(BAND as usize) {
            let band = Patch {
                corner: Position::new(corner.x, top),
                size: Position::new(size.x, BAND.min(rows.end - top)),
            };
            let mosaic = Mosaic::new(view, self.zoom, band);
            for at in (top..top + band.size.y)
                .flat_map(|y| (corner.x..corner.x + size.x).map(move |x| Position::new(x, y)))
            {
                let [r, g, b] = palette::color(mosaic.role(at).color().unwrap_or(palette::WHITE)).0;
                let index = at.y as usize * self.size.x as usize + at.x as usize;
                self.pixels[4 * index..][..4].copy_from_slice(&[r, g, b, u8::MAX]);
            }
        }
        rows
    }
}
