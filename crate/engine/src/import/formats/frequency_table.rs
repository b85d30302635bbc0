//! A table with a row for each value or class, and its count.

use crate::import::ReadOptions;
use crate::import::common::counted::class::Class;
use crate::import::common::counted::count_in;
use crate::import::common::counted::plan::{Plan, columns_of, is_footer};
use crate::import::common::heading::Tally;
use crate::import::common::lines::{LineReader, Lines};
use crate::import::common::reader::{Head, Reader, Recognised};
use crate::import::common::rows::{Delimiter, Rows};
use crate::import::common::table::columns::Column;
use crate::import::common::table::layout::{DELIMITERS, Layout};
use crate::refusal::{Refusal, RefusalCode};
use crate::run::Run;
use crate::text::bytes::has_content;
use crate::text::names::Name;

/// A header is looked for among this many lines that are not blank.
const TITLE_LINES: usize = 12;
/// `de 0 ms a menos de 50 ms`
const MOST_CLASS_WORDS: usize = 9;
/// What starts the heading of the counts, where only spaces part it from the other: `Tiempo de respuesta Frecuencia absoluta`.
const COUNT_OPENINGS: &str = "frequency frecuencia freq count fi ni number numero nº cantidad absolute تكرار عدد";

struct FrequencyTable {
    splitter: Splitter,
    first_line: u32,
    plan: Plan,
}

/// Cuts a line into cells, keeping whole a class that holds the delimiter.
struct Splitter {
    rows: Rows,
    delimiter: Delimiter,
}

impl Splitter {
    fn new(delimiter: Delimiter) -> Self {
        Self { rows: Rows::new(delimiter), delimiter }
    }

    fn cells(&mut self, line: &str) -> Vec<String> {
        let Ok(row) = self.rows.split_alone(line.as_bytes(), 0) else { return Vec::new() };
        let mut cells: Vec<String> = row.cells().map(|cell| String::from_utf8_lossy(cell).into_owned()).collect();
        let Some(start) = cells.iter().position(|cell| !cell.is_empty()) else { return cells };
        let (glue, most) = match self.delimiter {
            Delimiter::Spaces(_) => (" ".into(), MOST_CLASS_WORDS),
            Delimiter::Byte(byte) => (char::from(byte).to_string(), 2),
            Delimiter::ArabicComma => ("،".into(), 2),
        };
        let is_split = most > 2 || (cells[start].starts_with(['[', '(', ']']) && Class::of(&cells[start]).is_none());
        // The count must be left over.
        let ends = (start + 2..cells.len().min(start + most + 1)).rev().filter(|_| is_split);
        if let Some((end, class)) =
            ends.map(|end| (end, cells[start..end].join(&glue))).find(|(_, class)| Class::of(class).is_some())
        {
            cells.splice(start..end, [class]);
        }
        if let (Delimiter::Spaces(_) | Delimiter::Byte(b':'), [_, .., count]) = (self.delimiter, &mut cells[..])
            && let Some((number, word)) = count.split_once(' ')
            && Tally::of(word).is_some()
        {
            *count = number.into();
        }
        cells[start] = cells[start].trim_end_matches(':').into();
        cells
    }
}

pub fn recognise(head: &Head, options: &ReadOptions) -> Recognised {
    let lines: Vec<(u32, &str)> = (1..).zip(head.lines.iter().copied()).filter(|(_, line)| has_content(line)).collect();
    // A table that has a column of durations is not to be cut up in another way until it shows classes.
    let has_durations =
        |layout: &&Layout| layout.header_line.is_some() && layout.columns.iter().any(Column::is_named_durations);
    let known =
        head.table().filter(has_durations).map(|layout| layout.delimiter).filter(|&it| it != Delimiter::Spaces(1));
    let delimiters = || {
        let is_used = |delimiter: &Delimiter| match delimiter {
            _ if known.is_some_and(|known| known != *delimiter) => false,
            Delimiter::Byte(byte) => lines.iter().any(|(_, line)| line.as_bytes().contains(byte)),
            _ => true,
        };
        let (marks, spaces) = DELIMITERS.split_at(DELIMITERS.len() - 2);
        [marks, &[Delimiter::Byte(b':')], spaces].concat().into_iter().filter(is_used)
    };
    let starts = 0..lines.len().min(TITLE_LINES);
    let attempt = |start: usize, has_header| {
        delimiters().find_map(|delimiter| open(&lines, start, has_header, delimiter, options))
    };
    let is_words = |&start: &usize| Name::of(lines[start].1).has_words();
    Ok(starts.clone().filter(is_words).find_map(|start| attempt(start, true)).or_else(|| {
        let first = starts.clone().find(|&start| known.is_none() && starts_with_class(lines[start].1))?;
        // `1 - 54,68` is the first item of a list.
        let is_item = |at: usize, number| {
            lines.get(at).is_some_and(|(_, line)| line.trim().split([' ', '-']).next() == Some(number))
        };
        attempt(first, false).filter(|_| !(is_item(first, "1") && is_item(first + 1, "2")))
    }))
}

fn starts_with_class(line: &str) -> bool {
    let cuts = line.char_indices().take(60).filter(|(_, each)| matches!(each, ' ' | '\t' | ',' | ';' | ':' | '|'));
    cuts.into_iter().any(|(end, _)| Class::is_evident(&line[..end]))
}

fn open(
    lines: &[(u32, &str)],
    start: usize,
    has_header: bool,
    delimiter: Delimiter,
    options: &ReadOptions,
) -> Option<Box<dyn Reader>> {
    let mut splitter = Splitter::new(delimiter);
    let body = &lines[start + usize::from(has_header)..];
    let first = splitter.cells(body.first()?.1);
    let headings = if has_header { headings(splitter.cells(lines[start].1), &first, delimiter)? } else { Vec::new() };
    let is_named = |heading: &String| Tally::of(heading).is_some() || heading.eq_ignore_ascii_case("le");
    // Most tables are no such thing, and are not worth splitting.
    if !(headings.iter().any(is_named) || first.iter().any(|cell| Class::is_evident(cell)) || options.layout.is_some())
    {
        return None;
    }
    let rows: Vec<Vec<String>> = body.iter().map(|(_, line)| splitter.cells(line)).collect();
    let headings = if has_header { headings } else { vec![String::new(); first.len()] };
    // Above bare classes, a line that says what their numbers are was a header that could not be split.
    let names_other = |(_, title): &(u32, &str)| {
        let last = title.rsplit([',', ';', '\t', '|']).next().unwrap_or(title);
        last.len() < title.len() && (Name::of(last).duration_rank() > 0 || Tally::of(last).is_some())
    };
    if !has_header && lines[..start].last().is_some_and(names_other) {
        return None;
    }
    let mut plan = Plan::of(&columns_of(&headings, &rows), options)?;
    // A tool's report goes on after its buckets, with figures that this reader would miss.
    let strays = rows.iter().filter(|cells| !plan.has_count(cells) && !is_footer(cells)).count();
    if strays > 2 && 4 * strays > rows.len() {
        return None;
    }
    lines[..start].iter().for_each(|&(number, title)| plan.take_title(number, title));
    Some(Box::new(Lines::new(FrequencyTable { splitter, first_line: body[0].0, plan })))
}

/// `None` if these `cells` cannot head the row `first`.
fn headings(mut cells: Vec<String>, first: &[String], delimiter: Delimiter) -> Option<Vec<String>> {
    let is_data = |cell: &String| count_in(cell).is_some() || Class::is_evident(cell);
    if cells.len() < 2 || first.len() < 2 || cells.iter().any(is_data) {
        return None;
    }
    // Beside anything but classes, `#` numbers the rows.
    if let Some(sign) = cells.iter_mut().skip(1).find(|cell| *cell == "#").filter(|_| Class::is_evident(&first[0])) {
        *sign = "count".into();
    }
    if delimiter == Delimiter::Spaces(1) && first.len() == 2 && cells.len() > 2 {
        let cut = cells.iter().position(|word| Name::of(word).has(COUNT_OPENINGS)).filter(|&cut| cut > 0)?;
        cells = vec![cells[..cut].join(" "), cells[cut..].join(" ")];
    }
    let is_spaced = matches!(delimiter, Delimiter::Spaces(_));
    let filled = |cells: &[String]| cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1);
    (if is_spaced { cells.len() == first.len() } else { filled(first) <= cells.len() }).then_some(cells)
}

impl LineReader for FrequencyTable {
    fn line(&mut self, line: &[u8], number: u32) -> Result<(), Refusal> {
        let line = &*String::from_utf8_lossy(line);
        if number < self.first_line || !has_content(line) {
            return Ok(());
        }
        let cells = self.splitter.cells(line);
        if !self.plan.fits(&cells) {
            return self.plan.gather.values.bad(RefusalCode::UnevenRow, number, line);
        }
        self.plan.row(&cells, line, number)
    }

    fn finish(self) -> Result<Run, Refusal> {
        self.plan.finish()
    }
}
