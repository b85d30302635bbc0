//! One file for each format, and the order in which they are tried. No format imports another.

mod ab_summary;
mod ab_tsv;
pub(super) mod curl;
mod curl_csv;
mod frequency_json;
mod frequency_rows;
mod frequency_table;
mod gatling;
mod har;
mod hdr_summary;
mod hey_bars;
mod hey_csv;
mod hey_summary;
mod jmeter_csv;
mod jmeter_summary;
mod jmeter_table;
mod jmeter_xml;
mod k6_csv;
mod k6_json;
mod k6_summary;
mod k6_summary_json;
mod list;
mod locust_summary;
mod own_export;
mod pairs;
mod percentile_summary;
mod phase_times;
mod ping;
mod plain_json;
mod prometheus;
mod repeats;
mod request_log;
mod saved_report;
mod table;
mod unknown_summary;
mod vegeta_csv;
mod vegeta_json;
mod vegeta_summary;
mod vegeta_summary_json;
mod w3c_log;
mod wrk_summary;

use super::ReadOptions;
use super::common::json::Survey;
use super::common::printed;
use super::common::reader::{HEAD_BYTES, Head, Reader, Recognised};
use super::common::sheet;
use crate::refusal::{Refusal, RefusalCode};
use Entry::{Json, Printed, Sheet, Text};

/// How a format is recognised and read.
enum Entry {
    /// By itself, from the head of the input.
    Text(fn(&Head, &ReadOptions) -> Recognised),
    /// From the paths in a JSON document.
    Json(fn(&Survey, &ReadOptions) -> Recognised),
    /// A tool's table, with a row for each request.
    Sheet(&'static sheet::Tool),
    /// A tool's printed summary.
    Printed(&'static printed::Tool),
}

/// The most particular first. What none of them knows is a list.
static FORMATS: &[Entry] = &[
    Text(jmeter_xml::recognise),
    Json(har::recognise),
    Json(k6_json::recognise),
    Json(vegeta_json::recognise),
    Json(saved_report::recognise),
    Json(k6_summary_json::recognise),
    Json(vegeta_summary_json::recognise),
    Json(frequency_json::recognise),
    Text(pairs::recognise),
    Json(plain_json::recognise),
    Text(own_export::recognise),
    Text(prometheus::recognise),
    Text(w3c_log::recognise),
    Text(hey_bars::recognise),
    Printed(&k6_summary::TOOL),
    Printed(&hey_summary::TOOL),
    Printed(&ab_summary::TOOL),
    Printed(&wrk_summary::TOOL),
    Printed(&vegeta_summary::TOOL),
    Text(hdr_summary::recognise),
    Text(locust_summary::recognise),
    Text(jmeter_summary::recognise),
    Text(percentile_summary::recognise),
    Text(frequency_rows::recognise),
    Text(frequency_table::recognise),
    Sheet(&jmeter_csv::TOOL),
    Sheet(&jmeter_table::TOOL),
    Sheet(&k6_csv::TOOL),
    Sheet(&hey_csv::TOOL),
    Sheet(&vegeta_csv::TOOL),
    Sheet(&ab_tsv::TOOL),
    Sheet(&curl_csv::TOOL),
    Text(gatling::recognise),
    Text(ping::recognise),
    Text(unknown_summary::recognise),
    Text(curl::recognise),
    Text(repeats::recognise),
    Json(plain_json::recognise_among_text),
    Text(request_log::recognise),
    Text(phase_times::recognise),
    Text(table::recognise),
];

/// Chooses a reader and gives it `bytes`, which are the head or all of a shorter input, at most `size` at a time.
pub fn open(bytes: &[u8], options: &ReadOptions, size: usize) -> Result<Box<dyn Reader>, Refusal> {
    let is_whole = bytes.len() < HEAD_BYTES;
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    // No text holds these control codes, and nearly every binary file does.
    if bytes.iter().any(|&byte| byte < b'\t') {
        return Err(if gatling::is_binary(bytes) { RefusalCode::GatlingBinary } else { RefusalCode::NotText }.into());
    }
    let mut reader = choose(&Head::new(&String::from_utf8_lossy(bytes), is_whole), options)?;
    bytes.chunks(size).try_for_each(|chunk| reader.push(chunk))?;
    Ok(reader)
}

fn choose(head: &Head, options: &ReadOptions) -> Result<Box<dyn Reader>, Refusal> {
    let survey = Survey::of(head);
    let tidy = printed::tidy_head(head);
    let printers = || FORMATS.iter().filter_map(|entry| if let Printed(tool) = entry { Some(*tool) } else { None });
    for entry in FORMATS {
        let reader = match entry {
            Text(recognise) => recognise(head, options)?,
            Json(recognise) => survey.as_ref().map_or(Ok(None), |survey| recognise(survey, options))?,
            Sheet(tool) => sheet::recognise(tool, head, options),
            Printed(tool) => printed::recognise(tool, &tidy, printers().collect()),
        };
        if let Some(reader) = reader {
            return Ok(reader);
        }
    }
    list::open(head, options)
}
