//! What `ab -g` writes. Its `seconds` is a clock time, and its rows are sorted by duration.

use crate::import::common::outcome::code;
use crate::import::common::rows::Row;
use crate::import::common::sheet::Field::{Duration, Phase, Time};
use crate::import::common::sheet::{Columns, Tool};
use crate::run::Format;
use crate::unit::Unit;

pub const TOOL: Tool = Tool {
    is_whole: true,
    headings: &[(Duration, "ttime"), (Time, "seconds starttime"), (Phase, "ctime dtime wait")],
    is_header: |columns| columns.has(Time) || columns.has(Phase),
    without_header,
    // Pasting turns the tabs into spaces, and so the date into five cells.
    shift_among_spaces: |header| Some(if header.cell(0).eq_ignore_ascii_case(b"starttime") { 4 } else { 0 }),
    ..Tool::plain(Format::AbTsv, Unit::Ms)
};

fn without_header(row: &Row) -> Option<Columns> {
    if row.width() != 6 || !row.cell(0).contains(&b':') {
        return None;
    }
    let number = |at| code(row.cell(at));
    // Each part is rounded on its own.
    let adds_up = (number(2)? + number(3)? - number(4)?).abs() <= 1.0;
    (number(1)? > 1e9 && adds_up).then(|| Columns::of(&[(Time, 1), (Duration, 4)]))
}
