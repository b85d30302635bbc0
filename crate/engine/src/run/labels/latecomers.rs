//! The names that came after every place was taken, of which only those that seem busiest are held.
//!
//! A late name's id is its fingerprint. So it has the same id each time, and all its requests can be counted at the
//! end, even those that came while its text was not held. What is held follows the Space-Saving algorithm.

use super::LabelId;
use crate::text::bytes::fingerprint;

/// How many names compete with one another.
const GROUP: usize = 8;
pub const PLACES: usize = 1024 * GROUP;

#[derive(Clone, Debug, Default)]
struct Candidate {
    id: u32,
    /// Its requests, and those of the names that it displaced.
    votes: u32,
    name: Vec<u8>,
}

#[derive(Clone, Debug, Default)]
pub struct Latecomers(Vec<Candidate>);

fn group_start(id: LabelId) -> usize {
    id.0 as usize % (PLACES / GROUP) * GROUP
}

impl Latecomers {
    /// Counts one request.
    pub fn count(&mut self, name: &[u8]) -> LabelId {
        let id = LabelId(((fingerprint(name) >> 32) as u32).max(LabelId::NONE.0 + 1));
        self.0.resize_with(PLACES, Candidate::default);
        let place = self.place_of(id).unwrap_or_else(|| {
            let start = group_start(id);
            let weakest = (start..start + GROUP).min_by_key(|&place| self.0[place].votes).unwrap_or(start);
            self.0[weakest].id = id.0;
            name.clone_into(&mut self.0[weakest].name);
            weakest
        });
        self.0[place].votes = self.0[place].votes.saturating_add(1);
        id
    }

    pub fn place_of(&self, id: LabelId) -> Option<usize> {
        let start = group_start(id);
        Some(start + self.0.get(start..start + GROUP)?.iter().position(|candidate| candidate.id == id.0)?)
    }

    pub fn name(&self, place: usize) -> Option<&str> {
        str::from_utf8(&self.0.get(place)?.name).ok()
    }
}
