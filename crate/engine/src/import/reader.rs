//! What every format implements, and how one is chosen from the head of the input.

use super::{ReadOptions, list, table, tools};
use crate::refusal::{Refusal, RefusalCode};
use crate::run::Run;

/// The format is chosen from exactly this much, so that the size of the chunks cannot change it.
pub const HEAD_BYTES: usize = 64 * 1024;
const HEAD_LINES: usize = 200;

/// Reads one format. It is given the whole input, head included, without its byte order mark.
pub trait Reader {
    fn push(&mut self, chunk: &[u8]) -> Result<(), Refusal>;
    fn finish(self: Box<Self>) -> Result<Run, Refusal>;
}

/// A reader for the input if it is in this format.
type Recogniser = fn(&Head, &ReadOptions) -> Result<Option<Box<dyn Reader>>, Refusal>;

/// The most particular first. What none of them knows is a list.
const FORMATS: &[Recogniser] = &[
    super::structured::recognise,
    super::summaries::recognise,
    tools::recognise,
    super::structured::recognise_among_text,
    table::recognise,
];

/// The start of an input.
pub struct Head<'a> {
    /// The first whole lines, without their ends.
    pub lines: Vec<&'a str>,
    /// All of it, for a format that may have no lines.
    pub text: &'a str,
    pub is_whole: bool,
}

impl<'a> Head<'a> {
    fn new(text: &'a str, is_whole: bool) -> Self {
        let whole_lines = if is_whole { text } else { &text[..text.rfind(['\n', '\r']).unwrap_or(0)] };
        let lines = whole_lines.split('\n').flat_map(|line| line.strip_suffix('\r').unwrap_or(line).split('\r'));
        Self { lines: lines.take(HEAD_LINES).collect(), text, is_whole }
    }
}

/// Chooses a reader and gives it `bytes`, which are the head or all of a shorter input.
pub fn open(bytes: &[u8], options: &ReadOptions) -> Result<Box<dyn Reader>, Refusal> {
    open_in_chunks(bytes, options, usize::MAX)
}

/// As [`open`], giving the reader at most `size` bytes at a time.
pub fn open_in_chunks(bytes: &[u8], options: &ReadOptions, size: usize) -> Result<Box<dyn Reader>, Refusal> {
    let is_whole = bytes.len() < HEAD_BYTES;
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    // No text holds these control codes, and nearly every binary file does.
    if bytes.iter().any(|&byte| byte < b'\t') {
        return Err(
            if tools::is_binary_gatling(bytes) { RefusalCode::GatlingBinary } else { RefusalCode::NotText }.into()
        );
    }
    let text = String::from_utf8_lossy(bytes);
    let head = Head::new(&text, is_whole);
    let known = FORMATS.iter().find_map(|recognise| recognise(&head, options).transpose()).transpose()?;
    let mut reader = known.unwrap_or_else(|| list::open(&head, options, None));
    bytes.chunks(size).try_for_each(|chunk| reader.push(chunk))?;
    Ok(reader)
}
