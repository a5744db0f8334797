//! A Tiled map in JSON, and the picture of its tile set.

use std::io::{self, Write};

use serde_json::json;
use wallhug_core::{Legend, Position, StoredMaze, Tiles};
#[cfg(feature = "png")]
use wallhug_draw::png::{Pixels, write_rows};
use wallhug_draw::{Style, check_pixels};

use crate::error::{Error, Result};

/// The name of the picture that a `tmj` map with tiles of the default size expects beside it.
const TILE_SET: &str = "wallhug-tiles.png";

/// The most common size in pixel art.
const DEFAULT_SIDE: u32 = 16;
/// The tiles of the set, in order. A layer counts them from 1, and 0 is no tile.
const KINDS: [&str; 3] = ["floor", "wall", "route"];

/// The tiles of the set for costs, which follows that one: one for each cost from 1 on.
const COSTS: u32 = u8::MAX as u32;
const COSTS_A_ROW: u32 = 15;

fn side(style: &Style) -> u32 {
    style.cell_size.unwrap_or(DEFAULT_SIDE)
}

fn tile_set_size(style: &Style) -> Result<(u32, u32)> {
    let side = u64::from(side(style));
    check_pixels(side * KINDS.len() as u64, side).map_err(Error::Unwritable)
}

/// The name of the picture that a `tmj` map expects beside it. Each size of tile has its own, so
/// that maps of several sizes can share a folder.
fn tile_set_name(style: &Style) -> String {
    match side(style) {
        DEFAULT_SIDE => TILE_SET.into(),
        side => format!("wallhug-tiles-{side}.png"),
    }
}

/// The name of the second picture, which a map with costs expects.
fn cost_set_name(style: &Style) -> String {
    tile_set_name(style).replace("tiles", "costs")
}

fn cost_set_size(style: &Style) -> Result<(u32, u32)> {
    let side = u64::from(side(style));
    check_pixels(side * u64::from(COSTS_A_ROW), side * u64::from(COSTS / COSTS_A_ROW))
        .map_err(Error::Unwritable)
}

/// Writes the picture that `cost_set_name` names: ever darker ground.
#[cfg(feature = "png")]
fn write_cost_set(style: &Style, out: impl Write) -> Result<()> {
    /// Most maps keep to one digit, so the shades are spent on those costs.
    const DARKEST: u32 = 9;
    let (size, side) = (cost_set_size(style)?, side(style));
    let palette: Vec<_> = (1..=DARKEST as u8)
        .map(|cost| wallhug_draw::Ground::shade(cost, DARKEST as u8, style.background))
        .collect();
    write_rows(size, Pixels::Indexed(&palette), None, out, |y, row| {
        *row = (0..size.0)
            .map(|x| (y / side * COSTS_A_ROW + x / side).min(DARKEST - 1) as u8)
            .collect();
        true
    })?;
    Ok(())
}

/// Writes the picture that `tile_set_name` names: a floor, a wall and a route tile.
#[cfg(feature = "png")]
fn write_tile_set(style: &Style, out: impl Write) -> Result<()> {
    let palette = [style.background, style.wall, style.route];
    let (width, side) = tile_set_size(style)?;
    write_rows((width, side), Pixels::Indexed(&palette), None, out, |_, row| {
        *row = (0..width).map(|x| (x / side) as u8).collect();
        true
    })?;
    Ok(())
}

pub(super) fn write(
    tiles: &Tiles,
    options: Option<String>,
    style: &Style,
    out: &mut impl Write,
) -> Result<()> {
    let (image_width, side) = tile_set_size(style)?;
    let (maze, width, height) = (tiles.maze(), tiles.width(), tiles.height());
    let ends = [("start", tiles.start())].into_iter().chain(tiles.goals().map(|at| ("goal", at)));
    let object = |(id, (name, at)): (u64, (&str, Position))| {
        let [x, y] = [at.x, at.y].map(|n| u64::from(n) * u64::from(side));
        json!({
            "id": id, "name": name, "type": name, "x": x, "y": y, "width": side, "height": side,
            "rotation": 0, "visible": true,
        })
    };
    let objects: Vec<_> = (1..).zip(ends).map(object).collect();
    let tile = |(id, kind)| {
        let collides = json!({"name": "collides", "type": "bool", "value": kind == "wall"});
        json!({"id": id, "type": kind, "properties": [collides]})
    };
    let property = |options| json!({"name": "options", "type": "string", "value": options});
    let mut head = json!({
        "type": "map", "version": "1.10", "orientation": "orthogonal", "renderorder": "right-down",
        "infinite": false, "width": width, "height": height, "tilewidth": side, "tileheight": side,
        "nextlayerid": 5 + u8::from(maze.has_costs()), "nextobjectid": objects.len() + 1,
        "properties": options.into_iter().map(property).collect::<Vec<_>>(),
        "tilesets": [{
            "firstgid": 1, "name": "wallhug", "image": tile_set_name(style), "margin": 0, "spacing": 0,
            "imagewidth": image_width, "imageheight": side,
            "tilewidth": side, "tileheight": side, "tilecount": KINDS.len(), "columns": KINDS.len(),
            "tiles": KINDS.into_iter().enumerate().map(tile).collect::<Vec<_>>(),
        }],
    });
    if let Some(sets) = head["tilesets"].as_array_mut().filter(|_| maze.has_costs()) {
        let (image_width, image_height) = cost_set_size(style)?;
        let tile = |cost: u8| json!({"id": cost - 1, "properties": [{"name": "cost", "type": "int", "value": cost}]});
        sets.push(json!({
            "firstgid": KINDS.len() + 1, "name": "costs", "image": cost_set_name(style), "margin": 0, "spacing": 0,
            "imagewidth": image_width, "imageheight": image_height,
            "tilewidth": side, "tileheight": side, "tilecount": COSTS, "columns": COSTS_A_ROW,
            "tiles": (1..=maze.highest_cost()).map(tile).collect::<Vec<_>>(),
        }));
    }
    open_object(&head, "layers", out)?;

    let layer = |id: u32, name: &str, kind: &str| json!({"id": id, "name": name, "type": kind, "x": 0, "y": 0, "opacity": 1, "visible": true});
    let legend = |floor, wall, route| Legend { floor, wall, route, start: route, goal: route };
    let layers = [
        ("floor", legend(b'1', b'0', b'1')),
        ("walls", legend(b'0', b'2', b'0')),
        ("route", legend(b'0', b'0', b'3')),
    ];
    let (mut row, mut line) = (Vec::new(), Vec::new());
    for (id, (name, legend)) in (1..).zip(&layers[..2 + usize::from(tiles.route().is_some())]) {
        let mut head = layer(id, name, "tilelayer");
        (head["width"], head["height"]) = (width.into(), height.into());
        open_object(&head, "data", out)?;
        for y in 0..height {
            row.clear();
            tiles.draw_row(y, *legend, &mut row);
            line.resize(2 * row.len(), 0);
            for (pair, &tile) in line.as_chunks_mut().0.iter_mut().zip(&row) {
                *pair = [tile, b','];
            }
            out.write_all(&line[..line.len() - usize::from(y + 1 == height)])?;
            out.write_all(b"\n")?;
        }
        out.write_all(b"]},\n")?;
        if id == 1 && maze.has_costs() {
            (head["id"], head["name"]) = (5.into(), "costs".into());
            let tile = |cost: u8| if cost == 0 { 0 } else { KINDS.len() + usize::from(cost) };
            head["data"] =
                (0..height).flat_map(|y| StoredMaze::cost_row(maze, y)).map(tile).collect();
            writeln!(out, "{head},")?;
        }
    }
    let mut ends = layer(4, "ends", "objectgroup");
    (ends["draworder"], ends["objects"]) = ("topdown".into(), objects.into());
    Ok(writeln!(out, "{ends}\n]}}")?)
}

/// Writes an object and begins one more field of it, an array that is too long to hold as values.
fn open_object(object: &serde_json::Value, array: &str, out: &mut impl Write) -> io::Result<()> {
    let text = object.to_string();
    writeln!(out, "{},\"{array}\":[", &text[..text.len() - 1])
}

/// The pictures that a map needs in its folder, each with its name.
#[cfg(feature = "png")]
pub fn tile_sets(style: &Style, has_costs: bool) -> Result<Vec<(String, Vec<u8>)>> {
    let mut sets = vec![(tile_set_name(style).to_string(), Vec::new())];
    write_tile_set(style, &mut sets[0].1)?;
    if has_costs {
        sets.push((cost_set_name(style).to_string(), Vec::new()));
        write_cost_set(style, &mut sets[1].1)?;
    }
    Ok(sets)
}
