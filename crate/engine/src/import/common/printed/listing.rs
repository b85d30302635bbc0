//! Pairs the names of statistics with their figures, on lines or in a small table.
//! Every number and word must be accounted for, so that no tool's report is half read.

use super::decimal;
use super::pieces::{Kind, Term, pieces};
use super::statistic::Statistic;
use super::terms::{self, Line, is_name};
use crate::text::names::Name;
use crate::text::numeral::Scale;

const MOST_TITLES: usize = 5;
/// Percentiles under such a title are not of durations.
const OTHER_QUANTITIES: &str =
    "b byte bytes kb mb gb kib mib size tamano cpu memory memoria bw bandwidth load carga حجم";

/// A statistic, and its figure as written.
pub struct Entry<'a> {
    pub statistic: Statistic,
    pub name: &'a str,
    /// From beside the name, as in `p95 (s)`.
    pub scale: Option<Scale>,
    pub text: &'a str,
    pub line: u32,
    /// Whether it is named as `95%` is, which may be no percentile.
    is_share: bool,
}

#[derive(Default)]
pub struct Listing<'a> {
    pub entries: Vec<Entry<'a>>,
    pub titles: Vec<&'a str>,
    /// From a title.
    pub scale: Option<Scale>,
    /// Tools write tables and shares, in units of their own. People who name each figure mean what a list means.
    pub is_from_tool: bool,
}

/// It has no figure, though it may have a date or the number of a run.
fn is_title(line: &Line) -> bool {
    let is_serial = |pair: &[Term]| {
        let is_attached = matches!(pair[1].gap, " " | " #" | "-" | "_");
        pair[0].kind == Kind::Word && is_attached && pair[1].text().len() < 5 && decimal(pair[1].text()).is_some()
    };
    match line.numbers() + line.shares() {
        0 => true,
        1 => line.names() == 0 && line.terms.windows(2).any(is_serial),
        _ => false,
    }
}

/// Gives names to the levels in a table such as `percentile,ms` and `50,12`.
fn name_levels(header: &Line, rows: &mut [Line]) -> Option<()> {
    let at = header.terms.iter().position(|term| term.kind == Kind::Percentile || term.is_in("percentage"))?;
    let column = usize::from(header.terms[1..=at].iter().any(Term::opens_cell));
    let level = |row: &Line| match row.terms.get(column)?.kind {
        _ if row.terms.len() != 2 || row.names() > 0 => None,
        Kind::Share(share) => Some(share),
        _ => decimal(row.terms[column].text()),
    };
    let levels: Vec<f64> = rows.iter().filter_map(level).collect();
    let is_usual = |&p: &f64| [0.5, 0.9, 0.95, 0.99, 50.0, 90.0, 95.0, 99.0].contains(&p);
    // Under a mere title, pairs of numbers are as likely to be samples.
    let least = if header.terms[1..].iter().any(Term::opens_cell) { 1 } else { 2 };
    let is_share_column = column > 0 && header.terms[at].kind != Kind::Percentile;
    if levels.iter().filter(|p| is_usual(p)).count() < least || is_share_column {
        return None;
    }
    for row in rows {
        if let Some(p) = level(row) {
            row.terms.swap(0, column);
            row.terms[0].kind = Kind::Name(Statistic::Level(p));
        }
    }
    Some(())
}

/// Whether the words that are no part of a name are one subject's: `checkout p50: 12`, `checkout p95: 80`.
fn has_one_subject<'a>(body: &[Line<'a>]) -> bool {
    let subject = |line: &Line<'a>| -> Vec<&'a str> {
        line.terms.iter().filter(|term| term.kind == Kind::Word).map(Term::text).collect()
    };
    let is_one_row = body.len() == 2 && body[0].numbers() == 0;
    let others = || body[1..].iter().map(subject);
    is_one_row || others().all(|words| words.is_empty()) || others().all(|words| words == subject(&body[0]))
}

impl<'a> Listing<'a> {
    /// `texts` are the [`cleaned`](super::pieces::cleaned) lines of a whole input.
    pub fn find(texts: &'a [String]) -> Option<Self> {
        let is_named = |term: &Term| is_name(term.kind) || term.kind == Kind::Percentile || term.is_in("percentage");
        let top = texts.iter().map(|text| pieces(text, false)).filter(|terms| !terms.is_empty());
        top.take(MOST_TITLES + 1).flatten().find(is_named)?;
        // The comma in `p95,80` separates, and the one in `p99,9: 80` does not.
        let lines = |commas_join| terms::without_remarks(terms::lines(texts, commas_join));
        Self::of(lines(true))
            .or_else(|| Self::of(lines(false)))
            .or_else(|| Self::of(terms::with_spaced_thousands(lines(true))))
    }

    fn of(mut lines: Vec<Line<'a>>) -> Option<Self> {
        let mut first = lines.iter().position(|line| !is_title(line))?;
        let end = lines.iter().rposition(|line| line.numbers() + line.shares() + line.names() > 0)? + 1;
        let mut listing = Self::default();
        let (above, rows) = lines[..end].split_at_mut(first);
        if let Some(header) = above.iter().rfind(|line| !line.is_units()) {
            listing.is_from_tool = name_levels(header, rows).is_some();
            let starts_with_share = matches!(rows[0].terms[0].kind, Kind::Share(_)) && rows[0].numbers() > 0;
            let is_other_table = header.terms[1..].iter().any(Term::opens_cell) && header.terms[0].kind == Kind::Word;
            if starts_with_share && is_other_table {
                return None;
            }
            let is_adjacent = above.last().is_some_and(|line| !line.is_units());
            first -= usize::from(is_adjacent && header.names() > 0 && rows[0].names() + rows[0].shares() == 0);
        }
        if lines.len() - (end - first) > MOST_TITLES || !has_one_subject(&lines[first..end]) {
            return None;
        }
        lines[..first].iter().chain(&lines[end..]).try_for_each(|title| listing.take_title(title))?;
        listing.take_figures(&lines[first..end])?;
        listing.settle_levels()?;
        Some(listing)
    }

    fn take_title(&mut self, line: &Line<'a>) -> Option<()> {
        self.titles.push(line.text.trim());
        let is_foreign = |term: &Term| {
            matches!(term.kind, Kind::Rate | Kind::Name(Statistic::Failures)) || term.is_in(OTHER_QUANTITIES)
        };
        let in_brackets = line.terms.iter().find_map(|term| match term.kind {
            Kind::Unit(scale) if term.gap.ends_with(['(', '[', '_']) => Some(scale),
            _ => None,
        });
        Name::of(line.text).scale().or(in_brackets).map_or(Some(()), |scale| self.state(scale))?;
        (!line.terms.iter().any(is_foreign)).then_some(())
    }

    fn state(&mut self, scale: Scale) -> Option<()> {
        (*self.scale.get_or_insert(scale) == scale).then_some(())
    }

    /// Names come singly or in a row, and then as many numbers.
    fn take_figures(&mut self, body: &[Line<'a>]) -> Option<()> {
        let mut filled = 0;
        for line in body {
            let (waiting_before, filled_before) = (self.entries.len(), filled);
            let mut terms = line.terms.iter().peekable();
            let mut is_after_word = false;
            while let Some(term) = terms.next() {
                let (is_waiting, has_figure) = (filled < self.entries.len(), filled > filled_before);
                let is_named_here = self.entries.len() > waiting_before;
                // `p50: 12 (median)`.
                let last = self.entries.last().map(|entry| entry.statistic);
                if has_figure && !is_waiting && term.gap.ends_with('(') && term.name() == last {
                    continue;
                }
                let mut name = |statistic| {
                    let is_share = matches!(term.kind, Kind::Share(_));
                    let (name, line) = (term.text(), line.number);
                    self.entries.push(Entry { statistic, name, scale: None, text: "", line, is_share })
                };
                match term.kind {
                    Kind::Name(_) | Kind::Share(_) if is_after_word && is_waiting => return None,
                    Kind::Name(statistic) => name(statistic),
                    Kind::Share(p) if p <= 100.0 => name(Statistic::Level(p)),
                    Kind::Number => {
                        // `500 requests`.
                        if !is_waiting {
                            name(
                                terms
                                    .next()
                                    .filter(|next| next.gap == " ")?
                                    .name()
                                    .filter(|name| !name.is_measure())?,
                            );
                        }
                        self.is_from_tool |= self.entries.len() > filled + 1;
                        (self.entries[filled].text, self.entries[filled].line) = (term.text(), line.number);
                        filled += 1;
                    }
                    Kind::Unit(scale) if is_waiting && is_named_here => self.entries.last_mut()?.scale = Some(scale),
                    Kind::Unit(scale) => self.state(scale)?,
                    Kind::Word if !has_figure && !term.is_in(OTHER_QUANTITIES) && !term.text().starts_with(is_sign) => {
                        is_after_word = is_named_here;
                    }
                    Kind::Link | Kind::Percentile => {}
                    _ => return None,
                }
                is_after_word &= term.kind != Kind::Number;
                self.is_from_tool |= matches!(term.kind, Kind::Share(_) | Kind::Name(Statistic::Spread));
            }
            // A title with a few names, above a list.
            let is_title = (is_after_word || line.is_sentence()) && self.entries.len() > filled + 1;
            if is_title || (filled > filled_before && filled < self.entries.len()) {
                return None;
            }
        }
        (filled == self.entries.len()).then_some(())
    }

    fn settle_levels(&mut self) -> Option<()> {
        let level = |entry: &Entry| if let Statistic::Level(p) = entry.statistic { Some(p) } else { None };
        let levels: Vec<f64> = self.entries.iter().filter_map(level).collect();
        // Shares are levels only if they rise. Those that add up to the whole are parts of it.
        let shares: Vec<f64> = self.entries.iter().filter(|entry| entry.is_share).filter_map(level).collect();
        let are_parts = shares.len() == self.entries.len() && (shares.iter().sum::<f64>() - 100.0).abs() < 0.5;
        let is_lone_share = shares.len() == 1 && self.entries.len() == 1 && shares[0] < 90.0;
        if levels.is_empty() || levels.iter().any(|&p| p > 100.0) || are_parts || is_lone_share {
            return None;
        }
        let are_fractions = shares.is_empty() && levels.iter().all(|&p| p <= 1.0) && levels.iter().any(|&p| p < 1.0);
        for entry in &mut self.entries {
            entry.statistic = match entry.statistic {
                Statistic::Level(0.0) => Statistic::Min,
                Statistic::Level(p) if are_fractions => Statistic::Level(100.0 * p),
                statistic => statistic,
            };
        }
        (shares.is_sorted() || shares.iter().rev().is_sorted()).then_some(())
    }
}

fn is_sign(character: char) -> bool {
    "<>≤≥-−".contains(character)
}
