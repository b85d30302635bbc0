//! What `vegeta encode --to csv` writes. It has no header, unless someone added one.

use crate::import::common::label::{endpoint, label_id};
use crate::import::common::outcome::{code, go_cause, reply_outcome};
use crate::import::common::rows::Row;
use crate::import::common::sheet::Field::{Duration, Error, Label, Method, Size, Status, Time};
use crate::import::common::sheet::{Cells, Columns, Place, Placer, Tool, Verdict};
use crate::import::common::values::Values;
use crate::run::Format;
use crate::unit::Unit;

pub const TOOL: Tool = Tool {
    is_whole: true,
    headings: &[
        (Duration, "latency latencyns"),
        (Time, "timestamp"),
        (Status, "code statuscode"),
        (Size, "bytesout"),
        (Error, "error"),
        (Method, "method"),
        (Label, "url"),
    ],
    is_header: |columns| [Time, Status, Size, Error].into_iter().all(|field| columns.has(field)),
    without_header,
    judge,
    placer: |_| Box::new(Endpoints),
    ..Tool::plain(Format::VegetaCsv, Unit::Ns)
};

/// 0 stands for no reply.
fn is_status(cell: &[u8]) -> bool {
    code(cell).is_some_and(|status| status == 0.0 || (100.0..1000.0).contains(&status))
}

fn without_header(row: &Row) -> Option<Columns> {
    let is_whole = |at| code(row.cell(at)).is_some_and(|number| number.fract() == 0.0);
    let has_nanoseconds = code(row.cell(0)).is_some_and(|time| (1e18..1e19).contains(&time));
    let has_target = row.width() < 13 && row.cell(10).starts_with(b"http") && is_whole(8);
    let has_error = row.width() > 5 && code(row.cell(5)).is_none();
    // With the later columns as evidence, a first row may be damaged and still be known.
    (((has_nanoseconds && is_whole(2)) || has_target)
        && is_status(row.cell(1))
        && is_whole(3)
        && is_whole(4)
        && has_error)
        .then(|| Columns::of(&[(Time, 0), (Status, 1), (Duration, 2), (Error, 5), (Method, 9), (Label, 10)]))
}

fn judge(cells: &Cells, _: &Columns) -> Verdict {
    let outcome = reply_outcome(&cells[Status], go_cause(&cells[Error]));
    outcome.filter(|_| is_status(&cells[Status])).map_or(Verdict::Unclear(Status), Verdict::Request)
}

struct Endpoints;

impl Placer for Endpoints {
    fn place(&mut self, cells: &Cells, line: u32, values: &mut Values) -> Place {
        let label = label_id(&mut values.requests.labels, &endpoint(&cells[Method], &cells[Label]));
        Place::At { start: values.clock.read(&cells[Time], line), label }
    }
}
