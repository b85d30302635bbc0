//! Summaries in JSON: k6's, and the reports that Latency Lab exports.

use super::walk::{Kind, Leaf, Visitor};
use super::{Content, Outline, damaged};
use crate::import::MarkRole;
use crate::import::float::float;
use crate::import::timestamp::Clock;
use crate::note::{Note, TimeFault};
use crate::refusal::{Refusal, RefusalCode};
use crate::report::SCHEMA;
use crate::run::{Counts, Format, Millis, Population, Run, Source, Span, Summary};
use crate::stats::{Percent, Rule};

const MOST_FIGURES: usize = 4000;
const K6_PATHS: &str = "metrics.http_req_duration. metrics.http_reqs. metrics.http_req_failed. state.testRunDurationMs";
const REPORT_PATHS: &str = "schema method unit population window. counts. min max mean percentiles. notes[]. \
    format simulated seconds errorRate";

struct Figure {
    path: String,
    text: String,
    line: u32,
    record: u32,
}

/// The values whose paths start as the format's do. All others are ignored.
struct Figures {
    format: Format,
    list: Vec<Figure>,
    is_complete: bool,
}

pub fn recognise(outline: &Outline) -> Option<Box<dyn Content>> {
    let has = |paths| outline.has(paths);
    let format = if has("schema$") && has("kind$ population$ counts.total$ percentiles.") {
        Format::Report
    } else if has("root_group. metrics.http_req_duration. metrics.http_reqs. metrics.iteration_duration.")
        && !has("metrics.http_req_duration.time$ metrics.http_req_duration.values[]")
    {
        Format::K6Summary
    } else {
        return None;
    };
    Some(Box::new(Figures { format, list: Vec::new(), is_complete: false }))
}

impl Visitor for Figures {
    fn leaf(&mut self, leaf: &Leaf) -> Result<(), Refusal> {
        if self.is_complete {
            return Err(Refusal::from(RefusalCode::SeveralSummaries).at_line(leaf.line));
        }
        let starts = if self.format == Format::Report { REPORT_PATHS } else { K6_PATHS };
        let is_wanted = starts.split(' ').any(|start| leaf.path.starts_with(start.as_bytes()));
        if is_wanted && leaf.kind != Kind::Null && self.list.len() < MOST_FIGURES {
            // `handleSummary` puts each metric's figures one level down.
            let path = String::from_utf8_lossy(leaf.path).replace(".values.", ".");
            let text = String::from_utf8_lossy(leaf.text).into_owned();
            self.list.push(Figure { path, text, line: leaf.line, record: leaf.record });
        }
        Ok(())
    }

    fn end_object(&mut self, path: &[u8]) -> Result<(), Refusal> {
        self.is_complete |= path.is_empty();
        Ok(())
    }
}

impl Content for Figures {
    fn finish(self: Box<Self>, cut: Option<u32>) -> Result<Run, Refusal> {
        match cut {
            Some(line) => Err(damaged(line)),
            None if self.format == Format::Report => self.report(),
            None => self.k6(),
        }
    }
}

impl Figure {
    #[inline(never)]
    fn refusal(&self, code: RefusalCode) -> Refusal {
        Refusal::from(code).at_line(self.line).quoting(&self.text)
    }

    /// The exclusive method can extrapolate a percentile to below 0.
    fn signed(&self) -> Result<f64, Refusal> {
        let number = float(&self.text).filter(|number| number.abs() <= Millis::MAX);
        number.ok_or_else(|| self.refusal(RefusalCode::NotANumber))
    }
}

impl Figures {
    #[inline(never)]
    fn find(&self, path: &str) -> Option<&Figure> {
        self.list.iter().find(|figure| figure.path == path)
    }

    fn text(&self, path: &str) -> Option<&str> {
        self.find(path).map(|figure| &*figure.text)
    }

    fn number(&self, path: &str) -> Result<Option<f64>, Refusal> {
        let Some(figure) = self.find(path) else { return Ok(None) };
        Ok(Some(Millis::new(figure.signed()?).map_err(|code| figure.refusal(code))?.get()))
    }

    #[inline(never)]
    fn count(&self, path: &str) -> Result<Option<usize>, Refusal> {
        Ok(self.number(path)?.map(|count| count as usize))
    }

    /// The figures whose paths `level` makes a number of, ascending.
    fn percentiles(&self, level: fn(&str) -> Option<&str>) -> Result<Vec<(Percent, f64)>, Refusal> {
        let mut found: Vec<(Percent, f64)> = Vec::new();
        for figure in &self.list {
            if let Some(p) = level(&figure.path).and_then(|level| Percent::new(float(level)?).ok())
                && let Err(place) = found.binary_search_by_key(&p, |&(each, _)| each)
            {
                found.insert(place, (p, figure.signed()?));
            }
        }
        Ok(found)
    }

    fn k6(&self) -> Result<Run, Refusal> {
        let duration = |name| self.number(&format!("metrics.http_req_duration.{name}"));
        let percentiles = self.percentiles(|path| match path.strip_prefix("metrics.http_req_duration.")? {
            "med" => Some("50"),
            name => name.strip_prefix("p(")?.strip_suffix(')'),
        })?;
        let (min, max, mean) = (duration("min")?, duration("max")?, duration("avg")?);
        if percentiles.is_empty() && min.or(max).or(mean).is_none() {
            return Err(Refusal::from(RefusalCode::IncompleteSummary).quoting("http_req_duration"));
        }
        // The metric is "failed", so it passes when a request fails.
        let failures = self.count("metrics.http_req_failed.passes")?;
        let ok = self.count("metrics.http_req_failed.fails")?;
        let judged = failures.zip(ok).map(|(failures, ok)| failures.saturating_add(ok));
        let total = self.count("metrics.http_reqs.count")?.or(judged);
        let rate = self.number("metrics.http_reqs.rate")?.filter(|&rate| rate > 0.0);
        let seconds = self.number("state.testRunDurationMs")?.map(|ms| ms / 1000.0);
        let ok = total.zip(failures).and_then(|(total, failures)| total.checked_sub(failures));
        let summary = Summary {
            rule: Some(Rule::Inclusive),
            population: Population::All,
            // k6 does not tell timeouts from other failures.
            counts: Counts { total, ok, failed: failures, timeouts: None, rejected: 0 },
            min,
            max,
            mean,
            percentiles,
            seconds: seconds.or(total.zip(rate).map(|(total, rate)| total as f64 / rate)),
        };
        Ok(Run::from_summary(summary, Source::new(Format::K6Summary)))
    }

    fn report(&self) -> Result<Run, Refusal> {
        if let Some(schema) = self.find("schema").filter(|schema| schema.signed() != Ok(SCHEMA.into())) {
            let is_later = schema.signed().is_ok_and(|number| number > SCHEMA.into());
            return Err(if is_later {
                schema.refusal(RefusalCode::LaterSchema)
            } else {
                RefusalCode::UnknownSummary.into()
            });
        }
        let population = match (self.text("unit"), self.text("population")) {
            (Some("ms"), Some("ok")) => Population::Ok,
            (Some("ms"), Some("all")) => Population::All,
            _ => return Err(RefusalCode::UnknownSummary.into()),
        };
        let time = |path| Clock::default().read(self.text(path)?.as_bytes(), 0);
        let span = time("window.start").zip(time("window.end")).map(|(start, end)| Span { start, end });
        let span = span.filter(|span| span.start <= span.end);
        let summary = Summary {
            rule: self.text("method").and_then(|method| method.parse().ok()),
            population,
            counts: Counts {
                total: self.count("counts.total")?,
                ok: self.count("counts.ok")?,
                failed: self.count("counts.failed")?,
                timeouts: self.count("counts.timeouts")?,
                rejected: self.count("counts.rejected")?.unwrap_or(0),
            },
            min: self.number("min")?,
            max: self.number("max")?,
            mean: self.number("mean")?,
            percentiles: self.percentiles(|path| path.strip_prefix("percentiles."))?,
            seconds: span.map(Span::seconds).or(self.number("seconds")?),
        };
        let notes = self.list.iter().filter(|figure| figure.path == "notes[].code").filter_map(|code| self.note(code));
        let mut source = Source { notes: notes.collect(), ..Source::new(Format::Report) };
        if self.text("simulated") == Some("true") || self.text("format") == Some("simulated") {
            source.notes.push(Note::Simulated);
        }
        source.has_outcomes = self.find("errorRate").is_some() || summary.counts.failed > Some(0);
        Ok(Run::from_summary(summary, source).over(span))
    }

    /// Lines and texts are those of the original input.
    fn note(&self, code: &Figure) -> Option<Note> {
        let own = |name: &'static str| {
            self.list.iter().filter(move |figure| figure.record == code.record && figure.path.ends_with(name))
        };
        let numbers = |name| -> Vec<f64> { own(name).filter_map(|figure| figure.signed().ok()).collect() };
        let number = |name| numbers(name).first().copied();
        let text = |name| own(name).next().map(|figure| figure.text.clone());
        let (count, line) = (number(".count").map(|count| count as usize), number(".line").map(|line| line as u32));
        let role = |name| match &*text(name)? {
            "decimal" => Some(MarkRole::Decimal),
            "thousands" => Some(MarkRole::Thousands),
            _ => Some(MarkRole::Separator),
        };
        Some(match &*code.text {
            "few-samples" => Note::FewSamples { percentiles: numbers(".percentiles[]"), needed: number(".needed")? },
            "outside-data" => Note::OutsideData { percentiles: numbers(".percentiles[]") },
            "untimed" => Note::Untimed { count: count? },
            "transactions-skipped" => Note::TransactionsSkipped { count: count? },
            "under-one-ms" => Note::UnderOneMs { count: count? },
            "outcomes-unknown" => Note::OutcomesUnknown,
            "timeouts-unlisted" => Note::TimeoutsUnlisted,
            "empty-cells" => Note::EmptyCells { count: count? },
            "cut-short" => Note::CutShort { line: line? },
            "looks-like-seconds" => Note::LooksLikeSeconds,
            "unreadable-text" => Note::UnreadableText,
            "simulated" => Note::Simulated,
            "other-sheets" => Note::OtherSheets { read: text(".read")? },
            "summary-skipped" => Note::SummarySkipped { line: line?, text: text(".text")?, count: count? },
            "narrowed" => Note::Narrowed {
                endpoint: text(".endpoint"),
                warm_up: number(".warmUp")?,
                left_out: number(".leftOut")? as usize,
            },
            "ambiguous-mark" => Note::AmbiguousMark {
                line: line?,
                text: text(".text")?,
                chosen: role(".chosen")?,
                other: role(".other")?,
            },
            "unclear-times" => {
                let cause = match &*text(".cause")? {
                    "day-or-month" => TimeFault::DayOrMonth,
                    "rounded" => TimeFault::Rounded,
                    _ => TimeFault::Unreadable,
                };
                Note::UnclearTimes { line: line?, text: text(".text")?, cause }
            }
            _ => return None,
        })
    }
}
