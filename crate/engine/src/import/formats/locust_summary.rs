//! Locust's `_stats.csv`, of which the row `Aggregated` covers the run.

use crate::import::ReadOptions;
use crate::import::common::printed::totals::{self, Column, Tool};
use crate::import::common::reader::{Head, Recognised};
use crate::run::Format;
use crate::text::words::Key;

static TOOL: Tool = Tool {
    format: Format::LocustSummary,
    headings: &[
        (Column::Requests, "requestcount #requests"),
        (Column::Failures, "failurecount #failures"),
        (Column::Mean, "averageresponsetime"),
        (Column::Min, "minresponsetime"),
        (Column::Max, "maxresponsetime"),
        (Column::Rate, "requests/s"),
    ],
    level: totals::percentage,
    is_header: |columns, _| columns.contains(&Some(Column::Mean)),
    is_whole: false,
    is_total,
    total: "Aggregated",
};

pub fn recognise(head: &Head, _: &ReadOptions) -> Recognised {
    Ok(totals::recognise(&TOOL, head))
}

fn is_total(cells: &[String]) -> bool {
    let has = |names| cells.iter().any(|cell| Key::of(cell).is_in(names));
    has("aggregated") || (has("total") && has("none"))
}
