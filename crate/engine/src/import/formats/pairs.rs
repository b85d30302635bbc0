//! Bare pairs of numbers, once the `layout` option or a footer has said which is the value and which its count.

use crate::import::ReadOptions;
use crate::import::common::counted::gather::Gather;
use crate::import::common::counted::{bare, count_in};
use crate::import::common::lines::{LineReader, Lines};
use crate::import::common::reader::{Head, Recognised};
use crate::note::{Arrangement, Note};
use crate::refusal::{Refusal, RefusalCode};
use crate::run::{Outcome, Run};
use crate::text::glyphs::has_digits;
use crate::text::names::Name;
use crate::text::tokens::Tokens;

/// Under what `value_counts()` prints.
const PANDAS_FOOTER: &str = "Name: count,";

struct Pairs {
    gather: Gather,
    tokens: Tokens,
    is_value_first: bool,
    /// The first of two rows, where the table lies on its side.
    above: Option<Vec<String>>,
}

pub fn recognise(head: &Head, options: &ReadOptions) -> Recognised {
    let is_named = head.lines.iter().any(|line| line.starts_with(PANDAS_FOOTER));
    let layout = options.layout.or(is_named.then_some(Arrangement::ValueCount));
    let Some(chosen) = layout.filter(|&layout| layout != Arrangement::List) else { return Ok(None) };
    let Some(mut others) = bare::other_readings(head, options).filter(|all| all.contains(&chosen)) else {
        return Ok(None);
    };
    others.retain(|&other| other != chosen);
    others.push(Arrangement::List);
    let mut gather = Gather::new(options);
    gather.values.note(Note::AmbiguousLayout { chosen, others });
    let is_value_first = chosen == Arrangement::ValueCount;
    Ok(Some(Box::new(Lines::new(Pairs { gather, tokens: Tokens::default(), is_value_first, above: None }))))
}

impl Pairs {
    fn add(&mut self, first: &str, second: &str, line: u32) -> Result<(), Refusal> {
        let (value, count) = if self.is_value_first { (first, second) } else { (second, first) };
        match count_in(count) {
            Some(count) => self.gather.add(value, count, Outcome::Ok, line),
            None => self.gather.values.bad(RefusalCode::BadCount, line, count),
        }
    }
}

impl LineReader for Pairs {
    fn line(&mut self, line: &[u8], number: u32) -> Result<(), Refusal> {
        let line = &*String::from_utf8_lossy(line);
        let groups = bare::groups(&mut self.tokens, line);
        let is_started = self.gather.total() > 0;
        if groups.is_empty() && is_started && has_digits(line) && !line.contains("dtype: ") {
            return self.gather.values.bad(RefusalCode::NotANumber, number, line);
        } else if groups.is_empty() && Name::of(line).has_words() {
            self.gather.values.skip_title(number, line);
            self.gather.values.take_unit_from(line);
        }
        for group in groups {
            match (&group[..], self.above.take()) {
                ([first, second], None) => self.add(first, second, number)?,
                (_, Some(above)) if above.len() == group.len() => {
                    above.iter().zip(&group).try_for_each(|(first, second)| self.add(first, second, number))?
                }
                (_, None) if !is_started => self.above = Some(group),
                _ => self.gather.values.bad(RefusalCode::UnevenRow, number, line)?,
            }
        }
        Ok(())
    }

    fn finish(self) -> Result<Run, Refusal> {
        self.gather.finish()
    }
}
