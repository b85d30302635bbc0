//! What load tools print at the end of a run. A summary gives figures, never samples.

mod ab;
mod draft;
mod hey;
mod k6;
mod locust;
mod unknown;
mod wrk;

use super::ReadOptions;
use super::lines::{LineReader, Lines};
use super::reader::{Head, Reader};
use crate::import::float::float;
use crate::refusal::{Refusal, RefusalCode};
use crate::run::{Format, Run};
use draft::Draft;

/// A tool that prints its summary as text. Its lines arrive [`tidied`].
struct Tool {
    format: Format,
    /// Phrases that only this tool prints.
    marks: &'static [&'static str],
    line: fn(&mut Draft, &str) -> Result<(), RefusalCode>,
    /// Settles the counts, or names the part that is missing.
    finish: fn(&mut Draft) -> Result<(), &'static str>,
}

static TOOLS: [Tool; 4] = [k6::TOOL, hey::TOOL, ab::TOOL, wrk::TOOL];

fn tool_of(line: &str) -> Option<&'static Tool> {
    TOOLS.iter().find(|tool| tool.marks.iter().any(|mark| line.contains(mark)))
}

pub fn recognise(head: &Head, _: &ReadOptions) -> Result<Option<Box<dyn Reader>>, Refusal> {
    let lines: Vec<String> = head.lines.iter().map(|line| tidied(line)).collect();
    // JSON and XML may quote a summary, and have readers of their own.
    let first = lines.iter().find(|line| !line.is_empty()).map_or(&[][..], |line| line.as_bytes());
    if matches!(first, [b'{' | b'<', ..] | [b'['] | [b'[', b'{', ..] | [b'[', b' ', b'{', ..]) {
        return Ok(None);
    }
    if let Some(tool) = lines.iter().find_map(|line| tool_of(line)) {
        return Ok(Some(Box::new(Lines::new(Printed { tool, draft: Draft::default() }))));
    }
    if let Some(reader) = locust::recognise(head) {
        return Ok(Some(reader));
    }
    if unknown::is_summary(&head.lines, &lines) { Err(RefusalCode::UnknownSummary.into()) } else { Ok(None) }
}

/// In lower case, without colour codes, and with one space between words.
fn tidied(line: &str) -> String {
    let mut tidy = String::new();
    let mut characters = line.chars();
    while let Some(character) = characters.next() {
        if character == '\x1b' {
            characters.find(char::is_ascii_alphabetic);
        } else if !character.is_whitespace() {
            tidy.push(character.to_ascii_lowercase());
        } else if !tidy.is_empty() && !tidy.ends_with(' ') {
            tidy.push(' ');
        }
    }
    tidy.truncate(tidy.trim_end().len());
    tidy
}

/// What follows `label`, wherever it stands: a log may put a time or a name before each line.
fn after<'a>(line: &'a str, label: &str) -> Option<&'a str> {
    line.split_once(label).map(|(_, rest)| rest.trim_start())
}

/// Empty past the last word.
fn word(text: &str, index: usize) -> &str {
    text.split(' ').nth(index).unwrap_or("")
}

/// The level of a line such as `95% 224`, and what follows it.
fn level(line: &str) -> Option<(f64, &str)> {
    let (before, rest) = line.split_once("% ")?;
    Some((float(before.trim_end_matches('%').rsplit(' ').next()?)?, rest))
}

struct Printed {
    tool: &'static Tool,
    draft: Draft,
}

impl LineReader for Printed {
    fn line(&mut self, line: &[u8], number: u32) -> Result<(), Refusal> {
        let line = tidied(&String::from_utf8_lossy(line));
        let read = match tool_of(&line) {
            Some(other) if other.format != self.tool.format => Err(RefusalCode::SeveralSummaries),
            _ => (self.tool.line)(&mut self.draft, &line),
        };
        read.map_err(|code| match code {
            // The tools print whole figures, so one that cannot be read was cut.
            RefusalCode::NotANumber => Refusal::from(RefusalCode::IncompleteSummary).at_line(number).quoting(&line),
            _ => Refusal::from(code).at_line(number).quoting(&line),
        })
    }

    fn finish(mut self) -> Result<Run, Refusal> {
        (self.tool.finish)(&mut self.draft)
            .map_err(|part| Refusal::from(RefusalCode::IncompleteSummary).quoting(part))?;
        Ok(self.draft.into_run(self.tool.format))
    }
}
