//! Outlines as people bring them.

use std::io::Cursor;

use image::{ImageFormat, Rgba, RgbaImage};
use wallhug_core::{Bitmap, Position};
use wallhug_formats::{read_mask, text_mask};

const WHITE: [u8; 4] = [255; 4];
const BLACK: [u8; 4] = [0, 0, 0, 255];
const YELLOW: [u8; 4] = [255, 220, 0, 255];

/// A picture of 300 pixels, painted by each one's offset and distance from the middle.
fn mask(paint: impl Fn(f64, f64, f64) -> [u8; 4]) -> Bitmap {
    let image = RgbaImage::from_fn(300, 300, |x, y| {
        let [x, y] = [x, y].map(|at| f64::from(at) - 150.0);
        Rgba(paint(x, y, x.hypot(y)))
    });
    let mut file = Cursor::new(Vec::new());
    image.write_to(&mut file, ImageFormat::Png).unwrap();
    read_mask(file.get_ref()).unwrap()
}

fn area(mask: &Bitmap) -> usize {
    mask.ones().count()
}

#[test]
fn a_disc_is_a_disc_however_it_is_drawn() {
    let either = |is_first, first, second| if is_first { first } else { second };
    let disc = mask(|_, _, r| either(r < 100.0, BLACK, WHITE));
    let face = |ground| {
        move |x: f64, y: f64, r| {
            either((x.abs() - 40.0).hypot(y) < 15.0, BLACK, either(r < 100.0, YELLOW, ground))
        }
    };
    let drawings = [
        ("a face on nothing", mask(face([0; 4]))),
        ("a face on white", mask(face(WHITE))),
        ("a face on blue", mask(face([40, 80, 200, 255]))),
        ("one eye", mask(|_, _, r| either(r < 20.0, BLACK, either(r < 100.0, YELLOW, WHITE)))),
        ("white on nothing", mask(|_, _, r| either(r < 100.0, WHITE, [0; 4]))),
        ("white on black", mask(|_, _, r| either(r < 100.0, WHITE, BLACK))),
        ("a line", mask(|_, _, r| either((96.0..100.0).contains(&r), BLACK, WHITE))),
        ("a line on nothing", mask(|_, _, r| either((96.0..100.0).contains(&r), BLACK, [0; 4]))),
        (
            "a line with a gap",
            mask(|x, y, r| either((96.0..100.0).contains(&r) && (x - y).abs() > 2.0, BLACK, WHITE)),
        ),
        ("dust", mask(|x, y, r| either(r < 100.0 || (x + 140.0).hypot(y) < 2.0, BLACK, WHITE))),
    ];
    for (name, drawn) in drawings {
        assert_eq!([drawn.width(), drawn.height()], [disc.width(), disc.height()], "{name}");
        assert!(area(&drawn).abs_diff(area(&disc)) < area(&disc) / 100, "{name}");
    }
}

#[test]
fn a_tip_that_ends_in_loose_pixels_is_kept() {
    let is_ink = |x: f64, y: f64, r| r < 100.0 || (y == 0.0 && [101.0, 103.0].contains(&x));
    assert_eq!(mask(|x, y, r| if is_ink(x, y, r) { BLACK } else { WHITE }).width(), 203);
}

#[test]
fn a_thick_ring_keeps_its_hole_and_a_thin_frame_of_text_is_filled() {
    let ring = mask(|_, _, r| if (55.0..100.0).contains(&r) { BLACK } else { WHITE });
    assert!(!ring.get(Position::new(100, 100)));
    let frame =
        format!("{0}\n{1}{0}\n", "#".repeat(20), format!("#{}#\n", " ".repeat(18)).repeat(18));
    assert_eq!(area(&read_mask(frame.as_bytes()).unwrap()), 400);
}

#[test]
fn a_name_has_a_piece_for_each_letter_and_the_same_shape_everywhere() {
    let pieces = |text| text_mask(text, None).unwrap().pieces().count();
    assert_eq!(["EMMA", "Zoë", "Ξένια", "AVA"].map(pieces), [4, 5, 8, 3]);
    let mask = text_mask("Mia & Noah", None).unwrap();
    let digest =
        mask.ones().fold(0_u32, |sum, at| sum.wrapping_mul(31).wrapping_add(at.x ^ at.y << 12));
    assert_eq!((mask.width(), mask.height(), digest), (1077, 131, 1_482_888_110));
    for (text, font) in
        [(" ", None), ("\u{10ffff}", None), ("a", Some(b"no font".as_slice().into()))]
    {
        assert!(text_mask(text, font).is_err(), "{text:?}");
    }
}
