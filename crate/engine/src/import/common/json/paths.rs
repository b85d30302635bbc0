//! The paths that records have had, each spelled out once. Records repeat their keys in order, so the next is guessed.

use super::whole::stop_in_string;
use crate::text::bytes::{is_same, word};

/// Keys that never repeat would fill any table.
const MOST_PATHS: usize = 1024;
const LONGEST_KEY: usize = 256;
const NONE: usize = usize::MAX;

struct Path {
    text: Vec<u8>,
    parent: usize,
    /// As it is written, from its quote to its colon. Empty for a root, and `[]` for the elements of an array.
    key: Vec<u8>,
    /// The first sixteen bytes of `key` as two words, and which bits of them it fills.
    words: [u64; 2],
    masks: [u64; 2],
    /// The paths that last came first inside it, and next after it.
    first: usize,
    next: usize,
}

/// A path is known by its place here.
#[derive(Default)]
pub struct Paths {
    list: Vec<Path>,
    last_root: usize,
}

impl Paths {
    #[inline(always)]
    pub fn text(&self, path: usize) -> &[u8] {
        &self.list.as_slice()[path].text
    }

    #[inline(always)]
    pub fn root(&mut self, text: &[u8]) -> Option<usize> {
        if self.list.is_empty() || !is_same(self.text(self.last_root), text) {
            let known = self.list.iter().position(|path| path.parent == NONE && path.text == text);
            self.last_root = known.or_else(|| self.add(NONE, b"", text.into()))?;
        }
        Some(self.last_root)
    }

    pub fn element(&mut self, array: usize) -> Option<usize> {
        let guess = self.list[array].first;
        if guess == NONE || self.list[guess].key.len() != 2 {
            self.list[array].first =
                self.find(array, b"[]").or_else(|| self.add(array, b"[]", [self.text(array), b"[]"].concat()))?;
        }
        Some(self.list[array].first)
    }

    /// The path of the key that stands `at`, and the end of its colon. `previous` is the path of the key before it.
    #[inline(always)]
    pub fn member(
        &mut self,
        object: usize,
        previous: Option<usize>,
        bytes: &[u8],
        at: usize,
    ) -> Option<(usize, usize)> {
        let guess = match previous {
            Some(previous) => self.list.as_slice()[previous].next,
            None => self.list.as_slice()[object].first,
        };
        if let Some(Path { key, words, masks, .. }) = self.list.get(guess)
            && word(bytes, at) & masks[0] == words[0]
            && word(bytes, at + 8) & masks[1] == words[1]
            && key.len() > 2
            && (key.len() <= 16 || (at + key.len() <= bytes.len() && is_same(key, &bytes[at..at + key.len()])))
        {
            return Some((guess, at + key.len()));
        }
        let path = self.unexpected_member(object, bytes.get(at..)?)?;
        match previous {
            Some(previous) => self.list[previous].next = path,
            None => self.list[object].first = path,
        }
        Some((path, at + self.list[path].key.len()))
    }

    fn unexpected_member(&mut self, object: usize, bytes: &[u8]) -> Option<usize> {
        let end = stop_in_string(bytes, 1);
        let colon = end + 1 + usize::from(bytes.get(end + 1) == Some(&b' '));
        let key = bytes.get(..=colon).filter(|key| key[0] == b'"' && key[end] == b'"' && key[colon] == b':')?;
        self.find(object, key).or_else(|| {
            let name = &key[1..end];
            // The walk gives a meaning to keys that count, and to paths that end as an array's do.
            if matches!(name, [] | [b'0'..=b'9', ..] | [.., b']']) || name.len() > LONGEST_KEY {
                return None;
            }
            let point: &[u8] = if self.text(object).is_empty() { b"" } else { b"." };
            self.add(object, key, [self.text(object), point, name].concat())
        })
    }

    fn find(&self, parent: usize, key: &[u8]) -> Option<usize> {
        self.list.iter().position(|path| path.parent == parent && is_same(&path.key, key))
    }

    fn add(&mut self, parent: usize, key: &[u8], text: Vec<u8>) -> Option<usize> {
        if self.list.len() == MOST_PATHS {
            return None;
        }
        let (mut words, mut masks) = ([0; 2], [0; 2]);
        for (at, &byte) in key.iter().take(16).enumerate() {
            words[at / 8] |= u64::from(byte) << (at % 8 * 8);
            masks[at / 8] |= 0xff << (at % 8 * 8);
        }
        self.list.push(Path { text, parent, key: key.into(), words, masks, first: NONE, next: NONE });
        Some(self.list.len() - 1)
    }
}
