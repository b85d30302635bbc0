//! JMeter's CSV results, which are often named `.jtl`.

use crate::import::common::outcome::{code, failure, http_outcome, is_transaction, jmeter_outcome, truth};
use crate::import::common::rows::Row;
use crate::import::common::sheet::header::{ABSENT, FIELDS, Fields, Layout, Tool, Verdict};
use crate::run::{Format, Outcome};
use crate::unit::Unit;

const SUCCESS: usize = 3;
const CODE: usize = 4;

pub const TOOL: Tool = Tool {
    format: Format::JmeterCsv,
    unit: Unit::Ms,
    is_whole: true,
    names: ["elapsed", "timestamp", "label url", "success", "responsecode", "responsemessage", "threadname"],
    is_header: |[_, start, label, success, code, message, thread]| {
        code || message || thread || (start && label && success)
    },
    without_header,
    judge,
    caveat: None,
};

/// The default order. The thread's name and the data type, before the success flag, may be left out.
fn without_header(row: &Row) -> Option<[usize; FIELDS]> {
    let success = (5..8).rfind(|&at| row.cell(at).len() > 1 && truth(row.cell(at)).is_some())?;
    let has_time = row.cell(0).contains(&b':') || code(row.cell(0)).is_some_and(|time| time > 1e9);
    let has_words = code(row.cell(2)).is_none() && code(row.cell(4)).is_none();
    let has_status = code(row.cell(3)).is_some_and(|status| (100.0..600.0).contains(&status));
    let is_sample = has_time && code(row.cell(1)).is_some() && has_words && (success == 7 || has_status);
    is_sample.then_some([1, 0, 2, success, 3, 4, ABSENT])
}

fn judge(&[_, _, _, success, status, message, _]: &Fields, layout: &Layout) -> Verdict {
    if is_transaction(message) {
        Verdict::Transaction
    } else if layout.has(SUCCESS) {
        jmeter_outcome(success, status, message).map_or(Verdict::Unclear(SUCCESS), Verdict::Request)
    } else if layout.has(CODE) {
        let is_ok = code(status).map(http_outcome) == Some(Outcome::Ok);
        Verdict::Request(if is_ok { Outcome::Ok } else { failure(status, message) })
    } else {
        Verdict::Untold
    }
}
