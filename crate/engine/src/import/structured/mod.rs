//! JSON and XML, read as streams. The formats are described in `docs/formats.md`.

mod feed;
mod field;
mod jmeter_xml;
mod log;
mod plain;
mod records;
mod statistics;
mod strict;
mod summaries;
mod walk;

use super::ReadOptions;
use super::names::Name;
use super::reader::{Head, Reader};
use crate::refusal::{Refusal, RefusalCode};
use crate::run::Run;
use plain::Plain;
pub use strict::check_json;
pub use walk::decoded;
use walk::{Kind, Leaf, Visitor, Walk, is_prose};

/// Deeper nesting is refused.
const DEEPEST: usize = 200;
/// How many titles or log lines may stand above the data.
const MOST_TITLES: usize = 40;

type Recognised = Result<Option<Box<dyn Reader>>, Refusal>;

/// Quotes nothing, since the line may hold a cookie or a token.
fn damaged(line: u32) -> Refusal {
    Refusal::from(RefusalCode::Damaged).at_line(line)
}

/// One format in JSON.
trait Content: Visitor {
    /// `cut` is the line on which the input stops, if that is inside a document.
    fn finish(self: Box<Self>, cut: Option<u32>) -> Result<Run, Refusal>;
}

struct Json {
    walk: Walk,
    content: Box<dyn Content>,
}

impl Reader for Json {
    fn push(&mut self, chunk: &[u8]) -> Result<(), Refusal> {
        self.walk.push(chunk, &mut *self.content)
    }

    fn finish(mut self: Box<Self>) -> Result<Run, Refusal> {
        let cut = self.walk.finish(&mut *self.content)?;
        self.content.finish(cut)
    }
}

/// The paths in the head of an input, by which its format is known.
#[derive(Default)]
struct Outline {
    /// Each path follows a line end, and one more closes the last.
    paths: String,
    last: Vec<u8>,
    /// A first value so large that it is a time, as in rows of `[time, duration]`, or a text.
    has_row_names: bool,
    has_text: bool,
}

impl Outline {
    /// Whether a path starts with one of `starts`, which spaces separate. `$` stands for the path's end.
    fn has(&self, starts: &str) -> bool {
        starts.split(' ').any(|start| self.paths.contains(&format!("\n{}", start.replace('$', "\n"))))
    }
}

impl Visitor for Outline {
    fn leaf(&mut self, leaf: &Leaf) -> Result<(), Refusal> {
        if leaf.path != self.last && self.paths.len() < 1 << 20 {
            self.paths.extend(["\n", &String::from_utf8_lossy(leaf.path), "\n"]);
            leaf.path.clone_into(&mut self.last);
        }
        self.has_text |= leaf.kind != Kind::Number;
        let is_name = !leaf.text.first().is_some_and(u8::is_ascii_digit);
        self.has_row_names |=
            leaf.path == b"1" && (is_name || leaf.text.iter().take_while(|&&byte| byte != b'.').count() > 9);
        Ok(())
    }
}

pub fn recognise(head: &Head, options: &ReadOptions) -> Recognised {
    find(head, options, false)
}

/// Plain JSON with words around it. The tools that write text are asked first, since it may be a body that they quote.
pub fn recognise_among_text(head: &Head, options: &ReadOptions) -> Recognised {
    find(head, options, true)
}

fn find(head: &Head, options: &ReadOptions, among_text: bool) -> Recognised {
    let lines = head.text.split('\n').flat_map(|line| line.strip_suffix('\r').unwrap_or(line).split('\r'));
    let mut titles = Vec::new();
    for (number, line) in (1..).zip(lines) {
        let line = line.trim_ascii();
        if jmeter_xml::starts_at(line) {
            return Ok(Some(jmeter_xml::open(options)));
        } else if starts_json(line) {
            return recognise_json(head, options, number, &titles, among_text);
        } else if !line.is_empty() {
            titles.push(line);
        }
        if titles.len() > MOST_TITLES {
            break;
        }
    }
    Ok(None)
}

/// `[INFO] starting` and `[12:30:05] starting` do not.
fn starts_json(line: &str) -> bool {
    let is_log = line.split_once(']').is_some_and(|(tag, rest)| !tag.contains(['"', '{']) && !rest.is_empty())
        && is_prose(line.as_bytes());
    line.starts_with('{') || (line.starts_with('[') && !is_log)
}

fn recognise_json(
    head: &Head,
    options: &ReadOptions,
    first_line: u32,
    titles: &[&str],
    among_text: bool,
) -> Recognised {
    let survey = |visitor: &mut dyn Visitor| {
        let mut walk = Walk::new(first_line);
        let pushed = walk.push(head.text.as_bytes(), visitor);
        let ending = pushed.and_then(|()| if head.is_whole { walk.finish(visitor) } else { Ok(None) });
        (walk, ending)
    };
    let mut outline = Outline::default();
    let (walk, ending) = survey(&mut outline);
    let content: Box<dyn Content> = if let Some(content) = records::recognise(&outline, options) {
        content
    } else if let Some(content) = summaries::recognise(&outline) {
        content
    } else if !among_text && (!titles.is_empty() || walk.has_prose || (ending.is_err() && walk.is_between_documents()))
    {
        return Ok(None);
    } else {
        let is_summary = outline.paths.split('\n').any(statistics::is_statistic);
        let is_foreign = is_foreign(&outline, &walk, &ending, titles);
        if is_summary && is_foreign && !outline.paths.contains("[]\n") && ending.is_err() {
            return Err(RefusalCode::UnknownSummary.into());
        }
        // Short rows of numbers, and one object of labelled numbers, are a list that someone typed.
        let is_labelled = walk.records == 1 && !outline.paths.contains(['.', '[']) && !outline.has_text;
        let is_list =
            if walk.has_keys { is_labelled && !is_summary } else { outline.has("1$") && !outline.has_row_names };
        let is_typed = is_list && head.is_whole && ending == Ok(None) && options.column.is_none();
        if is_typed || (is_foreign && (!is_summary || ending.is_err())) {
            return Ok(None);
        }
        Box::new(Plain::new(options, titles))
    };
    Ok(Some(Box::new(Json { walk: Walk::new(first_line), content })))
}

/// Whether what looked like JSON is code, or a small part of some other text.
fn is_foreign(outline: &Outline, walk: &Walk, ending: &Result<Option<u32>, Refusal>, titles: &[&str]) -> bool {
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
