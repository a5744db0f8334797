use proptest::{prelude::*, test_runner::RngSeed};
use wallhug_core::{Algorithm, Bitmap, Ends, Maze, Recipe};
use wallhug_formats::{Entry, Format, Origin, ReadOptions, Reading, Style};

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    }
}

pub fn read(bytes: impl AsRef<[u8]>) -> Reading {
    let text = String::from_utf8_lossy(bytes.as_ref());
    wallhug_formats::read(bytes.as_ref(), &ReadOptions::default())
        .unwrap_or_else(|error| panic!("{error}\n{text:.2000}"))
}

pub fn refusal(bytes: impl AsRef<[u8]>) -> String {
    match wallhug_formats::read(bytes.as_ref(), &ReadOptions::default()) {
        Ok(reading) => panic!("it was read as\n{}", reading.entry.maze),
        Err(error) => error.to_string(),
    }
}

pub fn written(entry: &Entry, format: Format, style: &Style) -> Vec<u8> {
    let mut bytes = Vec::new();
    wallhug_formats::write(entry, format, style, &mut bytes).unwrap();
    bytes
}

pub fn entry(recipe: &Recipe) -> Entry {
    Entry { origin: Some(Origin::new(recipe, None)), ..recipe.generate().unwrap().into() }
}

pub fn recipes(sides: std::ops::Range<u32>) -> impl Strategy<Value = Recipe> {
    let (algorithms, ends) =
        (prop::sample::select(Algorithm::ALL), prop::sample::select(Ends::ALL));
    let braids = prop::sample::select(&[0.0, 0.0, 0.3, 1.0]);
    (sides.clone(), sides, algorithms, any::<u64>(), braids, ends).prop_map(
        |(width, height, algorithm, seed, braid, ends)| {
            Recipe::new(width, height).algorithm(algorithm).seed(seed).braid(braid).ends(ends)
        },
    )
}

/// Rooms, loops and no border, with two different ends.
pub fn tile_maps() -> impl Strategy<Value = Maze> {
    let tiles =
        (prop::collection::vec(prop::bool::weighted(0.6), 400), 5..20u32, 5..20u32, any::<u64>());
    tiles.prop_filter_map("two ends", |(is_floor, width, height, seed)| {
        let floor = Bitmap::from_fn(width, height, |at| is_floor[(at.y * width + at.x) as usize]);
        let mut maze = Maze::from_floor(floor.ok()?).ok()?;
        maze.place(
            &wallhug_core::Placement { ends: Some(Ends::Random), ..Default::default() },
            seed,
        )
        .ok()?;
        (!maze.goals().contains(&maze.start())).then_some(maze)
    })
}
