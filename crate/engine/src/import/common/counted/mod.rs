//! Counted data: values or classes, each with the number of requests that it stands for.

pub mod bare;
pub mod buckets;
pub mod class;
pub mod gather;
pub mod plan;
pub mod roles;

use crate::refusal::{Refusal, RefusalCode};
use crate::run::{Bucket, Histogram, Run, Source};
use crate::text::cell::{Cell, CellReader};
use crate::text::numeral::{COMMA, Figure, POINT, Scale};
use crate::unit::Unit;

/// A whole number of requests. A mark before three digits groups them, since a count has no fraction.
pub fn count_in(text: &str) -> Option<u64> {
    let mut reader = CellReader::default();
    let Cell::Number(figure) = reader.read(text) else { return None };
    count_of(figure)
}

pub fn count_of(figure: Figure) -> Option<u64> {
    let readings = [POINT, COMMA].map(|convention| figure.ms(convention, Scale::of(Unit::Ms)));
    let count = readings.into_iter().flatten().filter(|count| count.fract() == 0.0).reduce(f64::max)?;
    figure.scale.is_none().then_some(count as u64)
}

/// Whether each of three or more numbers is above the one before it, as in a frequency table.
pub fn rises(numbers: &[f64]) -> bool {
    numbers.len() > 2 && numbers.is_sorted_by(|a, b| a < b)
}

/// A run of `buckets` whose requests can be counted on any platform.
pub fn histogram_run(histogram: Histogram, source: Source) -> Result<Run, Refusal> {
    let total = histogram.buckets.iter().fold(0_u64, |total, bucket| total.saturating_add(bucket.count));
    let is_after = |before: &Bucket, next: &Bucket| before.high.is_some_and(|high| high <= next.low);
    let is_sound = |bucket: &Bucket| bucket.high.is_none_or(|high| bucket.low <= high);
    if total > u32::MAX.into() {
        Err(RefusalCode::TooManyRequests.into())
    } else if !(histogram.buckets.is_sorted_by(is_after) && histogram.buckets.iter().all(is_sound)) {
        Err(RefusalCode::BadClasses.into())
    } else {
        Ok(Run::from_histogram(histogram, source))
    }
}
