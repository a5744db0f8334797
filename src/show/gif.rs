//! A show as an animated GIF.

use std::{io::Write, time::Duration};

use anyhow::{Result, ensure};
use wallhug_core::{Position, replay::Mark};

use super::{Show, palette, tile::Role};
use crate::progress;

/// A colour that no tile has, for pixels that stay as they were.
const UNCHANGED: u8 = 0;
const WHITE: u8 = 231;
const MOST_FRAMES: u64 = 300;
const LONGEST_SIDE: u32 = 8192;

pub fn write_gif(show: &mut Show, tick: Duration, out: impl Write) -> Result<()> {
    let size = show.board(&show.lanes[0]).size;
    ensure!(
        size.x.max(size.y) <= LONGEST_SIDE,
        "a GIF holds at most {LONGEST_SIDE} tiles a side, and this maze has {}x{}",
        size.x,
        size.y
    );
    let scale = (400 / size.x.max(size.y)).clamp(1, 24);
    progress::begin("running", 0);
    while !show.approach(u64::MAX) {}
    let (built, length) = (show.build_length().unwrap_or(0), show.step());

    // The carving and the run each get their share of frames, however long the other is.
    let frames = ((1 << 26) / (u64::from(size.x) * u64::from(size.y))).clamp(12, MOST_FRAMES)
        >> u32::from(built > 0);
    let spread =
        |from: u64, to: u64| (from..to).step_by((to - from).div_ceil(frames).max(1) as usize);
    let steps: Vec<_> = spread(0, built).chain(spread(built, length)).chain([length]).collect();
    progress::begin("drawing", steps.len() as u64);

    let colors: Vec<_> = (0..=255).flat_map(palette::rgb).collect();
    let mut encoder =
        gif::Encoder::new(out, (size.x * scale) as u16, (size.y * scale) as u16, &colors)?;
    encoder.set_repeat(gif::Repeat::Infinite)?;
    let mut shown = vec![None; size.x as usize * size.y as usize];
    for &step in &steps {
        while !show.approach(step) {}
        let board = show.board(&show.lanes[0]);
        let mut changes = Vec::new();
        for (shown, at) in shown
            .iter_mut()
            .zip((0..size.y).flat_map(|y| (0..size.x).map(move |x| Position::new(x, y))))
        {
            let role = (board.tile)(at).role;
            if shown.replace(role) != Some(role) {
                changes.push((at, role));
            }
        }
        // Hundredths of a second. Browsers play anything under two much slower.
        let delay =
            if step == length { 300 } else { (tick.as_millis() / 10).clamp(2, 1000) as u16 };
        encoder.write_frame(&gif::Frame { delay, ..frame(&changes, scale) })?;
        progress::advance(1);
    }
    Ok(encoder.into_inner()?.flush()?)
}

/// The least rectangle that holds the changed tiles.
fn frame(changes: &[(Position, Role)], scale: u32) -> gif::Frame<'static> {
    let bounds = |part: fn(&(Position, Role)) -> u32| {
        let (low, high) = (changes.iter().map(part).min(), changes.iter().map(part).max());
        (low.unwrap_or(0) * scale, (high.unwrap_or(0) + 1) * scale)
    };
    let ((left, right), (top, bottom)) = (bounds(|(at, _)| at.x), bounds(|(at, _)| at.y));
    let mut pixels = vec![UNCHANGED; ((right - left) * (bottom - top)) as usize];
    for &(at, role) in changes {
        for (x, y) in (0..scale).flat_map(|y| (0..scale).map(move |x| (x, y))) {
            let index = (at.y * scale + y - top) * (right - left) + at.x * scale + x - left;
            let from_middle = |n: u32| (2 * n + 1) as f32 / scale as f32 - 1.0;
            let (color, is_drawn) = (
                role.color().unwrap_or(WHITE),
                scale >= 6 && is_sign(role, from_middle(x), from_middle(y)),
            );
            pixels[index as usize] = if is_drawn { palette::ink_on(color) } else { color };
        }
    }
    gif::Frame {
        left: left as u16,
        top: top as u16,
        width: (right - left) as u16,
        height: (bottom - top) as u16,
        transparent: Some(UNCHANGED),
        buffer: pixels.into(),
        ..gif::Frame::default()
    }
}

/// Whether a point of a tile, from -1 to 1, is on the sign that tells it apart without colour.
fn is_sign(role: Role, x: f32, y: f32) -> bool {
    match role {
        Role::Walker(heading) => {
            let (ahead, aside) = [(-y, x), (x, y), (y, x), (-x, y)][usize::from(heading / 2 % 4)];
            ahead > -0.55 && aside.abs() < (0.7 - ahead) / 2.0
        }
        Role::Goal => x.abs() + y.abs() < 0.7,
        Role::Start => x.abs().max(y.abs()) < 0.4,
        Role::Marked(Mark::Route) => x.hypot(y) < 0.35,
        Role::Marked(Mark::Trail | Mark::Once) => x.hypot(y) < 0.15,
        Role::Marked(Mark::Frontier | Mark::Scouted) => (0.25..0.45).contains(&x.hypot(y)),
        Role::Marked(Mark::Twice | Mark::Filled) => {
            (x.abs() - y.abs()).abs() < 0.1 && x.abs() < 0.45
        }
        _ => false,
    }
}
