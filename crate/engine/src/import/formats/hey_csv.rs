//! What `hey -o csv` writes.

use crate::import::common::log::plain_duration;
use crate::import::common::outcome::{code, http_outcome};
use crate::import::common::rows::Row;
use crate::import::common::sheet::Field::{Duration, Elapsed, Phase, Status, Time};
use crate::import::common::sheet::{Cells, Columns, Place, Placer, Tool, Verdict};
use crate::import::common::values::Values;
use crate::note::{Joined, Note};
use crate::run::{Format, LabelId};
use crate::text::read_number;
use crate::unit::Unit;

pub const TOOL: Tool = Tool {
    headings: &[
        (Duration, "responsetime"),
        (Time, "offset"),
        (Status, "statuscode"),
        (Phase, "dns+dialup responsedelay requestwrite responseread"),
    ],
    // Many a table in milliseconds has a response time and a status code.
    is_header: |columns| columns.has(Phase) || (columns.has(Time) && columns.has(Status)),
    without_header,
    shift_among_spaces: |_| Some(0),
    judge,
    placer: |options| Box::new(Offsets { is_in_turn: options.joined == Some(Joined::InTurn), ..Offsets::default() }),
    caveats: &[Note::TimeoutsUnlisted],
    ..Tool::plain(Format::HeyCsv, Unit::S)
};

fn without_header(row: &Row) -> Option<Columns> {
    let has_four_decimals = |at| matches!(row.cell(at), [_, .., b'.' | b',', _, _, _, _]);
    let is_sample =
        row.width() == 8 && row.cell(6).len() == 3 && [0, 1, 2, 3, 4, 5, 7].into_iter().all(has_four_decimals);
    is_sample.then(|| Columns::of(&[(Duration, 0), (Status, 6), (Time, 7)]))
}

fn judge(cells: &Cells, columns: &Columns) -> Verdict {
    match code(&cells[Status]) {
        Some(status) if status == 0.0 || status >= 100.0 => Verdict::Request(http_outcome(status)),
        _ if columns.has(Status) => Verdict::Unclear(Status),
        _ => Verdict::Untold,
    }
}

/// hey writes its rows as the requests end, give or take this many ms.
const DISORDER: f64 = 100.0;
/// So many rows in that order show that a file was not sorted since.
const ORDERLY_ROWS: usize = 10;

/// Each run counts time from its own start, so a file of several cannot tell whether they ran together or in turn.
#[derive(Default)]
struct Offsets {
    is_in_turn: bool,
    runs: usize,
    /// Where the current run is put, how many rows it has had, and the latest end among them.
    run_start: f64,
    rows: usize,
    latest_end: f64,
    is_reordered: bool,
}

fn milliseconds(seconds: &[u8]) -> Option<f64> {
    match plain_duration(seconds, Some(b'.'), 3) {
        Some(ms) => Some(ms.get()),
        None => Some((read_number(str::from_utf8(seconds).ok()?, false).ok()? * 1e6).round() / 1e3),
    }
}

impl Offsets {
    fn start(&mut self, offset: f64, duration: f64) -> f64 {
        let end = offset + duration;
        if end + DISORDER < self.latest_end {
            // Where the later headers were taken out, a run shows by its clock starting again.
            let starts_again = offset < DISORDER && 4.0 * end < self.latest_end && self.rows >= ORDERLY_ROWS;
            self.is_reordered |= !starts_again;
            if !self.is_reordered {
                self.next_run();
            }
        }
        self.runs += usize::from(self.rows == 0);
        (self.rows, self.latest_end) = (self.rows + 1, self.latest_end.max(end));
        self.run_start + offset
    }
}

impl Placer for Offsets {
    fn place(&mut self, cells: &Cells, _: u32, _: &mut Values) -> Place {
        let duration = milliseconds(&cells[if cells[Elapsed].is_empty() { Duration } else { Elapsed }]);
        let start = milliseconds(&cells[Time]).map(|offset| self.start(offset, duration.unwrap_or(0.0)));
        Place::At { start, label: LabelId::NONE }
    }

    fn next_run(&mut self) {
        if self.is_in_turn {
            self.run_start += self.latest_end;
        }
        (self.rows, self.latest_end) = (0, 0.0);
    }

    fn note(&self) -> Option<Note> {
        let chosen = if self.is_in_turn { Joined::InTurn } else { Joined::Together };
        (self.runs > 1).then_some(Note::RunsJoined { count: self.runs, chosen })
    }
}
