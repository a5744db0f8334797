//! What the symbols of a map cost.

use std::{fmt, str::FromStr};

use crate::error::Error;

/// Gives symbols of a text map a cost, and so makes them floor. It is written `SYMBOL=N` or `digits`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CostRule {
    /// One symbol, and what it costs to enter it, from 1 to 255.
    Symbol(String, u8),
    /// Each number is its own cost, and 0 is wall.
    Digits,
}

/// The cost of a symbol by the last rule that names it, or else as a number. It is 0 for a wall.
pub(crate) fn cost_of(rules: &[CostRule], name: &str) -> Result<Option<u8>, Error> {
    let named = rules.iter().rev().find_map(|rule| match rule {
        CostRule::Symbol(symbol, cost) => (symbol == name).then_some(*cost),
        CostRule::Digits => None,
    });
    match name.parse::<f64>() {
        Ok(number)
            if named.is_none() && rules.contains(&CostRule::Digits) && number.is_finite() =>
        {
            let wrong =
                |_| Error::Unreadable(format!("{name} is no cost from 1 to 255, nor 0 for a wall"));
            name.parse().map(Some).map_err(wrong)
        }
        _ => Ok(named),
    }
}

impl FromStr for CostRule {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        match text.rsplit_once('=') {
            None if text.eq_ignore_ascii_case("digits") => Ok(Self::Digits),
            Some((symbol, cost)) if !symbol.is_empty() => match cost.trim().parse() {
                Ok(cost @ 1..) => Ok(Self::Symbol(symbol.into(), cost)),
                Ok(0) | Err(_) => Err(wallhug_core::Error::NotACost.into()),
            },
            _ => Err(Error::unreadable("write SYMBOL=N, as in ~=5, or digits")),
        }
    }
}

impl fmt::Display for CostRule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Symbol(symbol, cost) => write!(f, "{symbol}={cost}"),
            Self::Digits => f.write_str("digits"),
        }
    }
}
