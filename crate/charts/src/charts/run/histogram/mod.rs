//! The charts of a run that has only buckets. Each estimate is drawn with the bucket that holds it.
//!
//! [`ChartId::figure`] never comes here, so that a page can draw its first chart without this code.

mod bars;
mod curve;
mod estimate;
mod signature;

use super::{ChartId, Figure, Subject};
use crate::wording::Wording;

impl ChartId {
    /// For a subject with a histogram among its runs. `None` when the buckets have nothing that this chart can show.
    pub fn figure_of_buckets(self, subject: Subject, wording: Wording) -> Option<Figure> {
        match self {
            Self::MeanVsP95 => bars::with_mean_and_p95(subject.run.histogram()?, subject, wording),
            Self::Quartiles => bars::with_quartiles(subject.run.histogram()?, subject.scale, wording),
            Self::TailSignature => signature::figure(subject.run.histogram()?, subject, wording),
            Self::TailCurve => curve::figure(subject, wording),
            Self::CumulativeCurve | Self::PercentilesOverTime | Self::ErrorsOverTime => None,
        }
    }
}
