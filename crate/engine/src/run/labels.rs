//! The names of a run's endpoints, each stored once.

use crate::text::bytes::word;

/// URLs with an id in them would otherwise give every request a name of its own.
pub const MAX_LABELS: usize = 1000;
const LONGEST_LABEL: usize = 300;
const SLOTS: usize = (4 * MAX_LABELS).next_power_of_two();

/// A place in a run's [`Labels`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(transparent)]
pub struct LabelId(pub u16);

impl LabelId {
    /// For a request with no name, or one past [`MAX_LABELS`].
    pub const NONE: Self = Self(u16::MAX);
}

#[derive(Clone, Debug, Default)]
pub struct Labels {
    names: Vec<String>,
    /// A hash table of places in `names`. It is asked once for each request, where a `HashMap` doubles the time.
    slots: Vec<LabelId>,
}

#[inline(always)]
fn hash(name: &[u8]) -> usize {
    let mix = |hash: u64, word: u64| (hash.rotate_left(26) ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let (mut hash, mut at) = (0, 0);
    while at + 8 <= name.len() {
        hash = mix(hash, word(name, at));
        at += 8;
    }
    while at < name.len() {
        hash = mix(hash, name[at].into());
        at += 1;
    }
    (hash >> (64 - SLOTS.ilog2())) as usize
}

/// WebAssembly's own comparison goes byte by byte.
#[inline(always)]
fn is_same(one: &[u8], other: &[u8]) -> bool {
    if one.len() != other.len() || one.len() < 8 {
        return one == other;
    }
    let (last, mut at) = (one.len() - 8, 0);
    while at < last && word(one, at) == word(other, at) {
        at += 8;
    }
    at >= last && word(one, last) == word(other, last)
}

impl Labels {
    pub fn id_of(&mut self, name: &[u8]) -> LabelId {
        let name = &name[..name.len().min(LONGEST_LABEL)];
        if let Some(id) = self.find(name) {
            return id;
        }
        let name = String::from_utf8_lossy(name);
        self.slots.resize(SLOTS, LabelId::NONE);
        let slot = self.slot_of(name.as_bytes());
        if self.slots[slot] == LabelId::NONE && self.names.len() < MAX_LABELS {
            self.slots[slot] = LabelId(self.names.len() as u16);
            self.names.push(name.into_owned());
        }
        self.slots[slot]
    }

    /// The id of a name that is empty or already known.
    #[inline(always)]
    pub fn find(&self, name: &[u8]) -> Option<LabelId> {
        if name.is_empty() {
            return Some(LabelId::NONE);
        }
        let id = *self.slots.get(self.slot_of(name))?;
        if id == LabelId::NONE { None } else { Some(id) }
    }

    /// The slot that holds `name`, or the free one that would.
    #[inline(always)]
    fn slot_of(&self, name: &[u8]) -> usize {
        let mut slot = hash(name);
        while let Some(id) = self.slots.get(slot)
            && let Some(known) = self.names.get(usize::from(id.0))
            && !is_same(known.as_bytes(), name)
        {
            slot = (slot + 1) % SLOTS;
        }
        slot
    }

    /// In order of first appearance: a [`LabelId`] is an index here.
    pub fn names(&self) -> &[String] {
        &self.names
    }

    pub fn name(&self, id: LabelId) -> Option<&str> {
        self.names.get(usize::from(id.0)).map(String::as_str)
    }
}

/// For a finished run, which looks no name up.
impl From<Vec<String>> for Labels {
    fn from(names: Vec<String>) -> Self {
        Self { names, ..Self::default() }
    }
}
