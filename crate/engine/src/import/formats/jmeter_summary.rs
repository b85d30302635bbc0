//! JMeter's Aggregate Report and Summary Report, of which the row `TOTAL` covers the run.

use crate::import::ReadOptions;
use crate::import::common::printed::decimal;
use crate::import::common::printed::totals::{self, Column, Tool};
use crate::import::common::reader::{Head, Recognised};
use crate::run::Format;
use crate::text::words::Key;

/// In English and Spanish, also as a Windows code page leaves them, and the keys that some versions write instead.
static TOOL: Tool = Tool {
    format: Format::JmeterSummary,
    headings: &[
        (Column::Requests, "#samples #muestras samples muestras aggregatereportcount"),
        (Column::Mean, "average media"),
        (Column::Percentile(50.0), "median mediana aggregatereportmedian"),
        (Column::Min, "min m\u{fffd}n aggregatereportmin"),
        (Column::Max, "max m\u{fffd}x aggregatereportmax"),
        (Column::FailedShare, "error% %error aggregatereporterror%"),
        (Column::Rate, "throughput rendimiento aggregatereportrate"),
    ],
    level,
    is_header,
    is_whole: true,
    is_total: |cells| cells.iter().any(|cell| Key::of(cell).is_in("total")),
    total: "TOTAL",
};

pub fn recognise(head: &Head, _: &ReadOptions) -> Recognised {
    Ok(totals::recognise(&TOOL, head))
}

/// `90% Line`, `Línea de 90%` or `aggregate_report_90%_line`.
fn level(heading: &str) -> Option<f64> {
    decimal(heading.split_once('%')?.0.trim_end().rsplit([' ', '_']).next()?)
}

/// The HTML dashboard's table, with its `90th pct`, looks alike and follows another rule.
fn is_header(columns: &[Option<Column>], text: &str) -> bool {
    [Column::Mean, Column::FailedShare].iter().all(|&column| columns.contains(&Some(column)))
        && !text.to_ascii_lowercase().contains("pct")
}
