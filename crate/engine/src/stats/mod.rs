//! Percentiles and what follows from them. `docs/methods.md` gives the maths.

mod below_mean;
mod column;
mod exact;
mod grouped;
mod grouped_mean;
mod grouped_working;
mod histogram;
mod interval;
mod method;
mod method_table;
mod percent;
mod rough_tail;
mod rule;
mod sample_size;
mod samples;
mod select;
mod tail;
mod totals;
mod working;

pub use below_mean::BelowMean;
pub use column::Column;
pub use grouped::{Bounds, GroupedPercentile};
pub use grouped_mean::GroupedMean;
pub use grouped_working::{GroupedWorking, RunningCount};
pub use histogram::Histogram;
pub use interval::Interval;
pub use method::{Method, Position};
pub use method_table::{MethodFigure, MethodRow};
pub use percent::Percent;
pub use rough_tail::RoughTail;
pub use rule::{DASHBOARD_WINDOW, Rule};
pub use sample_size::samples_needed;
pub use samples::{Digest, Samples};
pub use tail::{Jump, Shape, Signature, Speed, Tail, TailPoint, TailRule};
pub use totals::Totals;
pub use working::Working;
