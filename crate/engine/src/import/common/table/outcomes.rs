//! Which columns of a table say how its requests ended.

use super::columns::Column;
use crate::import::common::status::{Spelling, Status};
use crate::note::Note;
use crate::run::{Outcome, Source};

pub struct Outcomes(Vec<(usize, Status)>);

impl Outcomes {
    /// A column named for success overrules one named for status, and that one of statuses with no such name.
    pub fn find(columns: &[Column], durations: usize) -> Self {
        let others = || (0..columns.len()).filter(|&at| at != durations);
        let named = |at: usize| columns[at].spelling(&columns[at].heading);
        let flag = others().find(|&at| columns[at].is_flag());
        let status = flag
            .or_else(|| others().find(|&at| columns[at].is_status() && named(at).is_none()))
            .or_else(|| others().find(|&at| columns[at].is_unnamed_status()));
        let faults = others().filter(|_| flag.is_none()).filter_map(|at| Some((at, named(at)?)));
        let spellings = status.map(|at| (at, Spelling::Status)).into_iter().chain(faults);
        Self(spellings.map(|(at, spelling)| (at, Status::new(spelling))).collect())
    }

    pub fn columns(&self) -> impl Iterator<Item = usize> {
        self.0.iter().map(|&(at, _)| at)
    }

    /// The worst that any of them says of the row whose cells `cell` gives.
    #[inline(always)]
    pub fn of<'a>(&mut self, cell: impl Fn(usize) -> &'a [u8]) -> Outcome {
        let mut worst = Outcome::Ok;
        for (at, status) in &mut self.0 {
            let outcome = status.outcome_of(cell(*at));
            if outcome as u8 > worst as u8 {
                worst = outcome;
            }
        }
        worst
    }

    /// Says whether outcomes were read, and whether all were.
    pub fn describe(&self, source: &mut Source) {
        source.has_outcomes = !self.0.is_empty();
        source.notes.extend(self.0.iter().any(|(_, status)| status.is_unclear).then_some(Note::OutcomesUnknown));
    }
}
