//! Lines of a few numbers above or below a grid: its size, or something unknown.

use super::{Line, tokens::Split};
use crate::{Error, Place, error::Result, read::found::EndDoubt};

pub(super) struct Figures(Vec<Figure>);

struct Figure {
    line: usize,
    numbers: Vec<u32>,
    is_on_top: bool,
}

impl Figures {
    /// Takes them out of the rows, and leaves at least one row.
    pub fn take(rows: &mut Vec<(Line, &str)>, split: Split) -> Self {
        let length = |text: &str| split.tiles(text.trim()).filter(|tile| !tile.is_empty()).count();
        let mut lengths: Vec<_> = rows.iter().take(16).map(|(_, text)| length(text)).collect();
        lengths.sort_unstable();
        let usual = lengths[lengths.len() / 2];
        let figure = |&(line, text): &(Line, &str), is_on_top| {
            let numbers = numbers(text)?;
            let is_grid_row = match split {
                Split::Characters if text.bytes().all(|byte| b"01 ".contains(&byte)) => {
                    length(text) * 2 > usual
                }
                Split::Characters => numbers.len() == 1 && length(text) == usual,
                // A row may hold two marks among its noughts and ones.
                _ => {
                    numbers.len() == usual
                        && numbers.iter().filter(|&&n| n > 1).count() <= 2.min(usual - 1)
                }
            };
            (!is_grid_row).then_some(Figure { line: line.number, numbers, is_on_top })
        };
        let mut figures: Vec<_> =
            rows[..rows.len() - 1].iter().map_while(|row| figure(row, true)).collect();
        rows.drain(..figures.len());
        let below: Vec<_> = rows[1..].iter().rev().map_while(|row| figure(row, false)).collect();
        rows.truncate(rows.len() - below.len());
        figures.extend(below);
        Self(figures)
    }

    /// Fails if they show that the file is cut short, and gives a doubt if they may place the ends.
    pub fn check(&self, width: u32, height: u32) -> Result<Option<EndDoubt>> {
        let sizes = [[width, height], [width / 2, height / 2]];
        let is_size = |figure: &&Figure| match *figure.numbers {
            [count] => [width, height, 1].contains(&count),
            [a, b] => sizes.contains(&[a, b]) || sizes.contains(&[b, a]),
            _ => false,
        };
        let Some(odd) = self.0.iter().find(|figure| !is_size(figure)) else { return Ok(None) };
        let claims_more = |a: u32, b: u32| (a == width && b > height) || b > 1 << 20;
        let is_cut = matches!(*odd.numbers, [a, b] if claims_more(a, b) || claims_more(b, a));
        let size = format!("the grid is {width}x{height} tiles");
        if is_cut && odd.is_on_top && self.0.len() == 1 {
            return Err(Error::at(
                odd.line,
                1,
                format!("this size claims more than the file holds: {size}"),
            ));
        }
        let reason = format!("these numbers are no size ({size}), and may place the ends");
        let place = Some(Place::Text { line: odd.line, column: 1 });
        Ok(Some(EndDoubt { reason, place, candidates: Vec::new() }))
    }
}

fn numbers(text: &str) -> Option<Vec<u32>> {
    let words = text.split([' ', '\t', ',', ';', 'x', '×', '"']).filter(|word| !word.is_empty());
    let number = |word: &str| Some(word.parse::<u64>().ok()?.try_into().unwrap_or(u32::MAX));
    let numbers: Vec<_> = words.take(7).map(number).collect::<Option<_>>()?;
    (1..=6).contains(&numbers.len()).then_some(numbers)
}
