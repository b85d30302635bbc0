//! Finds, among the columns of a table, the counts and what they count.

use super::buckets::Lone;
use super::class::Class;
use super::{count_in, rises};
use crate::import::common::heading::Tally;
use crate::import::common::table::columns::{Column, Content};
use crate::text::names::Name;
use crate::text::read_number;

const LOWER: &str = "lower low from min start inferior inf li desde ادني من";
const UPPER: &str = "upper high to max end le superior sup ls hasta اعلي الي";
const BIN: &str = "bin bins bucket buckets class classes clase clases intervalo interval key حاويه فيه فيات";
const MISHAPS: &str = "retry retries reintentos error errors errores failures fallos اخطاء";
const MARK: &str = "mark marks midpoint midpoints mid middle marca marcas punto مركز مراكز منتصف";

/// The places of rising values and of what could be their counts, in two columns whose headings do not say so.
pub fn unnamed_counts(columns: &[Column]) -> Option<(usize, usize)> {
    let is_counts = |column: &Column| {
        let name = Name::of(&column.heading);
        // Users who each took a time are counts. Users who load a server rise from row to row.
        let is_other = name.is_other_quantity() && (!name.has("users usuarios مستخدمين") || column.numbers.is_sorted());
        column.content == Content::Numbers
            && column.rank() < Some(3)
            && !is_other
            && !name.has(MISHAPS)
            && is_whole(column)
    };
    let is_values = |column: &Column| column.content == Content::Numbers && rises(&column.numbers);
    let pairs = [(0, 1), (1, 0)].into_iter().filter(|_| columns.len() == 2);
    pairs.into_iter().find(|&(values, counts)| is_values(&columns[values]) && is_counts(&columns[counts]))
}

fn is_whole(column: &Column) -> bool {
    column.cells().iter().all(|text| count_in(text).is_some())
}

/// The numbers of a column of shares, with or without their signs.
pub fn shares_in(column: &Column) -> Option<Vec<f64>> {
    let share = |text: &&str| read_number(text.trim_end_matches(['%', '٪']), false).ok();
    (Tally::of(&column.heading) == Some(Tally::Share)).then(|| column.cells().iter().map(share).collect())?
}

/// Whatever its heading, a column holds the counts if another gives their shares.
fn has_shares(counts: &Column, columns: &[Column]) -> bool {
    let total: f64 = counts.numbers.iter().sum();
    let is_theirs = |shares: Vec<f64>| {
        let is_near = |whole: f64| {
            counts.numbers.iter().zip(&shares).all(|(count, share)| (count / total - share / whole).abs() < 0.006)
        };
        shares.len() == counts.numbers.len() && (is_near(1.0) || is_near(100.0))
    };
    counts.rank() < Some(3) && is_whole(counts) && columns.iter().filter_map(shares_in).any(is_theirs)
}

pub fn find_counts(columns: &[Column], has_classes: bool) -> Option<(usize, Tally)> {
    let numeric = || (0..columns.len()).filter(|&at| matches!(columns[at].content, Content::Numbers | Content::Key));
    let named = |tally| {
        let is_numbering =
            |at: usize| columns[at].content == Content::Key && !Name::of(&columns[at].heading).has("count");
        let mut places = numeric().filter(|&at| Tally::of(&columns[at].heading) == Some(tally));
        Some((places.find(|&at| tally != Tally::Count || has_classes || !is_numbering(at))?, tally))
    };
    let beside_shares = || {
        let mut unnamed = numeric().filter(|&at| Tally::of(&columns[at].heading).is_none());
        Some((unnamed.find(|&at| has_shares(&columns[at], columns))?, Tally::Frequency))
    };
    let beside_classes = || {
        let is_free = |&at: &usize| {
            let heading = &columns[at].heading;
            Tally::of(heading).is_none() && columns[at].rank() < Some(3) && !Name::of(heading).has(MARK)
        };
        let mut free = numeric().filter(is_free).filter(|&at| !Name::of(&columns[at].heading).has("xi x"));
        free.next()
            .filter(|_| has_classes && free.next().is_none() && !columns.iter().any(Column::is_named_durations))
            .map(|at| (at, Tally::Frequency))
    };
    let (at, tally) = [Tally::Frequency, Tally::Count, Tally::Running]
        .into_iter()
        .find_map(named)
        .or_else(beside_classes)
        .or_else(beside_shares)?;
    // `Fi` also heads plain counts, where a program made the first letter a capital.
    let is_symbol = columns[at].heading.len() < 4 && !columns[at].numbers.is_sorted();
    Some((at, if tally == Tally::Running && is_symbol { Tally::Frequency } else { tally }))
}

/// The column of values or lower edges, and that of upper edges.
pub fn find_values(columns: &[Column], count: usize) -> Option<(usize, Option<usize>)> {
    let places = || {
        (0..columns.len()).filter(move |&at| {
            at != count && Tally::of(&columns[at].heading).is_none() && !columns[at].numbers.is_empty()
        })
    };
    let named = |list| places().find(|&at| Name::of(&columns[at].heading).has(list));
    if let (Some(lower), Some(upper)) = (named(LOWER), named(UPPER))
        && lower != upper
        && columns[upper].numbers.iter().zip(columns[lower].numbers.iter().skip(1)).all(|(high, next)| high <= next)
    {
        return Some((lower, Some(upper)));
    }
    let is_possible = |&at: &usize| {
        let name = Name::of(&columns[at].heading);
        !columns[at].has_times && (!name.is_other_quantity() || name.has(BIN)) && !columns[at].is_status()
    };
    // Values that count up by one look like row numbers, and rank as those do.
    let best = places().filter(is_possible).map(|at| columns[at].rank()).max()?;
    places().filter(is_possible).find(|&at| columns[at].rank() == best).map(|at| (at, None))
}

pub fn lone_of(column: &Column) -> Lone {
    let name = Name::of(&column.heading);
    if name.has(MARK) {
        Lone::Mark
    } else if name.has("upper le superior اعلي") || column.heading.contains(['≤', '<']) {
        Lone::UpperEdge
    } else if name.has("lower inferior ادني") || (name.has(BIN) && name.has("start from key")) {
        Lone::LowerEdge
    } else if name.has(BIN) || column.cells().last().is_some_and(|last| Class::of(last) == Some(Class::Rest)) {
        Lone::Edge
    } else {
        Lone::Value
    }
}
