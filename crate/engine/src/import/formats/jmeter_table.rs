//! The rows of JMeter's View Results in Table. Copying them leaves the header behind.

use crate::import::common::outcome::{code, truth};
use crate::import::common::rows::Row;
use crate::import::common::sheet::Field::{Duration, Label, Success, Thread, Time};
use crate::import::common::sheet::{Cells, Columns, Tool, Verdict};
use crate::run::{Format, Outcome};
use crate::text::words::Key;
use crate::unit::Unit;

pub const TOOL: Tool = Tool {
    is_whole: true,
    headings: &[
        (Duration, "sampletime(ms) tiempodemuestra(ms) sampletime（ms） sampletime tiempodemuestra"),
        (Time, "starttime tiempodecomienzo horadeinicio"),
        (Thread, "threadname nombredelhilo"),
        (Label, "label etiqueta"),
        (Success, "status estado"),
    ],
    is_header: |columns| columns.has(Thread) || (columns.has(Label) && columns.has(Success)),
    without_header,
    judge,
    ..Tool::plain(Format::JmeterTable, Unit::Ms)
};

/// The status is an icon, which is copied as its description.
fn outcome(status: &[u8]) -> Option<Outcome> {
    let is_warning = || str::from_utf8(status).is_ok_and(|status| Key::of(status).is_in("warning alerta"));
    match if status == b"Success" { Some(true) } else { truth(status) } {
        Some(true) => Some(Outcome::Ok),
        Some(false) => Some(Outcome::Failed),
        None => is_warning().then_some(Outcome::Failed),
    }
}

fn without_header(row: &Row) -> Option<Columns> {
    let has_numbers = [0, 4, 6].into_iter().all(|at| code(row.cell(at)).is_some());
    // A thread's name ends in its group's number and its own.
    let has_thread = row.cell(2).contains(&b'-') && row.cell(2).last().is_some_and(|last| !last.is_ascii_alphabetic());
    let has_status = row.cell(5).len() > 1 && outcome(row.cell(5)).is_some();
    (has_numbers && row.cell(1).contains(&b':') && has_thread && has_status)
        .then(|| Columns::of(&[(Time, 1), (Label, 3), (Duration, 4), (Success, 5)]))
}

fn judge(cells: &Cells, _: &Columns) -> Verdict {
    match outcome(&cells[Success]) {
        Some(outcome) => Verdict::Request(outcome),
        None if !cells[Success].trim_ascii().is_empty() => Verdict::Unclear(Success),
        // Pasting may lose the icons.
        None => Verdict::Untold,
    }
}
