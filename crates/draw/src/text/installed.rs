//! The fonts of this machine.

use std::sync::Arc;

use fontdb::{Database, ID};

use super::fonts::{Data, can_draw};

/// Loaded at first need, with the plainest faces first.
#[derive(Default)]
pub(super) struct Installed(Option<(Database, Vec<ID>)>);

impl Installed {
    /// The file of a font that has a letter, and the font's place in it.
    pub fn with(&mut self, letter: char) -> Option<(Data, u32)> {
        let (database, order) = self.0.get_or_insert_with(load);
        let copy = |file: &[u8], place| {
            can_draw(file, place, letter).then(|| (Arc::new(file.to_vec()) as Data, place))
        };
        order.iter().find_map(|&font| database.with_face_data(font, copy)?)
    }
}

fn load() -> (Database, Vec<ID>) {
    let mut database = Database::new();
    database.load_system_fonts();
    let mut faces: Vec<_> = database.faces().collect();
    faces.sort_by_key(|face| {
        let name = &face.post_script_name;
        let is_sans =
            ["Sans", "Gothic", "Arial", "Helvetica"].iter().any(|word| name.contains(word));
        let is_odd = face.style != fontdb::Style::Normal || face.stretch != fontdb::Stretch::Normal;
        (is_odd, face.monospaced, !is_sans, face.weight.0.abs_diff(700), name)
    });
    let order = faces.iter().map(|face| face.id).collect();
    (database, order)
}
