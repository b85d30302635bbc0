//! JMeter's CSV results, which are often named `.jtl`.

mod sub_results;

use crate::import::common::label::label_id;
use crate::import::common::outcome::{code, failure, http_outcome, is_transaction, jmeter_outcome, truth};
use crate::import::common::rows::Row;
use crate::import::common::sheet::Field::{Duration, Elapsed, Error, Label, Status, Success, Thread, Time};
use crate::import::common::sheet::{Cells, Columns, Place, Placer, Tool, Verdict};
use crate::import::common::values::Values;
use crate::note::Note;
use crate::run::{Format, Outcome};
use crate::unit::Unit;
use sub_results::{RecentRequests, Sample};

pub const TOOL: Tool = Tool {
    is_whole: true,
    headings: &[
        (Duration, "elapsed"),
        (Time, "timestamp"),
        (Label, "label url"),
        (Success, "success"),
        (Status, "responsecode"),
        (Error, "responsemessage"),
        (Thread, "threadname"),
    ],
    is_header: |columns| {
        let has = |field| columns.has(field);
        has(Status) || has(Error) || has(Thread) || (has(Time) && has(Label) && has(Success))
    },
    without_header,
    judge,
    placer: |_| Box::new(RecentRequests::default()),
    ..Tool::plain(Format::JmeterCsv, Unit::Ms)
};

/// The default order. The thread's name and the data type, before the success flag, may be left out.
fn without_header(row: &Row) -> Option<Columns> {
    let success = (5..8).rfind(|&at| row.cell(at).len() > 1 && truth(row.cell(at)).is_some())?;
    let has_time = row.cell(0).contains(&b':') || code(row.cell(0)).is_some_and(|time| time > 1e9);
    let has_words = code(row.cell(2)).is_none() && code(row.cell(4)).is_none();
    let has_status = code(row.cell(3)).is_some_and(|status| (100.0..600.0).contains(&status));
    let is_sample = has_time && code(row.cell(1)).is_some() && has_words && (success == 7 || has_status);
    let has_thread = success == 7 || (success == 6 && row.cell(5).contains(&b'-'));
    let places = [(Time, 0), (Duration, 1), (Label, 2), (Status, 3), (Error, 4), (Success, success), (Thread, 5)];
    is_sample.then(|| Columns::of(&places[..places.len() - usize::from(!has_thread)]))
}

fn judge(cells: &Cells, columns: &Columns) -> Verdict {
    let (status, message) = (&cells[Status], &cells[Error]);
    if columns.has(Success) {
        jmeter_outcome(&cells[Success], status, message).map_or(Verdict::Unclear(Success), Verdict::Request)
    } else if columns.has(Status) {
        let is_ok = code(status).map(http_outcome) == Some(Outcome::Ok);
        Verdict::Request(if is_ok { Outcome::Ok } else { failure(status, message) })
    } else {
        Verdict::Untold
    }
}

impl Placer for RecentRequests {
    fn place(&mut self, cells: &Cells, line: u32, values: &mut Values) -> Place {
        if is_transaction(&cells[Error]) {
            self.add_transaction(&cells[Thread]);
            return Place::LeftOut(|count| Note::TransactionsSkipped { count });
        }
        let start = values.clock.read(&cells[Time], line);
        let elapsed = code(&cells[if cells[Elapsed].is_empty() { Duration } else { Elapsed }]);
        if !self.add(&Sample { label: &cells[Label], thread: &cells[Thread], start, elapsed }) {
            return Place::LeftOut(|count| Note::SubResultsSkipped { count });
        }
        Place::At { start, label: label_id(&mut values.requests.labels, &cells[Label]) }
    }
}
