//! What load tools print at the end of a run. A summary gives figures, never samples.

pub mod draft;
pub mod listing;
pub mod pieces;
pub mod spectrum;
pub mod statistic;
pub mod terms;
pub mod totals;

use super::lines::{LineReader, Lines};
use super::reader::{Head, Reader};
use crate::refusal::{Refusal, RefusalCode};
use crate::run::{Format, Millis, Run};
use crate::text::float;
use crate::text::glyphs::{DECIMAL, Glyphs};
use crate::text::numeral::{COMMA, Figure, POINT, Scale};
use crate::unit::Unit;
use draft::Draft;

/// A tool that prints its summary as text. Its lines arrive [`tidied`].
pub struct Tool {
    pub format: Format,
    /// Phrases that only this tool prints.
    pub marks: &'static [&'static str],
    pub line: fn(&mut Draft, &str) -> Result<(), RefusalCode>,
    /// Settles the counts, or names the part that is missing.
    pub finish: fn(&mut Draft) -> Result<(), &'static str>,
}

impl Tool {
    fn is_marked_by(&self, line: &str) -> bool {
        self.marks.iter().any(|mark| line.contains(mark))
    }
}

/// `tidy` is from [`tidy_head`]. A line of any of the `others` starts a second summary.
pub fn recognise(tool: &'static Tool, tidy: &[String], others: Vec<&'static Tool>) -> Option<Box<dyn Reader>> {
    let is_marked = tidy.iter().any(|line| tool.is_marked_by(line));
    is_marked.then(|| Box::new(Lines::new(Printed { tool, others, draft: Draft::default() })) as _)
}

/// The head's lines, [`tidied`]. None for JSON and XML, which may quote a summary and have readers of their own.
pub fn tidy_head(head: &Head) -> Vec<String> {
    if is_document(head) { Vec::new() } else { head.lines.iter().map(|line| tidied(line)).collect() }
}

pub fn is_document(head: &Head) -> bool {
    let first = head.lines.iter().map(|line| line.trim()).find(|line| !line.is_empty()).unwrap_or("");
    matches!(first.as_bytes(), [b'{' | b'<', ..] | [b'['] | [b'[', b'{', ..] | [b'[', b' ', b'{', ..])
}

/// In lower case, without colour codes, and with one space between words.
pub fn tidied(line: &str) -> String {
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
pub fn after<'a>(line: &'a str, label: &str) -> Option<&'a str> {
    line.split_once(label).map(|(_, rest)| rest.trim_start())
}

/// Empty past the last word.
pub fn word(text: &str, index: usize) -> &str {
    text.split(' ').nth(index).unwrap_or("")
}

/// The level of a line such as `95% 224`, and what follows it.
pub fn level(line: &str) -> Option<(f64, &str)> {
    let (before, rest) = line.split_once("% ")?;
    Some((float(before.trim_end_matches('%').rsplit(' ').next()?)?, rest))
}

/// A number that never has its thousands grouped, so that any mark in it is the decimal one.
pub fn decimal(text: &str) -> Option<f64> {
    let mut glyphs = Glyphs::default();
    glyphs.load(text.trim());
    let plain = glyphs.bytes.iter().map(|&glyph| if matches!(glyph, b',' | DECIMAL) { '.' } else { glyph.into() });
    float(plain.collect::<String>()).filter(|value| value.is_finite() && *value >= 0.0)
}

/// A number that has no fraction and no unit, so that a mark before three digits can only group them.
pub fn whole(figure: Figure) -> Option<f64> {
    let readings = [POINT, COMMA].into_iter().filter_map(|convention| figure.ms(convention, Scale::of(Unit::Ms)));
    readings.filter(|&number| number.fract() == 0.0 && number <= Millis::MAX && figure.scale.is_none()).reduce(f64::max)
}

struct Printed {
    tool: &'static Tool,
    others: Vec<&'static Tool>,
    draft: Draft,
}

impl LineReader for Printed {
    fn line(&mut self, line: &[u8], number: u32) -> Result<(), Refusal> {
        let line = tidied(&String::from_utf8_lossy(line));
        self.draft.line = number;
        let is_another = !self.tool.is_marked_by(&line) && self.others.iter().any(|other| other.is_marked_by(&line));
        let read =
            if is_another { Err(RefusalCode::SeveralSummaries) } else { (self.tool.line)(&mut self.draft, &line) };
        read.map_err(|code| match code {
            // The tools print whole figures, so one that cannot be read was cut.
            RefusalCode::NotANumber => Refusal::from(RefusalCode::IncompleteSummary).at_line(number).quoting(&line),
            RefusalCode::UnknownSummary => Refusal { text: self.draft.imitator.map(str::to_owned), ..code.into() },
            _ => Refusal::from(code).at_line(number).quoting(&line),
        })
    }

    fn finish(mut self) -> Result<Run, Refusal> {
        (self.tool.finish)(&mut self.draft)
            .map_err(|part| Refusal::from(RefusalCode::IncompleteSummary).quoting(part))?;
        Ok(self.draft.into_run(self.tool.format))
    }
}
