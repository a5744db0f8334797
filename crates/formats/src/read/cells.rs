//! Builds a square maze of cells from a test for each wall.

use wallhug_core::{Direction, Layout, Maze, Position};

use crate::error::Result;

/// `is_wall` is asked once about each side of a present cell. An open side with no cell beyond it
/// becomes a door.
pub(super) fn from_walls(
    layout: Layout,
    mut is_present: impl FnMut(Position) -> bool,
    mut is_wall: impl FnMut(Position, Direction) -> Result<bool>,
) -> Result<Maze> {
    use Direction::{Down, Left, Right, Up};
    let mut rows: Vec<Vec<i8>> = Vec::new();
    for y in 0..layout.height() {
        let mut row = vec![-1; layout.width() as usize];
        let mut left = -1;
        for (x, sides) in (0..).zip(&mut row) {
            let (at, above) = (Position::new(x, y), rows.last().map_or(-1, |row| row[x as usize]));
            if is_present(at) {
                *sides = 0;
                for (way, neighbor) in [(Up, above), (Left, left), (Right, -1), (Down, -1)] {
                    // A neighbour that came before has the answer on its opposite side.
                    let open = match neighbor {
                        ..0 => i8::from(!is_wall(at, way)?),
                        _ => neighbor >> (way as u8 ^ 2) & 1,
                    };
                    *sides |= open << way as u8;
                }
            }
            left = *sides;
        }
        rows.push(row);
    }
    let (mut maze, doors) = Maze::from_sides(layout, &rows)?;
    maze.add_doors(doors)?;
    Ok(maze)
}
