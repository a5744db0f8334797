//! Decides which of a drawing's rare symbols are its ends.

use wallhug_core::Position;

use super::sheet::{Sheet, Symbol};
use crate::read::found::{EndDoubt, Marks};

/// In order of trust.
const STARTS: &str = "SPA@";
const GOALS: &str = "GEFT$XB";
/// A symbol that could also be a wall or an obstacle is a goal only when it stands alone.
const REPEATED_GOALS: &str = "GEF$";
const ROUTE: &str = ".·•∙*oO+x^v<>←↑→↓⇦⇧⇨⇩○●░";

fn is_one_of(symbols: &str, name: &str) -> bool {
    let mut letters = name.chars();
    letters.next().is_some_and(|letter| symbols.contains(letter)) && letters.next().is_none()
}

pub(super) fn is_mark(name: &str) -> bool {
    ["SGEF", "sgef", "PABT$"].iter().any(|symbols| is_one_of(symbols, name))
}

/// Whether people draw routes with this symbol.
pub(super) fn is_route(name: &str) -> bool {
    is_one_of(ROUTE, name)
}

/// A symbol that is neither wall nor floor, and where it stands in the sheet.
pub(super) struct Rare {
    pub symbol: Symbol,
    pub places: Vec<Position>,
}

/// Takes the ends out of `rare`, and leaves the symbols that are no ends.
pub(super) fn choose(sheet: &Sheet, rare: &mut Vec<Rare>) -> Marks {
    let mut take = |letters: &str, repeated: &str| {
        letters.chars().find_map(|letter| {
            let is_letter =
                |one: &Rare| sheet.name(one.symbol).to_uppercase() == letter.to_string();
            let count: usize =
                rare.iter().filter(|one| is_letter(one)).map(|one| one.places.len()).sum();
            (count == 1 || (count > 1 && repeated.contains(letter))).then(|| {
                let mut places: Vec<_> =
                    rare.extract_if(.., |one| is_letter(one)).flat_map(|one| one.places).collect();
                places.sort_unstable();
                places
            })
        })
    };
    let (starts, goals) = (take(STARTS, "S"), take(GOALS, REPEATED_GOALS));
    let (starts, mut goals) = (starts.unwrap_or_default(), goals.unwrap_or_default());
    if let [_, second, ..] = *starts {
        let doubt = Some(EndDoubt {
            reason: "a second start mark".into(),
            place: Some(sheet.place(second)),
            candidates: starts,
        });
        return Marks { start: None, goals, doubt };
    }

    let mut start = starts.first().copied();
    let missing = usize::from(start.is_none()) + usize::from(goals.is_empty());
    let mut singles: Vec<_> =
        rare.iter().filter(|one| one.places.len() == 1).map(|one| one.places[0]).collect();
    if let ([pair], 2) = (&**rare, missing) {
        // One symbol that stands twice marks both ends, unless it is a very short route.
        if pair.places.len() == 2
            && pair.places[0].x.abs_diff(pair.places[1].x)
                + pair.places[0].y.abs_diff(pair.places[1].y)
                > 1
        {
            singles.clone_from(&pair.places);
        }
    }
    singles.sort_unstable();
    if missing > 0 && singles.len() == missing {
        rare.retain(|one| !singles.contains(&one.places[0]));
        start = start.or_else(|| Some(singles.remove(0)));
        goals.append(&mut singles);
    }
    // Beside a route that is drawn in, the gaps in the border may still be the ends.
    let is_unclear =
        |one: &&Rare| missing < 2 || one.places.len() < 3 || !is_route(&sheet.name(one.symbol));
    let doubt = rare.iter().find(is_unclear).map(|one| {
        let name = sheet.name(one.symbol);
        EndDoubt {
            reason: format!("{name:?} may or may not mark an end"),
            place: Some(sheet.place(one.places[0])),
            candidates: one.places.clone(),
        }
    });
    Marks { start, goals, doubt }
}
