//! Whether a text is JSON, with none of the slips that the readers let pass.

use actson::JsonEvent;

use super::feed::Feed;
use super::walk::{PIECE, parser};
use super::{DEEPEST, damaged};
use crate::refusal::{Refusal, RefusalCode};

/// Accepts whole objects and arrays, one or many. What stands inside a string is not checked.
pub fn check_json(text: &[u8]) -> Result<(), Refusal> {
    let mut parser = parser(Feed::default());
    let mut pieces = text.trim_ascii_end().chunks(PIECE);
    let mut depth = 0;
    loop {
        match parser.next_event() {
            Ok(Some(JsonEvent::StartObject | JsonEvent::StartArray)) if depth == DEEPEST => {
                return Err(RefusalCode::TooDeep.into());
            }
            Ok(Some(JsonEvent::StartObject | JsonEvent::StartArray)) => depth += 1,
            Ok(Some(JsonEvent::EndObject | JsonEvent::EndArray)) => depth -= 1,
            Ok(Some(JsonEvent::NeedMoreInput)) => match pieces.next() {
                Some(piece) => parser.feeder.add(piece),
                None if depth == 0 && matches!(parser.feeder.last, b'}' | b']') => return Ok(()),
                None => break,
            },
            Ok(_) if depth > 0 => {}
            _ => break,
        }
    }
    let feed = &parser.feeder;
    Err(damaged(feed.lines_ended + u32::from(!matches!(feed.last, b'\n' | b'\r'))))
}
