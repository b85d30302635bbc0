//! Joins the [`pieces`] of a summary's lines into names of statistics, and numbers with their units.

use super::decimal;
use super::pieces::{Kind, Term, is_digit, pieces};
use super::statistic::{QUARTILE, Statistic};
use crate::text::words;

const PROSE: &str = "and the for vs find compute calculate y la el los las para calcula calcular calcule halla hallar \
    و احسب اوجد";
const REMARKS: &str = "remark remarks note notes comment comments nota notas comentario comentarios observacion \
    observaciones ملاحظه ملاحظات الملاحظات تعليق";

/// A line that holds any term.
pub struct Line<'a> {
    /// Counted from 1.
    pub number: u32,
    pub text: &'a str,
    pub terms: Vec<Term<'a>>,
}

impl Line<'_> {
    pub fn count(&self, test: impl Fn(Kind) -> bool) -> usize {
        self.terms.iter().filter(|term| test(term.kind)).count()
    }

    /// `Find the mean and p95:` heads no columns, however many numbers follow it.
    pub fn is_sentence(&self) -> bool {
        self.text.trim_end().ends_with([':', '?', '؟']) || self.terms.iter().any(|term| term.is_in(PROSE))
    }

    /// A row of units, as may stand under a header.
    pub fn is_units(&self) -> bool {
        self.terms.iter().all(|term| matches!(term.kind, Kind::Unit(_)) || term.is_in("unit units unidad وحده"))
    }

    /// The place in `terms` of each cell's first.
    fn cell_starts(&self) -> impl Iterator<Item = usize> {
        (0..self.terms.len()).filter(|&at| at == 0 || self.terms[at].opens_cell())
    }

    pub fn numbers(&self) -> usize {
        self.count(|kind| kind == Kind::Number)
    }

    pub fn shares(&self) -> usize {
        self.count(|kind| matches!(kind, Kind::Share(_)))
    }

    pub fn names(&self) -> usize {
        self.count(|kind| matches!(kind, Kind::Name(_)))
    }
}

/// `texts` are [`cleaned`](super::pieces::cleaned). No term of the result is still only numbered.
pub fn lines(texts: &[String], commas_join: bool) -> Vec<Line<'_>> {
    let all = (1..).zip(texts).map(|(number, text)| Line { number, text, terms: joined(&pieces(text, commas_join)) });
    let mut lines: Vec<Line> = all.filter(|line| !line.terms.is_empty()).collect();
    let kinds = || lines.iter().flat_map(|line| &line.terms).map(|term| term.kind);
    let are_quartiles = kinds().all(|kind| !matches!(kind, Kind::NumberedQuartile(n) if ![1.0, 2.0, 3.0].contains(&n)));
    let are_levels = are_levels(kinds().filter_map(|kind| if let Kind::Numbered(n) = kind { Some(n) } else { None }));
    let deciles: Vec<f64> =
        kinds().filter_map(|kind| if let Kind::NumberedDecile(n) = kind { Some(n) } else { None }).collect();
    // D1, D2 and D3 may be days.
    let are_deciles = deciles.is_sorted()
        && deciles.windows(2).any(|pair| pair[1] > pair[0] + 1.0)
        && deciles.iter().all(|&n| (1.0..=9.0).contains(&n));
    for term in lines.iter_mut().flat_map(|line| &mut line.terms) {
        term.kind = match term.kind {
            Kind::Numbered(p) if are_levels => Kind::Name(Statistic::Level(p)),
            Kind::NumberedQuartile(n) if are_quartiles => Kind::Name(Statistic::Level(25.0 * n)),
            Kind::NumberedDecile(n) if are_deciles => Kind::Name(Statistic::Level(10.0 * n)),
            Kind::Numbered(_) | Kind::NumberedQuartile(_) | Kind::NumberedDecile(_) => Kind::Word,
            kind => kind,
        };
    }
    lines
}

/// Drops a table's last column if its heading calls it remarks.
pub fn without_remarks(mut lines: Vec<Line>) -> Vec<Line> {
    let is_header =
        |line: &Line| matches!(&line.terms[..], [_, _, .., last] if last.opens_cell() && last.is_in(REMARKS));
    let Some(header) = lines.iter().position(is_header) else { return lines };
    lines[header].terms.pop();
    let column = lines[header].cell_starts().count();
    for row in &mut lines[header + 1..] {
        let is_prose = |&at: &usize| matches!(row.terms[at].kind, Kind::Word | Kind::Link | Kind::Moment);
        let remark = row.cell_starts().nth(column).filter(is_prose);
        row.terms.truncate(remark.unwrap_or(row.terms.len()));
    }
    lines
}

/// Makes one number of `1 240,5` in a table's cell. Elsewhere the two may be of two runs, so there must be
/// a single digit before the space, and another percentile with one number alone.
pub fn with_spaced_thousands(mut lines: Vec<Line>) -> Vec<Line> {
    let is_level = |kind| matches!(kind, Kind::Name(Statistic::Level(_)) | Kind::Share(_));
    let is_one_run = lines.iter().any(|line| line.numbers() == line.count(is_level) && line.numbers() > 0);
    let digits = |term: &Term| term.text().chars().take_while(|&each| is_digit(each)).count();
    for line in &mut lines {
        let is_row = line.text.trim().contains([';', '\t', '|', '؛']);
        let longest_lead = if is_row { 3 } else { usize::from(is_one_run) };
        line.terms.dedup_by(|group, lead| {
            let is_group = [lead.kind, group.kind] == [Kind::Number; 2]
                && matches!(group.gap, " " | "\u{a0}")
                && lead.text().chars().all(is_digit)
                && digits(lead) <= longest_lead
                && digits(group) == 3;
            if is_group {
                *lead = lead.through(group, Kind::Number);
            }
            is_group
        });
    }
    lines
}

/// Labels are small or count on, as P1, P2 and P3 do. Levels do that only at the top: p97, p98, p99.
fn are_levels(numbers: impl Iterator<Item = f64>) -> bool {
    let (mut seen, mut largest) = (0_u128, 0.0_f64);
    for number in numbers {
        largest = largest.max(number);
        if number < 95.0 && number.fract() == 0.0 {
            seen |= 1 << number as u32;
        }
    }
    let is_usual = largest >= 50.0 || seen >> 25 & 1 == 1;
    is_usual && largest <= 100.0 && seen & (seen >> 1) & (seen >> 2) == 0
}

fn joined<'a>(pieces: &[Term<'a>]) -> Vec<Term<'a>> {
    // The number of an item in a list: `1. p50: 12`.
    let pieces = match pieces {
        [first, second, ..] if first.kind == Kind::Number && second.gap.starts_with(['.', ')']) => &pieces[1..],
        _ => pieces,
    };
    if let Some(levels) = row_of_levels(pieces) {
        return levels;
    }
    let mut terms: Vec<Term> = Vec::new();
    let mut has_name = false;
    for (index, piece) in pieces.iter().enumerate() {
        let mut term = *piece;
        // In `p50 12 min 3` it is no unit.
        let may_be_minutes = !has_name || pieces.get(index + 1).is_none_or(|next| next.kind != Kind::Number);
        while let Some((last, before)) = terms.split_last()
            && let Some(kind) = join(before.last(), last, &term, may_be_minutes)
        {
            term = last.through(&term, kind);
            terms.pop();
        }
        has_name |= is_name(term.kind);
        terms.push(term);
    }
    terms
}

pub fn is_name(kind: Kind) -> bool {
    matches!(
        kind,
        Kind::Name(_) | Kind::Numbered(_) | Kind::NumberedQuartile(_) | Kind::NumberedDecile(_) | Kind::Share(_)
    )
}

fn level_of(term: &Term) -> Option<f64> {
    let level = match term.kind {
        Kind::Number => decimal(term.text())?,
        Kind::Numbered(p) | Kind::Share(p) | Kind::Name(Statistic::Level(p)) => p,
        Kind::NumberedQuartile(n) => 25.0 * n,
        Kind::NumberedDecile(n) => 10.0 * n,
        _ => return None,
    };
    (level <= 100.0).then_some(level)
}

/// `Percentile 50 90 95`, above a row of values.
fn row_of_levels<'a>(pieces: &[Term<'a>]) -> Option<Vec<Term<'a>>> {
    let [word, levels @ ..] = pieces else { return None };
    let is_row = word.kind == Kind::Percentile && (levels.len() > 2 || levels.len() == 2 && levels[0].opens_cell());
    let named = |term: &Term<'a>| Some(term.through(term, Kind::Name(Statistic::Level(level_of(term)?))));
    is_row.then(|| levels.iter().map(named).collect()).flatten()
}

/// What `last` and `next` are together, if they are one term.
fn join(before: Option<&Term>, last: &Term, next: &Term, may_be_minutes: bool) -> Option<Kind> {
    use Statistic::{Count, Failures, Level, Min, Spread, Timeouts};
    if next.gap.contains([':', '=']) || next.follows_separator() {
        return None;
    }
    let is_spaced = next.gap.trim().is_empty();
    let level = |term| level_of(term).map(|p| Kind::Name(Level(p)));
    let is_value = before.is_some_and(|before| is_name(before.kind));
    match (last.kind, next.kind) {
        _ if next.is_in(QUARTILE) && !(is_value && last.kind == Kind::Number) => {
            Statistic::quartile(last.text()).map(Kind::Name)
        }
        _ if last.is_in(QUARTILE) && last.kind == Kind::Word => Statistic::quartile(next.text()).map(Kind::Name),
        (Kind::Number, Kind::Unit(_)) if is_spaced => Some(Kind::Number),
        (Kind::Number, Kind::Name(Min)) if is_spaced && may_be_minutes && next.is_in("min") => Some(Kind::Number),
        _ if next.opens_cell() => None,
        // Arabic writes "millisecond" as two words.
        (Kind::Number, _) if next.is_in("ميلي ميللي ميكرو مايكرو نانو") => Some(Kind::Number),
        (Kind::Word, Kind::Unit(_)) if last.is_in("per por") => Some(Kind::Rate),
        (Kind::Unit(_) | Kind::Word, Kind::Unit(_)) => {
            words::scale(last.through(next, Kind::Word).text()).map(Kind::Unit)
        }
        (Kind::Percentile, _) => level(next),
        (Kind::Number, Kind::Percentile) if is_value => None,
        (_, Kind::Percentile) => level(last),
        // `number of requests`, `failed requests`, `95% of requests`.
        (Kind::Link, Kind::Name(Count)) if before.is_some_and(|before| is_name(before.kind)) => Some(Kind::Link),
        (Kind::Name(Count), Kind::Link) => Some(last.kind),
        (Kind::Name(Count), Kind::Name(Count | Failures | Timeouts)) => Some(next.kind),
        (Kind::Name(Failures | Timeouts), Kind::Name(Count)) | (Kind::Name(Spread), Kind::Name(Spread)) => {
            Some(last.kind)
        }
        // `median (p50)`.
        (one, other) if is_name(one) && is_name(other) && level_of(last) == level_of(next) => level(last),
        _ => None,
    }
}
