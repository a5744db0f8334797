//! Tiled maps in JSON, with the layers that we write.

use serde::Deserialize;
use serde_json::value::RawValue;
use wallhug_core::{Bitmap, Maze, Position};

use super::{
    found::{Found, Marks},
    reading::Kind,
};
use crate::error::{Error, Result};

/// How to get a map that opens.
pub(super) const ADVICE: &str = "export it as CSV, or as JSON (.tmj) with its walls in a tile layer \
                                 named \"walls\" whose format is CSV";

#[derive(Deserialize)]
struct Map<'a> {
    width: u32,
    height: u32,
    tilewidth: f64,
    tileheight: f64,
    orientation: String,
    #[serde(borrow)]
    layers: Vec<Layer<'a>>,
    #[serde(default)]
    tilesets: Vec<TileSet>,
}

#[derive(Deserialize)]
struct TileSet {
    firstgid: u32,
    #[serde(default)]
    name: String,
}

#[derive(Deserialize)]
struct Layer<'a> {
    name: String,
    #[serde(borrow)]
    data: Option<&'a RawValue>,
    #[serde(default)]
    objects: Vec<Object>,
}

#[derive(Deserialize)]
struct Object {
    name: String,
    x: f64,
    y: f64,
    width: f64,
    height: f64,
    /// An object that shows a tile has one, and is placed by its bottom edge.
    gid: Option<u32>,
}

/// `None` if the text is no Tiled map.
pub(super) fn read(text: &str) -> Option<Result<Found>> {
    let is_map = text.trim_start().starts_with('{')
        && text.contains("\"tilewidth\"")
        && text.contains("\"layers\"");
    let broken = |error| Error::Unreadable(format!("this Tiled map is damaged: {error}"));
    is_map.then(|| serde_json::from_str::<Map>(text).map_err(broken)?.found())
}

impl Map<'_> {
    fn layer(&self, name: &str) -> Option<&Layer<'_>> {
        self.layers.iter().find(|layer| layer.name.eq_ignore_ascii_case(name))
    }

    fn tiles(&self, layer: &Layer) -> Option<Vec<u32>> {
        let tiles: Vec<u32> = serde_json::from_str(layer.data?.get()).ok()?;
        let is_whole = tiles.len() as u64 == u64::from(self.width) * u64::from(self.height);
        (is_whole && self.orientation == "orthogonal").then_some(tiles)
    }

    /// A tile's cost is its place in the tile set of that name, and 1 where the layer has none.
    fn add_costs(&self, layer: &Layer, maze: &mut Maze) -> Option<()> {
        /// The higher bits say how a tile is flipped.
        const NUMBER: u32 = 0x0fff_ffff;
        let first =
            self.tilesets.iter().find(|set| set.name.eq_ignore_ascii_case("costs"))?.firstgid;
        let cost = |tile: u32| {
            if tile == 0 {
                Some(1)
            } else {
                u8::try_from((tile & NUMBER).checked_sub(first)? + 1).ok()
            }
        };
        let costs: Vec<_> = self.tiles(layer)?.into_iter().map(cost).collect::<Option<_>>()?;
        maze.set_costs(|at| costs[(at.y * self.width + at.x) as usize]).ok()
    }

    fn found(&self) -> Result<Found> {
        let walls = self.layer("walls").and_then(|layer| self.tiles(layer)).ok_or_else(|| {
            Error::Unreadable(format!(
                "this Tiled map has no layer of square walls that can be read; {ADVICE}"
            ))
        })?;
        let is_floor = |at: Position| walls[(at.y * self.width + at.x) as usize] == 0;
        let mut maze = Maze::from_floor(Bitmap::from_fn(self.width, self.height, is_floor)?)?;
        if let Some(layer) = self.layer("costs") {
            let advice = "the layer \"costs\" must be in CSV, with tiles only of an embedded tile set of that name";
            self.add_costs(layer, &mut maze).ok_or_else(|| Error::unreadable(advice))?;
        }
        let places = |name: &'static str| {
            let objects = self.layers.iter().flat_map(|layer| &layer.objects);
            objects.filter(move |it| it.name.eq_ignore_ascii_case(name)).map(|it| self.tile_of(it))
        };
        let marks = Marks {
            start: places("start").next(),
            goals: places("goal").collect(),
            are_stated: true,
            doubt: None,
        };
        Ok(Found {
            wall: Some("the layer \"walls\"".into()),
            ..Found::new(maze, Kind::Tiled, marks)
        })
    }

    fn tile_of(&self, Object { x, y, width, height, gid, .. }: &Object) -> Position {
        let middle = if gid.is_some() { y - height / 2.0 } else { y + height / 2.0 };
        Position::new(
            ((x + width / 2.0) / self.tilewidth) as u32,
            (middle / self.tileheight) as u32,
        )
    }
}
