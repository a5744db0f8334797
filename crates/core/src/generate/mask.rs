//! Fits a mask to a grid, and joins its pieces with bridges.

use std::collections::HashMap;

use super::sets::Sets;
use crate::{
    error::Error,
    grid::{
        Cell, Grid,
        bits::{Bits, ones},
        layout::{Layout, Shape, with_grid},
        position::Position,
    },
    maze::{bitmap::Bitmap, board::Board, flood::Flood},
};

/// The tips of a mask in one piece can come loose on a coarse grid. Up to this share of the
/// cells, they are left out.
const LOOSE_TIPS: f64 = 0.1;
/// A piece under this share of the largest, such as the dot on an i, is no link between others.
const MINOR_PIECE: f64 = 0.15;

/// The grid for a mask, and the cells of it that the maze fills, which are connected.
pub(super) fn fit(mask: &Bitmap, layout: Layout) -> Result<(Layout, Bits), Error> {
    let is_in_pieces = mask.without_specks().pieces().nth(1).is_some();
    let layout = if is_in_pieces { trimmed(layout, mask) } else { layout };
    let cells = cells_under(mask, &layout);
    cells.ones().next().ok_or(Error::EmptyMask)?;
    let passages = layout.edges_among(&cells);
    let outline = with_grid!(layout, grid => {
        let board = Board { grid, cells: &cells, passages: &passages };
        let (largest, _) = board.largest_piece();
        let loose = (cells.count() - largest.count()) as f64 / cells.count() as f64;
        if loose > if is_in_pieces { 0.0 } else { LOOSE_TIPS } { bridged(board, &layout) } else { largest }
    });
    Ok((layout, outline))
}

/// Without the rows or the columns that a mask leaves empty, so that the corners, where the ends
/// are, lie at its first and its last piece.
fn trimmed(layout: Layout, mask: &Bitmap) -> Layout {
    let extent = layout.extent();
    let wider = f64::from(mask.width()) / f64::from(mask.height()) / (extent.x / extent.y);
    let part =
        |count: u32, share: f64| ((f64::from(count) * share).round() as u32).max(2).min(count);
    let (width, height) = (part(layout.width(), wider), part(layout.height(), 1.0 / wider));
    Layout::new(layout.shape(), width, height)
        .ok()
        .filter(|_| layout.shape() != Shape::Circle)
        .unwrap_or(layout)
}

/// The cells whose centres fall on the mask, once it is centred on the grid as large as fits.
fn cells_under(mask: &Bitmap, layout: &Layout) -> Bits {
    let (extent, width, height) =
        (layout.extent(), f64::from(mask.width()), f64::from(mask.height()));
    let scale = (width / extent.x).max(height / extent.y);
    let mut cells = layout.no_cells();
    for at in layout.positions() {
        let center = layout.center(at);
        let x = (center.x - extent.x / 2.0) * scale + width / 2.0;
        let y = (center.y - extent.y / 2.0) * scale + height / 2.0;
        if x >= 0.0 && y >= 0.0 && mask.get(Position::new(x as u32, y as u32)) {
            cells.set(layout.cell(at));
        }
    }
    cells
}

/// The cells, with the shortest bridges that make one piece of them. The letters of a name so
/// form a chain, and the route has to pass through each.
fn bridged<G: Grid>(board: Board<G>, layout: &Layout) -> Bits {
    let grid = board.grid;
    let point = |cell| layout.center(grid.position(cell));
    // The bits of positive numbers rise with them.
    let mut from_left: Vec<_> =
        board.cells.ones().map(|cell| (point(cell).x.to_bits(), cell)).collect();
    from_left.sort_unstable();
    // For each cell of the grid, the nearest piece and how far that is.
    let (mut nearest, mut sizes) = (vec![(0, 0); grid.slots()], Vec::new());
    let mut flood = Flood::new(board);
    for (_, cell) in from_left {
        let mut size = 0;
        flood.cover([cell], |cell, _| (nearest[cell].0, size) = (sizes.len() as u32, size + 1));
        sizes.extend((size > 0).then_some(size));
    }
    let all = layout.all_cells();
    let open = grid.edges_among(&all);
    let (mut flood, mut order) =
        (Flood::new(Board { grid, cells: &all, passages: &open }), Vec::new());
    flood.cover(board.cells.ones(), |cell, distance| order.push((cell, distance)));
    let back = |cell: Cell| flood.visits.back(cell).map(|side| grid.neighbor(cell, side));
    for (cell, distance) in order {
        nearest[cell] = (nearest[back(cell).unwrap_or(cell)].0, distance);
    }

    let largest = sizes.iter().copied().max().unwrap_or(0);
    let is_minor = |piece: u32| f64::from(sizes[piece as usize]) < MINOR_PIECE * f64::from(largest);
    let mut bridges = HashMap::new();
    for cell in all.ones() {
        for other in
            ones(grid.sides_through(cell, &open) as u64).map(|side| grid.neighbor(cell, side))
        {
            let [(a, near), (b, far)] = [nearest[cell], nearest[other]];
            if a < b {
                // Low and high in turn, so that the route has to cross the whole of a letter.
                let level = (point(cell).y * 16.0) as i64 * if a % 2 == 0 { -1 } else { 1 };
                let bridge = (is_minor(a) || is_minor(b), near + far, level, [cell, other]);
                bridges
                    .entry([a, b])
                    .and_modify(|best| *best = bridge.min(*best))
                    .or_insert(bridge);
            }
        }
    }
    let mut bridges: Vec<_> = bridges.into_values().collect();
    bridges.sort_unstable();
    let (mut cells, mut joined) = (board.cells.clone(), Sets::new(sizes.len()));
    for (.., [a, b]) in bridges {
        if joined.join(nearest[a].0 as usize, nearest[b].0 as usize) {
            let halves =
                [a, b].map(|middle| std::iter::successors(Some(middle), |&cell| back(cell)));
            halves.into_iter().flatten().for_each(|cell| cells.set(cell));
        }
    }
    cells
}
