//! Knows a summary that has no reader, so that the readers of lists and tables never take its figures for samples.

use crate::import::ReadOptions;
use crate::import::common::printed::tidy_head;
use crate::import::common::reader::{Head, Recognised};
use crate::refusal::RefusalCode;
use crate::text::float;
use crate::text::names::Name;
use crate::text::words::{self, Key};

/// How lines start in the reports of vegeta, Gatling, JMeter, Locust, autocannon, bombardier, Artillery, siege and ab.
const OPENINGS: &[&str] = &[
    "latencies [m",
    "global information",
    "summary = ",
    "summary + ",
    "response time percentiles (",
    "req/bytes counts",
    "reqs/sec ",
    "http.response_time:",
    "longest transaction:",
    "percentage served",
    "bucket # %",
];
const STATISTICS: &str = "avg average mean median med min max minimum maximum stdev stddev promedio media mediana \
    minimo maximo متوسط وسيط ادني اقصي";
const PERCENTILE: &str = "percentile percentiles percentil quantile cuantil pct pctl ميين";

pub fn recognise(head: &Head, _: &ReadOptions) -> Recognised {
    if is_summary(&head.lines, &tidy_head(head)) { Err(RefusalCode::UnknownSummary.into()) } else { Ok(None) }
}

/// `tidy` are the same `lines`, tidied.
fn is_summary(lines: &[&str], tidy: &[String]) -> bool {
    let has_content =
        |line: &str| line.contains(|each: char| each.is_ascii_alphanumeric() || ('ء'..='۹').contains(&each));
    let rows: Vec<(&str, &str)> = lines
        .iter()
        .zip(tidy)
        .map(|(line, tidy)| (*line, tidy.as_str()))
        .filter(|(_, tidy)| has_content(tidy))
        .collect();
    let (mut levels, mut has_samples, mut last_words) = (0, false, None);
    for (index, &(line, tidy)) in rows.iter().enumerate() {
        let start = tidy.trim_start_matches(|each: char| !each.is_ascii_alphanumeric());
        if OPENINGS.iter().any(|opening| start.starts_with(opening)) || tidy.contains("quantile=\"") {
            return true;
        }
        let cells = cells(line);
        if !has_samples && rows.get(index + 1).is_some_and(|(next, _)| is_header(&cells, tidy, next)) {
            return true;
        }
        let named = percentiles_in(tidy);
        if named > 0 {
            levels += if numbers_in(tidy) > named { named } else { 0 };
        } else if numbers_in(tidy) > 0 && !Name::of(tidy).has(STATISTICS) {
            // Samples are bare numbers, wide rows or lines that repeat their words. A summary names each figure anew.
            let words: String = terms(tidy).filter(|term| !is_number(term) && words::scale(term).is_none()).collect();
            let is_bar = tidy.contains("] |");
            has_samples |= !is_bar
                && (words.is_empty() || numbers_in(tidy) > 3 || cells.len() > 2 || last_words.as_ref() == Some(&words));
            last_words = Some(words);
        }
    }
    levels > 1 && !has_samples
}

fn cells(line: &str) -> Vec<&str> {
    let cells = line.split([',', ';', '\t', '|', '│', '،']).flat_map(|cell| cell.split("  "));
    cells.map(|cell| cell.trim_matches([' ', '"'])).filter(|cell| !cell.is_empty()).collect()
}

fn is_digit(character: char) -> bool {
    matches!(character, '0'..='9' | '٠'..='٩' | '۰'..='۹')
}

fn is_number(term: &str) -> bool {
    term.starts_with(is_digit)
}

/// Words and numbers. A path stays whole, so that `/p50` names no percentile.
fn terms(text: &str) -> impl Iterator<Item = &str> {
    let belongs =
        |each: char| each.is_ascii_alphanumeric() || matches!(each, '.' | '%' | '/' | 'µ' | 'À'..='ÿ' | 'ء'..='۹');
    text.split(move |each| !belongs(each)).map(|term| term.trim_matches('.')).filter(|term| !term.is_empty())
}

fn numbers_in(text: &str) -> usize {
    terms(text).filter(|term| term.contains(is_digit)).count()
}

/// Counts `p95`, `p(95)`, `95%`, `95th` and `percentile 95`.
fn percentiles_in(text: &str) -> usize {
    let mut previous = "";
    let is_level = |text: &str| text.starts_with(['5', '7', '9']) && text.len() > 1 && float(text).is_some();
    let names = terms(text).filter(|&term| {
        let before = std::mem::replace(&mut previous, term);
        let is_share = is_number(term) && term.ends_with(['%', '٪']);
        // Further along a line, a share is as likely a load or an error rate.
        (is_share
            && (before.is_empty()
                || before.contains(is_digit) && text.starts_with(is_digit) && text.matches('%').count() > 1))
            || term.strip_prefix(['p', 'P']).or(term.strip_suffix("th")).is_some_and(is_level)
            || (is_number(term) && (before == "p" || Key::of(before).is_in(PERCENTILE)))
    });
    names.count()
}

/// Whether these are the headings of a table of statistics, with its first row `next`.
fn is_header(headings: &[&str], tidy: &str, next: &str) -> bool {
    let (mut percentiles, mut statistics, mut has_durations) = (0, 0, false);
    for heading in headings {
        let name = Name::of(heading);
        if percentiles_in(heading) > 0 {
            // "p95 study" is a title.
            percentiles += usize::from(is_number(heading) || name.is_one_word() || name.duration_rank() > 0);
        } else if is_number(heading) {
            return false;
        } else if name.has(STATISTICS) {
            statistics += 1;
        } else {
            has_durations |= name.duration_rank() > 2 || name.scale().is_some();
        }
    }
    let is_percentile = |heading: &&str| Key::of(heading).is_in(PERCENTILE);
    let lists_levels =
        headings.first().is_some_and(is_percentile) || (!has_durations && headings.iter().any(is_percentile));
    let row = cells(next);
    let is_table = headings.len() > 1
        && row.len() > 1
        && row.len() + 1 >= headings.len()
        && row.iter().any(|cell| is_number(cell));
    let is_spaced = percentiles_in(tidy) > 1
        && numbers_in(tidy) == percentiles_in(tidy)
        && terms(tidy).count() == terms(next).count();
    (is_table && (lists_levels || (!has_durations && (percentiles > 0 || statistics > 2))))
        || (is_spaced && !has_durations && numbers_in(next) > 1)
}
