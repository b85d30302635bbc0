//! Numbers side by side with nothing to say what they are: a list in rows, or values with their counts.

use super::{count_in, rises};
use crate::import::ReadOptions;
use crate::import::common::list::grammar::is_divider;
use crate::import::common::reader::Head;
use crate::note::Arrangement;
use crate::run::Millis;
use crate::text::tokens::{Kind, Token, Tokens};
use crate::text::{read_duration, read_number};
use crate::unit::Unit;

/// The numbers of a line in their groups: the line itself, each `(20, 14)`, or each `20: 14`. None if it has a word among them.
pub fn groups(tokens: &mut Tokens, line: &str) -> Vec<Vec<String>> {
    tokens.load(line);
    let Some(first) = tokens.list.iter().position(|token| token.kind == Kind::Number) else { return Vec::new() };
    // `counts = Counter({` may lead in.
    let is_led = tokens.list[..first].iter().any(|token| token.kind == Kind::Open);
    let rest = &tokens.list[if is_led { first } else { 0 }..];
    if rest.iter().any(|token| matches!(token.kind, Kind::Word | Kind::Bad(_) | Kind::Timeout)) {
        return Vec::new();
    }
    let is_map = rest.iter().any(|token| token.kind == Kind::Assign);
    let parts = rest.split(|token| token.kind == Kind::Close || (is_map && is_divider(token)));
    let numbers = |part: &[Token]| -> Vec<String> {
        let texts = part.iter().filter(|token| token.kind == Kind::Number).map(|token| tokens.text(token.span.clone()));
        match texts.collect::<Vec<_>>()[..] {
            [pair] if pair.matches(',').count() == 1 => pair.split(',').map(str::to_owned).collect(),
            ref texts => texts.iter().map(|&text| text.into()).collect(),
        }
    };
    parts.map(numbers).filter(|group| !group.is_empty()).collect()
}

/// The other ways to read the head of a list, if it is doubtful that each of its numbers is a request.
pub fn other_readings(head: &Head, options: &ReadOptions) -> Option<Vec<Arrangement>> {
    if matches!(head.lines[..], [only] | [only, ""] if !only.contains([':', '(', '['])) {
        return None;
    }
    let mut tokens = Tokens::default();
    let rows: Vec<Vec<String>> = head.lines.iter().flat_map(|line| groups(&mut tokens, line)).take(200).collect();
    let width = rows.first()?.len();
    // The last row of a table may be short.
    if width < 2 || rows.len() < 2 || rows[..rows.len() - 1].iter().any(|row| row.len() != width) {
        return None;
    }
    let value = |text: &String| read_duration(text, options.decimal_comma, Unit::Ms).ok().map(Millis::get);
    let is_bare = |text: &&String| read_number(text, options.decimal_comma).is_ok();
    let across: Vec<f64> = rows.iter().flatten().map(value).collect::<Option<_>>()?;
    let is_full = across.len() == width * rows.len();
    let columns: Vec<Vec<f64>> = match rows.len() {
        2 if width > 3 && is_full => across.chunks(width).map(<[f64]>::to_vec).collect(),
        2 => return None,
        _ => (0..width).map(|at| across.iter().skip(at).step_by(width).copied().collect()).collect(),
    };
    let is_numbered = columns[0].windows(2).all(|pair| pair[1] == pair[0] + 1.0) && columns[0][0] <= 1.0;
    if rows.iter().flatten().find(is_bare).is_none()
        || across.is_sorted()
        || columns.concat().is_sorted()
        || is_numbered
    {
        return None;
    }
    let is_ordered = |column: &Vec<f64>| rises(column) || (column.len() > 2 && column.is_sorted_by(|a, b| a > b));
    let is_doubtful = if head.lines.iter().any(|line| is_one_number(&mut tokens, line)) {
        // `12,5` is a decimal first of all.
        !options.decimal_comma && rises(&columns[0]) && !rows.iter().all(|row| row[row.len() - 1].len() == 3)
    } else if columns.len() == 2 && is_full {
        rows.len() > 2 || columns.iter().any(is_ordered)
    } else {
        (rows.len() > 4 && columns.iter().any(is_ordered)) || are_apart(&columns)
    };
    let is_whole = |at: usize| {
        let is_count = |text: &String| count_in(text).is_some();
        let fits = if rows.len() == 2 {
            rows[at].iter().all(is_count)
        } else {
            rows.iter().all(|row| row.get(at).is_some_and(is_count))
        };
        columns.len() == 2 && is_full && fits
    };
    let layouts = [(1, Arrangement::ValueCount), (0, Arrangement::CountValue)];
    is_doubtful.then(|| layouts.into_iter().filter(|&(at, _)| is_whole(at)).map(|(_, layout)| layout).collect())
}

fn is_one_number(tokens: &mut Tokens, line: &str) -> bool {
    tokens.load(line);
    line.contains(',') && matches!(&tokens.list[..], [only] if only.kind == Kind::Number)
}

/// Whether one column lies wholly below another, as a different quantity would.
fn are_apart(columns: &[Vec<f64>]) -> bool {
    let is_below = |one: &Vec<f64>, other: &Vec<f64>| one.len() > 3 && one.iter().all(|a| other.iter().all(|b| a < b));
    columns.len() <= 16 && columns.iter().any(|one| columns.iter().any(|other| is_below(one, other)))
}
