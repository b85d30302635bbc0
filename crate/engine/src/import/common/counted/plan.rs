//! Decides whether a table is counted data, and reads its rows if so.

use super::buckets::Lone;
use super::class::Class;
use super::gather::Gather;
use super::roles::{find_counts, find_values, lone_of, unnamed_counts};
use super::{count_in, rises};
use crate::import::ReadOptions;
use crate::import::common::heading::{Tally, VAGUE_COUNTS, is_summarised};
use crate::import::common::label::label_id;
use crate::import::common::table::columns::{self, Column, Content};
use crate::import::common::table::outcomes::Outcomes;
use crate::note::{Arrangement, Note};
use crate::refusal::{Refusal, RefusalCode};
use crate::run::Run;
use crate::text::glyphs::has_digits;
use crate::text::names::Name;
use crate::text::read_number;
use crate::text::words::{self, Key};
use crate::unit::Unit;

/// What opens the caption under a table.
const SOURCES: &str = "source note fuente nota مصدر ملاحظه";

/// Where the parts of a row of counted data are.
pub struct Plan {
    /// The value, the class, or the class's lower edge.
    class: usize,
    width: usize,
    upper: Option<usize>,
    count: usize,
    outcomes: Outcomes,
    labels: Option<usize>,
    /// Of the counts, by which a repeated header is known.
    heading: String,
    pub gather: Gather,
}

impl Plan {
    /// `None` unless the headings or the classes say that the table is counted, or the `layout` option does.
    pub fn of(columns: &[Column], options: &ReadOptions) -> Option<Self> {
        let is_open_ended =
            |column: &Column| column.cells().iter().all(|text| matches!(Class::of(text), Some(Class::From(_))));
        let is_named = columns.iter().any(|column| Tally::of(&column.heading).is_some());
        let has_durations = columns.iter().any(Column::is_named_durations);
        let classes = columns.iter().position(|column| {
            let is_plausible =
                || Class::are_ranges(&column.cells()) || (!column.samples.is_empty() && is_open_ended(column));
            Class::are_distinct_ranges(&column.cells()) || (is_named && !has_durations && is_plausible())
        });
        let asked = || unnamed_counts(columns).filter(|_| options.layout.is_some()).map(|(_, at)| (at, Tally::Count));
        let is_le = |column: &Column| column.heading.eq_ignore_ascii_case("le");
        let beside_le = || {
            let at = columns.iter().rposition(|column| !is_le(column) && column.content == Content::Numbers)?;
            columns.iter().any(is_le).then_some((at, Tally::Frequency))
        };
        let (count, tally) = find_counts(columns, classes.is_some()).or_else(beside_le).or_else(asked)?;
        let (class, upper) = classes.map(|at| (at, None)).or_else(|| find_values(columns, count))?;
        let column = &columns[class];
        let lone = if classes.is_some() || upper.is_some() { Lone::Value } else { lone_of(column) };
        let is_another_asked = options
            .column
            .as_deref()
            .is_some_and(|asked| !asked.trim().eq_ignore_ascii_case(&columns::name(columns, class)));
        let is_values = classes.is_none() && upper.is_none() && lone == Lone::Value;
        if options.layout == Some(Arrangement::List)
            || is_another_asked
            || (is_values && is_summarised(&column.heading))
        {
            return None;
        }
        // Among columns `a` to `f`, the last is no frequency.
        let is_named = column.rank() >= Some(3) || Name::of(&column.heading).has("x xi");
        if columns[count].heading.len() == 1 && columns.len() > 2 && is_values && !is_named {
            return None;
        }
        let mut plan = Self {
            class,
            width: columns.len(),
            upper,
            count,
            outcomes: Outcomes::find(columns, class),
            labels: columns::find_labels(columns),
            heading: columns[count].heading.clone(),
            gather: Gather::new(options),
        };
        if tally == Tally::Count && (classes.is_none() || has_durations) && !plan.explains(columns) {
            return None;
        }
        (plan.gather.lone, plan.gather.is_running) = (lone, tally == Tally::Running || is_le(column));
        let values = &mut plan.gather.values;
        column.prepare(values);
        values.assume(if is_le(column) { unit_of_bounds(&column.numbers) } else { Unit::Ms });
        values.source.column = Some(column.heading.clone()).filter(|heading| !heading.is_empty());
        // Under more and more requests, each latency may as well be the mean of a test.
        let is_load = rises(&columns[count].numbers);
        let is_vague = Key::of(&plan.heading).is_in(VAGUE_COUNTS);
        let is_doubtful = tally == Tally::Count && is_values && (is_vague || is_load);
        if is_doubtful && (is_load || !rises(&column.numbers)) && options.layout.is_none() {
            return None;
        }
        if is_doubtful || (options.layout.is_some() && Tally::of(&plan.heading).is_none()) {
            let chosen = if class < count { Arrangement::ValueCount } else { Arrangement::CountValue };
            values.note(Note::AmbiguousLayout { chosen, others: vec![Arrangement::List] });
        }
        Some(plan)
    }

    /// Whether no other column shows that each row sums up a time, an endpoint or a test.
    fn explains(&self, columns: &[Column]) -> bool {
        columns.iter().enumerate().all(|(at, column)| {
            let cells = column.cells();
            let repeats = || cells.iter().enumerate().any(|(index, cell)| cells[..index].contains(cell));
            [Some(self.class), Some(self.count), self.upper].contains(&Some(at))
                || self.outcomes.columns().any(|status| status == at)
                || Tally::of(&column.heading).is_some()
                || match column.content {
                    Content::Nothing => true,
                    Content::Key => !column.has_times && column.rank() == Some(0) && is_numbering(&column.heading),
                    Content::Text => {
                        !column.has_times
                            && (repeats() || !column.cells().iter().any(|text| Name::of(text).has_words()))
                    }
                    Content::Numbers | Content::Codes => false,
                }
        })
    }

    /// A unit in a title gives way to one in the heading.
    pub fn take_title(&mut self, line: u32, title: &str) {
        let values = &mut self.gather.values;
        values.skip_title(line, title.trim_end_matches([',', ';']));
        values.take_unit_from(title);
        values.take_unit_from(title.split(':').next().unwrap_or_default());
        values.take_unit_from(&values.source.column.clone().unwrap_or_default());
        let is_running = |word| Tally::of(word) == Some(Tally::Running);
        self.gather.is_running |= self.heading.is_empty() && title.split(' ').any(is_running);
    }

    pub fn has_count(&self, cells: &[String]) -> bool {
        cells.get(self.count).is_some_and(|text| read_number(text.trim_end_matches(['%', '٪']), false).is_ok())
    }

    /// A number too many, such as the decimals after a comma that also parts the cells, may have moved the count.
    pub fn fits(&self, cells: &[String]) -> bool {
        let is_caption = cells.first().is_some_and(|first| Name::of(first).has(SOURCES));
        is_footer(cells) || is_caption || cells.iter().skip(self.width).all(|cell| count_in(cell).is_none())
    }

    /// Takes a row. `whole` is the row as it was written.
    pub fn row(&mut self, cells: &[String], whole: &str, line: u32) -> Result<(), Refusal> {
        let cell = |at: usize| cells.get(at).map_or("", |text| text.as_str());
        let (text, count_text, gather) = (cell(self.class), cell(self.count), &mut self.gather);
        let count = count_in(count_text);
        // Between spaces, an empty cell leaves no trace.
        let is_shifted = cells.len() < self.width && gather.total() > 0;
        if cells.iter().all(String::is_empty) || (!self.heading.is_empty() && count_text == self.heading) {
            return Ok(());
        } else if (text.is_empty() && count == Some(gather.total()))
            || (is_shifted && count_in(text) == Some(gather.total()))
        {
            // A total with no name.
            return Ok(());
        } else if Name::of(text).has(SOURCES) {
            gather.values.skip(whole);
            return Ok(());
        } else if has_digits(whole) && is_footer(cells) {
            // A total that agrees with the rows says nothing new.
            if count != Some(gather.total()) {
                gather.values.skip_summary(line, whole);
            }
            return Ok(());
        } else if !has_digits(whole) && !Key::of(text).is_in(words::TIMEOUT) && Class::of(text).is_none() {
            // A row of units, or a remark.
            gather.values.skip(whole);
            gather.values.take_unit_from(text);
            return Ok(());
        }
        let Some(count) = count.or(words::is_missing(count_text).then_some(0)) else {
            let is_share = read_number(count_text.trim_end_matches(['%', '٪']), false).is_ok() && gather.total() == 0;
            let code = if is_share { RefusalCode::NeedsCounts } else { RefusalCode::BadCount };
            return gather.values.bad(code, line, if count_text.is_empty() { whole } else { count_text });
        };
        if let Some(at) = self.labels {
            gather.values.label = label_id(&mut gather.values.requests.labels, cell(at).as_bytes());
        }
        let is_open = |edge: &str| edge.is_empty() || words::is_missing(edge) || Class::of(edge) == Some(Class::Rest);
        match self.upper.map(cell) {
            Some(high) if is_open(high) => gather.add_class(Class::Above(text), count, line),
            Some(high) if is_open(text) => gather.add_class(Class::Below(high), count, line),
            Some(high) => gather.add_class(Class::Between(text, high), count, line),
            None => gather.add(text, count, self.outcomes.of(|at| cell(at).as_bytes()), line),
        }
    }

    pub fn finish(mut self) -> Result<Run, Refusal> {
        self.outcomes.describe(&mut self.gather.values.source);
        self.gather.finish()
    }
}

fn is_numbering(heading: &str) -> bool {
    Name::of(heading).all(|key| key.is_in(words::ORDINAL) || key.is_in("i id index indice"))
}

pub fn is_footer(cells: &[String]) -> bool {
    let mut words = cells.iter().filter(|cell| !cell.is_empty() && count_in(cell).is_none());
    words.next().is_some_and(|cell| Name::of(cell).is_summary() || cell.starts_with(['Σ', '∑']))
}

/// The columns of a table whose first `rows` are at hand.
pub fn columns_of(headings: &[String], rows: &[Vec<String>]) -> Vec<Column> {
    let column = |(at, heading): (usize, &String)| {
        let body = rows.iter().filter(|row| !is_footer(row)).take(200);
        let cells: Vec<_> =
            body.filter_map(|row| row.get(at)).map(String::as_str).filter(|text| !text.is_empty()).collect();
        Column::of(heading.clone(), false, &cells)
    };
    headings.iter().enumerate().map(column).collect()
}

/// Prometheus asks for seconds, but bounds that run from 1 into the hundreds are those of a library that counts ms.
pub fn unit_of_bounds(bounds: &[f64]) -> Unit {
    let is_large =
        bounds.iter().all(|&bound| bound == 0.0 || bound >= 0.5) && bounds.iter().any(|&bound| bound >= 250.0);
    if is_large { Unit::Ms } else { Unit::S }
}
