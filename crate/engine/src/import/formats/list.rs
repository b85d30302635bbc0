//! Values one after another: typed, bulleted, or a literal from some program.

use crate::import::common::convention::Setting;
use crate::import::common::counted::bare;
use crate::import::common::heading::is_summarised;
use crate::import::common::lines::{LineReader, Lines};
use crate::import::common::list::grammar::{Grammar, Role};
use crate::import::common::list::shape::Shape;
use crate::import::common::reader::{Head, Reader};
use crate::import::common::timestamp::from_unix;
use crate::import::common::values::Values;
use crate::import::{OnInvalid, ReadOptions};
use crate::note::{Arrangement, Note};
use crate::refusal::{Refusal, RefusalCode, excerpt};
use crate::run::{Format, Millis, Outcome, Run};
use crate::text::bytes::is_decoration;
use crate::text::cell::{Cell, CellReader};
use crate::text::clock::Clocks;
use crate::text::glyphs::has_digits;
use crate::text::names::Name;
use crate::text::numeral::{self, ANY, LIST, POINT, Scale};
use crate::text::tokens::{Kind, Token, Tokens};
use crate::text::{float, words};

struct List {
    tokens: Tokens,
    grammar: Grammar,
    values: Values,
    /// Whether each line is a cell, which holds one value.
    is_column: bool,
    is_prose: bool,
    /// Whether a value has been seen, after which a line of words is no title.
    started: bool,
    /// The line of a one-word header such as `latency`, right under which come values and no more titles.
    header_line: Option<u32>,
    after_comma: bool,
    /// Whether the rest of a long line is a comment.
    in_comment: bool,
}

pub fn open(head: &Head, options: &ReadOptions) -> Result<Box<dyn Reader>, Refusal> {
    let shape = Shape::of(head, options);
    if shape.clocks == Some(Clocks::TimesOfDay)
        || (options.unit.is_none() && shape.column.as_deref().is_some_and(are_unix_times))
    {
        return Err(RefusalCode::TimesOfDay.into());
    }
    // Setting the words aside would leave some numbers, with nothing to say that they are durations.
    let invalid = if shape.is_prose { OnInvalid::Refuse } else { options.invalid };
    let mut values = Values::new(Format::List, &ReadOptions { invalid, ..options.clone() });
    let comma_note = head.table().and_then(|layout| layout.comma_doubt(head, options)?.1);
    let layout_note = |others| Note::AmbiguousLayout { chosen: Arrangement::List, others };
    // `1 250` above `2 300` is one number to a line, with a note of its own.
    let is_spaced =
        |line: &&str| line.trim().contains(' ') && matches!(CellReader::default().read(line), Cell::Number(_));
    let is_grouped = shape.spaces_group && head.lines.iter().any(is_spaced);
    let others = bare::other_readings(head, options).filter(|_| comma_note.is_none() && !is_grouped);
    values.source.notes.extend(comma_note.or(shape.note).into_iter().chain(others.map(layout_note)));
    values.expect_like(shape.column.as_deref().unwrap_or_default());
    let mut tokens = Tokens::default();
    (tokens.spaces_group, tokens.reads_clocks) = (shape.spaces_group, shape.clocks.is_some());
    Ok(Box::new(Lines::new(List {
        tokens,
        grammar: Grammar::new(shape.has_bare_lines),
        values,
        is_column: shape.column.is_some(),
        is_prose: shape.is_prose,
        started: false,
        header_line: None,
        after_comma: false,
        in_comment: false,
    })))
}

impl LineReader for List {
    fn line(&mut self, line: &[u8], number: u32) -> Result<(), Refusal> {
        let read = if std::mem::take(&mut self.in_comment) { Ok(()) } else { self.read(line, number) };
        read.map_err(|refusal| match refusal.line {
            Some(_) if self.is_prose => Refusal { code: RefusalCode::UnknownText, ..refusal },
            _ => refusal,
        })
    }

    /// Cuts before a number, at the plainest separator there is.
    fn part(&mut self, start: &[u8], number: u32) -> Result<usize, Refusal> {
        if self.in_comment {
            return Ok(0);
        }
        let half = start.len() / 2;
        let cut = [";", "\t", ", ", "،", " ", ","].iter().find_map(|separator| {
            (half..start.len()).rev().find(|&at| {
                let starts_number = start[at].is_ascii_digit() || start[at] == "٠".as_bytes()[0];
                start[..at].ends_with(separator.as_bytes()) && (*separator != " " || starts_number)
            })
        });
        let Some(cut) = cut else { return Ok(0) };
        self.read(&start[..cut], number)?;
        self.in_comment = self.tokens.list.last().is_some_and(|token| token.kind == Kind::Comment);
        Ok(cut)
    }

    fn skim(&mut self, bytes: &[u8], _number: u32) -> (usize, u32) {
        let is_plain = !self.after_comma && !self.in_comment && self.grammar.is_at_top();
        let Some(plain) = self.values.plain().filter(|_| is_plain) else { return (0, 0) };
        let (mut taken, mut lines, mut batch) = (0, 0, [Millis::ZERO; 256]);
        loop {
            let (length, count) = plain.lines(&bytes[taken..], &mut batch);
            // Whatever is wrong is met again, and reported, when the line is read in full.
            if count == 0 || self.values.requests.push_successes(&batch[..count]).is_err() {
                return (taken, lines);
            }
            (taken, lines) = (taken + length, lines + count as u32);
        }
    }

    fn finish(self) -> Result<Run, Refusal> {
        self.values.finish()
    }
}

/// In ns, durations are as large, but never so close together and in order.
fn are_unix_times(cells: &[&str]) -> bool {
    let times: Option<Vec<f64>> = cells.iter().map(|text| from_unix(float(text.trim())?)).collect();
    times.is_some_and(|times| times.len() > 2 && times.is_sorted() && times[times.len() - 1] < 1.001 * times[0])
}

/// A title or a label may give the unit of the values after it, or say that each is a statistic.
fn take_heading(values: &mut Values, text: &str) {
    values.take_unit_from(text);
    let is_heading = !values.source.notes.iter().any(|note| matches!(note, Note::AlreadySummarised { .. }));
    if is_heading && values.requests.is_empty() && Name::of(text).is_summary() && is_summarised(text) {
        let has_figure = text.split_once([':', '=']).is_some_and(|(_, rest)| has_digits(rest));
        values.source.notes.extend((!has_figure).then(|| Note::AlreadySummarised { column: excerpt(text.trim()) }));
    }
}

impl List {
    fn read(&mut self, line: &[u8], number: u32) -> Result<(), Refusal> {
        let text = String::from_utf8_lossy(line);
        if is_decoration(&text) {
            return Ok(());
        }
        self.tokens.load(&text);
        self.grammar.parse(&self.tokens);
        let is_title = self.grammar.is_title(&self.tokens);
        let names_duration = is_title && Name::of(&text).duration_rank() > 0;
        let under_header = self.header_line == Some(number - 1) && !names_duration && !text.contains(':');
        if is_title && (!(self.started || under_header) || self.values.has_skipped(&text)) {
            let is_one_word = self.tokens.list.get(1).is_none_or(|next| next.kind == Kind::Open);
            self.header_line = (names_duration && is_one_word).then_some(number);
            self.values.skip_title(number, &text);
            take_heading(&mut self.values, &text);
        } else if self.grammar.is_summary(&self.tokens) {
            self.values.skip_summary(number, &text);
        } else if self.started && self.grammar.is_wordy_field(&self.tokens) {
            self.values.bad(RefusalCode::NotANumber, number, &text)?;
        } else if let Some(code) = self.is_column.then(|| self.grammar.fault_of_cell(&self.tokens)).flatten() {
            self.started = true;
            self.values.bad(code, number, &text)?;
        } else if let Some(scale) = self.shared_unit() {
            let stated = self.values.restate(Some(scale));
            self.take_values(number)?;
            self.values.restate(stated);
        } else {
            self.take_values(number)?;
        }
        Ok(())
    }

    fn numbers(&self) -> impl DoubleEndedIterator<Item = &Token> {
        let roles = self.tokens.list.iter().zip(&self.grammar.roles);
        roles.filter(|&(token, &role)| token.kind == Kind::Number && role == Role::Value).map(|(token, _)| token)
    }

    /// The unit that ends a line and covers all of it: `0.1, 0.2, 0.3 s`, but not `120, 130, 1.5 s`.
    fn shared_unit(&self) -> Option<Scale> {
        let mut numbers = self.numbers().rev();
        let last = numbers.next()?;
        let mut after = self.tokens.list.iter().rev().take_while(|token| token.span.start > last.span.start);
        let closing = after.find(|token| matches!(token.kind, Kind::Word | Kind::Comment));
        if let Some(token) = closing.filter(|token| token.kind == Kind::Word) {
            return words::scale(self.tokens.text(token.span.clone()));
        }
        let scale = last.scale?;
        let size = |token: &Token| {
            let figure = numeral::Figure { scale: None, ..self.tokens.figure(token) };
            let as_written = Scale { shift: 0, times: 1 };
            figure.ms(POINT, as_written).or(figure.ms(numeral::COMMA, as_written)).unwrap_or(0.0)
        };
        let (mut least, mut most) = (f64::MAX, 0.0_f64);
        for token in numbers {
            if token.scale.is_some() {
                return None;
            }
            (least, most) = (least.min(size(token)), most.max(size(token)));
        }
        let stands_out =
            if scale.shift > 0 { least >= 5.0 && size(last) < least / 4.0 } else { size(last) > most * 50.0 };
        (!stands_out).then_some(scale)
    }

    fn take_values(&mut self, line: u32) -> Result<(), Refusal> {
        let (tokens, roles) = (&self.tokens.list, &self.grammar.roles);
        // A longer remark may speak of seconds without meaning these numbers.
        let states_unit = |token: &&Token| {
            token.kind == Kind::Comment
                && token.span.len() < 36
                && !self.tokens.folded(token).iter().any(u8::is_ascii_digit)
        };
        if !self.started
            && let Some(comment) = tokens.last().filter(states_unit)
        {
            self.values.take_unit_from(self.tokens.text(comment.span.clone()));
        }
        let is_aside = |(token, &role): (&Token, &Role)| token.kind == Kind::Number && role == Role::Aside;
        let is_counted = |role: &Role| matches!(role, Role::Value | Role::Fault(_) | Role::Summary);
        if self.started && tokens.iter().zip(roles).any(is_aside) && !roles.iter().any(is_counted) {
            self.values.skip_line(line);
        }
        let among_semicolons = self.tokens.glyphs.bytes.contains(&b';');
        let mut index = 0;
        while let Some(token) = tokens.get(index) {
            let role = roles[index];
            let run = match role {
                Role::Value | Role::Syntax | Role::Fault(_) => {
                    1 + roles[index + 1..].iter().take_while(|&&next| next == Role::Joined).count()
                }
                _ => roles[index..].iter().take_while(|&&next| next == role).count(),
            };
            let text = self.tokens.text(token.span.start..tokens[index + run - 1].span.end);
            match role {
                Role::Syntax | Role::Joined => self.after_comma |= token.kind == Kind::Comma,
                Role::Aside => self.values.skip(text),
                Role::Summary => self.values.skip_summary(line, text),
                Role::Label => {
                    self.values.skip(text);
                    // `s` is a common name for a variable.
                    let is_assigned = tokens.get(index + run).is_some_and(|next| self.tokens.folded(next) != b":");
                    if !(is_assigned && self.tokens.folded(&tokens[index + run - 1]) == b"s") {
                        take_heading(&mut self.values, text);
                    }
                }
                Role::Fault(code) => self.values.bad(code, line, text)?,
                Role::Value if token.kind == Kind::Timeout => self.values.timeout(line)?,
                Role::Value => {
                    let figure = self.tokens.figure(token);
                    let glyph = |at: usize| self.tokens.glyphs.at(at);
                    let (before, after) = (glyph(token.span.start.wrapping_sub(1)), glyph(token.span.end));
                    // `[100,200]` is two values in any language that has brackets.
                    let fills_brackets = b"([{".contains(&before)
                        && (b")]}".contains(&after) || (after == b',' && index + 2 == tokens.len()));
                    let is_run = fills_brackets
                        && figure.numeral.contains(&b',')
                        && numeral::conventions(figure.numeral) & LIST != 0;
                    let is_quoted = before == b'"' && after == b'"' && numeral::count(figure.numeral, b',') == 1;
                    let setting = Setting {
                        line,
                        text,
                        allowed: if token.in_comma_run || is_run {
                            LIST
                        } else if is_quoted {
                            ANY & !LIST
                        } else {
                            ANY
                        },
                        stands_apart: self.started && !self.after_comma,
                        in_code: self.grammar.in_code,
                        among_semicolons,
                    };
                    self.values.number(figure, setting, Outcome::Ok)?;
                }
            }
            if matches!(role, Role::Value | Role::Fault(_)) {
                (self.started, self.after_comma) = (true, false);
            }
            index += run;
        }
        Ok(())
    }
}
