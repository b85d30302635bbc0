//! What `ab -g` writes. Its `seconds` is a clock time, and its rows are sorted by duration.

use crate::import::common::outcome::code;
use crate::import::common::rows::Row;
use crate::import::common::sheet::header::{ABSENT, FIELDS, Tool, Verdict};
use crate::run::Format;
use crate::unit::Unit;

pub const TOOL: Tool = Tool {
    format: Format::AbTsv,
    unit: Unit::Ms,
    is_whole: true,
    names: ["ttime", "seconds starttime", "", "ctime dtime wait", "", "", ""],
    is_header: |[_, start, _, phase, ..]| start || phase,
    without_header,
    judge: |_, _| Verdict::Untold,
    caveat: None,
};

fn without_header(row: &Row) -> Option<[usize; FIELDS]> {
    if row.width() != 6 || !row.cell(0).contains(&b':') {
        return None;
    }
    let number = |at| code(row.cell(at));
    // Each part is rounded on its own.
    let adds_up = (number(2)? + number(3)? - number(4)?).abs() <= 1.0;
    (number(1)? > 1e9 && adds_up).then_some([4, 1, ABSENT, ABSENT, ABSENT, ABSENT, ABSENT])
}
