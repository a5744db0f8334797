//! A maze from the open sides of its cells, 64 cells at a time.

use crate::{
    error::Error,
    grid::{
        Grid,
        bits::{gather, ones},
        layout::{Layout, with_grid},
        position::Position,
    },
    maze::{Door, Maze, Unit},
};

impl Maze {
    /// A maze of cells from a row of numbers for each row of the layout: a bit for each open side,
    /// or below 0 where there is no cell. Its ends are in the corners.
    ///
    /// A passage needs both its cells to be open. Every other open side comes back beside the maze.
    pub fn from_sides(layout: Layout, rows: &[Vec<i8>]) -> Result<(Self, Vec<Door>), Error> {
        let fits = |(y, row): (u32, &Vec<i8>)| row.len() == layout.row_len(y) as usize;
        if rows.len() != layout.height() as usize || !(0..).zip(rows).all(fits) {
            return Err(Error::OtherSize { width: layout.width(), height: layout.height() });
        }
        with_grid!(layout, grid => build(grid, layout, rows))
    }
}

fn build<G: Grid>(grid: G, layout: Layout, rows: &[Vec<i8>]) -> Result<(Maze, Vec<Door>), Error> {
    let runs = || {
        let firsts = (0..).map(|y| grid.cell(Position::new(0, y)));
        firsts.zip(rows).flat_map(|(first, row)| (first..).step_by(64).zip(row.chunks(64)))
    };
    let (mut cells, mut once, mut twice) =
        (layout.no_cells(), layout.no_edges(), layout.no_edges());
    for (first, run) in runs() {
        cells.set_word(first, word(run, |sides| sides >= 0));
        for side in 0..G::SIDES {
            let mut count = |edge, open| {
                twice.set_word(edge, open & once.word_at(edge));
                once.set_word(edge, open);
            };
            match G::REGULAR {
                true => count(grid.edge(first, side), open(run, side)),
                false => {
                    ones(open(run, side)).for_each(|bit| count(grid.edge(first + bit, side), 1))
                }
            }
        }
    }
    cells.ones().next().ok_or(Error::EmptyMask)?;
    twice.intersect(&grid.edges_among(&cells));
    let mut loose = Vec::new();
    let has_other_sides =
        |row: &Vec<i8>| row.iter().fold(0, |most, &it| it.max(most)) >> G::SIDES > 0;
    let has_loose = once != twice || rows.iter().any(has_other_sides);
    for (first, run) in runs().take_while(|_| has_loose) {
        for side in 0..i8::BITS as usize - 1 {
            let open = open(run, side);
            let joined =
                if side < G::SIDES { grid.edge_word(&twice, first, open, side) } else { 0 };
            loose.extend(
                ones(open & !joined).map(|bit| Door { at: grid.position(first + bit), side }),
            );
        }
    }
    Ok((Maze::assemble(layout, Unit::Cell, cells, twice), loose))
}

fn open(run: &[i8], side: usize) -> u64 {
    word(run, |sides| sides & (i8::MIN | 1 << side) > 0)
}

fn word(run: &[i8], test: impl Fn(i8) -> bool) -> u64 {
    let mut flags = [0; 64];
    flags.iter_mut().zip(run).for_each(|(flag, &sides)| *flag = test(sides).into());
    gather(flags)
}
