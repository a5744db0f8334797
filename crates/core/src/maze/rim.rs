/// The places on the edge of a rectangle, whose last column and row belong to it.
pub fn rim(
    [left, top]: [u32; 2],
    [right, bottom]: [u32; 2],
) -> impl Iterator<Item = (u32, u32)> + Clone {
    let across = (left..=right).flat_map(move |x| [(x, top), (x, bottom)]);
    across.chain((top + 1..bottom).flat_map(move |y| [(left, y), (right, y)]))
}
