use std::{io::Cursor, time::Duration};

use image::{AnimationDecoder, RgbaImage, codecs::gif::GifDecoder};
use wallhug_core::{Recipe, Shape, Solver};
use wallhug_studio::show::{Animation, Lane, Show};

use crate::show::{recipe, show};

fn frames(show: &mut Show, cell_size: u32) -> Vec<RgbaImage> {
    let mut file = Vec::new();
    Animation::new(show, Some(cell_size)).unwrap().write(Duration::ZERO, &mut file, || {}).unwrap();
    let frames = GifDecoder::new(Cursor::new(file)).unwrap().into_frames();
    frames.map(|frame| frame.unwrap().into_buffer()).collect()
}

#[test]
fn nothing_of_an_earlier_frame_stays_behind() {
    const RACE: [Solver; 2] = [Solver::RightHand, Solver::AStar];
    for &shape in Shape::ALL {
        let mut built = show(&Recipe::new(3, 3).shape(shape), &RACE);
        let lanes = RACE.map(|solver| Lane::solving(&built.maze, solver).unwrap());
        // The first frame of this one is painted whole, and that of the other over the carving.
        let fresh = frames(&mut Show::new(built.maze.clone(), None, lanes.into()), 24);
        let painted_over = frames(&mut built, 24);
        let first = &painted_over[built.build_length().unwrap() as usize];
        // The edge of a line may round to the next colour, depending on where a patch begins.
        let differing = first.iter().zip(fresh[0].iter()).filter(|(a, b)| a.abs_diff(**b) > 100);
        assert_eq!(differing.count(), 0, "{shape}");
        assert!(fresh[0] != fresh[1]);
    }
}

#[test]
fn a_size_that_no_gif_holds_is_refused() {
    for (cell_size, words) in [(0, "at least 2"), (1700, "at most"), (u32::MAX, "at most")] {
        let mut show = show(&recipe(Shape::Square), &[Solver::Bfs]);
        assert!(
            Animation::new(&mut show, Some(cell_size)).err().unwrap().to_string().contains(words)
        );
    }
}
