//! The signs that a table's rows are not requests.

use super::columns::{self, Column, Content};
use crate::import::ReadOptions;
use crate::import::common::counted::class::Class;
use crate::import::common::counted::count_in;
use crate::import::common::counted::roles::{shares_in, unnamed_counts};
use crate::import::common::heading::{Tally, VAGUE_COUNTS, is_summarised};
use crate::note::{Arrangement, Note};
use crate::refusal::{Refusal, RefusalCode};
use crate::text::clock::Clocks;
use crate::text::words::Key;

/// Refuses a table in which no column can be taken for durations, whatever numbers it has.
pub fn check_kind(columns: &[Column], options: &ReadOptions) -> Result<(), Refusal> {
    let is_classes = |column: &Column| Class::are_distinct_ranges(&column.cells());
    let is_values = |column: &Column| {
        let is_rising = column.numbers.len() > 1 && column.numbers.is_sorted_by(|a, b| a < b);
        Tally::of(&column.heading).is_none() && column.content == Content::Numbers && is_rising
    };
    let is_distribution =
        columns.iter().filter_map(shares_in).any(|it| is_whole_of(&it)) && columns.iter().any(is_values);
    let has_numbers = columns.iter().any(|column| column.content == Content::Numbers);
    if options.column.is_some() {
        Ok(())
    } else if is_distribution || (columns.iter().any(is_classes) && !columns.iter().any(Column::is_named_durations)) {
        Err(RefusalCode::NeedsCounts.into())
    } else if !has_numbers && columns.iter().any(|column| column.clocks == Some(Clocks::TimesOfDay)) {
        Err(RefusalCode::TimesOfDay.into())
    } else {
        Ok(())
    }
}

/// Whether these shares rise to the whole, or add up to it.
fn is_whole_of(shares: &[f64]) -> bool {
    let total = if shares.is_sorted() { shares.last().copied().unwrap_or(0.0) } else { shares.iter().sum() };
    shares.is_sorted() && shares.len() > 2 || [1.0, 100.0].iter().any(|whole| (total / whole - 1.0).abs() < 0.03)
}

/// What else the rows could be, of which `chosen` holds the durations.
pub fn about_column(columns: &[Column], chosen: usize, options: &ReadOptions) -> Option<Note> {
    let durations = &columns[chosen];
    let others = || columns.iter().enumerate().filter(|&(at, _)| at != chosen).map(|(_, column)| column);
    let is_count =
        |column: &Column| column.content == Content::Numbers && Tally::of(&column.heading) == Some(Tally::Count);
    // `n` and "cantidad" may count anything.
    let counts_requests = |column: &Column| is_count(column) && !Key::of(&column.heading).is_in(VAGUE_COUNTS);
    let is_grouped = columns.len() > 2 && options.layout.is_none() && others().any(counts_requests);
    if is_summarised(&durations.heading) || is_grouped {
        return Some(Note::AlreadySummarised { column: columns::name(columns, chosen) });
    }
    let is_undone = options.layout.is_some() && others().any(|column| Tally::of(&column.heading).is_some());
    let is_named_counts = is_undone || (columns.len() == 2 && others().any(counts_requests));
    // pandas prints the values that it counted as it prints an index.
    let is_indexed = matches!(columns, [index, _] if index.heading.is_empty() && index.content == Content::Numbers && !durations.heading.is_empty());
    if is_indexed && durations.cells().iter().all(|text| count_in(text).is_some()) {
        return Some(Note::AmbiguousLayout { chosen: Arrangement::List, others: vec![Arrangement::ValueCount] });
    }
    let is_doubtful = is_named_counts
        || (options.column.is_none() && unnamed_counts(columns).is_some_and(|(values, _)| values == chosen));
    let others = vec![if chosen == 0 { Arrangement::ValueCount } else { Arrangement::CountValue }];
    (is_doubtful || is_classes_beside(columns, chosen) || Tally::of(&durations.heading) == Some(Tally::Frequency))
        .then_some(Note::AmbiguousLayout { chosen: Arrangement::List, others })
}

fn is_classes_beside(columns: &[Column], chosen: usize) -> bool {
    columns[chosen].rank() < Some(3) && columns.iter().any(|column| Class::are_distinct_ranges(&column.cells()))
}
