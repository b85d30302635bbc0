//! The names of a run's endpoints, each stored once.

mod latecomers;

use std::borrow::Cow;

use crate::text::bytes::{fingerprint, is_same};
use latecomers::Latecomers;

/// A finished run keeps this many names, the busiest.
pub const MAX_LABELS: usize = 1000;
const LONGEST_LABEL: usize = 300;
/// How many other spellings of the names are remembered.
const MOST_ALIASES: usize = 1000;
const SLOTS: usize = (4 * (MAX_LABELS + MOST_ALIASES)).next_power_of_two();
const FREE: u16 = u16::MAX;

/// A place in a run's [`Labels`]. Until the run is finished, a name that found no place has a higher number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LabelId(pub u32);

impl LabelId {
    /// For a request with no name, or with one that is not among the busiest.
    pub const NONE: Self = Self(u16::MAX as u32);

    #[inline(always)]
    pub(super) fn is_late(self) -> bool {
        self.0 > Self::NONE.0
    }
}

#[derive(Clone, Debug, Default)]
pub struct Labels {
    names: Vec<String>,
    /// Each name, and each alias, with its id.
    spellings: Vec<(Vec<u8>, LabelId)>,
    /// A hash table of places in `spellings`. It is asked once for each request, where a `HashMap` doubles the time.
    slots: Vec<u16>,
    latecomers: Latecomers,
}

/// Without the characters that cannot be seen, and above all those that would turn the text around a label.
/// The joiners stay, since Persian words and emoji need them.
pub fn visible(name: &[u8]) -> Cow<'_, [u8]> {
    let mut at = 0;
    while at < name.len() && name[at].wrapping_sub(b' ') < 0x7f - b' ' {
        at += 1;
    }
    if at == name.len() {
        return name.into();
    }
    let mut shown = String::new();
    for character in String::from_utf8_lossy(name).chars() {
        match character {
            '\t' | '\n' | '\r' | '\u{2028}' | '\u{2029}' => shown.push(' '),
            '\0'..' ' | '\u{7f}'..='\u{9f}' | '\u{61c}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{feff}' => {}
            '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}' => {}
            _ => shown.push(character),
        }
    }
    shown.as_bytes().trim_ascii().to_vec().into()
}

impl Labels {
    /// To be asked once for each request, since that is how a late name is seen to be busy.
    pub fn id_of(&mut self, name: &[u8]) -> LabelId {
        if let Some(id) = self.find(name) {
            return id;
        }
        let name = visible(name);
        let mut end = name.len().min(LONGEST_LABEL);
        while end < name.len() && name[end] & 0xc0 == 0x80 {
            end -= 1;
        }
        let name = &name[..end];
        if let Some(id) = self.find(name) {
            return id;
        } else if self.names.len() == MAX_LABELS {
            return self.latecomers.count(name);
        }
        let id = LabelId(self.names.len() as u32);
        self.names.push(String::from_utf8_lossy(name).into_owned());
        self.add_spelling(name, id);
        id
    }

    /// The id of a name that is empty or already has a place, or of its alias.
    #[inline(always)]
    pub fn find(&self, name: &[u8]) -> Option<LabelId> {
        if name.is_empty() {
            return Some(LabelId::NONE);
        }
        let place = *self.slots.get(self.slot_of(name))?;
        if place == FREE { None } else { Some(self.spellings.as_slice()[usize::from(place)].1) }
    }

    /// Lets [`Labels::find`] know another spelling, while there is room, so that it need not be worked out again.
    pub fn alias(&mut self, spelling: &[u8], id: LabelId) {
        let has_room = self.spellings.len() < self.names.len() + MOST_ALIASES && spelling.len() <= LONGEST_LABEL;
        if has_room && !id.is_late() && self.find(spelling).is_none() {
            self.add_spelling(spelling, id);
        }
    }

    fn add_spelling(&mut self, spelling: &[u8], id: LabelId) {
        self.slots.resize(SLOTS, FREE);
        let slot = self.slot_of(spelling);
        self.slots[slot] = self.spellings.len() as u16;
        self.spellings.push((spelling.into(), id));
    }

    /// The slot that holds `name`, or the free one that would.
    #[inline(always)]
    fn slot_of(&self, name: &[u8]) -> usize {
        let mut slot = (fingerprint(name) >> (64 - SLOTS.ilog2())) as usize;
        while let Some(&place) = self.slots.get(slot)
            && let Some((known, _)) = self.spellings.get(usize::from(place))
            && !is_same(known, name)
        {
            slot = (slot + 1) % SLOTS;
        }
        slot
    }

    /// A [`LabelId`] of a finished run is an index here. Unless there were too many, they are in order of first appearance.
    pub fn names(&self) -> &[String] {
        &self.names
    }

    pub fn name(&self, id: LabelId) -> Option<&str> {
        let late = || self.latecomers.name(self.latecomers.place_of(id)?);
        if id.is_late() { late() } else { self.names.get(id.0 as usize).map(String::as_str) }
    }

    /// Keeps the busiest names, and forgets the aliases, which may hold a query. `places` has one for each request:
    /// those that are [`LATE`] have their ids in `late_ids`, in order, and all are renumbered.
    pub(super) fn settle(&mut self, places: &mut [u16], late_ids: &[LabelId]) {
        if !late_ids.is_empty() {
            let mut late_ids = late_ids.iter();
            let mut counts = vec![0; MAX_LABELS + latecomers::PLACES];
            for place in places.iter_mut() {
                if *place == LATE {
                    let late_place = late_ids.next().and_then(|&id| self.latecomers.place_of(id));
                    *place = late_place.map_or(FREE, |late_place| (MAX_LABELS + late_place) as u16);
                }
                if let Some(count) = counts.get_mut(usize::from(*place)) {
                    *count += 1;
                }
            }
            let renumbered = self.keep_busiest(&counts);
            for place in places {
                *place = renumbered.get(usize::from(*place)).copied().unwrap_or(FREE);
            }
        }
        *self = std::mem::take(&mut self.names).into();
    }

    /// Gives the new place of each name. Of names that are equally busy, those that came in time are kept.
    fn keep_busiest(&mut self, counts: &[usize]) -> Vec<u16> {
        let above = |least: usize| counts.iter().filter(|&&count| count > least).count();
        // The count at which the room runs out, found by halving.
        let (mut least, mut most) = (0, super::MAX_REQUESTS);
        while least < most {
            let middle = least.midpoint(most);
            (least, most) = if above(middle) > MAX_LABELS { (middle + 1, most) } else { (least, middle) };
        }
        let mut ties = if least == 0 { 0 } else { MAX_LABELS - above(least) };
        let (mut kept, mut renumbered) = (Vec::new(), vec![FREE; counts.len()]);
        for (place, &count) in counts.iter().enumerate() {
            if count > least || (count == least && ties > 0) {
                ties -= usize::from(count == least);
                renumbered[place] = kept.len() as u16;
                let name =
                    self.names.get(place).map(String::as_str).or_else(|| self.latecomers.name(place - MAX_LABELS));
                kept.push(name.unwrap_or_default().to_owned());
            }
        }
        self.names = kept;
        renumbered
    }
}

/// Stands in a column of places for a request whose name came late.
pub(super) const LATE: u16 = FREE - 1;

/// For a finished run, which looks no name up.
impl From<Vec<String>> for Labels {
    fn from(names: Vec<String>) -> Self {
        Self { names, ..Self::default() }
    }
}
