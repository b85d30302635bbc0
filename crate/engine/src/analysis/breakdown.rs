//! A run by endpoint and by time. A group keeps its figures under every method, and none of its samples.

use std::cell::OnceCell;

use borsh::{BorshDeserialize, BorshSerialize};
use serde::Serialize;

use super::Rates;
use crate::refusal::RefusalCode;
use crate::run::{Counts, Outcome, Population, Request, Requests, Run, Span};
use crate::stats::{Column, Digest, Method, Percent, Position, Samples};

pub const GROUP_PERCENTILES: [Percent; 4] = [Percent::MEDIAN, Percent::P90, Percent::P95, Percent::P99];

const MOST_BUCKETS: usize = 48;
/// Buckets widen until they hold this many requests on average, or there are only [`FEWEST_BUCKETS`].
const REQUESTS_PER_BUCKET: usize = 40;
const FEWEST_BUCKETS: usize = 8;
/// In seconds. Past the last, widths double.
const BUCKET_WIDTHS: [f64; 16] =
    [0.1, 0.2, 0.5, 1.0, 2.0, 5.0, 10.0, 15.0, 20.0, 30.0, 60.0, 120.0, 300.0, 600.0, 1800.0, 3600.0];

#[derive(Clone, Debug, Default, BorshSerialize, BorshDeserialize)]
pub struct Group {
    /// Indexed by [`Outcome`].
    outcomes: [usize; 3],
    /// [`GROUP_PERCENTILES`] under each of [`Method::ALL`] in turn. Empty with no samples.
    percentiles: Vec<f64>,
    range: Option<[f64; 2]>,
}

/// An endpoint or a time bucket, under one method.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct GroupFigures {
    /// Null for a time bucket, and for the requests that have no name.
    pub label: Option<String>,
    /// For a time bucket: seconds from the start of the run.
    pub from: Option<f64>,
    pub counts: Counts,
    pub rates: Rates,
    pub p50: Option<f64>,
    pub p90: Option<f64>,
    pub p95: Option<f64>,
    pub p99: Option<f64>,
    pub min: Option<f64>,
    pub max: Option<f64>,
}

impl Group {
    pub fn total(&self) -> usize {
        self.outcomes.iter().sum()
    }

    fn figures(&self, run: &Run, method: Method, seconds: Option<f64>) -> GroupFigures {
        let [ok, failed, timeouts] = self.outcomes.map(Some);
        let counts = Counts { total: Some(self.total()), ok, failed, timeouts, rejected: 0 };
        let at = |index: usize| self.percentiles.get(method as usize * GROUP_PERCENTILES.len() + index).copied();
        GroupFigures {
            label: None,
            from: None,
            counts,
            rates: Rates::of_part(run, counts, seconds),
            p50: at(0),
            p90: at(1),
            p95: at(2),
            p99: at(3),
            min: self.range.map(|[min, _]| min),
            max: self.range.map(|[_, max]| max),
        }
    }
}

/// Two passes put each group's durations side by side, and selection does the rest.
/// A request for which `group_of` gives `count` or more is in no group.
fn groups(run: &Run, population: Population, count: usize, group_of: &dyn Fn(Request) -> usize) -> Grouping {
    let sample =
        |request: Request| request.duration.filter(|_| population == Population::All || request.outcome == Outcome::Ok);
    let (mut groups, mut places) = (vec![Group::default(); count], vec![0; count]);
    for request in run.requests().iter() {
        let index = group_of(request);
        if index < count {
            groups[index].outcomes[request.outcome as usize] += 1;
            places[index] += usize::from(sample(request).is_some());
        }
    }
    let mut total = 0;
    for place in &mut places {
        (*place, total) = (total, total + *place);
    }
    let mut durations = Requests::room_for(total)?;
    for request in run.requests().iter() {
        if let (Some(ms), Some(place)) = (sample(request), places.get_mut(group_of(request))) {
            durations[*place] = ms.get();
            *place += 1;
        }
    }
    let mut start = 0;
    for (group, end) in groups.iter_mut().zip(places) {
        let column = Column::new(&durations[start..end], &[], population);
        if let Some(samples) = Samples::new(column, &Digest::of(column)) {
            let mut positions: Vec<Position> = Vec::new();
            for method in Method::ALL {
                positions.extend(GROUP_PERCENTILES.map(|p| method.position(p, samples.count())));
            }
            group.percentiles = samples.at_positions(&positions);
            group.range = Some([samples.min(), samples.max()]);
        }
        start = end;
    }
    Ok(groups)
}

type Grouping = Result<Vec<Group>, RefusalCode>;

/// What a run remembers once it has been asked, for each population.
#[derive(Debug, Default)]
pub struct Breakdowns {
    endpoints: [OnceCell<Grouping>; 2],
    buckets: [OnceCell<Grouping>; 2],
}

impl Breakdowns {
    fn cells(&self) -> impl Iterator<Item = &OnceCell<Grouping>> {
        self.endpoints.iter().chain(&self.buckets)
    }

    /// Works out every breakdown now, for another instance to [`adopt`](Self::adopt).
    pub fn complete(run: &Run) -> Result<Vec<Vec<Group>>, RefusalCode> {
        for population in [Population::Ok, Population::All] {
            run.endpoints(Method::Inclusive, population, 0)?;
            run.timeline(Method::Inclusive, population)?;
        }
        run.breakdowns.cells().map(|cell| cell.get().cloned().unwrap_or(Ok(Vec::new()))).collect()
    }

    pub fn adopt(&self, groupings: Vec<Vec<Group>>) {
        for (cell, groups) in self.cells().zip(groupings) {
            cell.get_or_init(|| Ok(groups));
        }
    }
}

/// Requests by when they started.
pub struct Timeline {
    /// The width of a bucket in seconds. The last may be cut short by the end of the run.
    pub width: f64,
    pub buckets: Vec<GroupFigures>,
}

fn bucket_width(span: Span, requests: &Requests) -> f64 {
    let count = (requests.len() / REQUESTS_PER_BUCKET).clamp(FEWEST_BUCKETS, MOST_BUCKETS);
    // With times in whole seconds, narrower buckets would be full and empty by turns.
    let is_coarse = requests.iter().take(1000).filter_map(|request| request.start).all(|start| start % 1000.0 == 0.0);
    let least = (span.seconds() / count as f64).max(if is_coarse { 1.0 } else { 0.0 });
    let mut width = BUCKET_WIDTHS.into_iter().find(|&width| width >= least).unwrap_or(3600.0);
    while width < least {
        width *= 2.0;
    }
    width
}

impl Run {
    /// The `most` endpoints with the most requests, busiest first. Throughput is over the whole run's window.
    pub fn endpoints(
        &self,
        method: Method,
        population: Population,
        most: usize,
    ) -> Result<Vec<GroupFigures>, RefusalCode> {
        let names = self.requests().labels.names();
        if names.is_empty() {
            return Ok(Vec::new());
        }
        let group_of = |request: Request| (request.label.0 as usize).min(names.len());
        let kept = &self.breakdowns.endpoints[population as usize];
        let groups =
            kept.get_or_init(|| groups(self, population, names.len() + 1, &group_of)).as_ref().map_err(|&code| code)?;

        let mut order: Vec<usize> = Vec::new();
        for (index, group) in groups.iter().enumerate().filter(|(_, group)| group.total() > 0) {
            order.insert(order.partition_point(|&other| groups[other].total() >= group.total()), index);
        }
        let seconds = self.span().map(Span::seconds);
        let row = |&index: &usize| GroupFigures {
            label: names.get(index).cloned(),
            ..groups[index].figures(self, method, seconds)
        };
        Ok(order.iter().take(most).map(row).collect())
    }

    /// No buckets if no request has a start time.
    pub fn timeline(&self, method: Method, population: Population) -> Result<Timeline, RefusalCode> {
        let Some(span) = self.span() else { return Ok(Timeline { width: 0.0, buckets: Vec::new() }) };
        let width = bucket_width(span, self.requests());
        let width_ms = (width * 1000.0).round();
        let count = (((span.end - span.start) / width_ms).ceil() as usize).clamp(1, MOST_BUCKETS + 1);
        let group_of = |request: Request| {
            request.start.map_or(count, |start| (((start - span.start) / width_ms) as usize).min(count - 1))
        };
        let kept = &self.breakdowns.buckets[population as usize];
        let groups = kept.get_or_init(|| groups(self, population, count, &group_of)).as_ref().map_err(|&code| code)?;

        // The run ends with its last reply, some time after its last request began.
        let used = groups.iter().rposition(|group| group.total() > 0).map_or(0, |last| last + 1);
        let warm_up = super::narrow::warm_up_of(self);
        let bucket = |(index, group): (usize, &Group)| {
            let from = index as f64 * width_ms / 1000.0;
            GroupFigures {
                from: Some(warm_up + from),
                ..group.figures(self, method, Some(width.min(span.seconds() - from)))
            }
        };
        Ok(Timeline { width, buckets: groups[..used].iter().enumerate().map(bucket).collect() })
    }
}
