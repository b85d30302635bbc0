//! The charts of the simulated load test.

use latency_engine::sim::Stall;
use serde::Deserialize;

use super::{Figure, row_tip};
use crate::scene::{Dash, Role};
use crate::spec::{Axis, Bin, Labelled, Mark, Plot, Vertical};
use crate::wording::{Word, Wording};

const HEIGHT: f64 = 110.0;

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum LoadSubject {
    /// One figure against the number of users, marked at `users`. The tests are evenly spaced, in rising order.
    Sweep { chart: SweepChart, users: f64, tests: Vec<SweptTest> },
    /// The requests sent in each second by users who wait, and by steady arrivals.
    Stall { stall: Stall, waiting: Vec<f64>, steady: Vec<f64> },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub enum SweepChart {
    #[serde(rename = "load-throughput")]
    Throughput,
    #[serde(rename = "load-p95")]
    P95,
    #[serde(rename = "load-errors")]
    Errors,
    #[serde(rename = "load-utilisation")]
    Utilisation,
    #[serde(rename = "load-queue")]
    Queue,
}

/// The figures of a test with so many users, named as in `LoadFigures`.
#[derive(Clone, Copy, Debug, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct SweptTest {
    pub users: f64,
    pub throughput: f64,
    pub p95: f64,
    pub error_rate: f64,
    pub utilisation: f64,
    pub queue: f64,
}

impl LoadSubject {
    /// `None` with fewer than two points.
    pub fn figure(&self, wording: Wording) -> Option<Figure> {
        match self {
            Self::Sweep { chart, users, tests } => sweep(*chart, *users, tests, wording),
            Self::Stall { stall, waiting, steady } => stalled(*stall, waiting, steady, wording),
        }
    }
}

impl SweepChart {
    fn value_in(self, test: &SweptTest) -> f64 {
        match self {
            Self::Throughput => test.throughput,
            Self::P95 => test.p95,
            Self::Errors => test.error_rate,
            Self::Utilisation => test.utilisation,
            Self::Queue => test.queue,
        }
    }

    fn name_and_role(self) -> (Word, Role) {
        match self {
            Self::Throughput => (Word::Throughput, Role::Good),
            Self::P95 => (Word::Latency, Role::Percentile),
            Self::Errors => (Word::ErrorRate, Role::Warning),
            Self::Utilisation => (Word::PoolInUse, Role::Data),
            Self::Queue => (Word::Queued, Role::Mean),
        }
    }
}

fn sweep(chart: SweepChart, users: f64, tests: &[SweptTest], wording: Wording) -> Option<Figure> {
    let (name, role) = chart.name_and_role();
    let values: Vec<f64> = tests.iter().map(|test| chart.value_in(test)).collect();
    let sheet = Sheet {
        across: Word::Users,
        up: name,
        places: tests.iter().map(|test| test.users).collect(),
        lines: &[Line { name, role, dash: Dash::Solid, values: &values }],
    };
    let value = tests.iter().find(|test| test.users == users).map(|test| wording.figure(chart.value_in(test)));
    let blanks = [
        ("users", &*wording.number(users)),
        ("value", value.as_deref().unwrap_or_default()),
        ("max", &wording.figure(sheet.max())),
    ];
    let summary = wording.fill(Word::SweepSummary, &blanks);
    let rule = value.map(|label| Mark::Rule {
        at: Labelled { x: users, label },
        role: Role::Ink,
        dash: Dash::Dotted,
        tip: String::new(),
    });
    sheet.figure(rule, summary, wording)
}

fn stalled(stall: Stall, waiting: &[f64], steady: &[f64], wording: Wording) -> Option<Figure> {
    let sheet = Sheet {
        across: Word::Elapsed,
        up: Word::Requests,
        places: (0..waiting.len().min(steady.len())).map(|second| second as f64 + 0.5).collect(),
        lines: &[
            Line { name: Word::WaitingUsers, role: Role::Percentile, dash: Dash::Solid, values: waiting },
            Line { name: Word::SteadyArrivals, role: Role::Mean, dash: Dash::Dashed, values: steady },
        ],
    };
    let band = Mark::Band { x: [stall.from, stall.to], y: [0.0, sheet.max()], role: Role::Warning };
    sheet.figure(Some(band), wording.word(Word::StallSummary), wording)
}

struct Line<'a> {
    name: Word,
    role: Role,
    dash: Dash,
    /// One for each place.
    values: &'a [f64],
}

/// Lines through evenly spaced places on the horizontal axis.
struct Sheet<'a> {
    across: Word,
    up: Word,
    places: Vec<f64>,
    lines: &'a [Line<'a>],
}

impl Sheet<'_> {
    fn max(&self) -> f64 {
        self.lines.iter().flat_map(|line| line.values).fold(0.0, |max, value| value.max(max))
    }

    fn figure(&self, behind: Option<Mark>, summary: String, wording: Wording) -> Option<Figure> {
        let half_step = (self.places.get(1)? - self.places[0]) / 2.0;
        let mut headings = vec![wording.word(self.across)];
        let mut marks = Vec::from_iter(behind);
        for &Line { name, role, dash, values } in self.lines {
            headings.push(wording.word(name));
            let points = self.places.iter().zip(values).map(|(&x, &y)| [x, y]).collect();
            marks.push(Mark::Curve { points, role, dash });
        }

        // Requests are counted, so they have no decimals.
        let cell = |y| if self.up == Word::Requests { wording.number(y) } else { wording.figure(y) };
        let mut table = vec![headings];
        let mut bins = Vec::new();
        for (index, &x) in self.places.iter().enumerate() {
            let mut cells = vec![wording.number(x)];
            for line in self.lines {
                cells.push(cell(line.values[index]));
            }
            let tip = row_tip(&table[0], &cells);
            bins.push(Bin { from: (x - half_step).max(0.0), to: x + half_step, count: 0.0, tip });
            table.push(cells);
        }
        marks.push(Mark::Readings { bins });

        let axis = |word| Axis { title: wording.word(word), includes: Some(0.0), ..Axis::default() };
        let y = Vertical::Axis { axis: axis(self.up), height: HEIGHT };
        let plot = Plot { x: axis(self.across), y, marks, notes: Vec::new() };
        Some(Figure { plot, summary, tables: vec![table] })
    }
}
