//! Reads a text that should hold one value: a table's cell, or a field that someone typed in.

use super::numeral::Figure;
use super::tokens::{Kind, Tokens};
use super::words;
use crate::refusal::RefusalCode;

pub enum Cell<'a> {
    Empty,
    Number(Figure<'a>),
    Timeout,
    /// Stands for a value, but is none.
    Bad(RefusalCode),
    Text,
}

/// Keeps its buffers from one cell to the next.
#[derive(Default)]
pub struct CellReader(Tokens);

impl CellReader {
    /// `reads_clocks` for a column in which `00:00:01.250` is a duration.
    pub fn new(reads_clocks: bool) -> Self {
        let mut reader = Self::default();
        reader.0.reads_clocks = reads_clocks;
        reader
    }

    pub fn read(&mut self, text: &str) -> Cell<'_> {
        self.0.spaces_group = true;
        // Asterisks are Markdown's emphasis.
        self.0.load(text.trim_matches('*'));
        let tokens = &self.0;
        let [first, rest @ ..] = &tokens.list[..] else { return Cell::Empty };
        match first.kind {
            Kind::Number if rest.is_empty() && !tokens.folded(first).ends_with(b"-") => {
                Cell::Number(tokens.figure(first))
            }
            Kind::Timeout if rest.is_empty() => Cell::Timeout,
            Kind::Number => Cell::Bad(RefusalCode::NotANumber),
            Kind::Bad(code) if rest.iter().all(|unit| words::scale(tokens.text(unit.span.clone())).is_some()) => {
                Cell::Bad(code)
            }
            _ => Cell::Text,
        }
    }
}
