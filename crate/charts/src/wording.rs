//! The reader's words and notation. The words come from the page's catalogues.

use latency_engine::notation::Notation;
use latency_engine::stats::{Method, Percent, Samples};
use serde::Serialize;

/// Stands where a figure is missing.
pub const NO_FIGURE: &str = "–";

/// Everything a chart can say. A comment lists the `{blanks}` that a text may hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Word {
    Latency,
    Requests,
    /// `{value}`
    Millis,
    Statistic,
    Method,
    Mean,
    Median,
    Max,
    /// `{percentile}`
    Target,
    Inclusive,
    Exclusive,
    NearestRank,
    OutsideData,
    /// `{from}`, `{to}`
    Range,
    Users,
    Throughput,
    PoolInUse,
    Queued,
    /// `{users}`, `{value}`, `{max}`
    SweepSummary,
    WaitingUsers,
    SteadyArrivals,
    StallSummary,
    Elapsed,
    /// `{from}`, `{to}`
    Stretch,
    ErrorRate,
    /// `{value}`
    ErrorTarget,
    SomeOutsideData,
    /// `{step}`, `{min}`, `{max}`, `{from}`, `{to}`
    OverTimeSummary,
    /// `{step}`, `{max}`, `{from}`, `{to}`
    ErrorsSummary,
    NoErrors,
    /// `{to}`, `{max}`
    SeriesSummary,
    NothingYet,
    PerSecond,
    CumulativeP95,
    BiggestJump,
    TimesPrevious,
    InterquartileRange,
    Whiskers,
    Outliers,
    /// `{from}`, `{to}`
    Between,
    /// `{reach}`
    WhiskerRule,
    /// `{from}`
    AxisCut,
    /// `{mean}`, `{median}`, `{p95}`, `{min}`, `{max}`
    MeanSummary,
    /// `{method}`, `{q1}`, `{median}`, `{q3}`, `{range}`, `{whiskers}`
    QuartilesSummary,
    /// `{count}`, `{total}`, `{max}`
    OutliersSummary,
    NoOutliers,
    /// `{p50}`, `{max}`, `{from}`, `{to}`
    TailSummary,
    /// `{p50}`
    FlatTailSummary,
    /// `{figures}`
    PrintedSummary,
    Percentile,
    Interval,
    CurveBand,
    /// `{p50}`, `{max}`
    CurveSummary,
    CurvesSummary,
    /// Those that start with `Share` are for the cumulative curve only, and the page downloads them apart.
    ShareAxis,
    ShareTime,
    ShareOfAll,
    /// `{value}`
    SharePercent,
    /// `{share}`, `{target}`
    ShareWithin,
    /// `{share}`, `{target}`, `{count}`, `{total}`
    ShareSummary,
    /// `{share}`, `{value}`, `{percentile}`
    ShareReached,
    /// `{share}`, `{value}`, `{percentile}`
    ShareReachedBy,
    /// `{share}`
    ShareUnreached,
    /// `{share}`
    ShareUnknown,
    /// `{share}`, `{losses}`
    ShareLost,
    /// `{count}`
    ShareTimeouts,
    /// `{count}`
    ShareFailures,
    ShareOfBuckets,
    ShareOfSummary,
    /// This and the rest are for histograms only. The page tells them by their first word, and downloads them apart.
    BucketHeading,
    BucketBounds,
    /// `{from}`, `{to}`
    BucketRange,
    /// `{from}`
    BucketOpen,
    BucketBands,
    BucketAreas,
    BucketArrow,
    /// `{figures}`
    BucketSummary,
}

#[derive(Clone, Copy)]
pub struct Wording<'a> {
    pub notation: Notation,
    pub is_rtl: bool,
    pub words: &'a dyn Fn(Word) -> String,
}

impl Wording<'_> {
    pub fn word(self, word: Word) -> String {
        (self.words)(word)
    }

    pub fn fill(self, word: Word, blanks: &[(&str, &str)]) -> String {
        let template = self.word(word);
        let mut parts = template.split(['{', '}']);
        let mut text = String::new();
        while let Some(literal) = parts.next() {
            text += literal;
            let name = parts.next();
            text += blanks.iter().find(|blank| Some(blank.0) == name).map_or("", |blank| blank.1);
        }
        text
    }

    pub fn method(self, method: Method) -> String {
        self.word(match method {
            Method::Inclusive => Word::Inclusive,
            Method::Exclusive => Word::Exclusive,
            Method::NearestRank => Word::NearestRank,
        })
    }

    /// "p99.9" or "p99,9". The name is a symbol, so it keeps Western digits.
    pub fn percentile(self, p: Percent) -> String {
        let notation = if self.notation.decimal == ',' { self.notation } else { Notation::PLAIN };
        left_to_right(&format!("p{}", notation.number(p.get())))
    }

    pub fn figure(self, value: f64) -> String {
        left_to_right(&self.notation.figure(value))
    }

    /// A figure, starred if it lies outside the data. [`Wording::footnote`] explains the star.
    pub fn starred(self, value: f64, samples: Samples) -> String {
        left_to_right(&(self.notation.figure(value) + if samples.is_outside(value) { "*" } else { "" }))
    }

    pub fn footnote(self, values: &[f64], samples: Samples) -> Option<String> {
        values.iter().any(|&value| samples.is_outside(value)).then(|| format!("* {}", self.word(Word::OutsideData)))
    }

    pub fn number(self, value: f64) -> String {
        left_to_right(&self.notation.number(value))
    }

    /// A bucket's edge as it was given, short of decimals that only arithmetic could have made.
    pub fn edge(self, value: f64) -> String {
        if value < 1.0 { self.number(value) } else { left_to_right(&self.notation.rounded(value, 0, 3)) }
    }

    /// A name in Latin letters, isolated where the text around it runs the other way.
    pub fn latin(self, name: &str) -> String {
        if self.is_rtl { left_to_right(name) } else { name.to_owned() }
    }

    /// One of them, if they read the same.
    pub fn between(self, from: String, to: String) -> String {
        if from == to { from } else { self.fill(Word::Between, &[("from", &from), ("to", &to)]) }
    }

    pub fn millis(self, figure: &str) -> String {
        self.fill(Word::Millis, &[("value", figure)])
    }
}

/// Keeps a sign on its side of a number inside Arabic text.
pub fn left_to_right(text: &str) -> String {
    format!("\u{2066}{text}\u{2069}")
}
