//! A load test as the learner sets it up.

use serde::Deserialize;

use super::{Arrivals, LoadFigures, LoadModel};
use crate::refusal::RefusalCode;
use crate::run::Span;

/// The seconds during which no connection makes progress.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Stall {
    pub from: f64,
    pub to: f64,
}

/// `service` is in ms, and the other times are in seconds. See [`LoadModel`] for their meanings.
#[derive(Clone, Copy, Debug, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct LoadSettings {
    pub users: usize,
    pub think: f64,
    pub pool: usize,
    pub service: f64,
    pub timeout: f64,
    pub length: f64,
    pub stall: Option<Stall>,
    /// The requests keep the schedule that they have without the stall, instead of waiting for replies.
    pub is_steady: bool,
}

impl LoadSettings {
    pub fn figures(self) -> Result<LoadFigures, RefusalCode> {
        let model = LoadModel {
            arrivals: Arrivals::Users { count: self.users, think: self.think * 1000.0 },
            pool: self.pool,
            service: self.service,
            timeout: self.timeout * 1000.0,
            stall: self.stall.map(|Stall { from, to }| Span { start: from * 1000.0, end: to * 1000.0 }),
            length: self.length * 1000.0,
            seed: 1,
        };
        if self.is_steady { model.figures_on_schedule() } else { model.figures() }
    }
}
