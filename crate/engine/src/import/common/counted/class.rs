//! A class of durations as people write it: `[0, 50)`, `0-50 ms`, `de 0 a 50`, `< 50`, `250 o más`.

use std::ops::Range;

use crate::text::glyphs::{DECIMAL, GROUP, Glyphs, THIN_SPACE};
use crate::text::names::Name;
use crate::text::{numeral, words};

const BETWEEN: &str = "to a y and hasta الي حتي و x t س ز";
const OPENING: &str = "from between de desde entre من بين";
const BELOW: &str = "less under below up upto most menos menor menores hasta inferior اقل فاقل حتي دون";
const ABOVE: &str = "more over above greater higher least mas mayor mayores superior adelante اكثر فاكثر اكبر فوق مزيد";
const JOINING: &str = "than or and to at de que a o y en من او و فما";
const ENDLESS: &str = "inf +inf infinity infinito";

/// The edges are still text, to be read under the convention of the whole input.
#[derive(Clone, Copy, PartialEq)]
pub enum Class<'a> {
    Between(&'a str, &'a str),
    Below(&'a str),
    Above(&'a str),
    /// `10-`: as far as the next class.
    From(&'a str),
    /// `More`: above every other class.
    Rest,
}

impl<'a> Class<'a> {
    /// `None` for a single value, and for anything else that is no class.
    pub fn of(text: &'a str) -> Option<Self> {
        let mut glyphs = Glyphs::default();
        glyphs.load(text);
        let edges = edges(&glyphs, text)?;
        let part = |from: usize, to: usize| &text[glyphs.place(from..to)];
        let end = glyphs.bytes.len();
        match &edges[..] {
            [] => (says(text, &[ABOVE, ENDLESS]) && has_only(text, &[ABOVE, ENDLESS, JOINING])).then_some(Self::Rest),
            [edge] => Self::of_one(part(0, edge.start), part(edge.start, edge.end), part(edge.end, end)),
            [low, high] => {
                let around = [part(0, low.start), part(high.end, end)];
                let is_range = around.iter().all(|words| has_only(words, &[OPENING, ABOVE, JOINING]))
                    && joins(part(low.end, high.start), around[0].contains(['[', '(', ']']));
                // `2026-01` is a month.
                let is_month = matches!(glyphs.bytes[..], [b'1' | b'2', _, _, _, b'-', b'0' | b'1', _]);
                (is_range && !is_month).then(|| Self::Between(part(low.start, low.end), part(high.start, high.end)))
            }
            _ => None,
        }
    }

    fn of_one(before: &str, edge: &'a str, after: &str) -> Option<Self> {
        let lists = [BELOW, ABOVE, ENDLESS, JOINING, OPENING, BETWEEN];
        let either = |list| says(before, &[list]) || says(after, &[list]);
        let is_endless = |text: &str| says(text, &[ENDLESS]) || text.contains('∞');
        let is_above = before.contains(['>', '≥']) || after.contains(['+', '<', '≤']) || is_endless(after);
        if !has_only(before, &lists) || !has_only(after, &lists) {
            None
        } else if before.contains(['<', '≤'])
            || (after.contains(['>', '≥']) && Name::of(after).has_words())
            || is_endless(before)
        {
            Some(Self::Below(edge))
        } else if is_above || either(ABOVE) || says(after, &["up"]) {
            Some(Self::Above(edge))
        } else if either(BELOW) {
            Some(Self::Below(edge))
        } else {
            (before.trim().is_empty() && matches!(after.trim(), "-" | "–" | "—")).then_some(Self::From(edge))
        }
    }

    /// Whether it can be nothing else: `1-` may number an item, and `More` may head a column.
    pub fn is_evident(text: &str) -> bool {
        Class::of(text).is_some_and(|class| !matches!(class, Class::From(_) | Class::Rest))
    }

    /// Whether a column's `cells` are the classes of one table. Ranges that recur are categories, such as ages.
    pub fn are_distinct_ranges(cells: &[&str]) -> bool {
        Class::are_ranges(cells)
            && cells.iter().enumerate().all(|(at, cell)| cell.is_empty() || !cells[..at].contains(cell))
    }

    /// Whether most of a column's `cells` are classes.
    pub fn are_ranges(cells: &[&str]) -> bool {
        let is_class = |text: &&&str| Class::is_evident(text);
        cells.iter().take(3).filter(is_class).count() > 0
            && 2 * cells.iter().filter(is_class).count() >= cells.len().max(3)
    }
}

fn says(text: &str, lists: &[&str]) -> bool {
    lists.iter().any(|list| Name::of(text).has(list))
}

fn has_only(text: &str, lists: &[&str]) -> bool {
    !text.contains(['/', ':', '%', '#', '@', '|']) && Name::of(text).all(|key| lists.iter().any(|list| key.is_in(list)))
}

/// Whether this stands between the two edges of a class. A comma does only inside brackets.
fn joins(between: &str, is_bracketed: bool) -> bool {
    let has_sign = between.contains(['-', '–', '—', '−', '<', '≤', '~', '→', '…', 'ـ']) || between.contains("..");
    let is_listed = is_bracketed && between.contains([',', ';', '،', '؛']);
    (has_sign || is_listed || says(between, &[BETWEEN])) && has_only(between, &[BETWEEN, BELOW, JOINING])
}

/// Where the numbers stand, each with its unit. `None` if there are more than two.
fn edges(glyphs: &Glyphs, text: &str) -> Option<Vec<Range<usize>>> {
    let is_digit = |at: usize| glyphs.at(at).is_ascii_digit();
    let is_letter: fn(u8) -> bool = |glyph| glyph.is_ascii_lowercase() || glyph == b'?';
    let (mut found, mut at) = (Vec::<Range<usize>>::new(), 0);
    while let Some(start) = (at..glyphs.bytes.len()).find(|&at| is_digit(at)) {
        let is_mark =
            |at: usize| matches!(glyphs.at(at), b'.' | b',' | DECIMAL | GROUP | THIN_SPACE) && is_digit(at + 1);
        at = (start..).find(|&at| !is_digit(at) && !is_mark(at))?;
        let first_word = glyphs.skip(glyphs.skip(at, |glyph| glyph == b' ').min(glyphs.bytes.len()), is_letter);
        let second_word = glyphs.skip((first_word + 1).min(glyphs.bytes.len()), is_letter);
        let is_unit =
            |&end: &usize| words::scale(&text[glyphs.place(at..end)]).is_some() && is_letter(glyphs.at(end - 1));
        at = [second_word, first_word].into_iter().find(is_unit).unwrap_or(at);
        if found.len() == 2 || numeral::count(&glyphs.bytes[start..at], b'.') > 2 {
            return None;
        }
        found.push(start..at);
    }
    // In `[0,50)` the one comma can only separate.
    if let [only] = &found[..]
        && matches!(glyphs.bytes[..], [b'[' | b'(' | b']', .., b']' | b')' | b'['])
        && numeral::count(&glyphs.bytes, b',') == 1
        && !glyphs.bytes.contains(&b';')
        && let Some(comma) = only.clone().find(|&at| glyphs.at(at) == b',')
    {
        return Some(vec![only.start..comma, comma + 1..only.end]);
    }
    Some(found)
}
