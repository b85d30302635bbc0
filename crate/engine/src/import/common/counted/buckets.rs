//! Turns classes and bins, however they give their edges, into buckets.

use crate::refusal::{Refusal, RefusalCode};
use crate::run::{Bucket, Millis, Population, Run};

/// What a lone number beside a count stands for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Lone {
    Value,
    /// The upper edge of a bin. If the first is 0, they are all lower edges.
    Edge,
    UpperEdge,
    LowerEdge,
    /// The middle of a class.
    Mark,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shape {
    Lone,
    Between,
    Below,
    Above,
    From,
    Rest,
}

/// A row of counted data. Its value or its edges are kept apart, as requests.
pub struct Entry {
    pub shape: Shape,
    pub count: u64,
    pub line: u32,
}

/// An edge that a class leaves unsaid is its neighbour's.
struct Partial {
    low: Option<f64>,
    high: Option<f64>,
    shape: Shape,
    count: u64,
}

pub fn buckets(read: &Run, entries: &[Entry], lone: Lone) -> Result<Vec<Bucket>, Refusal> {
    let mut edges = read.requests().iter().map(|request| request.duration.map(Millis::get));
    let starts_at_zero = read.requests().iter().next().and_then(|first| first.duration).map(Millis::get) == Some(0.0);
    let half_width = if lone == Lone::Mark { half_width(read)? } else { 0.0 };
    let mut classes = Vec::new();
    for &Entry { shape, count, line } in entries {
        let mut edge = || edges.next().flatten().ok_or(Refusal::from(RefusalCode::BadClasses).at_line(line));
        // A spreadsheet's bins end in "More", even where the first is 0.
        let is_lower = lone == Lone::LowerEdge
            || (lone == Lone::Edge && starts_at_zero && entries.last().is_some_and(|last| last.shape != Shape::Rest));
        let shape = match (shape, lone) {
            (Shape::Lone, _) if is_lower => Shape::From,
            (Shape::Lone, Lone::Edge | Lone::UpperEdge) => Shape::Below,
            _ => shape,
        };
        let (low, high) = match shape {
            Shape::Lone => edge().map(|middle| (Some((middle - half_width).max(0.0)), Some(middle + half_width)))?,
            // Arabic is often typed with the edges the other way round.
            Shape::Between => {
                edge().and_then(|one| edge().map(|other| (Some(one.min(other)), Some(one.max(other)))))?
            }
            Shape::Below => (None, Some(edge()?)),
            Shape::Above | Shape::From => (Some(edge()?), None),
            Shape::Rest => (None, None),
        };
        classes.push(Partial { low, high, shape, count });
    }
    let place = |class: &Partial| class.low.or(class.high).unwrap_or(f64::INFINITY);
    if classes.first().zip(classes.last()).is_some_and(|(first, last)| place(first) > place(last)) {
        classes.reverse();
    }
    let mut buckets: Vec<Bucket> = Vec::new();
    for (index, class) in classes.iter().enumerate() {
        let before = buckets.last();
        let low = class.low.or(before.and_then(|before| before.high)).unwrap_or(0.0);
        // The last of `10-`, `20-`, `30-` is as wide as the one before it.
        let next = || classes.get(index + 1).map_or(before.map(|before| 2.0 * low - before.low), |next| next.low);
        let high = if class.shape == Shape::From { next() } else { class.high };
        buckets.push(Bucket { low, high, count: class.count });
    }
    Ok(buckets)
}

/// Marks give their classes only if they are evenly spaced.
fn half_width(marks: &Run) -> Result<f64, Refusal> {
    let marks = marks.requests().column(Population::Ok).to_vec();
    let [first, second, ..] = marks[..] else { return Err(RefusalCode::BadClasses.into()) };
    let is_even = marks.windows(2).all(|pair| ((pair[1] - pair[0]) / (second - first) - 1.0).abs() < 1e-9);
    if is_even { Ok((second - first).abs() / 2.0) } else { Err(RefusalCode::BadClasses.into()) }
}
