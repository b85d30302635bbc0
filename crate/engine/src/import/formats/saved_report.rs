//! A report that Latency Lab exported as JSON.

use serde::de::DeserializeOwned;
use serde::de::value::{Error, StrDeserializer};

use crate::import::ReadOptions;
use crate::import::common::json::Survey;
use crate::import::common::json::figures::{self, Figure, Figures};
use crate::import::common::reader::Recognised;
use crate::import::common::timestamp::Clock;
use crate::note::{Note, TimeFault};
use crate::refusal::{Refusal, RefusalCode};
use crate::report::SCHEMA;
use crate::run::{Bucket, Counts, Format, Histogram, Millis, Population, Run, Source, Span, Summary};

const PATHS: &str = "schema method unit population window. counts. min max mean percentiles. notes[]. \
    format simulated seconds errorRate kind buckets[].";

pub fn recognise(survey: &Survey, _: &ReadOptions) -> Recognised {
    let has = |paths| survey.outline.has(paths);
    let is_report = has("schema$") && has("kind$ population$ counts.total$ percentiles.");
    Ok(is_report.then(|| figures::open(PATHS, report, survey)))
}

fn report(figures: &Figures) -> Result<Run, Refusal> {
    if let Some(schema) = figures.find("schema").filter(|schema| schema.signed() != Ok(SCHEMA.into())) {
        let is_later = schema.signed().is_ok_and(|number| number > SCHEMA.into());
        return Err(if is_later {
            schema.refusal(RefusalCode::LaterSchema)
        } else {
            RefusalCode::UnknownSummary.into()
        });
    }
    let population = match (figures.text("unit"), figures.text("population")) {
        (Some("ms"), Some("ok")) => Population::Ok,
        (Some("ms"), Some("all")) => Population::All,
        _ => return Err(RefusalCode::UnknownSummary.into()),
    };
    let time = |path| Clock::default().read(figures.text(path)?.as_bytes(), 0);
    let span = time("window.start").zip(time("window.end")).map(|(start, end)| Span { start, end });
    let span = span.filter(|span| span.start <= span.end);
    let summary = Summary {
        rule: figures.text("method").and_then(|method| method.parse().ok()),
        population,
        counts: Counts {
            total: figures.count("counts.total")?,
            ok: figures.count("counts.ok")?,
            failed: figures.count("counts.failed")?,
            timeouts: figures.count("counts.timeouts")?,
            rejected: figures.count("counts.rejected")?.unwrap_or(0),
        },
        min: figures.number("min")?,
        max: figures.number("max")?,
        mean: figures.number("mean")?,
        percentiles: figures.percentiles(|path| path.strip_prefix("percentiles."))?,
        seconds: span.map(Span::seconds).or(figures.number("seconds")?),
    };
    let notes =
        figures.list.iter().filter(|figure| figure.path == "notes[].code").filter_map(|code| note(figures, code));
    let mut source = Source { notes: notes.collect(), ..Source::new(Format::Report) };
    if figures.text("simulated") == Some("true") || figures.text("format") == Some("simulated") {
        source.notes.push(Note::Simulated);
    }
    if figures.text("kind") == Some("histogram") {
        // Its report works this out afresh.
        source.notes.retain(|note| !matches!(note, Note::FewSamples { .. }));
        source.rejected = summary.counts.rejected;
        return Ok(Run::from_histogram(histogram(figures, &summary)?, source).over(span));
    }
    source.has_outcomes = figures.find("errorRate").is_some() || summary.counts.failed > Some(0);
    Ok(Run::from_summary(summary, source).over(span))
}

/// Refused unless the buckets are in order and hold every request, since the figures come from them alone.
fn histogram(figures: &Figures, Summary { counts, mean, .. }: &Summary) -> Result<Histogram, Refusal> {
    let fields: Vec<&Figure> = figures.list.iter().filter(|figure| figure.path.starts_with("buckets[].")).collect();
    let mut buckets: Vec<Bucket> = Vec::new();
    for fields in fields.chunk_by(|a, b| a.record == b.record) {
        let field = |name| fields.iter().find(|field| field.path.ends_with(name)).map(|field| field.signed());
        let from = buckets.last().map_or(Some(0.0), |last| last.high);
        let (low, high, count) =
            (field(".low").transpose()?, field(".high").transpose()?, field(".count").transpose()?);
        let low = low.filter(|&low| from.is_some_and(|from| from <= low) && low <= high.unwrap_or(Millis::MAX));
        let count = count.filter(|&count| f64::from(count as u32) == count);
        let (low, count) = low.zip(count).ok_or_else(|| fields[0].refusal(RefusalCode::BadClasses))?;
        buckets.push(Bucket { low, high, count: count as u64 });
    }
    let total = counts.total.map(|total| total as u64);
    let sum = mean.zip(total).map(|(mean, total)| mean * total as f64);
    let histogram = Histogram { buckets, sum, failed: counts.failed.map(|failed| failed as u64) };
    let is_whole = total == Some(histogram.total()) && histogram.failed <= total;
    if is_whole { Ok(histogram) } else { Err(RefusalCode::BadClasses.into()) }
}

/// The variant that is written as `figure`.
fn named<T: DeserializeOwned>(figure: &Figure) -> Option<T> {
    T::deserialize(StrDeserializer::<Error>::new(&figure.text)).ok()
}

/// Lines and texts are those of the original input.
fn note(figures: &Figures, code: &Figure) -> Option<Note> {
    let own = |name: &'static str| {
        figures.list.iter().filter(move |figure| figure.record == code.record && figure.path.ends_with(name))
    };
    let numbers = |name| -> Vec<f64> { own(name).filter_map(|figure| figure.signed().ok()).collect() };
    let number = |name| numbers(name).first().copied();
    let text = |name| own(name).next().map(|figure| figure.text.clone());
    let (count, line) = (number(".count").map(|count| count as usize), number(".line").map(|line| line as u32));
    let first = |name| own(name).next();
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
        "lines-skipped" => Note::LinesSkipped { line: line?, count: count? },
        "sub-results-skipped" => Note::SubResultsSkipped { count: count? },
        "entries-skipped" => Note::EntriesSkipped { count: count? },
        "timeouts-left-out" => Note::TimeoutsLeftOut,
        "failures-unclear" => Note::FailuresUnclear { count: count? },
        "already-summarised" => Note::AlreadySummarised { column: text(".column")? },
        "unit-assumed" => Note::UnitAssumed { unit: named(first(".unit")?)? },
        "runs-joined" => Note::RunsJoined { count: count?, chosen: named(first(".chosen")?)? },
        "ambiguous-layout" => Note::AmbiguousLayout {
            chosen: named(first(".chosen")?)?,
            others: own(".others[]").filter_map(named).collect(),
        },
        "stopped-early" => {
            Note::StoppedEarly { cause: named(first(".cause")?)?, unfinished: number(".unfinished")? as usize }
        }
        "narrowed" => Note::Narrowed {
            endpoint: text(".endpoint"),
            warm_up: number(".warmUp")?,
            left_out: number(".leftOut")? as usize,
        },
        "ambiguous-mark" => Note::AmbiguousMark {
            line: line?,
            text: text(".text")?,
            chosen: named(first(".chosen")?)?,
            other: named(first(".other")?)?,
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
