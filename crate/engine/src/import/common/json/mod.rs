//! JSON, read as a stream.

pub mod escapes;
mod feed;
pub mod field;
pub mod figures;
mod paths;
pub mod records;
pub mod statistics;
pub mod strict;
pub mod walk;
mod whole;

use super::reader::{Head, Reader};
use crate::refusal::{Refusal, RefusalCode};
use crate::run::Run;
use walk::{Kind, Leaf, Visitor, Walk, is_prose};

/// Deeper nesting is refused.
pub const DEEPEST: usize = 200;

/// Quotes nothing, since the line may hold a cookie or a token.
pub fn damaged(line: u32) -> Refusal {
    Refusal::from(RefusalCode::Damaged).at_line(line)
}

/// One format in JSON.
pub trait Content: Visitor {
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
pub struct Outline {
    /// Each path follows a line end, and one more closes the last.
    pub paths: String,
    last: Vec<u8>,
    /// A first value so large that it is a time, as in rows of `[time, duration]`, or a text.
    pub has_row_names: bool,
    pub has_text: bool,
}

impl Outline {
    /// Whether a path starts with one of `starts`, which spaces separate. `$` stands for the path's end.
    pub fn has(&self, starts: &str) -> bool {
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

/// What a first walk through the head of an input found.
pub struct Survey<'a> {
    pub outline: Outline,
    pub walk: Walk,
    /// The line on which a whole input stops inside a document, or why the walk was given up.
    pub ending: Result<Option<u32>, Refusal>,
    /// The lines above the first document.
    pub titles: Vec<&'a str>,
    pub is_whole: bool,
    text: &'a str,
    first_line: u32,
}

impl<'a> Survey<'a> {
    /// `None` if no document starts near the top.
    pub fn of(head: &Head<'a>) -> Option<Self> {
        let (first_line, titles) = head.opening(starts_json)?;
        let (mut outline, mut walk) = (Outline::default(), Walk::new(first_line));
        let pushed = walk.push(head.text.as_bytes(), &mut outline);
        let ending = pushed.and_then(|()| if head.is_whole { walk.finish(&mut outline) } else { Ok(None) });
        Some(Self { outline, walk, ending, titles, is_whole: head.is_whole, text: head.text, first_line })
    }

    /// Walks through the head again.
    pub fn visit(&self, visitor: &mut dyn Visitor) -> Result<(), Refusal> {
        let mut walk = Walk::new(self.first_line);
        walk.push(self.text.as_bytes(), visitor)?;
        if self.is_whole { walk.finish(visitor).map(drop) } else { Ok(()) }
    }

    pub fn reader(&self, content: Box<dyn Content>) -> Box<dyn Reader> {
        Box::new(Json { walk: Walk::new(self.first_line), content })
    }
}

/// `[INFO] starting` and `[12:30:05] starting` do not.
pub fn starts_json(line: &str) -> bool {
    let is_log = line.split_once(']').is_some_and(|(tag, rest)| !tag.contains(['"', '{']) && !rest.is_empty())
        && is_prose(line.as_bytes());
    line.starts_with('{') || (line.starts_with('[') && !is_log)
}
