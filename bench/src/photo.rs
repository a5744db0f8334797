//! A photo of a round maze, from the file to its route.

use std::fs::File;

use image::{Rgb, RgbImage, codecs::jpeg::JpegEncoder, imageops};
use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use crate::{
    process::Shell,
    table::{Row, Table},
};

const SIZE: (u32, u32) = (4000, 3000);

pub fn targets(table: &Table, shell: &Shell) {
    table.row("`solve` on a 12-megapixel photo", || {
        let maze = format!("--shape circle --size 12 --seed {} --cell-size 100", table.seed);
        shell.wallhug(&format!("generate {maze} -o page.png"));
        let page = image::open(shell.path("page.png")).expect("our own picture").into_rgb8();
        let file = File::create(shell.path("photo.jpg")).expect("room for a file");
        JpegEncoder::new_with_quality(std::io::BufWriter::new(file), 90)
            .encode_image(&photograph(&page, table.seed))
            .expect("room for a file");
        let peer = Some(("decoding it", shell.baseline("--decode photo.jpg")));
        Row { ours: shell.wallhug("solve photo.jpg"), peer, target: Some(0.33), ..Row::default() }
    });
}

/// The page turned a little, in light that fades toward one corner, with a sensor's noise.
fn photograph(page: &RgbImage, seed: u64) -> RgbImage {
    let (mut random, (sin, cos)) = (Xoshiro256PlusPlus::seed_from_u64(seed), 0.2_f32.sin_cos());
    RgbImage::from_fn(SIZE.0, SIZE.1, |x, y| {
        let light = 0.9 - 0.4 * (x + y) as f32 / (SIZE.0 + SIZE.1) as f32;
        let (x, y, middle) = (
            x as f32 - SIZE.0 as f32 / 2.0,
            y as f32 - SIZE.1 as f32 / 2.0,
            page.width() as f32 / 2.0,
        );
        let color = imageops::interpolate_bilinear(
            page,
            x * cos - y * sin + middle,
            x * sin + y * cos + middle,
        );
        let noise = random.gen_range(0.0..8.0);
        Rgb(color
            .map_or([255; 3], |color| color.0)
            .map(|part| (f32::from(part) * light + noise) as u8))
    })
}
