//! What is asked about the data.

use super::list::{Entry, latencies};
use super::unfit;
use crate::exercise::draft::Draft;
use crate::exercise::kinds::{build_a_box, percentile_by_hand, share_within_target};
use crate::exercise::{Id, Question};
use crate::refusal::Refusal;
use crate::stats::Method;
use crate::text::Field;

#[derive(Clone, Copy, PartialEq)]
pub enum Task {
    Percentile { p: f64, method: Method },
    Box { convention: Id },
    Share { target: f64 },
}

impl Task {
    pub fn of(question: &Question) -> Result<Self, Refusal> {
        let method = question.method.as_deref().map(|id| id.trim().to_ascii_lowercase());
        let number = |field: Field, text: &str| field.accept(text, false).map(|reading| reading.value);
        Ok(match question.kind.as_str() {
            "percentile-by-hand" => Self::Percentile {
                p: number(Field::Percentile, question.percentile.as_deref().unwrap_or("95"))?,
                method: method.map_or(Ok(Method::Inclusive), |id| id.parse())?,
            },
            "build-a-box" => match method.as_deref() {
                None | Some("halves") => Self::Box { convention: "halves" },
                Some(id) => Self::Box { convention: id.parse::<Method>()?.id() },
            },
            "share-within-target" => {
                let target = question.target.as_deref().ok_or_else(|| unfit("no-target"))?;
                Self::Share { target: number(Field::Duration, target)? }
            }
            _ => return Err(unfit("other-kind")),
        })
    }

    /// The fewest and the most entries of a sample.
    pub fn sample_sizes(self) -> (usize, usize) {
        match self {
            // Enough to leave a value beyond the percentile, where so many can still be sorted by hand.
            Self::Percentile { p, .. } => match (100.0 / p.min(100.0 - p)).ceil() {
                needed @ 9.0..=20.0 => (needed as usize, needed as usize + 3),
                _ => (9, 12),
            },
            Self::Box { .. } => (9, 13),
            Self::Share { .. } => (11, 20),
        }
    }

    pub fn ask(self, draft: &mut Draft, entries: &[Entry]) {
        let values = latencies(entries);
        match self {
            Self::Percentile { p, method } => percentile_by_hand::ask(draft, &values, p, method),
            Self::Box { convention } => build_a_box::ask_of_own(draft, &values, convention),
            Self::Share { target } => {
                let count = |wanted| entries.iter().filter(|&&entry| entry == wanted).count() as f64;
                let within =
                    share_within_target::ask(draft, &values, count(Entry::Timeout), count(Entry::Failed), target);
                draft.require(within > 0.0 && within < entries.len() as f64);
            }
        }
    }
}
