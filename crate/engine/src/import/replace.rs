//! Changes one value inside the text that it was read from.

use std::ops::Range;

use super::ReadOptions;
use super::read;
use crate::notation::Notation;
use crate::note::Note;
use crate::run::{DecimalMark, Millis, Outcome, Run};
use crate::text::float;
use crate::text::glyphs::is_ignorable;
use crate::text::glyphs::zero_of;
use crate::text::numeral::{COMMA, Figure, POINT, Scale};
use crate::text::tokens::{Kind, Tokens};
use crate::unit::Unit;

/// Every candidate is checked by reading the whole text again, which only a short one allows.
const LONGEST_TEXT: usize = 16 * 1024;

/// `text` with its `index`-th success changed to `ms` and all else as it was, or `None` where that would
/// change how anything else is read.
pub fn replace_value(text: &str, options: &ReadOptions, index: usize, ms: f64) -> Option<String> {
    let ms = Millis::new(ms).ok().filter(|_| text.len() <= LONGEST_TEXT)?;
    let before = read(text.as_bytes(), options).ok()?;
    let mut wanted: Vec<_> = before.requests().iter().collect();
    let place = (0..wanted.len()).filter(|&place| wanted[place].outcome == Outcome::Ok).nth(index)?;
    let old = wanted[place].duration.replace(ms)?;
    let twins_before = wanted[..place].iter().filter(|request| request.duration == Some(old)).count();
    let (old, ms) = (old.get(), ms.get());
    let marks = match before.source().decimal_mark {
        Some(DecimalMark::Point) => ['.', '.'],
        Some(DecimalMark::Comma) => [',', ','],
        Some(DecimalMark::Arabic) => ['٫', '٫'],
        None if options.decimal_comma => [',', '.'],
        None => ['.', ','],
    };
    let mut doubtful = None;
    for Spelling { place, shift, suffix } in spellings(text, old, before.source().unit).into_iter().skip(twins_before) {
        let zero = text[place.clone()].chars().find_map(zero_of)?;
        let value = float(format!("{ms}e{}", -shift))?;
        // A last zero tells 1.2340 from a thousand and more.
        for (mark, has_last_zero) in [(marks[0], false), (marks[0], true), (marks[1], false)] {
            let decimal = if zero == '٠' && before.source().decimal_mark.is_none() { '٫' } else { mark };
            let mut numeral = Notation { zero, decimal, ..Notation::PLAIN }.typed(value);
            numeral.extend((has_last_zero && numeral.contains(decimal)).then_some(zero));
            let changed = format!("{}{numeral}{suffix}{}", &text[..place.start], &text[place.end..]);
            let Ok(after) = read(changed.as_bytes(), options) else { continue };
            if after.requests().iter().eq(wanted.iter().copied()) && after.source().rejected == before.source().rejected
            {
                if is_doubtful(&before) || !is_doubtful(&after) {
                    return Some(changed);
                }
                doubtful.get_or_insert(changed);
            }
        }
        if doubtful.is_some() {
            break;
        }
    }
    doubtful
}

fn is_doubtful(run: &Run) -> bool {
    run.source().notes.iter().any(|note| matches!(note, Note::AmbiguousMark { .. }))
}

/// A place where a duration may be written, and the unit in which to write another there.
struct Spelling {
    place: Range<usize>,
    shift: i8,
    /// Replaces minutes and hours, in which few durations can be written exactly.
    suffix: &'static str,
}

fn spellings(text: &str, ms: f64, bare: Option<Unit>) -> Vec<Spelling> {
    let bare = Scale::of(bare.unwrap_or(Unit::Ms));
    let (mut tokens, mut found) = (Tokens::default(), Vec::<Spelling>::new());
    for (spaces_group, commas_separate) in [(false, false), (false, true), (true, false)] {
        tokens.spaces_group = spaces_group;
        let mut start = 0;
        for piece in
            text.split_inclusive(|end| matches!(end, '\n' | '\r') || (commas_separate && matches!(end, ',' | '،')))
        {
            tokens.load(piece.trim_end_matches(['\n', '\r']));
            for token in tokens.list.iter().filter(|token| token.kind == Kind::Number) {
                let figure @ Figure { scale, minutes, .. } = tokens.figure(token);
                let scale = scale.unwrap_or(bare);
                let is_decimal = scale.times == 1 && minutes == 0;
                let place = tokens.glyphs.place(if is_decimal { &token.numeral } else { &token.span }.clone());
                let length = piece[place.clone()].trim_end_matches(is_ignorable).len();
                let place = start + place.start..start + place.start + length;
                let matches = [POINT, COMMA].iter().any(|&convention| figure.ms(convention, bare) == Some(ms));
                if matches && !found.iter().any(|known| known.place == place) {
                    let at = found.partition_point(|known| known.place.start <= place.start);
                    let (shift, suffix) = if is_decimal { (scale.shift, "") } else { (3, "s") };
                    found.insert(at, Spelling { place, shift, suffix });
                }
            }
            start += piece.len();
        }
    }
    found
}
