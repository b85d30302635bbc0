//! The line of Python, spreadsheet formula and SQL that give the same percentile.

use serde::Serialize;

use crate::notation::Notation;
use crate::stats::{Method, Percent, Samples};

/// Longer lists are left for the learner to fill in.
const INLINE_VALUES: usize = 50;
/// `statistics.quantiles` builds every cut point, so it is no use for finer percentiles.
const MOST_CUTS: u64 = 1_000_000;

/// Null where a tool has no way to give this figure.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Snippets {
    pub python: Option<String>,
    /// For values in column A, with English function names.
    pub spreadsheet: Option<String>,
    pub sql: Option<String>,
}

impl Snippets {
    pub fn of(samples: Samples, p: Percent, method: Method, notation: Notation) -> Self {
        Self {
            python: python(samples, p, method),
            spreadsheet: spreadsheet(samples.count(), p, method, notation),
            sql: sql(p, method),
        }
    }
}

/// `p` as so many out of 100, or out of a higher power of ten where it has decimals.
fn in_cuts(p: Percent) -> (u64, u64) {
    let (mut part, mut cuts) = (p.parts(), Percent::WHOLE);
    while cuts > 100 && part.is_multiple_of(10) {
        (part, cuts) = (part / 10, cuts / 10);
    }
    (part, cuts)
}

fn python(samples: Samples, p: Percent, method: Method) -> Option<String> {
    let (part, cuts) = in_cuts(p);
    let (import, expression) = match method {
        // Before Python 3.13, `quantiles` refuses a single sample.
        _ if p == Percent::MAX || samples.count() == 1 => ("", "max(data)".to_owned()),
        Method::NearestRank => ("import math\n", format!("sorted(data)[math.ceil({part} * len(data) / {cuts}) - 1]")),
        _ if cuts > MOST_CUTS => return None,
        _ => (
            "import statistics\n",
            format!("statistics.quantiles(data, n={cuts}, method=\"{}\")[{}]", method.id(), part - 1),
        ),
    };
    let data = match samples.count() {
        ..=INLINE_VALUES => samples.in_input_order().to_vec().iter().map(f64::to_string).collect::<Vec<_>>().join(", "),
        _ => "...".to_owned(),
    };
    Some(format!("{import}data = [{data}]\nprint({expression})"))
}

fn spreadsheet(n: usize, p: Percent, method: Method, notation: Notation) -> Option<String> {
    let (notation, and) = match notation.decimal {
        ',' => (Notation { decimal: ',', ..Notation::PLAIN }, ';'),
        _ => (Notation::PLAIN, ','),
    };
    let fraction = notation.typed(p.fraction());
    let (part, cuts) = in_cuts(p);
    let position = u128::from(part) * (n as u128 + 1);
    match method {
        _ if p == Percent::MAX => Some(format!("=MAX(A1:A{n})")),
        Method::Inclusive => Some(format!("=PERCENTILE.INC(A1:A{n}{and} {fraction})")),
        // Past either end, PERCENTILE.EXC gives #NUM!.
        Method::Exclusive if position < u128::from(cuts) || position > u128::from(cuts) * n as u128 => None,
        Method::Exclusive => Some(format!("=PERCENTILE.EXC(A1:A{n}{and} {fraction})")),
        Method::NearestRank => Some(format!("=SMALL(A1:A{n}{and} ROUNDUP({part} * {n} / {cuts}{and} 0))")),
    }
}

fn sql(p: Percent, method: Method) -> Option<String> {
    let function = match method {
        Method::Inclusive => "percentile_cont",
        Method::NearestRank => "percentile_disc",
        Method::Exclusive => return None,
    };
    Some(format!("SELECT {function}({}) WITHIN GROUP (ORDER BY ms) FROM requests;", p.fraction()))
}
