//! Describes a tool that writes a table: what its columns are called, and what its rows mean.

use std::ops::Index;

use super::header::Columns;
use crate::import::ReadOptions;
use crate::import::common::label::label_id;
use crate::import::common::rows::Row;
use crate::import::common::values::Values;
use crate::note::Note;
use crate::refusal::RefusalCode;
use crate::run::{Format, LabelId, Outcome};
use crate::unit::Unit;

/// What a column may hold.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Field {
    Duration,
    /// The tool's own duration, where another column was asked for in its place.
    Elapsed,
    /// A part of the duration.
    Phase,
    Time,
    Label,
    Method,
    Thread,
    /// What the row measures, where not every row is a request.
    Metric,
    Success,
    Status,
    /// A message or a code that says what went wrong.
    Error,
    Size,
}

pub const FIELDS: usize = Field::Size as usize + 1;

/// The cells of a row that matter; empty where the file has no such column.
pub struct Cells<'a>(pub [&'a [u8]; FIELDS]);

impl Index<Field> for Cells<'_> {
    type Output = [u8];

    #[inline(always)]
    fn index(&self, field: Field) -> &[u8] {
        self.0[field as usize]
    }
}

pub enum Verdict {
    Request(Outcome),
    /// A request, in a file that does not say how it ended.
    Untold,
    /// This cell should tell the outcome, and does not.
    Unclear(Field),
    /// A request whose duration cannot be trusted.
    Spoiled(RefusalCode),
    /// A row about something else.
    Other,
}

pub struct Tool {
    pub format: Format,
    pub unit: Unit,
    /// Whether durations are whole numbers, so that a mark in one groups thousands.
    pub is_whole: bool,
    /// The headings of each field, as [`Key`](crate::text::words::Key) spells them. The earlier of two is preferred.
    pub headings: &'static [(Field, &'static str)],
    /// Whether a header with these columns, one of them the duration, is this tool's.
    pub is_header: fn(&Columns) -> bool,
    /// The columns of a file that starts with this row and no header.
    pub without_header: fn(&Row) -> Option<Columns>,
    /// Under this header, and with only spaces between the cells: how far the rows' cells stand to the right of their
    /// headings. `None` if the cells cannot be told apart.
    pub shift_among_spaces: fn(&Row) -> Option<usize>,
    /// A short cut: whether a line that starts with its [`Field::Metric`] is sure to be [`Verdict::Other`].
    pub is_other_metric: fn(&[u8]) -> bool,
    pub judge: fn(&Cells, &Columns) -> Verdict,
    pub placer: fn(&ReadOptions) -> Box<dyn Placer>,
    pub caveats: &'static [Note],
}

impl Tool {
    /// What a tool has where it says nothing else.
    pub const fn plain(format: Format, unit: Unit) -> Self {
        Self {
            format,
            unit,
            is_whole: false,
            headings: &[],
            is_header: |_| true,
            without_header: |_| None,
            shift_among_spaces: |_| None,
            is_other_metric: |_| false,
            judge: |_, _| Verdict::Untold,
            placer: |_| Box::new(AsWritten),
            caveats: &[],
        }
    }
}

pub enum Place {
    At {
        start: Option<f64>,
        label: LabelId,
    },
    /// The row is no request of its own, and is counted in this note.
    LeftOut(fn(usize) -> Note),
}

/// Gives each request its start and its label. It sees each request once, in order, so it may remember earlier ones.
pub trait Placer {
    fn place(&mut self, cells: &Cells, line: u32, values: &mut Values) -> Place;

    /// Told at the header of another run.
    fn next_run(&mut self) {}

    /// What is to be said once all the rows are read.
    fn note(&self) -> Option<Note> {
        None
    }
}

/// For a tool whose time is the start, and whose label is whole.
struct AsWritten;

impl Placer for AsWritten {
    fn place(&mut self, cells: &Cells, line: u32, values: &mut Values) -> Place {
        let label = label_id(&mut values.requests.labels, &cells[Field::Label]);
        Place::At { start: values.clock.read(&cells[Field::Time], line), label }
    }
}
