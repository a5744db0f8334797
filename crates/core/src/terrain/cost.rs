use std::{cmp::Ordering, f64::consts::SQRT_2, fmt};

/// The exact cost of a route: a whole number, plus a whole number times √2. It prints with two
/// decimals, unless it is whole.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Cost {
    /// The sum over the straight moves.
    pub whole: u64,
    /// The sum over the octile diagonals, each of which counts √2 times.
    pub roots: u64,
}

impl Cost {
    /// The nearest number.
    pub fn value(self) -> f64 {
        self.whole as f64 + self.roots as f64 * SQRT_2
    }
}

impl Ord for Cost {
    fn cmp(&self, other: &Self) -> Ordering {
        let signed_square =
            |a: u64, b: u64| (i128::from(a) - i128::from(b)) * i128::from(a.abs_diff(b));
        signed_square(self.whole, other.whole).cmp(&(2 * signed_square(other.roots, self.roots)))
    }
}

impl PartialOrd for Cost {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Cost {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.roots {
            0 => self.whole.fmt(f),
            _ => f.pad_integral(true, "", &format!("{:.2}", self.value())),
        }
    }
}

/// As a number.
#[cfg(feature = "serde")]
impl serde::Serialize for Cost {
    fn serialize<S: serde::Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        match self.roots {
            0 => to.serialize_u64(self.whole),
            _ => to.serialize_f64(self.value()),
        }
    }
}
