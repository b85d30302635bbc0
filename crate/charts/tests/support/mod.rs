//! Charts laid out for made-up readers, with a made-up font.

#[allow(dead_code, reason = "only the snapshots are drawn")]
pub mod svg;

use latency_charts::axis::{Ruler, Scale};
use latency_charts::charts::Figure;
use latency_charts::charts::run::cumulative::{self, Experiment};
use latency_charts::charts::run::{ChartId, Subject, Target};
use latency_charts::scene::{Font, Scene};
use latency_charts::spec::Plot;
use latency_charts::wording::{Word, Wording};
use latency_charts::{Page, layout};
use latency_engine::notation::Notation;
use latency_engine::run::{Bucket, Format, Histogram, Population, Run, Source};
use latency_engine::stats::{Method, Percent};

pub const TEN: [f64; 10] = [8.0, 9.0, 10.0, 10.0, 11.0, 12.0, 12.0, 13.0, 14.0, 250.0];

#[derive(Clone, Copy, Debug, PartialEq)]
#[allow(dead_code, reason = "each test file has its own readers")]
pub enum Reader {
    Terse,
    Spanish,
    Arabic,
    /// Every word is wider than a phone.
    Unbroken,
}

impl Reader {
    fn notation(self) -> Notation {
        match self {
            Self::Spanish => Notation { zero: '0', decimal: ',', group: '.', group_from: 5 },
            Self::Arabic => Notation { zero: '٠', decimal: '٫', group: '٬', group_from: 4 },
            Self::Terse | Self::Unbroken => Notation { group_from: 4, ..Notation::PLAIN },
        }
    }

    pub fn word(self, word: Word) -> String {
        match (self, word) {
            (_, Word::Millis) => "{value} ms".to_owned(),
            (_, Word::Range | Word::Between | Word::BucketRange) => "{from} to {to}".to_owned(),
            (_, Word::BucketOpen) => "{from} or more".to_owned(),
            (Self::Terse, Word::Target) => "{percentile} target".to_owned(),
            (Self::Terse, Word::AxisCut) => "cut at {from}".to_owned(),
            (_, Word::SharePercent) => "{value}%".to_owned(),
            (Self::Terse, Word::ShareWithin) => "{share} within {target}".to_owned(),
            (Self::Terse, Word::ShareLost) => "stops at {share}: {losses}".to_owned(),
            (Self::Terse, Word::ShareTimeouts | Word::ShareFailures) => format!("{word:?} {{count}}"),
            (Self::Terse, _) => format!("{word:?}"),
            (Self::Spanish, _) => "Rango intercuartílico más cercano".to_owned(),
            (Self::Arabic, _) => "الاستكمال الخارجي للمدرّج التكراري".to_owned(),
            (Self::Unbroken, _) => "ñ".repeat(60),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct View {
    pub chart: ChartId,
    pub method: Method,
    pub scale: Scale,
    pub target: Option<f64>,
    pub width: f64,
    pub reader: Reader,
}

#[allow(dead_code, reason = "each test file has its own subjects")]
impl View {
    pub fn of(chart: ChartId) -> Self {
        Self {
            chart,
            method: Method::Inclusive,
            scale: Scale::Linear,
            target: None,
            width: 328.0,
            reader: Reader::Terse,
        }
    }

    pub fn figure(self, values: &[f64]) -> Figure {
        self.figure_of(&Run::from_values(values.to_vec()).unwrap(), None).unwrap()
    }

    pub fn figure_of(self, run: &Run, other: Option<&Run>) -> Option<Figure> {
        let Self { method, target, scale, reader, .. } = self;
        let target = target.map(|ms| Target { p: Percent::P95, ms });
        let subject = Subject {
            run,
            other,
            population: Population::Ok,
            method,
            targets: target.as_slice(),
            errors_under: None,
            scale,
        };
        let is_rtl = reader == Reader::Arabic;
        let wording = Wording { notation: reader.notation(), is_rtl, words: &|word| reader.word(word) };
        figure(self.chart, subject, wording)
    }

    pub fn lay_out(self, plot: &Plot, held: Option<Ruler>) -> Scene {
        let measure = |text: &str, font: Font| visible(text).chars().count() as f64 * font.size() * 0.58;
        let (is_rtl, notation) = (self.reader == Reader::Arabic, self.reader.notation());
        layout(plot, Page { width: self.width, is_rtl, notation, measure: &measure, held })
    }

    pub fn scene(self, values: &[f64], held: Option<Ruler>) -> Scene {
        self.lay_out(&self.figure(values).plot, held)
    }
}

/// By the call that a page would choose.
pub fn figure(chart: ChartId, subject: Subject, wording: Wording) -> Option<Figure> {
    match subject.run.histogram().or(subject.other.and_then(Run::histogram)) {
        _ if chart == ChartId::CumulativeCurve => cumulative::figure(subject, Experiment::default(), wording),
        Some(_) => chart.figure_of_buckets(subject, wording),
        None => chart.figure(subject, wording),
    }
}

/// With as many edges as counts, the last bucket is open.
#[allow(dead_code, reason = "not every test file draws one")]
pub fn histogram(edges: &[f64], counts: &[u64]) -> Run {
    let bucket = |(at, &count): (usize, &u64)| Bucket { low: edges[at], high: edges.get(at + 1).copied(), count };
    let buckets = counts.iter().enumerate().map(bucket).collect();
    Run::from_histogram(Histogram { buckets, sum: None, failed: None }, Source::new(Format::Classes))
}

/// Without direction marks.
pub fn visible(text: &str) -> String {
    text.replace(['\u{2066}', '\u{2068}', '\u{2069}'], "")
}

pub fn texts(scene: &Scene) -> Vec<String> {
    scene.labels.iter().map(|label| visible(&label.text)).collect()
}
