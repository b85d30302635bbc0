//! Gives each token of a line its role: a value, or one of the things that people write around values.

use std::ops::Range;

use crate::refusal::RefusalCode;
use crate::text::clock;
use crate::text::glyphs::has_digits;
use crate::text::names::Name;
use crate::text::tokens::{Kind, Token, Tokens};
use crate::text::words::{self, Key};

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Value,
    Fault(RefusalCode),
    /// Part of the fault before it.
    Joined,
    /// Brackets, separators, bullets and item numbers.
    Syntax,
    /// Names the values after it, and may give their unit.
    Label,
    /// A comment, or a field that is no duration.
    Aside,
    Summary,
}

/// A word that no rule has explained yet.
pub const STRAY: Role = Role::Fault(RefusalCode::NotANumber);

#[derive(Default)]
pub struct Grammar {
    pub roles: Vec<Role>,
    /// Whether any bracket has held a value.
    pub in_code: bool,
    has_bare_lines: bool,
    pub(super) depth: usize,
    last_item_number: Option<u32>,
    /// The labels of this line that end in `:` or `=`.
    pub(super) fields: Vec<Range<usize>>,
}

pub fn is_divider(token: &Token) -> bool {
    matches!(token.kind, Kind::Comma | Kind::Separator)
}

pub fn text(tokens: &Tokens, range: Range<usize>) -> &str {
    tokens.text(tokens.list[range.start].span.start..tokens.list[range.end - 1].span.end)
}

impl Grammar {
    pub fn new(has_bare_lines: bool) -> Self {
        Self { has_bare_lines, ..Self::default() }
    }

    /// Whether no bracket is open.
    pub fn is_at_top(&self) -> bool {
        self.depth == 0
    }

    pub fn parse(&mut self, tokens: &Tokens) {
        self.roles.clear();
        self.roles.extend(tokens.list.iter().map(|token| match token.kind {
            Kind::Number | Kind::Timeout => Role::Value,
            Kind::Bad(code) => Role::Fault(code),
            Kind::Word => STRAY,
            Kind::Comment => Role::Aside,
            _ => Role::Syntax,
        }));
        self.mark_items(tokens);
        self.mark_labels(tokens);
        self.mark_other_fields(tokens);
        self.mark_code(tokens);
        self.mark_restated(tokens);
        self.join_slips(tokens);
        self.join_faults(tokens);
    }

    /// Bullets, and item numbers such as `1.`, `2)`, `3:` and R's `[4]`.
    fn mark_items(&mut self, tokens: &Tokens) {
        let list = &tokens.list;
        let kind = |index: usize| list.get(index).map(|token| token.kind);
        let is_item = |index| matches!(kind(index), Some(Kind::Number | Kind::Timeout | Kind::Bad(_) | Kind::Word));
        for (index, token) in list.iter().enumerate() {
            let folded = tokens.folded(token);
            match token.kind {
                Kind::Open => self.depth += 1,
                Kind::Close => self.depth = self.depth.saturating_sub(1),
                Kind::Word if index == 0 && list.len() > 1 && folded.iter().all(|glyph| b"-*+>".contains(glyph)) => {
                    self.roles[0] = Role::Syntax;
                }
                // `a)` and `b.`
                Kind::Word
                    if index == 0
                        && (matches!(folded, [b'a'..=b'z', b'.'])
                            || (folded.len() == 1 && kind(1) == Some(Kind::Close))) =>
                {
                    self.roles[0] = Role::Syntax
                }
                // `,5` is a half or a five.
                Kind::Comma if index == 0 && tokens.glyphs.at(token.span.end).is_ascii_digit() && list.len() == 2 => {
                    self.roles.copy_from_slice(&[STRAY, Role::Joined]);
                    break;
                }
                Kind::Word if folded == b"." => self.roles[index] = Role::Syntax,
                Kind::Bad(_) if index == 0 && is_item(1) && matches!(folded, [b'#', .., b'0'..=b'9']) => {
                    self.roles[0] = Role::Syntax;
                }
                Kind::Number => {
                    let whole = || str::from_utf8(tokens.figure(token).numeral).ok()?.parse::<u32>().ok();
                    let is_next = || {
                        whole().is_some_and(|n| {
                            self.last_item_number.map_or(index == 0 && n <= 1, |last| n == 1 || n - n.min(1) == last)
                        })
                    };
                    let has_dash = list.get(index + 1).is_some_and(|next| tokens.folded(next) == b"-");
                    let is_number = match (folded.last(), kind(index + 1)) {
                        (_, Some(Kind::Assign)) => index == 0 || kind(index - 1) != Some(Kind::Word),
                        (_, Some(Kind::Close)) => {
                            let is_size = list.get(index + 2).is_some_and(|next| {
                                next.span.start == token.span.end + 1
                                    && (tokens.folded(next) == b"{" || next.kind == Kind::Word)
                            });
                            let opens_line = index == 1 && kind(0) == Some(Kind::Open);
                            is_size || (is_item(index + 2) && (self.depth == 0 || opens_line))
                        }
                        (Some(b'.' | b'-'), _) => {
                            let is_row = list
                                .get(index + 1)
                                .is_some_and(|next| tokens.folded(next).ends_with(b".") && list.len() > 2);
                            self.depth == 0
                                && is_item(index + 1)
                                && !is_row
                                && (is_next() || (index == 0 && list.len() == 2))
                        }
                        _ => index == 0 && has_dash && is_item(2) && is_next(),
                    };
                    if is_number && token.scale.is_none() && whole().is_some() {
                        self.last_item_number = whole();
                        self.roles[index..=index + usize::from(has_dash)].fill(Role::Syntax);
                    } else if folded.ends_with(b"-") {
                        self.roles[index] = STRAY;
                    } else {
                        self.in_code |= self.depth > 0;
                    }
                }
                _ => {}
            }
        }
    }

    /// `2204.4 ms (00:02.204)` gives one duration twice.
    fn mark_restated(&mut self, tokens: &Tokens) {
        if let [.., value, open, again, close] = &tokens.list[..]
            && (value.scale.is_some(), open.kind, close.kind) == (true, Kind::Open, Kind::Close)
            && clock::split(tokens.folded(again)).is_some()
        {
            self.roles[tokens.list.len() - 2] = Role::Syntax;
        }
    }

    /// `1O,4` is one mistyped decimal, and not a bad value beside a 4. In `8,1O,4` the commas separate.
    fn join_slips(&mut self, tokens: &Tokens) {
        let list = &tokens.list;
        let touches = |at: usize| list.get(at + 1).is_some_and(|next| next.span.start == list[at].span.end);
        let is_tight_comma = |at: usize| {
            list.get(at).is_some_and(|token| token.kind == Kind::Comma) && touches(at) && at > 0 && touches(at - 1)
        };
        for at in (1..list.len()).filter(|&at| is_tight_comma(at)) {
            let sides = [&list[at - 1], &list[at + 1]];
            let is_slip = |token: &&Token| {
                token.kind == Kind::Bad(RefusalCode::NotANumber) && has_digits(tokens.text(token.span.clone()))
            };
            let is_alone = !is_tight_comma(at + 2)
                && !is_tight_comma(at.wrapping_sub(2))
                && sides.iter().all(|side| !side.in_comma_run);
            if is_alone && sides.iter().any(is_slip) && matches!(self.roles[at - 1], Role::Value | Role::Fault(_)) {
                self.roles[at - 1..=at + 1].copy_from_slice(&[STRAY, Role::Joined, Role::Joined]);
            }
        }
    }

    /// In a column, what is wrong with a line that is more than one value and yet no list: `14, 1` or `error 500`.
    pub fn fault_of_cell(&self, tokens: &Tokens) -> Option<RefusalCode> {
        let is_item = |role: &&Role| matches!(role, Role::Value | Role::Fault(_));
        let items = self.roles.iter().filter(is_item).count();
        let has_fault = self.roles.iter().any(|role| matches!(role, Role::Fault(_)));
        let has_separator =
            tokens.list.iter().any(|token| token.kind == Kind::Separator && tokens.text(token.span.clone()) != "\t");
        let is_list = has_separator || (items > 2 && !has_fault) || self.roles.contains(&Role::Label) && !has_fault;
        (items > 1 && !is_list && self.depth == 0).then_some(RefusalCode::NotANumber)
    }

    /// `12 apples`, `10 - 20` and `5000 (timeout)` are each one bad value, not a sample beside one.
    fn join_faults(&mut self, tokens: &Tokens) {
        let mut start = 0;
        for item in tokens.list.split(is_divider) {
            let roles = &mut self.roles[start..start + item.len()];
            start += item.len() + 1;
            let is_stray = |at: usize| item[at].kind == Kind::Word && roles[at] == STRAY;
            let is_remark = |at: usize| at > 1 && item[at].kind == Kind::Timeout && item[at - 1].kind == Kind::Open;
            // Between separators, `error 500` and `timeout 5000` are no success.
            let is_verdict = |at: usize| {
                let is_word =
                    item[at].kind == Kind::Timeout || Key::of(tokens.text(item[at].span.clone())).is_in(words::FAILURE);
                item.len() == 2 && tokens.list.len() > 2 && is_word && item[1 - at].kind == Kind::Number
            };
            if !(0..item.len()).any(|at| is_stray(at) || is_remark(at) || is_verdict(at)) {
                continue;
            }
            let is_content = |role: &Role| matches!(role, Role::Value | Role::Fault(_));
            let (Some(first), Some(last)) = (roles.iter().position(is_content), roles.iter().rposition(is_content))
            else {
                continue;
            };
            let numbers = (first..=last).filter(|&at| item[at].kind == Kind::Number).count();
            let is_range = numbers == 2 && last == first + 2 && is_stray(first + 1) && item[first + 1].span.len() < 3;
            if numbers < 2 || is_range {
                if roles[first] == Role::Value {
                    roles[first] = STRAY;
                }
                roles[first + 1..=last].fill(Role::Joined);
            }
        }
    }

    /// Whether the line would be a title if it came before the values.
    pub fn is_title(&self, tokens: &Tokens) -> bool {
        let list = &tokens.list;
        let Some(first) = self.roles.iter().position(|&role| role != Role::Syntax) else { return false };
        let count = |kind| list.iter().filter(|token| token.kind == kind).count();
        let has_fault = self.roles.iter().any(|role| matches!(role, Role::Fault(_)));
        let values = self.roles.iter().filter(|&&role| role == Role::Value).count();
        let is_listing = values > 1 && (list.iter().any(is_divider) || self.roles[first] == Role::Label);
        match list[first].kind {
            Kind::Word if has_fault => !is_listing && self.depth == 0,
            // "Users: 50" above a column of bare numbers.
            Kind::Word => {
                let is_setting = self.has_bare_lines && values == 1 && self.depth == 0 && count(Kind::Comma) == 0;
                let is_code = count(Kind::Open) > 0 && count(Kind::Assign) > 0;
                let name = Name::of(text(tokens, 0..list.len()));
                let names_samples =
                    count(Kind::Word) == 1 && name.duration_rank() > 0 && !name.has("duration duracion مده");
                is_setting && !is_code && !names_samples
            }
            Kind::Number | Kind::Bad(_) => has_fault && !is_listing && count(Kind::Word) > count(Kind::Number).max(1),
            _ => false,
        }
    }

    /// A line such as `status=down`, which stands where a value should. The `dtype` under an array is code.
    pub fn is_wordy_field(&self, tokens: &Tokens) -> bool {
        let is_field = |(token, &role): (&Token, &Role)| token.kind == Kind::Assign && role == Role::Aside;
        self.depth == 0
            && tokens.list.iter().zip(&self.roles).any(is_field)
            && tokens.list.iter().all(|token| !matches!(token.kind, Kind::Number | Kind::Timeout | Kind::Close))
            && tokens.list.iter().all(|token| tokens.folded(token) != b"dtype")
    }

    /// A footer without a colon, such as `Promedio 34,9` or `(3 rows)`.
    pub fn is_summary(&self, tokens: &Tokens) -> bool {
        let list = &tokens.list;
        let numbers = list.iter().filter(|token| token.kind == Kind::Number).count();
        let has_word = list.iter().any(|token| token.kind == Kind::Word);
        let is_footer = || numbers == 1 || self.roles.iter().any(|role| matches!(role, Role::Fault(_)));
        has_word && numbers < 3 && self.depth == 0 && is_footer() && Name::of(text(tokens, 0..list.len())).is_summary()
    }
}
