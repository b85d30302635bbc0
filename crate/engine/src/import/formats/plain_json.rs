//! JSON in no tool's format. Its fields are taken as a table's columns, and the durations chosen among them likewise.

use crate::import::ReadOptions;
use crate::import::common::json::Content;
use crate::import::common::json::field::{Durations, Field, Role, Sample};
use crate::import::common::json::statistics::is_statistic;
use crate::import::common::json::walk::{Leaf, Visitor, is_prose};
use crate::import::common::json::{Survey, damaged};
use crate::import::common::reader::Recognised;
use crate::import::common::status::Spelling;
use crate::import::common::table::columns::{self, Column, Content as Cells};
use crate::import::common::values::Values;
use crate::note::Note;
use crate::refusal::{Refusal, RefusalCode};
use crate::run::{Format, LabelId, Millis, Outcome, Request, Requests, Run};
use crate::text::bytes::is_same;
use crate::text::names::Name;
use crate::text::numeral::Scale;
use crate::text::words::Key;
use crate::text::{float, words};
use crate::unit::Unit;

/// A field is judged by this many values.
const SAMPLES: usize = 200;
/// Further fields are ignored. As many again may be arrays.
const MOST_FIELDS: usize = 256;
/// The field of `curl -w '%{json}'` that holds the whole request, in seconds.
const CURL_TOTAL: &str = "time_total";

pub fn recognise(survey: &Survey, options: &ReadOptions) -> Recognised {
    let Survey { walk, ending, titles, .. } = survey;
    let is_among_text = !titles.is_empty() || walk.has_prose || (ending.is_err() && walk.is_between_documents());
    if is_among_text { Ok(None) } else { recognise_among_text(survey, options) }
}

/// With words around it, it may be a body that a tool quotes, so the tools that write text are asked first.
pub fn recognise_among_text(survey: &Survey, options: &ReadOptions) -> Recognised {
    let Survey { outline, walk, ending, titles, .. } = survey;
    let is_summary = outline.paths.split('\n').any(is_statistic);
    let is_foreign = is_foreign(survey);
    if is_summary && is_foreign && !outline.paths.contains("[]\n") && ending.is_err() {
        return Err(RefusalCode::UnknownSummary.into());
    }
    // Short rows of numbers, and one object of labelled numbers, are a list that someone typed.
    let is_labelled = walk.records == 1 && !outline.paths.contains(['.', '[']) && !outline.has_text;
    let is_list = if walk.has_keys { is_labelled && !is_summary } else { outline.has("1$") && !outline.has_row_names };
    let is_typed = is_list && survey.is_whole && *ending == Ok(None) && options.column.is_none();
    let is_text = is_typed || (is_foreign && (!is_summary || ending.is_err()));
    Ok((!is_text).then(|| survey.reader(Box::new(Plain::new(options, titles)))))
}

/// Whether what looked like JSON is code, or a small part of some other text.
fn is_foreign(Survey { outline, walk, ending, titles, .. }: &Survey) -> bool {
    let is_broken = ending.as_ref().is_err_and(|refusal| refusal.code == RefusalCode::Damaged);
    if !walk.has_keys || (outline.paths.is_empty() && !titles.is_empty()) {
        return is_broken || titles.iter().any(|title| title.bytes().any(|byte| byte.is_ascii_digit()));
    }
    let mut paths = outline.paths.split('\n').filter(|path| !path.is_empty());
    let names_duration = paths.clone().any(|path| Name::of(path).duration_rank() > 0);
    // The list reader would mix up the fields of objects that have several.
    let has_one_field = paths.next().is_none_or(|first| paths.all(|path| path == first));
    let is_stranded = is_broken && walk.is_between_documents();
    let is_among_text = walk.has_prose || is_stranded || !titles.iter().all(|title| is_prose(title.as_bytes()));
    (is_broken && has_one_field && (is_stranded || walk.met_code())) || (is_among_text && !names_duration)
}

struct Plain {
    options: ReadOptions,
    titles: Vec<String>,
    fields: Vec<Field>,
    /// The field of the last value. The next is nearly always the same or the one after.
    last: usize,
    /// The best rank so far. Durations are kept only for the fields that have it.
    best: Option<u8>,
    /// How many outermost objects have ended.
    documents: u32,
}

impl Visitor for Plain {
    fn leaf(&mut self, leaf: &Leaf) -> Result<(), Refusal> {
        let Some(index) = self.index_of(leaf.path) else { return Ok(()) };
        let field = &mut self.fields.as_mut_slice()[index];
        let row = if field.is_array() { field.count } else { leaf.record };
        field.count = field.count.saturating_add(1);
        if field.column.is_some() {
            let is_used = field.role.is_some() || field.durations.is_some();
            return if is_used { Ok(field.keep(leaf, row)?) } else { Ok(()) };
        }
        let text = String::from_utf8_lossy(leaf.text).into_owned();
        field.samples.push(Sample { kind: leaf.kind, text, line: leaf.line, row });
        if field.samples.len() == SAMPLES { self.settle(index) } else { Ok(()) }
    }

    fn end_object(&mut self, path: &[u8]) -> Result<(), Refusal> {
        self.documents = self.documents.saturating_add(path.is_empty().into());
        Ok(())
    }
}

impl Plain {
    fn new(options: &ReadOptions, titles: &[&str]) -> Self {
        let titles = titles.iter().map(|&title| title.into()).collect();
        Self { options: options.clone(), titles, fields: Vec::new(), last: 0, best: None, documents: 0 }
    }

    #[inline(always)]
    fn index_of(&mut self, path: &[u8]) -> Option<usize> {
        let (fields, mut index, mut tried) = (self.fields.as_slice(), self.last, 0);
        while tried < fields.len() && !is_same(fields[index].path.as_bytes(), path) {
            (index, tried) = (if index + 1 < fields.len() { index + 1 } else { 0 }, tried + 1);
        }
        if tried == fields.len() {
            let room = if path.ends_with(b"[]") { 2 * MOST_FIELDS } else { MOST_FIELDS };
            let path = str::from_utf8(path).ok().filter(|_| tried < room)?;
            self.fields.push(Field::new(path.into()));
            index = tried;
        }
        self.last = index;
        Some(index)
    }

    /// Decides what to keep of a field, and keeps that of its samples.
    fn settle(&mut self, index: usize) -> Result<(), Refusal> {
        let field = &self.fields[index];
        let column = field.judge();
        let rank = column.rank();
        let is_wanted = match self.options.column.as_deref().map(str::trim) {
            Some(asked) => {
                asked.eq_ignore_ascii_case(&column.heading) || asked.bytes().all(|byte| byte.is_ascii_digit())
            }
            None => rank >= self.best || field.path == CURL_TOTAL || field.path.is_empty(),
        };
        let durations = is_wanted.then(|| Box::new(Durations::new(self.values_for(field, &column), &column)));
        let role = field.role_of(&column);
        if self.options.column.is_none()
            && rank > self.best
            && field.samples.len() == SAMPLES
            && !is_statistic(&field.path)
        {
            self.best = rank;
            self.fields.iter_mut().filter(|field| field.path != CURL_TOTAL).for_each(|field| field.durations = None);
        }
        let field = &mut self.fields[index];
        (field.column, field.durations, field.role) = (Some(column), durations, role);
        for Sample { kind, text, line, row } in std::mem::take(&mut field.samples) {
            field.keep(&Leaf { path: b"", kind, text: text.as_bytes(), line, record: row }, row)?;
        }
        Ok(())
    }

    fn values_for(&self, field: &Field, column: &Column) -> Values {
        let mut values = Values::new(Format::Json, &self.options);
        values.restate((field.path == CURL_TOTAL).then_some(Scale::of(Unit::S)));
        for title in &self.titles {
            values.skip(title);
            values.take_unit_from(title);
        }
        // An array that stands alone is a plain list.
        if !field.path.is_empty() {
            column.prepare(&mut values);
            values.assume(Unit::Ms);
        }
        field.path.split(['.', '[', ']']).for_each(|key| values.take_unit_from(key));
        values
    }

    /// The field that holds the durations, its name, and the names of all that could.
    fn choose(&mut self) -> Result<(usize, String, Vec<String>), Refusal> {
        let is_numeric = |field: &Field| field.column.as_ref().is_some_and(|column| column.content != Cells::Text);
        let statistics: Vec<&Field> =
            self.fields.iter().filter(|field| is_numeric(field) && is_statistic(&field.path)).collect();
        // What one document says once, beside its arrays, describes the run.
        let has_rows = self.documents <= 1 && self.fields.iter().any(|field| field.path.contains("[]"));
        let is_samples = |field: &Field| {
            let name = Name::of(field.key());
            let is_named = name.duration_rank() > 0 || name.has("samples values data muestras valores");
            let is_summed_up = statistics.iter().any(|other| other.is_beside(field) || !is_named);
            !is_statistic(&field.path) && (!is_summed_up || self.options.column.is_some())
        };
        let is_repeated = |field: &Field| !has_rows || field.path.contains("[]");
        let places: Vec<usize> = (0..self.fields.len())
            .filter(|&at| is_repeated(&self.fields[at]) && is_samples(&self.fields[at]))
            .collect();
        let is_summary = !statistics.is_empty();
        let columns: Vec<Column> = places.iter().filter_map(|&at| self.fields[at].column.take()).collect();
        let curl = columns.iter().any(|column| column.heading == CURL_TOTAL).then_some(CURL_TOTAL);
        let (index, choices) = match columns::choose(&columns, self.options.column.as_deref().or(curl)) {
            // An array that stands alone is the durations, whatever they look like.
            _ if matches!(&self.fields[..], [only] if only.is_array())
                && places.len() == 1
                && self.options.column.is_none() =>
            {
                (0, Vec::new())
            }
            Err(refusal) if is_summary && refusal.choices.as_ref().is_none_or(Vec::is_empty) => {
                return Err(RefusalCode::UnknownSummary.into());
            }
            // The other fields may hold a token or a body.
            Err(refusal) if refusal.preview.is_some() => {
                let offered: Vec<Column> = columns.iter().filter(|column| column.rank().is_some()).cloned().collect();
                return Err(refusal.showing(columns::preview(&offered)));
            }
            chosen => chosen?,
        };
        Ok((places[index], columns::name(&columns, index), choices))
    }
}

impl Content for Plain {
    fn finish(mut self: Box<Self>, cut: Option<u32>) -> Result<Run, Refusal> {
        if self.fields.is_empty() && cut.is_none() && self.documents == 0 {
            return Values::new(Format::Json, &self.options).finish();
        }
        for index in 0..self.fields.len() {
            if self.fields[index].column.is_none() {
                self.settle(index)?;
            }
        }
        let (index, name, choices) = self.choose().map_err(|refusal| match cut {
            Some(line) if refusal.code == RefusalCode::NoNumbers => damaged(line),
            _ => refusal,
        })?;
        let is_beside_statistic = |other: &Field| is_statistic(&other.path) && other.is_beside(&self.fields[index]);
        let is_summarised = self.fields.iter().any(is_beside_statistic) && !self.fields[index].is_array();
        let mut chosen = self.fields.remove(index);
        let Some(durations) = chosen.durations.take() else {
            return Err(Refusal::from(RefusalCode::ChooseColumn).offering(choices));
        };
        let Durations { mut values, rows, refusal, .. } = *durations;
        refusal.map_or(Ok(()), Err)?;
        values.source.notes.extend(cut.map(|line| Note::CutShort { line }));
        if chosen.path.is_empty() {
            return values.finish();
        }
        values.source.notes.extend(
            (is_summarised && self.options.column.is_some()).then(|| Note::AlreadySummarised { column: name.clone() }),
        );
        (values.source.column, values.source.columns) = (Some(name), choices);
        let is_unit_open = self.options.unit.is_none() && values.restate(None).is_none();
        let beside = self.fields.iter().filter(|field| field.is_beside(&chosen));
        let row_count = beside.fold(chosen.count, |most, field| most.max(field.count));
        self.fields.retain(|field| match field.role {
            Some(Role::Unit) => is_unit_open && (field.count == 1 || field.is_beside(&chosen)),
            _ => field.role.is_some() && field.is_beside(&chosen),
        });
        join(&values.finish()?, &rows, row_count as usize, self.fields)
    }
}

/// Gives each of the `durations`, whose rows are `rows`, what the other `fields` say of its row.
fn join(durations: &Run, rows: &[u32], row_count: usize, mut fields: Vec<Field>) -> Result<Run, Refusal> {
    let (mut requests, mut source) = (Requests::default(), durations.source().clone());
    // As in a table, a field named for success overrules a status.
    let is_flag =
        |field: &Field| matches!(field.role, Some(Role::Status(_))) && Name::of(field.key()).has(words::SUCCEEDED);
    let is_status =
        |field: &Field| matches!(&field.role, Some(Role::Status(status)) if status.spelling == Spelling::Status);
    if fields.iter().any(is_flag) {
        fields.retain(|field| is_flag(field) || !is_status(field));
    }
    // Beside a path, a `name` is more likely a logger's or a person's.
    let is_label = |field: &Field| matches!(field.role, Some(Role::Label(_)));
    let is_name = |field: &Field| is_label(field) && Key::of(field.key()).is_in("name nombre اسم");
    if fields.iter().any(|field| is_label(field) && !is_name(field)) {
        fields.retain(|field| !is_name(field));
    }
    let is_outcome = |field: &Field| matches!(field.role, Some(Role::Status(_)));
    source.has_outcomes = fields.iter().any(is_outcome);
    let is_unclear = |field: &Field| matches!(&field.role, Some(Role::Status(status)) if status.is_unclear);
    source.notes.extend(fields.iter().any(is_unclear).then_some(Note::OutcomesUnknown));
    let timed = durations.requests();
    let (rows, mut taken, mut next_row) = (&rows[..rows.len().min(timed.len())], 0, 0);
    loop {
        let mut earliest = rows.get(taken).copied();
        // A request that failed counts even if it has no duration.
        for field in &mut fields {
            if let Some(Role::Status(_)) = field.role
                && let Some(failed) = field.series.row_from(next_row)
                && failed <= earliest.unwrap_or(failed)
            {
                earliest = Some(failed);
            }
        }
        let Some(row) = earliest else { break };
        let mut request = Request { duration: None, outcome: Outcome::Ok, start: None, label: LabelId::NONE };
        if taken < rows.len() && rows[taken] == row {
            (request, taken) = (timed.get(taken), taken + 1);
        }
        for field in &mut fields {
            let is_shared = field.count == 1 && matches!(field.role, Some(Role::Unit));
            let Some(number) = (if is_shared { field.series.first() } else { field.series.at(row) }) else { continue };
            match &field.role {
                Some(Role::Start(_)) => request.start = request.start.or(Some(number)),
                Some(Role::Label(labels)) if request.label == LabelId::NONE => {
                    request.label =
                        requests.labels.id_of(labels.name(LabelId(number as u32)).unwrap_or_default().as_bytes());
                }
                Some(Role::Unit) if durations.source().unit.is_some() => {
                    let scale = Scale { shift: (number as i32 >> 8) as i8, times: number as i32 as u8 };
                    request.duration = request.duration.map(|bare| rescaled(bare, scale)).transpose()?;
                    source.unit = scale.unit();
                    source.notes.retain(|note| !matches!(note, Note::LooksLikeSeconds | Note::UnitAssumed { .. }));
                }
                Some(Role::Status(_)) if request.outcome != Outcome::Timeout => {
                    request.outcome =
                        if number as u8 == Outcome::Failed as u8 { Outcome::Failed } else { Outcome::Timeout };
                }
                _ => {}
            }
        }
        requests.record(request)?;
        let Some(next) = row.checked_add(1) else { break };
        next_row = next;
    }
    if let Some(Role::Start(clock)) =
        fields.into_iter().filter_map(|field| field.role).find(|role| matches!(role, Role::Start(_)))
    {
        source.notes.extend(clock.finish(&mut requests));
    }
    if requests.is_empty() && source.rejected == 0 {
        return Err(RefusalCode::NoNumbers.into());
    }
    let count = row_count.saturating_sub(requests.len() + source.rejected);
    source.notes.extend((count > 0).then_some(Note::EmptyCells { count }));
    Ok(Run::new(requests, source))
}

/// Moves the decimal exponent, so that 0.021 s is exactly 21 ms.
fn rescaled(bare: Millis, scale: Scale) -> Result<Millis, RefusalCode> {
    if scale == Scale::of(Unit::Ms) {
        return Ok(bare);
    }
    let ms = float(format!("{}e{}", bare.get(), scale.shift)).ok_or(RefusalCode::NotANumber)?;
    Millis::new(ms * f64::from(scale.times))
}
