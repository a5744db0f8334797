//! The title page.

use wallhug_core::Recipe;

use super::{
    page::{Align, Area, Page},
    typesetter::Typesetter,
};
use crate::{
    drawing::Drawing,
    error::Result,
    style::{Look, Style},
};

/// The title above a small maze, and the author below it.
pub(super) fn page(
    style: &Style,
    count: u64,
    area: Area,
    typesetter: &mut Typesetter,
) -> Result<Page> {
    // Everything is in proportion to the page.
    let (mut page, unit) = (Page::default(), area.width.min(area.height * 0.7) / 10.0);
    let mut rest = area.without(area.height / 10.0, area.height / 12.0);
    let subtitle = if count == 1 { "A maze".into() } else { format!("{count} mazes") };
    for (text, size, lines) in [(style.title.as_ref(), unit, 3), (Some(&subtitle), unit / 2.0, 1)] {
        let lines = typesetter.fit(text.map_or("", |it| it), size.max(8.0), area.width, lines)?;
        rest = rest.without(page.write(lines, rest, Align::Middle) + unit / 3.0, 0.0);
    }
    let foot = rest.without(rest.height - unit, 0.0);
    let author = typesetter.fit(
        style.author.as_deref().unwrap_or_default(),
        (unit / 2.0).max(8.0),
        area.width,
        2,
    )?;
    page.write(author, foot, Align::Middle);

    let maze = Recipe::new(8, 8).weave(1.0).seed(3).generate()?;
    let style = Style { look: Look::Corridors, wall_width: None, ..style.clone() };
    let room = Area {
        left: area.left + area.width / 8.0,
        width: area.width * 0.75,
        ..rest.without(unit / 2.0, 1.5 * unit)
    };
    if room.height > unit {
        page.draw(Drawing::puzzle(&maze, maze.shortest_route().as_ref(), &style)?, room);
    }
    Ok(page)
}
