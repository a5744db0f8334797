//! Picture formats, and what their headers say.

use std::{assert_matches, io::Cursor};

use image::{
    DynamicImage, ImageFormat, Rgba, RgbaImage,
    codecs::jpeg::{JpegEncoder, PixelDensity},
};
use png::{PixelDimensions, Unit};
use wallhug_core::{Maze, Recipe};
use wallhug_formats::{Color, Error, Format, Kind, Style, read_mask};

use super::{BLACK, WHITE, draw, encode, with_doors};
use crate::support::*;

fn sample() -> (Maze, RgbaImage) {
    let maze = with_doors(Recipe::new(7, 5));
    let image = draw(&maze, 2, 12, [BLACK, WHITE, WHITE]);
    (maze, image)
}

/// Each row as bits, with the first pixel in the highest.
fn packed(image: &RgbaImage, one: Rgba<u8>) -> Vec<u8> {
    let byte = |x: u32, y| {
        (0..8).fold(0, |byte, i| {
            byte << 1 | u8::from(image.get_pixel_checked(x + i, y) == Some(&one))
        })
    };
    (0..image.height())
        .flat_map(|y| (0..image.width()).step_by(8).map(move |x| byte(x, y)))
        .collect()
}

/// The picture as each of `P1` to `P6`.
fn netpbm(image: &RgbaImage) -> [Vec<u8>; 6] {
    let each = |black: &[u8], white: &[u8]| -> Vec<u8> {
        image
            .pixels()
            .flat_map(|&pixel| if pixel == BLACK { black } else { white })
            .copied()
            .collect()
    };
    let bodies = [
        (1, "", each(b"1", b"0")),
        (2, "15\n", each(b"0 ", b"15\n")),
        (3, "255\n", each(b"0 0 0\n", b"255 255 255\n")),
        (4, "", packed(image, BLACK)),
        (5, "255\n", each(b"\x01", b"\xff")),
        (6, "255\n", each(&[0; 3], &[255; 3])),
    ];
    let (width, height) = image.dimensions();
    bodies.map(|(kind, brightest, body)| {
        [format!("P{kind}\n# a comment\n{width} {height}\n{brightest}").into(), body].concat()
    })
}

/// A TIFF directory of single values. Fractions, whose type is 5, are whole numbers here.
fn directory(entries: &[(u16, u16, u32)]) -> Vec<u8> {
    let (mut bytes, mut fractions) = (b"II*\0\x08\0\0\0".to_vec(), Vec::new());
    bytes.extend((entries.len() as u16).to_le_bytes());
    for &(tag, kind, mut value) in entries {
        if kind == 5 {
            let place = 14 + 12 * entries.len() + fractions.len();
            fractions.extend([value.to_le_bytes(), 1u32.to_le_bytes()].concat());
            value = place as u32;
        }
        bytes.extend([tag.to_le_bytes(), kind.to_le_bytes(), [1, 0], [0, 0]].concat());
        bytes.extend(value.to_le_bytes());
    }
    [bytes, vec![0; 4], fractions].concat()
}

/// A grey TIFF whose pixels lie in one strip.
fn tiff(
    (width, height): (u32, u32),
    compression: u32,
    more: &[(u16, u16, u32)],
    strip: &[u8],
) -> Vec<u8> {
    const STRIP: u32 = 256;
    let layout =
        [(256, 4, width), (257, 4, height), (258, 3, 8), (259, 3, compression), (262, 3, 1)];
    let strips = [(273, 4, STRIP), (278, 4, height), (279, 4, strip.len() as u32)];
    let mut bytes = directory(&[&layout[..], &strips, more].concat());
    bytes.resize(STRIP as usize, 0);
    [&bytes, strip].concat()
}

fn with_segment(jpeg: &[u8], marker: u8, content: &[u8]) -> Vec<u8> {
    let length = (content.len() as u16 + 2).to_be_bytes();
    [&jpeg[..2], &[0xff, marker], &length, content, &jpeg[2..]].concat()
}

fn one_bit_png(image: &RgbaImage, exif: Option<Vec<u8>>, [xppu, yppu]: [u32; 2]) -> Vec<u8> {
    let (mut info, mut bytes) = (png::Info::with_size(image.width(), image.height()), Vec::new());
    info.bit_depth = png::BitDepth::One;
    info.exif_metadata = exif.map(Into::into);
    info.pixel_dims = Some(PixelDimensions { xppu, yppu, unit: Unit::Meter });
    let mut writer = png::Encoder::with_info(&mut bytes, info).unwrap().write_header().unwrap();
    writer.write_image_data(&packed(image, WHITE)).unwrap();
    writer.finish().unwrap();
    bytes
}

/// The pixels a metre of the picture that is drawn from this one.
fn resolution_when_solved(bytes: &[u8]) -> Option<[u32; 2]> {
    let (reading, mut png) = (read(bytes), Vec::new());
    let maze = &reading.entry.maze;
    reading.picture.unwrap().write_with_route(maze, None, Color([255, 0, 0]), &mut png).unwrap();
    let stated = png::Decoder::new(Cursor::new(png)).read_info().unwrap().info().pixel_dims?;
    assert_eq!(stated.unit, Unit::Meter);
    Some([stated.xppu, stated.yppu])
}

#[test]
fn every_format_opens_as_a_maze_and_as_a_mask() {
    let (maze, image) = sample();
    let others =
        [ImageFormat::WebP, ImageFormat::Tiff].map(|format| encode(image.clone(), format, 0));
    let xmp = with_segment(&encode(image.clone(), ImageFormat::Jpeg, 95), 0xe1, &[b'x'; 5000]);
    let mask = read_mask(&encode(image.clone(), ImageFormat::Png, 0)).unwrap();
    for bytes in netpbm(&image).into_iter().chain(others).chain([xmp]) {
        assert_eq!(read(&bytes).entry.maze.to_string(), maze.to_string());
        assert_eq!(read_mask(&bytes).unwrap(), mask);
    }
}

#[test]
fn a_text_that_begins_like_a_picture_is_text() {
    let digits = "11111\n10001\n11101\n10001\n11111\n";
    let spaced = "1 1 1 1 1\n1 0 0 0 1\n1 1 1 0 1\n1 0 0 0 1\n1 1 1 1 1\n";
    for title in ["BM", "P1", "P2", "P3", "P4", "P5", "P6", "P7", "GIF89a", "P1 maze"] {
        let reading = read(format!("{title}\n#####\n#S  #\n### #\n#E  #\n#####\n"));
        assert_eq!((reading.read_as.kind, reading.entry.maze.width()), (Kind::TileText, 5));
        // The text reader may ask about these, but the picture reader must leave them alone.
        for maze in [digits, spaced] {
            match wallhug_formats::read(format!("{title}\n{maze}").as_bytes(), &Default::default())
            {
                Ok(reading) => assert_eq!(reading.read_as.kind, Kind::TileText),
                Err(error) => assert_matches!(error, Error::Unclear(_)),
            }
        }
    }
}

#[test]
fn a_picture_that_is_cut_short_says_so() {
    let (_, image) = sample();
    for bytes in netpbm(&image).into_iter().chain([encode(image, ImageFormat::WebP, 0)]) {
        let message = refusal(&bytes[..bytes.len() - 40]);
        assert!(message.contains("cut short") || message.contains("bytes can hold"), "{message}");
    }
}

#[test]
fn a_few_bytes_cannot_unpack_to_gigabytes() {
    // A lossless WebP of 16,383 pixels square.
    let webp = b"RIFF\x16\0\0\0WEBPVP8L\x0a\0\0\0\x2f\xfe\xbf\xff\x1f\x88\x88\x08\0\0".to_vec();
    let claims = [b"P5\n30000 30000\n255\n\0\0".to_vec(), b"P1\n30000 30000\n0 1".to_vec()];
    for bytes in claims.into_iter().chain([webp, tiff((30_000, 30_000), 8, &[], &[0; 9])]) {
        let message = refusal(bytes);
        assert!(message.contains("30000x30000") || message.contains("16383x16383"), "{message}");
    }
}

#[test]
fn a_valid_variant_that_cannot_be_decoded_is_not_called_damaged() {
    let mut arithmetic = encode(sample().1, ImageFormat::Jpeg, 90);
    let frame = arithmetic.windows(2).position(|marker| marker == [0xff, 0xc0]).unwrap();
    arithmetic[frame + 1] = 0xc9;
    const JPEG_2000: u32 = 34712;
    for bytes in [arithmetic, tiff((4, 4), JPEG_2000, &[], &[0; 16])] {
        let message = refusal(bytes);
        assert!(message.contains("not supported") && message.contains("PNG"), "{message}");
    }
}

#[test]
fn a_solved_picture_keeps_its_resolution() {
    // 300 and 150 dots an inch.
    const DENSITY: [u32; 2] = [11811, 5906];
    let (_, image) = sample();
    let (grey, tags) =
        (DynamicImage::from(image.clone()).into_luma8(), [(282, 5, 300), (283, 5, 150)]);
    let mut jfif = Vec::new();
    let mut encoder = JpegEncoder::new_with_quality(&mut jfif, 90);
    encoder.set_pixel_density(PixelDensity { density: (300, 150), ..PixelDensity::dpi(1) });
    encoder.encode_image(&grey).unwrap();
    let plain = encode(image.clone(), ImageFormat::Jpeg, 90);
    let exif = with_segment(&plain, 0xe1, &[b"Exif\0\0".to_vec(), directory(&tags)].concat());
    let mut bmp = encode(image.clone(), ImageFormat::Bmp, 0);
    bmp[38..46].copy_from_slice(DENSITY.map(u32::to_le_bytes).as_flattened());
    let tiff = tiff(image.dimensions(), 1, &tags, &grey);
    for bytes in [one_bit_png(&image, None, DENSITY), jfif, exif, bmp, tiff] {
        assert_eq!(resolution_when_solved(&bytes), Some(DENSITY));
    }
    assert_eq!(resolution_when_solved(&plain), None);
}

#[test]
fn a_one_bit_png_is_turned_upright_with_its_resolution() {
    let (maze, image) = sample();
    let turn_right = directory(&[(274, 3, 6)]);
    let bytes = one_bit_png(&image::imageops::rotate270(&image), Some(turn_right), [100, 200]);
    assert_eq!(read(&bytes).entry.maze.to_string(), maze.to_string());
    assert_eq!(resolution_when_solved(&bytes), Some([200, 100]));
}

#[test]
fn a_reading_names_the_colour_of_the_walls() {
    let (maze, _) = sample();
    let other = draw(&maze, 2, 12, [Rgba([0x14, 0x28, 0xa0, 255]), WHITE, WHITE]);
    let style = Style { wall: Color([0x14, 0x28, 0xa0]), ..Style::default() };
    for bytes in [encode(other, ImageFormat::Png, 0), written(&maze.into(), Format::Png, &style)] {
        assert_eq!(read(bytes).read_as.wall.as_deref(), Some("#1428a0"));
    }
}
