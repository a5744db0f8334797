use crate::{
    grid::{bits::Bits, layout::Layout, position::Position},
    maze::bitmap::Bitmap,
};

/// The cells whose centres fall on the mask, once it is centred on the grid as large as fits.
pub(super) fn cells_under(mask: &Bitmap, layout: &Layout) -> Bits {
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
