//! vegeta's `report -type=json`, whose times are in nanoseconds.

use crate::import::ReadOptions;
use crate::import::common::json::Survey;
use crate::import::common::json::figures::{self, Figures};
use crate::import::common::printed::draft::Draft;
use crate::import::common::reader::Recognised;
use crate::refusal::Refusal;
use crate::run::{Format, Run};

const NS_PER_MS: f64 = 1e6;

pub fn recognise(survey: &Survey, _: &ReadOptions) -> Recognised {
    let is_report = ["latencies.50th$", "bytes_in.total$", "requests$"].iter().all(|path| survey.outline.has(path));
    Ok(is_report.then(|| figures::open("latencies. requests success duration wait", summary, survey)))
}

fn summary(figures: &Figures) -> Result<Run, Refusal> {
    let ms = |path| figures.number(path).map(|ns| ns.map(|ns| ns / NS_PER_MS));
    let percentiles = figures.percentiles(|path| path.strip_prefix("latencies.")?.strip_suffix("th"))?;
    let total = figures.count("requests")?;
    let failed = total.zip(figures.number("success")?).map(|(total, share)| (total as f64 * (1.0 - share)).round());
    let draft = Draft {
        min: ms("latencies.min")?,
        max: ms("latencies.max")?,
        mean: ms("latencies.mean")?,
        percentiles: percentiles.into_iter().map(|(p, ns)| (p, ns / NS_PER_MS)).collect(),
        // The attack, and then the wait for its last response.
        seconds: ms("duration")?.zip(ms("wait")?).map(|(attack, wait)| (attack + wait) / 1000.0),
        total,
        failed: failed.map(|failed| failed as usize),
        ..Draft::default()
    };
    Ok(draft.into_run(Format::VegetaSummary))
}
