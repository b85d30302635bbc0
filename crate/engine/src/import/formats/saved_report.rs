//! A report that Latency Lab exported as JSON.

use crate::import::ReadOptions;
use crate::import::common::json::Survey;
use crate::import::common::json::figures::{self, Figure, Figures};
use crate::import::common::reader::Recognised;
use crate::import::common::timestamp::Clock;
use crate::note::{MarkRole, Note, TimeFault};
use crate::refusal::{Refusal, RefusalCode};
use crate::report::SCHEMA;
use crate::run::{Counts, Format, Population, Run, Source, Span, Summary};

const PATHS: &str = "schema method unit population window. counts. min max mean percentiles. notes[]. \
    format simulated seconds errorRate";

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
    source.has_outcomes = figures.find("errorRate").is_some() || summary.counts.failed > Some(0);
    Ok(Run::from_summary(summary, source).over(span))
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
        "ambiguous-mark" => {
            Note::AmbiguousMark { line: line?, text: text(".text")?, chosen: role(".chosen")?, other: role(".other")? }
        }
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
