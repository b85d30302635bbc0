//! A frequency table on its side, as school books print it: a row of values or classes, and a row of their counts.

use crate::import::ReadOptions;
use crate::import::common::counted::class::Class;
use crate::import::common::counted::count_in;
use crate::import::common::counted::plan::{Plan, columns_of};
use crate::import::common::heading::Tally;
use crate::import::common::lines::{LineReader, Lines};
use crate::import::common::reader::{Head, Recognised};
use crate::import::common::rows::{Delimiter, Rows};
use crate::import::common::table::layout::DELIMITERS;
use crate::refusal::{Refusal, RefusalCode};
use crate::run::Run;
use crate::text::bytes::has_content;
use crate::text::glyphs::has_digits;

const MOST_ROWS: usize = 12;

/// Keeps the lines, since no value has its count until the last of them is read.
struct FrequencyRows {
    lines: Vec<(u32, String)>,
    options: ReadOptions,
}

pub fn recognise(head: &Head, options: &ReadOptions) -> Recognised {
    let lines: Vec<(u32, String)> =
        (1..).zip(&head.lines).filter(|(_, line)| has_content(line)).map(|(at, &line)| (at, line.into())).collect();
    let is_counted = head.is_whole && lines.len() <= MOST_ROWS && planned(&lines, options).is_some();
    let reader = || FrequencyRows { lines: Vec::new(), options: options.clone() };
    Ok(is_counted.then(|| Box::new(Lines::new(reader())) as _))
}

/// A row's heading and its cells. `counts = [14, 41]` and `fi: 14, 41` are rows too.
fn split(line: &str, delimiter: Delimiter) -> Option<Vec<String>> {
    let labelled = line.split_once([':', '=']).filter(|(label, _)| !has_digits(label));
    let rest = labelled.map_or(line, |(_, rest)| rest.trim());
    let rest = rest.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')).unwrap_or(rest);
    let mut rows = Rows::new(delimiter);
    let row = rows.split_alone(rest.trim_matches(['|', ' ']).as_bytes(), 0).ok()?;
    let cells = row.cells().map(|cell| String::from_utf8_lossy(cell).into_owned());
    let mut cells: Vec<String> = labelled.map(|(label, _)| label.trim().to_owned()).into_iter().chain(cells).collect();
    while cells.pop_if(|cell| cell.is_empty()).is_some() {}
    // A table copied from a right-to-left page may have its headings last.
    if cells.first().is_some_and(|first| has_digits(first)) && cells.last().is_some_and(|last| !has_digits(last)) {
        cells.rotate_right(1);
    }
    if let Delimiter::Spaces(_) = delimiter {
        let words = cells.iter().position(|cell| has_digits(cell))?;
        let heading = cells[..words].join(" ");
        cells.splice(..words, [heading]);
    }
    (cells.len() > 2 && count_in(&cells[0]).is_none()).then_some(cells)
}

/// With its titles taken in, and the table's rows once it is stood upright.
fn planned(lines: &[(u32, String)], options: &ReadOptions) -> Option<(Plan, Vec<Vec<String>>)> {
    DELIMITERS.into_iter().find_map(|delimiter| {
        let rows: Vec<_> = lines.iter().map(|(_, line)| split(line, delimiter)).collect();
        let width = rows.last()?.as_ref()?.len();
        // The row of values may leave the place above a total empty.
        let is_row = |row: &&Option<Vec<String>>| row.as_ref().is_some_and(|cells| cells.len().abs_diff(width) < 2);
        let titles = rows.len() - rows.iter().rev().take_while(is_row).count();
        let rows: Vec<&Vec<String>> = rows[titles..].iter().flatten().collect();
        let column = |at: usize| rows.iter().map(|row| row.get(at).cloned().unwrap_or_default()).collect::<Vec<_>>();
        let upright: Vec<_> = (1..rows.iter().map(|row| row.len()).max()?).map(column).collect();
        let headings = column(0);
        let has_classes = upright.first()?.iter().any(|cell| Class::is_evident(cell));
        let is_named = rows.len() > 1 && (has_classes || headings.iter().any(|heading| Tally::of(heading).is_some()));
        let mut plan = is_named.then(|| Plan::of(&columns_of(&headings, &upright), options))??;
        lines[..titles].iter().for_each(|(number, title)| plan.take_title(*number, title));
        Some((plan, upright))
    })
}

impl LineReader for FrequencyRows {
    fn line(&mut self, line: &[u8], number: u32) -> Result<(), Refusal> {
        let line = String::from_utf8_lossy(line);
        self.lines.extend(has_content(&line).then(|| (number, line.into())));
        Ok(())
    }

    fn finish(self) -> Result<Run, Refusal> {
        let (mut plan, upright) = planned(&self.lines, &self.options).ok_or(RefusalCode::NoNumbers)?;
        let line = self.lines.last().map_or(1, |&(number, _)| number);
        upright.iter().try_for_each(|cells| plan.row(cells, &cells.join(" "), line))?;
        plan.finish()
    }
}
