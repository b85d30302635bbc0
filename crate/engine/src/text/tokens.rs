//! Cuts a line or a cell into numbers, words and punctuation.

use std::ops::Range;

use super::clock;
use super::glyphs::{BULLET, DECIMAL, GROUP, Glyphs, THIN_SPACE};
use super::numeral::{self, COMMA, Figure, LONGEST_NUMERAL, POINT, Scale};
use super::words::{self, Key};
use crate::refusal::RefusalCode;
use crate::unit::Unit;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Number,
    Timeout,
    /// Stands for a value, but is none.
    Bad(RefusalCode),
    Word,
    Comma,
    /// A semicolon, a tab, a bar or "and".
    Separator,
    Open,
    Close,
    /// `:`, `=` or `<-`.
    Assign,
    Comment,
}

#[derive(Clone)]
pub struct Token {
    pub kind: Kind,
    /// In glyphs, as is `numeral`.
    pub span: Range<usize>,
    pub numeral: Range<usize>,
    pub scale: Option<Scale>,
    minutes: u16,
    /// It was cut from a run such as `8,9,10`, whose commas can only separate.
    pub in_comma_run: bool,
}

impl Token {
    fn new(kind: Kind, span: Range<usize>) -> Self {
        Self { kind, numeral: span.start..span.start, span, scale: None, minutes: 0, in_comma_run: false }
    }
}

/// The tokens of one text. It is loaded again for each line, and keeps its buffers.
#[derive(Default)]
pub struct Tokens {
    pub list: Vec<Token>,
    pub glyphs: Glyphs,
    /// Whether `1 234` is one number.
    pub spaces_group: bool,
    /// Whether `00:00:01.250` is a duration.
    pub reads_clocks: bool,
    text: String,
    comma_run_end: usize,
}

fn is_space(glyph: u8) -> bool {
    glyph == b' ' || glyph == THIN_SPACE
}

fn is_digit(glyph: u8) -> bool {
    glyph.is_ascii_digit()
}

impl Tokens {
    pub fn load(&mut self, text: &str) {
        self.text.clear();
        self.text.push_str(text);
        self.glyphs.load(text);
        self.list.clear();
        self.comma_run_end = 0;
        let mut at = 0;
        while at < self.glyphs.bytes.len() {
            if is_space(self.glyphs.at(at)) || b"\"'`".contains(&self.glyphs.at(at)) {
                at += 1;
                continue;
            }
            let mut token = self.punctuation(at).or_else(|| self.number(at)).unwrap_or_else(|| self.word(at));
            token.in_comma_run = at < self.comma_run_end;
            at = token.span.end;
            self.list.push(token);
        }
    }

    /// These glyphs as they were written.
    pub fn text(&self, span: Range<usize>) -> &str {
        &self.text[self.glyphs.place(span)]
    }

    pub fn folded(&self, token: &Token) -> &[u8] {
        &self.glyphs.bytes[token.span.clone()]
    }

    pub fn figure(&self, token: &Token) -> Figure<'_> {
        Figure { numeral: &self.glyphs.bytes[token.numeral.clone()], scale: token.scale, minutes: token.minutes }
    }

    fn punctuation(&self, at: usize) -> Option<Token> {
        let rest = &self.glyphs.bytes[at..];
        let (kind, length) = match rest {
            [b',', ..] => (Kind::Comma, 1),
            [b';' | b'|' | BULLET, ..] => (Kind::Separator, 1),
            [b'(' | b'[' | b'{', ..] => (Kind::Open, 1),
            [b')' | b']' | b'}', ..] => (Kind::Close, 1),
            [b'<', b'-', ..] | [b'=', b'>', ..] => (Kind::Assign, 2),
            [b':' | b'=', ..] => (Kind::Assign, 1),
            [b'/', b'*', ..] => {
                (Kind::Comment, rest.windows(2).position(|pair| pair == b"*/").map_or(rest.len(), |end| end + 2))
            }
            [b'/', b'/', ..] | [b'-', b'-', b' ', b'a'..=b'z', ..] => (Kind::Comment, rest.len()),
            [b'#', ..] if !self.is_hash_value(at) => (Kind::Comment, rest.len()),
            _ if at + 1 < self.glyphs.bytes.len() && is_digit(rest[1]) && self.text(at..at + 1) == "و" => {
                (Kind::Separator, 1)
            }
            _ => return None,
        };
        Some(Token::new(kind, at..at + length))
    }

    /// `#N/A`, `#DIV/0!`, `#3` and a cell full of `####` are not comments.
    fn is_hash_value(&self, at: usize) -> bool {
        let end = self.word_end(at);
        let word = &self.glyphs.bytes[at..end];
        matches!(word, [_, b'n', b'/', ..] | [_, _, .., b'!'] | [_, b'0'..=b'9', ..])
            || (word.len() > 2 && self.text(at..end).ends_with('?'))
            || (word.starts_with(b"###") && word.len() < 16 && end == self.glyphs.bytes.len())
    }

    fn word_end(&self, start: usize) -> usize {
        let glyphs = &self.glyphs;
        let continues = |at: usize| match glyphs.at(at) {
            b',' if at < self.comma_run_end => false,
            b',' | b':' | b'\'' => at > 0 && is_digit(glyphs.at(at - 1)) && is_digit(glyphs.at(at + 1)),
            b'<' => glyphs.at(at + 1) != b'-',
            glyph => !is_space(glyph) && !b";|()[]{}=\"`".contains(&glyph),
        };
        (start..).find(|&at| !continues(at)).unwrap_or(start)
    }

    /// The longest phrase of up to `most` words from `start` that `find` knows, and its end.
    fn phrase<T>(&self, start: usize, most: usize, find: fn(&str) -> Option<T>) -> Option<(T, usize)> {
        let (mut found, mut at) = (None, start);
        for _ in 0..most {
            let end = self.word_end(at);
            if end == at || is_digit(self.glyphs.at(at)) {
                break;
            }
            found = find(self.text(start..end)).map(|known| (known, end)).or(found);
            at = end + usize::from(is_space(self.glyphs.at(end)));
        }
        found
    }

    fn word(&self, start: usize) -> Token {
        if let Some(((), end)) = self.phrase(start, 4, |text| Key::of(text).is_in(words::TIMEOUT).then_some(())) {
            return Token::new(Kind::Timeout, start..end);
        }
        let span = start..self.word_end(start).max(start + 1);
        let (text, folded) = (self.text(span.clone()), &self.glyphs.bytes[span.clone()]);
        let kind = match words::fault(text, folded) {
            Some(_) if folded.len() > LONGEST_NUMERAL && folded.iter().all(u8::is_ascii_digit) => {
                Kind::Bad(RefusalCode::TooLong)
            }
            Some(code) => Kind::Bad(code),
            None if self.list.last().is_some_and(|last| last.kind != Kind::Word)
                && Key::of(text).is_in(words::CONJUNCTION) =>
            {
                Kind::Separator
            }
            None => Kind::Word,
        };
        Token::new(kind, span)
    }

    fn number(&mut self, start: usize) -> Option<Token> {
        let first = start + usize::from(self.glyphs.at(start) == b'+');
        let has_mark_first = matches!(self.glyphs.at(first), b'.' | DECIMAL);
        if !is_digit(self.glyphs.at(first + usize::from(has_mark_first))) {
            return None;
        }
        let found = self.clock(first).or_else(|| self.duration(first, true)).or_else(|| self.duration(first, false));
        if found.is_some() || start < self.comma_run_end {
            return found.map(|token| Token { span: start..token.span.end, ..token });
        }
        // As one number it means nothing. `12,5x` is a slip, but `8,9,10` and `8.5,9` are lists.
        let end = self.word_end(start);
        let run = &self.glyphs.bytes[start..end];
        let commas = numeral::count(run, b',');
        let is_list = commas > 1 || (commas == 1 && numeral::conventions(run) == numeral::LIST);
        is_list.then(|| self.comma_run_end = end).and_then(|()| self.number(start))
    }

    fn clock(&self, start: usize) -> Option<Token> {
        let end = self.reads_clocks.then(|| self.word_end(start))?;
        let (minutes, seconds) = clock::split(&self.glyphs.bytes[start..end])?;
        let scale = Some(Scale::of(Unit::S));
        Some(Token { numeral: start + seconds..end, scale, minutes, ..Token::new(Kind::Number, start..end) })
    }

    /// A numeral with its unit, after any whole hours and minutes.
    fn duration(&self, start: usize, join_spaces: bool) -> Option<Token> {
        let (mut at, mut minutes) = (start, 0_u16);
        for (names, factor) in [("h", 60), ("m min", 1)] {
            let digits_end = self.glyphs.skip(at, is_digit);
            let unit = self.glyphs.skip(digits_end, is_space);
            let unit_end = self.glyphs.skip(unit, |glyph| glyph.is_ascii_lowercase());
            let next = self.glyphs.skip(unit_end, is_space);
            if unit < unit_end && is_digit(self.glyphs.at(next)) && Key::of(self.text(unit..unit_end)).is_in(names) {
                let whole: u16 = str::from_utf8(&self.glyphs.bytes[at..digits_end]).ok()?.parse().ok()?;
                (at, minutes) = (next, minutes.checked_add(whole.checked_mul(factor)?)?);
            }
        }
        let compound = (at > start).then(|| self.quantity(at, join_spaces)).flatten();
        let most = if minutes.is_multiple_of(60) { Scale::MINUTE.shift } else { Scale::MINUTE.shift - 1 };
        match compound.filter(|token| token.scale.is_some_and(|scale| (3..=most).contains(&scale.shift))) {
            Some(token) => Some(Token { minutes, ..token }),
            None => self.quantity(start, join_spaces),
        }
    }

    fn quantity(&self, start: usize, join_spaces: bool) -> Option<Token> {
        let numeral = start..self.numeral_end(start, join_spaces)?;
        let folded = &self.glyphs.bytes[numeral.clone()];
        // `120,130,250,900` is four values, not a hundred billion.
        let groups = numeral::count(folded, b',').max(numeral::count(folded, THIN_SPACE));
        let is_list = groups > 3 || (groups == 3 && is_digit(folded[1]));
        if is_list || numeral::conventions(folded) & (POINT | COMMA) == 0 {
            return None;
        }
        let unit = self.glyphs.skip(numeral.end, is_space);
        let is_label = |end: usize| self.glyphs.at(end) == b'=';
        let (scale, end) = match self.phrase(unit, 2, words::scale).filter(|&(_, end)| !is_label(end)) {
            Some((scale, end)) => (Some(scale), end),
            None => (None, self.word_end(numeral.end)),
        };
        let is_whole = scale.is_some()
            || matches!(self.glyphs.bytes[numeral.end..end], [] | [b'.'] | [b'.', b'-'] | [b'-'])
            || Key::of(self.text(numeral.end..end)).is_in(words::TYPE_SUFFIX);
        is_whole.then(|| Token { numeral, scale, ..Token::new(Kind::Number, start..end) })
    }

    fn numeral_end(&self, start: usize, join_spaces: bool) -> Option<usize> {
        let glyphs = &self.glyphs;
        let mut at = start;
        loop {
            at = glyphs.skip(at, is_digit);
            if at - start > LONGEST_NUMERAL {
                return None;
            }
            let digits = glyphs.skip(at + 1, is_digit) - (at + 1);
            let joins = match glyphs.at(at) {
                b'.' if glyphs.at(at + 1) == b'e' => is_digit(glyphs.at(at + 3)),
                b'e' if b"+-".contains(&glyphs.at(at + 1)) && is_digit(glyphs.at(at + 2)) => {
                    at += 1;
                    true
                }
                b'.' | b'e' | b'\'' | b'_' | DECIMAL | GROUP => digits > 0,
                b',' => digits > 0 && at >= self.comma_run_end,
                // Once such a space has separated two values, it is not what groups digits.
                THIN_SPACE => join_spaces && digits > 0 && (start == 0 || glyphs.at(start - 1) != THIN_SPACE),
                b' ' => join_spaces && digits == 3 && (self.spaces_group || glyphs.at(at + 1) == b'0'),
                _ => false,
            };
            if !joins {
                return Some(at);
            }
            at += 1;
        }
    }
}
