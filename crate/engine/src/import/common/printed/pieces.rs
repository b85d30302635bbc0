//! Cuts a line of a summary into numbers, words and the few signs that mean something there.

use super::decimal;
use super::statistic::{self, Statistic};
use crate::text::bytes::as_written;
use crate::text::glyphs::{is_ignorable, zero_of};
use crate::text::numeral::Scale;
use crate::text::words::{self, Key};

/// What a tool counts per second when it reports its speed.
const OPERATIONS: &str = "req reqs request requests op ops trans transactions hits events queries iterations iters";
const RATES: &str = "rps qps tps iops throughput";

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Name(Statistic),
    /// `P7` or `7th`, which is a percentile or a label, as the rest of the input shows.
    Numbered(f64),
    /// `Q3`, likewise.
    NumberedQuartile(f64),
    /// `D9`
    NumberedDecile(f64),
    /// The word itself, with no level.
    Percentile,
    Number,
    Share(f64),
    Unit(Scale),
    /// A date or a time of day.
    Moment,
    /// What makes a figure a speed: `/s`, `tps`, `ns/op`.
    Rate,
    /// See [`statistic::is_link`].
    Link,
    Word,
}

#[derive(Clone, Copy)]
pub struct Term<'a> {
    pub kind: Kind,
    line: &'a str,
    start: usize,
    end: usize,
    /// The spaces and punctuation before it.
    pub gap: &'a str,
}

impl<'a> Term<'a> {
    pub fn text(&self) -> &'a str {
        &self.line[self.start..self.end]
    }

    pub fn is_in(&self, list: &str) -> bool {
        Key::of(self.text()).is_in(list)
    }

    pub fn name(&self) -> Option<Statistic> {
        if let Kind::Name(statistic) = self.kind { Some(statistic) } else { None }
    }

    /// Whether a table's separator, or the spaces that align a column, stand before it.
    pub fn opens_cell(&self) -> bool {
        self.follows_separator() || self.gap.contains("  ")
    }

    pub fn follows_separator(&self) -> bool {
        self.gap.contains([',', ';', '\t', '|', '│', '،', '؛'])
    }

    /// One term that runs to the end of `last`.
    pub fn through(self, last: &Self, kind: Kind) -> Self {
        Self { kind, end: last.end, ..self }
    }
}

/// Without colour codes and direction marks, with plain points, and with the subscript of `P₉₅` on the line.
pub fn cleaned(line: &str) -> String {
    let plain = |each: char| match each {
        '．' => '.',
        _ => char::from_digit(u32::from(each).wrapping_sub('₀'.into()), 10).unwrap_or(each),
    };
    let written = as_written(line.as_bytes());
    String::from_utf8_lossy(&written).chars().filter(|&each| !is_ignorable(each)).map(plain).collect()
}

pub fn is_digit(character: char) -> bool {
    zero_of(character).is_some()
}

fn is_arabic(character: char) -> bool {
    matches!(character, 'ء'..='ي' | 'ی')
}

fn is_letter(character: char) -> bool {
    character.is_ascii_alphabetic()
        || is_arabic(character)
        || matches!(character, 'µ' | 'º' | 'À'..='Ö' | 'Ø'..='ö' | 'ø'..='ӿ' | '\u{4e00}'..='\u{9fff}' | '\u{fffd}')
}

/// Where the characters that `belong` end, each judged with the one after it.
fn run(text: &str, belongs: impl Fn(char, char) -> bool) -> usize {
    let nexts = text.chars().skip(1).chain([' ']);
    text.char_indices().zip(nexts).find(|&((_, each), next)| !belongs(each, next)).map_or(text.len(), |((at, _), _)| at)
}

struct Cutter {
    commas_join: bool,
    in_quotes: bool,
}

/// `commas_join` digits, as in `12,5`, or else they do so only inside quotes.
pub fn pieces(line: &str, commas_join: bool) -> Vec<Term<'_>> {
    let mut cutter = Cutter { commas_join, in_quotes: false };
    let (mut terms, mut at): (Vec<Term>, _) = (Vec::new(), 0);
    while let Some(first) = line[at..].chars().next() {
        let gap = &line[terms.last().map_or(0, |last| last.end)..at];
        match cutter.piece(&line[at..], gap, terms.last()) {
            Some((kind, length)) => {
                terms.push(Term { kind, line, start: at, end: at + length, gap });
                at += length;
            }
            None => {
                cutter.in_quotes ^= first == '"';
                at += first.len_utf8();
            }
        }
    }
    terms
}

impl Cutter {
    fn piece(&self, rest: &str, gap: &str, last: Option<&Term>) -> Option<(Kind, usize)> {
        let mut characters = rest.chars();
        let (first, second) = (characters.next()?, characters.next().unwrap_or(' '));
        let is_attached = gap.is_empty() && last.is_some();
        match first {
            _ if is_digit(first) => Some(self.number(rest)),
            '.' if is_digit(second) && !is_attached && !gap.ends_with('.') => Some(self.number(rest)),
            _ if is_letter(first) => Some(self.word(rest)),
            '±' => Some((Kind::Name(Statistic::Spread), first.len_utf8())),
            '+' if rest.starts_with("+/-") => Some((Kind::Name(Statistic::Spread), 3)),
            '/' if is_attached => {
                let length = 1 + run(&rest[1..], |each, _| is_letter(each));
                let is_counted = last.is_some_and(|last| last.is_in(OPERATIONS) || last.text().ends_with(is_digit));
                let per = Key::of(&rest[1..length]);
                let kind = if is_counted || per.is_in("op") { Kind::Rate } else { Kind::Word };
                per.is_in("s sec second seg op").then_some((kind, length))
            }
            // A path stays whole, so that `/p50` names no percentile.
            '/' if is_letter(second) || second == '/' => {
                Some((Kind::Word, run(rest, |each, _| !each.is_whitespace() && !",;|\"".contains(each))))
            }
            // A limit or a negative number is no measured figure. An arrow or `50% <= 12` only links.
            '<' | '>' | '≤' | '≥' if !gap.ends_with(['-', '=']) && second != '-' => {
                last.filter(|last| !matches!(last.kind, Kind::Share(_))).map(|_| (Kind::Word, first.len_utf8()))
            }
            '-' | '−' if is_digit(second) && last.is_some() && !gap.is_empty() => {
                Some((Kind::Word, first.len_utf8()))
            }
            _ => None,
        }
    }

    fn numeral(&self, rest: &str) -> usize {
        run(rest, |each, next| {
            let is_mark = ".٫٬\u{202f}\u{2009}".contains(each) || (each == ',' && (self.commas_join || self.in_quotes));
            is_digit(each) || (is_mark && is_digit(next))
        })
    }

    fn number(&self, rest: &str) -> (Kind, usize) {
        let end = self.numeral(rest);
        let (numeral, after) = rest.split_at(end);
        if let Some(length) = moment(rest) {
            return (Kind::Moment, length);
        }
        if let Some(tail) = after.strip_prefix(' ').unwrap_or(after).strip_prefix(['%', '٪'])
            && let Some(share) = decimal(numeral)
        {
            return (Kind::Share(share), rest.len() - tail.len());
        }
        if !after.starts_with(is_letter) {
            return (Kind::Number, end);
        }
        // `12ms`, `1m2.5s` and `1e-3`.
        let is_part = |each, next| is_letter(each) || is_digit(each) || (".+-".contains(each) && is_digit(next));
        let suffix = &after[..run(after, is_part)];
        let level = decimal(numeral).filter(|_| Key::of(suffix).is_in("th st nd rd º er"));
        (level.map_or(Kind::Number, Kind::Numbered), end + suffix.len())
    }

    fn word(&self, rest: &str) -> (Kind, usize) {
        // Arabic writes "and" on to the next word.
        if rest.starts_with("وال") {
            return (Kind::Link, "و".len());
        }
        let mut end = 0;
        for (each, next) in rest.chars().zip(rest.chars().skip(1).chain([' '])) {
            end += each.len_utf8();
            let is_hump = end > 1 && each.is_ascii_lowercase() && next.is_ascii_uppercase();
            if !is_letter(next) || is_hump || is_arabic(each) != is_arabic(next) {
                break;
            }
        }
        let (word, after) = rest.split_at(end);
        let key = Key::of(word);
        if key.is_in("p tp q d")
            && let Some((number, length)) = self.level(after)
        {
            let numbered = match word {
                "q" | "Q" => Kind::NumberedQuartile,
                "d" | "D" => Kind::NumberedDecile,
                _ => Kind::Numbered,
            };
            return (numbered(number), end + length);
        }
        let kind = match Statistic::named(&key) {
            _ if key.is_in(statistic::PERCENTILE) => Kind::Percentile,
            _ if after.starts_with(is_digit) && !is_arabic(word.chars().next().unwrap_or(' ')) => {
                return (Kind::Word, end + run(after, |each, _| is_digit(each) || is_letter(each)));
            }
            Some(statistic) => Kind::Name(statistic),
            None if key.is_in(RATES) => Kind::Rate,
            None if statistic::is_link(&key) => Kind::Link,
            None => words::scale(word).map_or(Kind::Word, Kind::Unit),
        };
        (kind, end)
    }

    /// What follows the letter in `p95`, `p(99.9)`, `P_95`, `p99_9` or `p999`.
    fn level(&self, after: &str) -> Option<(f64, usize)> {
        let digits = after.strip_prefix(['(', '_', '-', ' ']).unwrap_or(after);
        let mut end = self.numeral(digits);
        if end > 0 && digits[end..].strip_prefix('_').is_some_and(|fraction| fraction.starts_with(['5', '9'])) {
            end += 1 + self.numeral(&digits[end + 1..]);
        }
        let mut numeral = digits[..end].replace('_', ".");
        if numeral.len() > 2 && numeral.bytes().all(|digit| digit.is_ascii_digit()) && numeral.starts_with('9') {
            numeral.insert(2, '.');
        }
        Some((decimal(&numeral)?, after.len() - digits.len() + end))
    }
}

/// The length of `2026-03-01T10:00:00Z`, `1/3/2026` or `10:00:00`, but not of `12/80/200`.
fn moment(rest: &str) -> Option<usize> {
    let parts = &rest[..run(rest, |each, next| is_digit(each) || ("-/:".contains(each) && is_digit(next)))];
    let mut lengths = parts.split(['-', '/', ':']).map(|part| part.chars().count());
    let is_moment = match (lengths.next()?, lengths.next()?, lengths.next()?) {
        (4, 1..=2, 1..=2) | (1..=2, 1..=2, 4) => true,
        (1..=2, 2, 2) => parts.contains(':'),
        _ => false,
    };
    is_moment
        .then(|| run(rest, |each, next| is_digit(each) || each == 'Z' || ("-/:.T+".contains(each) && is_digit(next))))
}
