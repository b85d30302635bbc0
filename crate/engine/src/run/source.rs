//! How an input was read, so that nothing is dropped or reinterpreted without a word.

use borsh::{BorshDeserialize, BorshSerialize};
use serde::Serialize;

use super::Format;
use crate::note::Note;
use crate::refusal::Refusal;
use crate::unit::Unit;

/// Past this many, values that were set aside are only counted.
const LISTED_REJECTS: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, BorshSerialize, BorshDeserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum DecimalMark {
    Point,
    Comma,
    Arabic,
}

#[derive(Clone, Debug, PartialEq, Serialize, BorshSerialize, BorshDeserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct Source {
    pub format: Format,
    /// The unit given to numbers that carried none; null if every number carried its own.
    pub unit: Option<Unit>,
    /// Null if no number had a fraction.
    pub decimal_mark: Option<DecimalMark>,
    /// The column that was read, among the `columns` that could be.
    pub column: Option<String>,
    pub columns: Vec<String>,
    /// Titles, headers and comments that were passed over: the first few.
    pub skipped: Vec<String>,
    pub rejected: usize,
    /// The first few of the values that were set aside.
    pub set_aside: Vec<Refusal>,
    pub notes: Vec<Note>,
    /// Whether the input has a place to say that a request failed.
    #[serde(skip)]
    pub has_outcomes: bool,
}

impl Source {
    pub fn new(format: Format) -> Self {
        Self {
            format,
            unit: Some(Unit::Ms),
            decimal_mark: None,
            column: None,
            columns: Vec::new(),
            skipped: Vec::new(),
            rejected: 0,
            set_aside: Vec::new(),
            notes: Vec::new(),
            has_outcomes: !matches!(
                format,
                Format::List
                    | Format::Values
                    | Format::Simulated
                    | Format::Table
                    | Format::Json
                    | Format::Counted
                    | Format::Classes
                    | Format::Prometheus
                    | Format::HeyBars
                    | Format::HdrSummary
                    | Format::Percentiles
            ),
        }
    }

    /// Whether each row is itself a percentile or a mean, so that nothing can be concluded about requests.
    pub fn is_summarised(&self) -> bool {
        self.notes.iter().any(|note| matches!(note, Note::AlreadySummarised { .. }))
    }

    pub fn reject(&mut self, value: Refusal) {
        self.rejected += 1;
        if self.set_aside.len() < LISTED_REJECTS {
            self.set_aside.push(value);
        }
    }

    /// Takes over what still matters about a run that is merged into this one.
    pub(super) fn absorb(&mut self, other: &Self) {
        self.rejected += other.rejected;
        self.has_outcomes &= other.has_outcomes;
        for note in &other.notes {
            if !self.notes.contains(note) {
                self.notes.push(note.clone());
            }
        }
    }
}
