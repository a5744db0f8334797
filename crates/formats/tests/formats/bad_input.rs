//! Bad input gets an error or a maze, and never a panic.

use proptest::prelude::*;
use wallhug_core::Recipe;
use wallhug_formats::{Format, ReadOptions, Style};

use crate::support::*;

fn samples() -> Vec<Vec<u8>> {
    let (entry, style) =
        (entry(&Recipe::new(4, 3)).solved(), Style { cell_size: Some(6), ..Style::default() });
    let formats = [Format::Text, Format::Ascii, Format::Unicode, Format::Json, Format::Png];
    let mut samples = formats.map(|format| written(&entry, format, &style)).to_vec();
    let picture = image::load_from_memory(&samples[4]).unwrap().into_rgb8();
    for format in [image::ImageFormat::Bmp, image::ImageFormat::Gif, image::ImageFormat::Jpeg] {
        let mut bytes = std::io::Cursor::new(Vec::new());
        picture.write_to(&mut bytes, format).unwrap();
        samples.push(bytes.into_inner());
    }
    let texts = [
        "3 4\n1,1,0,1\n1,0,0,1\n1,0,1,1\n",
        "[[1,0,1],\n [1,0,1],\n [1,0,1]]",
        " _____\n| |   |\n|___|_|",
        "type octile\nheight 2\nwidth 3\nmap\n.@.\n...",
        "0 0 1 0 1 1\n1 0 1 0 1 0\n2 0 1 1 1 0",
    ];
    samples.extend(texts.map(Vec::from));
    samples
}

fn read_every_way(bytes: &[u8]) {
    for reading in wallhug_formats::read_all(bytes, &ReadOptions::default()).into_iter().flatten() {
        let maze = &reading.entry.maze;
        assert!(
            maze.contains(maze.start()) && maze.goals().iter().all(|&goal| maze.contains(goal))
        );
    }
    assert!(wallhug_formats::read_mask(bytes).iter().all(|mask| mask.ones().next().is_some()));
    assert!(wallhug_formats::read_queries(bytes).iter().all(|queries| !queries.is_empty()));
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn mutated_and_truncated_files_give_a_maze_or_an_error(
        mut bytes in prop::sample::select(samples()),
        edits in prop::collection::vec((any::<prop::sample::Index>(), any::<u8>(), 0..3), 0..6),
        kept in prop::option::of(any::<prop::sample::Index>()),
    ) {
        for (place, byte, kind) in edits {
            let place = place.index(bytes.len());
            match kind {
                0 => bytes[place] = byte,
                1 => bytes.insert(place, bytes[usize::from(byte) % bytes.len()]),
                _ => drop(bytes.remove(place)),
            }
        }
        bytes.truncate(kept.map_or(usize::MAX, |kept| kept.index(bytes.len())));
        read_every_way(&bytes);
    }
}

#[test]
fn what_is_no_maze_says_so() {
    let cases: [(&[u8], &str); 10] = [
        (b"x = 5", "no maze"),
        (b"id,n,k\n1,2,3\n4,5,6\n", "no maze"),
        (b"", "empty"),
        (b" \r\n\n", "empty"),
        (b"Dear reader,\nthis is only a letter.\n", "no maze"),
        (b"\x7fELF\x02\x01\x01\x00\x00\x00", "no maze"),
        (b"type octile\nheight 1000000000\nwidth 1\nmap\n.\n", "claims 1000000000 rows"),
        (b"type octile\nheight 1000000000\nwidth 1000000000\nmap\n.\n", "limit of 1073741824"),
        (b"1000000000 5\n#####\n#S E#\n#####\n", "claims more than the file holds"),
        (b"0 0 1 1 1 1\n0 2 1 1 1 1\n0 3 1 1 1 1\n0 999999999 1 1 1 1\n", "lists only 4"),
    ];
    for (bytes, words) in cases {
        let message = refusal(bytes);
        assert!(message.contains(words), "{message}");
    }
}

#[test]
fn a_small_png_cannot_claim_a_large_picture() {
    for (side, words) in [(40_000, "limit of 1073741824"), (30_000, "bytes can hold")] {
        let mut bytes = Vec::new();
        let mut writer = png::Encoder::new(&mut bytes, side, side).write_header().unwrap();
        writer.write_chunk(png::chunk::IDAT, &[0x78, 0x9c]).unwrap();
        drop(writer);
        assert!(refusal(bytes).contains(words));
    }
}
