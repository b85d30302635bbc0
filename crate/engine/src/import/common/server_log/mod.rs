//! A line of a server's or an application's log: its words, and the request that they tell of.

pub mod candidate;
mod parts;
pub mod record;

use super::reader::{Head, LONGEST_RECORD};
use record::Record;

/// Whether most of the first lines each tell of a request and its status, as no report's do.
pub fn starts_with_requests(head: &Head) -> bool {
    let lines = || head.lines.iter().filter(|line| !line.trim().is_empty() && line.len() < LONGEST_RECORD).take(24);
    let is_answered = |line: &&&str| {
        let record = Record::of(line.as_bytes());
        !record.status.is_empty() && !record.method.is_empty()
    };
    2 * lines().filter(is_answered).count() > lines().count()
}
