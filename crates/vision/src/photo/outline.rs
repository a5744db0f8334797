//! Which ink is the maze, what lies outside it, and where its floor meets that.

use super::plane::{Blob, Plane, THIRDS, distance};

/// The outside is what a disc of this radius can reach, in corridor widths. In perspective, the
/// nearest corridors are up to twice as wide as the usual one.
const SEAL: f32 = 1.25;
/// A piece of wall belongs to the maze if it is at least so many corridor widths long,
const LEAST_PIECE: f32 = 2.5;
/// and this share of it lies within so many widths of the pieces that do.
const LEAST_NEAR: f32 = 0.3;
const NEAR: f32 = 1.7;
/// Or so many widths of its edge do, as where the route runs between the two halves of a maze.
const LEAST_SEAM: f32 = 20.0;
/// Pieces join in waves. The outermost of a maze with many loops are that many pieces from the largest.
const WAVES: usize = 6;

/// The maze's floor, with the outside sealed off.
pub(super) struct Outline {
    /// Each pixel's distance from the ink, in thirds.
    pub clearance: Plane<u16>,
    pub is_inside: Plane<bool>,
    /// The connected parts of the floor.
    pub floors: Vec<Blob>,
    /// The edge of all the maze's walls, in pixels.
    pub wall_edge: usize,
    /// The share of the inside that is ink.
    pub ink_share: f32,
}

/// The margin in pixels that lets the seal pass all round a maze that fills its picture.
pub(super) fn margin(corridor: f32) -> usize {
    (2.0 * SEAL * corridor) as usize + 4
}

/// The places in `blobs` of the pieces that make the maze, the largest first.
pub(super) fn pieces(
    ink: &Plane<bool>,
    blobs: &[Blob],
    corridor: f32,
    takes_frame: bool,
) -> Vec<usize> {
    let Some(main) = (0..blobs.len()).max_by_key(|&place| blobs[place].edge) else {
        return Vec::new();
    };
    let may_join = |&place: &usize| {
        place != main
            && blobs[place].sides()[0] >= LEAST_PIECE * corridor
            && (takes_frame || !blobs[place].surrounds(&blobs[main]))
    };
    let (mut taken, mut others) =
        (vec![main], (0..blobs.len()).filter(may_join).collect::<Vec<_>>());
    for _ in 0..WAVES {
        if others.is_empty() {
            break;
        }
        let near =
            ink.only(taken.iter().flat_map(|&place| &blobs[place].pixels)).grown(NEAR * corridor);
        let is_near = |place: &mut usize| {
            let pixels = &blobs[*place].pixels;
            let count = pixels.iter().filter(|&&pixel| near.values[pixel]).count() as f32;
            let share = count / pixels.len() as f32;
            share >= LEAST_NEAR || share * blobs[*place].edge as f32 >= LEAST_SEAM * corridor
        };
        let count = taken.len();
        taken.extend(others.extract_if(.., is_near));
        if taken.len() == count {
            break;
        }
    }
    taken
}

impl Outline {
    /// A gap is closed unless its middle is `least_clearance` pixels from the ink. `ink` has a margin wider than the seal.
    pub fn new(ink: &Plane<bool>, walls: &[&Blob], corridor: f32, least_clearance: f32) -> Self {
        let grown = ink.only(walls.iter().flat_map(|blob| &blob.pixels)).grown(SEAL * corridor);
        let is_inside = filled(&grown)
            .map(|is_set| !is_set)
            .grown(SEAL * corridor)
            .map(|is_outside| !is_outside);
        let (clearance, least) = (ink.distances(), (least_clearance * THIRDS).max(THIRDS) as u16);
        let floors = clearance
            .with(&is_inside, |thirds, is_inside| is_inside && thirds >= least)
            .blobs(false);
        let ink_share = ink.with(&is_inside, |a, b| a && b).count() / is_inside.count().max(1.0);
        Self {
            clearance,
            is_inside,
            floors,
            wall_edge: walls.iter().map(|blob| blob.edge).sum(),
            ink_share,
        }
    }

    /// The middle of each place where a floor meets the outside, in reading order.
    pub fn openings(&self, floor: &Blob, corridor: f32) -> Vec<[f32; 2]> {
        let (plane, width) = (&self.is_inside, self.is_inside.width);
        let is_at_seal = |&pixel: &usize| {
            [pixel - 1, pixel + 1, pixel - width, pixel + width].iter().any(|&it| !plane.values[it])
        };
        let mut groups: Vec<Vec<usize>> = Vec::new();
        for pixel in floor.pixels.iter().copied().filter(is_at_seal) {
            let is_beside = |group: &mut Vec<usize>| {
                group
                    .iter()
                    .any(|&it| distance(plane.point(it), plane.point(pixel)) < corridor / 2.0)
            };
            let group = groups.extract_if(.., is_beside).flatten().chain([pixel]).collect();
            groups.push(group);
        }
        let middle = |group: &Vec<usize>| {
            let mean = plane.middle(group);
            group.iter().copied().min_by(|&a, &b| {
                distance(plane.point(a), mean).total_cmp(&distance(plane.point(b), mean))
            })
        };
        let mut middles: Vec<_> = groups.iter().filter_map(middle).collect();
        middles.sort_unstable();
        middles.into_iter().map(|pixel| plane.point(pixel)).collect()
    }
}

/// The set pixels, and all that they enclose. The top left pixel must lie outside.
fn filled(plane: &Plane<bool>) -> Plane<bool> {
    let (mut filled, mut runs, width) = (plane.map(|_| true), vec![0], plane.width);
    let is_open = |filled: &Plane<bool>, pixel: usize| filled.values[pixel] && !plane.values[pixel];
    while let Some(pixel) = runs.pop() {
        let row = pixel - pixel % width;
        let left =
            (row..=pixel).rev().take_while(|&it| is_open(&filled, it)).last().unwrap_or(pixel);
        let right = left + (left..row + width).take_while(|&it| is_open(&filled, it)).count();
        filled.values[left..right].fill(false);
        for first in
            [left.checked_sub(width), Some(left + width).filter(|&it| it < plane.values.len())]
                .into_iter()
                .flatten()
        {
            let begins =
                |&it: &usize| is_open(&filled, it) && (it == first || !is_open(&filled, it - 1));
            runs.extend((first..first + right - left).filter(begins));
        }
    }
    filled
}

#[cfg(test)]
impl Outline {
    /// The maze of a text, whose corridors are ten pixels wide.
    pub fn sketch(text: &str) -> Self {
        let ink = Plane::sketch(text, b'#', 10).padded(margin(10.0), false);
        let blobs = ink.blobs(true);
        let walls: Vec<_> = pieces(&ink, &blobs, 10.0, true).iter().map(|&it| &blobs[it]).collect();
        Self::new(&ink, &walls, 10.0, 1.0)
    }

    /// The column and row of that text under a point.
    pub fn symbol_at(point: [f32; 2]) -> [usize; 2] {
        point.map(|it| (it as usize - margin(10.0)) / 10 - 3)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn two_halves_make_one_maze_with_an_opening_at_each_seam() {
        let outline =
            Outline::sketch("#.#####\n#.....#\n#####.#\n#.....#\n#.#####\n#.....#\n#####.#");
        let [floor] = &*outline.floors else { panic!("{} floors", outline.floors.len()) };
        let openings = outline.openings(floor, 10.0).into_iter().map(Outline::symbol_at);
        assert_eq!(openings.collect::<Vec<_>>(), [[1, 0], [5, 6]]);
    }
}
