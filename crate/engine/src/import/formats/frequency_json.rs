//! Counted data in JSON: objects that each have a count, arrays side by side, or a map from value to count.

use crate::import::ReadOptions;
use crate::import::common::counted::class::Class;
use crate::import::common::counted::count_in;
use crate::import::common::counted::plan::{Plan, columns_of};
use crate::import::common::heading::Tally;
use crate::import::common::json::statistics::is_statistic;
use crate::import::common::json::walk::{Leaf, Visitor};
use crate::import::common::json::{Content, Survey, damaged};
use crate::import::common::reader::Recognised;
use crate::note::{Arrangement, Note};
use crate::refusal::{Refusal, RefusalCode};
use crate::run::Run;
use crate::text::cell::{Cell, CellReader};
use crate::text::float;
use crate::text::glyphs::has_digits;
use crate::text::names::Name;

/// With more paths than this, it is some tool's report or a map too fine to be typed.
const MOST_PATHS: usize = 4000;
const MOST_CELLS: usize = 1_000_000;

struct Field {
    path: String,
    cells: Vec<String>,
    lines: Vec<u32>,
}

#[derive(Default)]
struct Grid {
    fields: Vec<Field>,
    cells: usize,
    titles: Vec<String>,
    options: ReadOptions,
}

pub fn recognise(survey: &Survey, options: &ReadOptions) -> Recognised {
    let is_counts = |path: &str| Tally::of(key(path)).is_some() || starts_as_value(path) || path.ends_with(".le");
    if survey.titles.iter().any(|title| has_digits(title) && !title.starts_with(['#', '/']))
        || survey.ending.is_err()
        || !survey.outline.paths.split('\n').any(is_counts)
    {
        return Ok(None);
    }
    let grid = || Grid {
        titles: survey.titles.iter().map(|&title| title.into()).collect(),
        options: options.clone(),
        ..Grid::default()
    };
    let mut head = grid();
    let is_counted = survey.visit(&mut head).is_ok() && head.planned().is_some();
    Ok(is_counted.then(|| survey.reader(Box::new(grid()))))
}

/// The last name in a path. In a map's `latency.0.5` that is all from the first digit.
fn key(path: &str) -> &str {
    let path = path.trim_end_matches("[]");
    let names = path.split('.').take_while(|name| name.starts_with(char::is_alphabetic));
    let start: usize = names.map(|name| name.len() + 1).sum();
    path.get(start..).unwrap_or_else(|| path.rsplit('.').next().unwrap_or(path))
}

fn starts_as_value(path: &str) -> bool {
    let key = key(path);
    matches!(CellReader::default().read(key), Cell::Number(_) | Cell::Timeout) || Class::of(key).is_some()
}

type Numbered = Vec<(u32, Vec<String>)>;

impl Grid {
    fn planned(&self) -> Option<(Plan, Numbered)> {
        let is_unit = |field: &&Field| field.cells.len() == 1 && key(&field.path) == "unit";
        let (units, entries): (Vec<&Field>, Vec<&Field>) = self.fields.iter().partition(is_unit);
        let is_map = entries.len() > 1 && entries.iter().all(|field| starts_as_value(&field.path));
        let (headings, rows) = if is_map { Self::map(&entries)? } else { self.table()? };
        let cells: Vec<_> = rows.iter().take(200).map(|(_, cells)| cells.clone()).collect();
        let columns = columns_of(&headings, &cells);
        let mut plan = Plan::of(&columns, &self.options)?;
        // A bare map may as well give the latency of each numbered request.
        if is_map && headings[0].is_empty() && !Class::are_ranges(&columns[0].cells()) {
            let others = vec![Arrangement::List];
            plan.gather.values.note(Note::AmbiguousLayout { chosen: Arrangement::ValueCount, others });
        }
        (1..).zip(&self.titles).for_each(|(line, title)| plan.take_title(line, title));
        units.iter().for_each(|unit| plan.gather.values.take_unit_from(&unit.cells[0]));
        Some((plan, rows))
    }

    fn map(fields: &[&Field]) -> Option<(Vec<String>, Numbered)> {
        let name =
            |field: &Field| field.path.strip_suffix(key(&field.path)).map(|name| name.trim_end_matches('.').to_owned());
        let heading = name(fields[0])?;
        let is_entry = |field: &Field| {
            name(field).as_ref() == Some(&heading) && matches!(&field.cells[..], [count] if count_in(count).is_some())
        };
        let keys: Vec<f64> = fields.iter().copied().filter_map(|field| float(key(&field.path))).collect();
        let is_numbering = keys.first().is_some_and(|&first| first <= 1.0 || first > 1e9);
        let is_levels = keys.iter().all(|level| [25.0, 50.0, 75.0, 90.0, 95.0, 99.0, 99.9, 100.0].contains(level));
        let is_keyed = !keys.is_empty() && (is_levels || (is_numbering && keys.iter().all(|key| key.fract() == 0.0)));
        let row = |field: &Field| (field.lines[0], vec![key(&field.path).into(), field.cells[0].clone()]);
        let heading =
            if Tally::of(&heading).is_some() || heading == "histogram" { "x".into() } else { heading.clone() };
        (fields.iter().copied().all(is_entry) && !is_keyed && !is_statistic(&heading))
            .then(|| (vec![heading, "frequency".into()], fields.iter().copied().map(row).collect()))
    }

    /// What a document says once is no column, and may only be a text such as its unit, or the total.
    fn table(&self) -> Option<(Vec<String>, Numbered)> {
        let counts = self.fields.iter().filter(|field| Tally::of(key(&field.path)).is_some());
        let counts = counts.max_by_key(|field| field.cells.len())?;
        let height = counts.cells.len();
        let (mut headings, mut columns) = (Vec::new(), Vec::<&[String]>::new());
        for Field { path, cells, .. } in &self.fields {
            if cells.len() == height + 1 && Name::of(key(path)).has("edges bins bounds breaks") {
                headings.extend(["lower", "upper"].map(|side| format!("{side} {}", key(path))));
                columns.extend([&cells[..height], &cells[1..]]);
            } else if cells.len() == height {
                headings.push(key(path).into());
                columns.push(cells);
            } else if cells.len() > 1 || (is_statistic(path) && Tally::of(key(path)).is_none()) {
                return None;
            }
        }
        let row = |at: usize| (counts.lines[at], columns.iter().map(|cells| cells[at].clone()).collect());
        (height > 1).then(|| (headings, (0..height).map(row).collect()))
    }
}

impl Visitor for Grid {
    fn leaf(&mut self, leaf: &Leaf) -> Result<(), Refusal> {
        let known = self.fields.iter().rposition(|field| field.path.as_bytes() == leaf.path);
        self.cells += 1;
        if self.cells > MOST_CELLS || (known.is_none() && self.fields.len() == MOST_PATHS) {
            return Err(RefusalCode::UnknownSummary.into());
        }
        let at = known.unwrap_or_else(|| {
            let path = String::from_utf8_lossy(leaf.path).into();
            self.fields.push(Field { path, cells: Vec::new(), lines: Vec::new() });
            self.fields.len() - 1
        });
        self.fields[at].cells.push(String::from_utf8_lossy(leaf.text).into());
        self.fields[at].lines.push(leaf.line);
        Ok(())
    }
}

impl Content for Grid {
    fn finish(self: Box<Self>, cut: Option<u32>) -> Result<Run, Refusal> {
        if let Some(line) = cut {
            return Err(damaged(line));
        }
        let (mut plan, rows) = self.planned().ok_or(RefusalCode::UnknownSummary)?;
        rows.iter().try_for_each(|(line, cells)| plan.row(cells, &cells.join(", "), *line))?;
        plan.finish()
    }
}
