//! Choosing round ticks whose labels have room.

use latency_engine::notation::Notation;

use super::{Ruler, Scale, Step};

#[derive(Clone, Debug, PartialEq)]
pub struct Tick {
    pub pixel: f64,
    pub text: String,
}

impl Ruler {
    /// The densest round ticks that fit. `room` is the length of axis that a label needs.
    pub fn ticks(self, notation: Notation, counts: bool, room: &dyn Fn(&str) -> f64) -> Vec<Tick> {
        let mut ticks = Vec::new();
        for sparseness in 0..8 {
            let tick = |value| Tick { pixel: self.pixel(value), text: notation.number(value) };
            ticks = self.round_values(sparseness, counts).into_iter().map(tick).collect();
            let has_room = |pair: &[Tick]| {
                (pair[1].pixel - pair[0].pixel).abs() >= room(&pair[0].text).midpoint(room(&pair[1].text))
            };
            if ticks.windows(2).all(has_room) {
                break;
            }
        }
        if ticks.is_empty() {
            ticks.push(Tick { pixel: self.origin(), text: notation.number(self.low) });
        }
        if let Some(floor) = self.floor {
            let sign = match floor {
                0.0 => "",
                ..0.0 => "≤",
                _ => "≈",
            };
            ticks.insert(0, Tick { pixel: self.start, text: format!("{sign}{}", notation.number(0.0)) });
        }
        // First, so that it is the one to keep its label where two would meet.
        if let Some(farthest) = self.farthest {
            let text = if farthest.fract() == 0.0 { notation.number(farthest) } else { notation.figure(farthest) };
            ticks.insert(0, Tick { pixel: self.end, text });
        }
        ticks
    }

    fn round_values(self, sparseness: usize, counts: bool) -> Vec<f64> {
        let mut values = Vec::new();
        let least = if counts { 1.0 } else { 0.0 };
        // Within one decade a log axis is nearly straight, and has too few powers of ten.
        if self.scale == Scale::Log && self.high >= 10.0 * self.low {
            let every = [0, 1, 2, 3, 6, 9, 12, 24][sparseness];
            let mut step = Step::at_least(self.low.max(least));
            while step.get() <= self.high {
                if every == 0 || step.is_decade(every) {
                    values.push(step.get());
                }
                step = step.next();
            }
        } else {
            let densest = Step::at_least(((self.high - self.low) / 12.0).max(least));
            let step = (0..sparseness).fold(densest, |step, _| step.next());
            let mut count = step.count_in(self.low).ceil();
            while step.times(count) <= self.high {
                values.push(step.times(count));
                count += 1.0;
            }
        }
        values
    }
}
