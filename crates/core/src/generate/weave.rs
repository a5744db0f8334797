//! Chooses where passages may cross, and keeps the crossings that the generator has used.

use super::Carver;
use crate::{
    grid::{Grid, Square, Weave, bits::Bits},
    observer::{Action, Flow, Observer},
    rng::Rng,
};

/// Offers a tunnel under each cell with a chance of `share`, unless a cell beside it has one.
/// The outline is left alone, which keeps the grid in one piece.
pub(super) fn offer(square: Square, cells: &Bits, share: f64, mut rng: Rng) -> Bits {
    let chance = (share * 2_f64.powi(32)) as u64;
    let is_inside = |&cell: &usize| {
        let corner = |side| square.neighbor(square.neighbor(cell, side), side + 1);
        square.sides_toward(cell, cells) == 0b1111 && (0..4).all(|side| cells.get(corner(side)))
    };
    // In reading order, a share of 1 would always give the same chessboard.
    let mut places: Vec<_> = cells.ones().filter(is_inside).map(|cell| cell as u32).collect();
    rng.shuffle(&mut places);
    let (mut tunnels, mut taken) = (Bits::new(square.edges()), Bits::new(square.slots()));
    for cell in places.into_iter().map(|cell| cell as usize) {
        let random = rng.word();
        if random >> 32 < chance && square.sides_toward(cell, &taken) == 0 {
            taken.set(cell);
            tunnels.set(Weave::tunnel_bit(square, cell, random as usize % 2));
        }
    }
    tunnels
}

/// The tunnels that were carved and have a passage right across them. Where that passage only ends
/// above a tunnel, which would be hard to read, the tunnel takes its cell and becomes a corridor.
pub(super) fn keep_crossed(mut carver: Carver<Weave, impl Observer>) -> Flow<Option<Bits>> {
    let (grid, square) = (carver.grid, carver.grid.square);
    let mut kept = Bits::new(grid.edges());
    for (cell, side) in grid.crossings() {
        if !carver.passages.get(square.edge(cell, side ^ 2)) {
            continue;
        }
        let across = grid.sides_through(cell, carver.passages);
        if across.is_power_of_two() {
            let way_in = across.trailing_zeros() as usize;
            carver.passages.clear(square.edge(cell, way_in));
            carver.passages.set(square.edge(cell, side));
            let why = "nothing crosses this tunnel: make it a corridor";
            carver.report.tell(Action::Wall, square.neighbor(cell, way_in), cell, why)?;
        } else {
            kept.set(Weave::tunnel_bit(square, cell, side));
        }
    }
    Flow::Continue((kept.count() > 0).then_some(kept))
}
