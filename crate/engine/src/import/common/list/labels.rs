//! The rules for words that name values: labels, the fields of a record, and code.

use std::ops::Range;

use super::grammar::{Grammar, Role, STRAY, is_divider, text};
use crate::text::bytes::has_any;
use crate::text::names::Name;
use crate::text::tokens::{Kind, Tokens};
use crate::text::words::{self, Key};

/// How many tokens come before the `=` of a declaration such as `let t: [u32; 3] = …`; 0 on any other line.
fn declaration(tokens: &Tokens) -> usize {
    let mut depth = 0;
    for (index, token) in tokens.list.iter().enumerate() {
        match token.kind {
            Kind::Word => {}
            Kind::Open if index > 0 => depth += 1,
            Kind::Close => depth -= 1,
            Kind::Assign if depth == 0 && tokens.folded(token) == b"=" => return index,
            Kind::Assign if depth == 0 => {}
            _ if depth == 0 => break,
            _ => {}
        }
    }
    0
}

/// Whether the numbers in a call of this function are its settings: `range(1, 101)`, `np.random.normal(100, 15, 1000)`.
fn is_generator(call: &str) -> bool {
    Key::of(call.rsplit('.').next().unwrap_or(call)).is_in(
        "range arange linspace seq rep repeat tile full fill normal lognormal exponential uniform gamma gauss randint \
         rnorm rlnorm rexp runif",
    )
}

/// In `request failed after: 12 ms` the number is no success. `/error` is an endpoint.
fn says_failed(label: &str) -> bool {
    let is_word = |word: &str| Key::of(word).is_in("failed failure refused fallo fallida فشل");
    label.split(' ').any(is_word) || has_any(label.as_bytes(), "no response|timed out|sin respuesta")
}

impl Grammar {
    /// A label runs from a word to the next `:` or `=`, across no divider but those in its own brackets.
    pub(super) fn mark_labels(&mut self, tokens: &Tokens) {
        self.fields.clear();
        let (mut start, mut depth) = (None, 0_usize);
        let declared = declaration(tokens);
        if declared > 0 {
            self.roles[..declared].fill(Role::Label);
            start = Some(0);
        }
        for (index, token) in tokens.list.iter().enumerate().skip(declared) {
            match token.kind {
                // "50 users: 12 ms"
                Kind::Word
                    if index == 1 && tokens.list[0].scale.is_none() && self.roles[..2] == [Role::Value, STRAY] =>
                {
                    start = Some(0)
                }
                Kind::Word if self.roles[index] == STRAY && start.is_none() => (start, depth) = (Some(index), 0),
                Kind::Open => depth += 1,
                Kind::Close if depth > 0 => depth -= 1,
                Kind::Close => start = None,
                Kind::Comma | Kind::Separator if depth == 0 => start = None,
                Kind::Assign => {
                    let after_value = index > 0 && tokens.list[index - 1].kind == Kind::Word && depth > 0;
                    match start.take().map(|start| if after_value { index - 1 } else { start }) {
                        Some(start) => {
                            self.roles[start..index].fill(Role::Label);
                            self.fields.push(start..index);
                        }
                        // In `error: 500` and `timeout: 5000` the number is no success.
                        None if index > 0 && !matches!(self.roles[index - 1], Role::Syntax) => {
                            let is_stamp = tokens.folded(&tokens.list[index - 1])[0].is_ascii_digit();
                            self.roles[index - 1] = if is_stamp { Role::Aside } else { STRAY };
                            if !is_stamp {
                                self.roles[index..tokens.list.len().min(index + 2)].fill(Role::Joined);
                            }
                        }
                        None => {}
                    }
                }
                _ => {}
            }
        }
    }

    /// Passes over `status=200`, `dtype=int32` and `mean: 12`, and over every other field beside `time=12`.
    pub(super) fn mark_other_fields(&mut self, tokens: &Tokens) {
        let list = &tokens.list;
        let name = |label: &Range<usize>| Name::of(text(tokens, label.clone()));
        let end_of = |place: usize| self.fields.get(place + 1).map_or(list.len(), |next| next.start);
        let numbers_in = |range: Range<usize>| list[range].iter().filter(|token| token.kind == Kind::Number).count();
        let filled = self.fields.iter().enumerate().filter(|(place, label)| numbers_in(label.end..end_of(*place)) > 0);
        let best = filled.map(|(_, label)| name(label).duration_rank()).max().unwrap_or(0);
        let is_record = self.fields.len() > 1 && best > 0;
        for (place, label) in self.fields.iter().enumerate() {
            let name = name(label);
            let end = end_of(place);
            let is_bracketed = list.get(label.end + 1).is_some_and(|token| token.kind == Kind::Open);
            let is_single = numbers_in(label.end..end) < 2 && !is_bracketed;
            let is_timed = Name::of(text(tokens, label.end - 1..label.end)).duration_rank() > 0
                && list.get(label.end + 1).is_some_and(|value| value.scale.is_some());
            let is_other = name.is_other_quantity()
                && !is_timed
                && numbers_in(label.clone()) == 0
                && (is_single || name.has("id ids shape status bytes"));
            if is_single && numbers_in(label.end..end) == 1 && name.is_summary() {
                self.roles[label.start..end].fill(Role::Summary);
            } else if is_single && label.len() > 1 && says_failed(text(tokens, label.clone())) {
                self.roles[label.start..end].fill(Role::Joined);
                self.roles[label.start] = STRAY;
            } else if is_other || (is_record && name.duration_rank() < best) {
                self.roles[label.start..end].fill(Role::Aside);
            }
        }
        // What opens a record, as in "64 bytes from…", is no duration either.
        if is_record && !list[..self.fields[0].start].iter().any(|token| token.kind == Kind::Comma) {
            let opening = self.roles[..self.fields[0].start].iter_mut();
            opening.filter(|role| **role != Role::Syntax).for_each(|role| *role = Role::Aside);
        }
    }

    /// Names of functions and types, the words that lead into a list, and a unit after its bracket.
    pub(super) fn mark_code(&mut self, tokens: &Tokens) {
        let list = &tokens.list;
        let is_value = |role: &Role| *role == Role::Value;
        let first = (0..list.len())
            .find(|&at| list[at].kind != Kind::Word && matches!(self.roles[at], Role::Value | Role::Fault(_)));
        let lead = first.unwrap_or(list.len());
        let is_list = || {
            let has_words = (lead..list.len()).any(|at| list[at].kind == Kind::Word && self.roles[at] == STRAY);
            let is_named =
                || !list[..lead].iter().any(is_divider) || Name::of(text(tokens, 0..lead)).duration_rank() > 0;
            self.roles.iter().filter(|role| is_value(role)).count() > 1 && !has_words && is_named()
        };
        let lead_end = match list[..lead].iter().rposition(|token| token.kind == Kind::Open) {
            _ if self.roles[..lead].contains(&STRAY)
                && is_list()
                && !list[..lead].iter().any(|token| token.kind == Kind::Open) =>
            {
                lead
            }
            Some(open) if first.is_some() || self.depth > 0 => {
                let is_closed = list[open..lead].iter().any(|token| token.kind == Kind::Close);
                if is_closed { lead } else { open }
            }
            _ => 0,
        };
        for (index, token) in list.iter().enumerate() {
            if token.kind != Kind::Word || self.roles[index] != STRAY {
                continue;
            }
            let is_call =
                list.get(index + 1).is_some_and(|next| next.kind == Kind::Open && next.span.start == token.span.end);
            let ends_line = match &list[index.saturating_sub(1)..] {
                [before, _] => before.kind == Kind::Close,
                [before, _, after] => {
                    before.kind == Kind::Close || (before.kind, after.kind) == (Kind::Open, Kind::Close)
                }
                _ => false,
            };
            let is_unit = || first.is_some() && words::scale(tokens.text(token.span.clone())).is_some();
            if is_call && is_generator(tokens.text(token.span.clone())) {
                self.roles[index + 1..].fill(Role::Joined);
                return;
            } else if index < lead_end {
                self.roles[index] = Role::Label;
            } else if (is_call && first.is_some()) || (ends_line && is_unit()) {
                self.roles[index] = Role::Syntax;
            }
        }
        // A label keeps its own brackets, which mark its unit.
        if let Some(start) = self.roles[..lead_end].iter().position(|&role| role == Role::Label) {
            self.roles[start..lead_end].fill(Role::Label);
        }
    }
}
