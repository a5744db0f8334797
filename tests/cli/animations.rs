//! Runs saved as GIFs.

use std::io::Cursor;

use image::{AnimationDecoder, RgbaImage, codecs::gif::GifDecoder};

use crate::support::*;

/// The pixels round a small maze.
const MARGIN: u32 = 14;

fn frames(folder: &Folder) -> Vec<RgbaImage> {
    let frames = GifDecoder::new(Cursor::new(folder.read("run.gif"))).unwrap().into_frames();
    frames.map(|frame| frame.unwrap().into_buffer()).collect()
}

#[test]
fn the_last_frame_shows_the_walls_and_the_route() {
    let folder = Folder::new();
    folder.run("watch --size 20 --seed 3 --build --solver bfs --cell-size 14 -o run.gif").exits(0);
    let (frames, text) =
        (frames(&folder), folder.run("generate --size 20 --seed 3 --solution").out);
    assert!((100..=301).contains(&frames.len()));
    for (y, row) in (0..).zip(text.lines()) {
        for (x, tile) in
            (0..).zip(row.chars()).filter(|&(x, tile)| !"SE".contains(tile) && (x + y) % 2 == 1)
        {
            let [r, g, b, _] = frames[frames.len() - 1].get_pixel(MARGIN + 7 * x, MARGIN + 7 * y).0;
            let seen = if r.max(g).max(b) < 100 {
                '#'
            } else if g < 100 {
                '.'
            } else {
                ' '
            };
            assert_eq!(seen, tile, "{x},{y}");
        }
    }
}

#[test]
fn a_judged_run_is_saved_beside_its_verdict() {
    let folder = Folder::new();
    let maze = "+---+---+\n|     G |\n+   +---+\n| S |   |\n+---+---+\n";
    let judge =
        "judge - -o run.gif --cell-size 40 -- printf 'moveForward\\nturnRight\\nmoveForward\\n'";
    folder.pipe(maze, judge).exits(0).says("Solved 1 of 1");
    let frames = frames(&folder);
    let is_mouse = |frame: &RgbaImage, x: u32, y: u32| {
        frame.get_pixel(MARGIN + 40 * x + 29, MARGIN + 40 * y + 11).0 == [255, 215, 0, 255]
    };
    assert!(is_mouse(&frames[0], 0, 1) && !is_mouse(&frames[0], 1, 0));
    assert!(
        is_mouse(&frames[frames.len() - 1], 1, 0) && !is_mouse(&frames[frames.len() - 1], 0, 1)
    );
    folder.run("judge --size 4 --count 2 -o two.gif -- true").refuses("a GIF shows one maze");
}
