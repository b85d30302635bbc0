//! Refuses times that are parts of one another, such as `real`, `user` and `sys`, since they are not several requests.

use crate::import::ReadOptions;
use crate::import::common::reader::{Head, Recognised};
use crate::refusal::{Refusal, RefusalCode};
use crate::text::glyphs::{has_digits, zero_of};
use crate::text::names::Name;
use crate::text::words;

const PHASES: &str = "real user sys system cpu wall dns lookup tcp connect tls ssl handshake ttfb wait waiting download \
    transfer blocked send sending receive receiving planning execution processing";

pub fn recognise(head: &Head, options: &ReadOptions) -> Recognised {
    let mut labels = (1..).zip(&head.lines).filter_map(|(number, line)| {
        let label = &line[..line.find(|each| zero_of(each).is_some())?];
        let name = Name::of(label);
        let is_phase = name.has(PHASES) && name.all(|key| key.is_in(PHASES) || key.is_in(words::TIME));
        (is_phase && !label.contains('/')).then(|| (number, label.trim_matches(|each: char| !each.is_alphabetic())))
    });
    // Among other names, `user` and `connect` are endpoints.
    let is_mostly_phases = 2 * labels.clone().count() >= head.lines.iter().filter(|line| has_digits(line)).count();
    let has_header = head.table().is_some_and(|layout| layout.header_line.is_some());
    let Some((_, first)) = labels.next().filter(|_| is_mostly_phases && !has_header && options.column.is_none()) else {
        return Ok(None);
    };
    match labels.find(|(_, label)| !label.eq_ignore_ascii_case(first)) {
        Some((number, label)) => Err(Refusal::from(RefusalCode::UnknownText).at_line(number).quoting(label)),
        None => Ok(None),
    }
}
