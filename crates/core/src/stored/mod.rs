//! The forms that mazes, recipes and results take under serde.

pub(crate) mod maze;
pub(crate) mod recipe;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de, ser::SerializeStruct};

use crate::{
    analysis::explain::Explanation,
    grid::position::Position,
    maze::{bitmap::Bitmap, path::Path},
    solve::Solution,
};

/// As `[x, y]`.
impl Serialize for Position {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        [self.x, self.y].serialize(to)
    }
}

impl<'de> Deserialize<'de> for Position {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        <[u32; 2]>::deserialize(from).map(Self::from)
    }
}

/// As a text of `0` and `1` for each row.
impl Serialize for Bitmap {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let digit = |x, y| if self.get(Position::new(x, y)) { '1' } else { '0' };
        let row = |y| (0..self.width()).map(|x| digit(x, y)).collect::<String>();
        to.collect_seq((0..self.height()).map(row))
    }
}

impl<'de> Deserialize<'de> for Bitmap {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let rows = Vec::<String>::deserialize(from)?;
        let width = rows.first().map_or(0, String::len);
        let is_row =
            |row: &String| row.len() == width && row.bytes().all(|bit| b"01".contains(&bit));
        if !rows.iter().all(is_row) {
            return Err(de::Error::custom("write rows of 0 and 1 that are all of one length"));
        }
        let [width, height] = [width, rows.len()].map(|n| u32::try_from(n).unwrap_or(u32::MAX));
        let is_set = |at: Position| rows[at.y as usize].as_bytes()[at.x as usize] == b'1';
        Self::from_fn(width, height, is_set).map_err(de::Error::custom)
    }
}

/// As its positions. [`Maze::path_through`](crate::Maze::path_through) makes a path of them again.
impl Serialize for Path {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.collect_seq(self.positions())
    }
}

impl Serialize for Solution {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let mut fields = to.serialize_struct("Solution", 3)?;
        fields.serialize_field("outcome", &self.outcome)?;
        fields.serialize_field("path", &self.path)?;
        fields.serialize_field("visited", &self.visited)?;
        fields.end()
    }
}

/// As its fields, and its paragraph as `text`.
impl Serialize for Explanation {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let mut fields = to.serialize_struct("Explanation", 6)?;
        fields.serialize_field("cause", &self.cause)?;
        fields.serialize_field("circuit", &self.circuit)?;
        fields.serialize_field("facings_that_arrive", &self.facings_that_arrive)?;
        fields.serialize_field("hand", &self.hand)?;
        fields.serialize_field("other_hand_arrives", &self.other_hand_arrives)?;
        fields.serialize_field("text", &self.to_string())?;
        fields.end()
    }
}
