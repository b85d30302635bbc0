//! The bytes of a JSON text by path. The elements of an array share one path.

use crate::import::decoded;
use crate::refusal::excerpt;

pub const ROOT: u32 = 0;

#[derive(Clone, Copy, Default)]
struct Field<'a> {
    parent: u32,
    /// With its quotes. Empty for the elements of an array.
    key: &'a [u8],
    bytes: u32,
    /// The next in its bucket, or `ROOT`.
    next: u32,
}

pub struct Fields<'a> {
    all: Vec<Field<'a>>,
    /// A hash table, since an object keyed by ids can have a million paths.
    buckets: Vec<u32>,
}

impl<'a> Fields<'a> {
    pub fn new(text: &'a [u8]) -> Self {
        Self { all: vec![Field::default()], buckets: vec![ROOT; text.len() / 32 + 1] }
    }

    /// The path one step below `parent`, made on first use.
    pub fn child(&mut self, parent: u32, key: &'a [u8]) -> u32 {
        let mix = |hash: u32, &byte: &u8| (hash.rotate_left(13) ^ u32::from(byte)).wrapping_mul(0x9e37_79b1);
        let bucket = key.iter().fold(parent, mix) as usize % self.buckets.len();
        let mut id = self.buckets[bucket];
        while id != ROOT {
            let field = &self.all[id as usize];
            if field.parent == parent && field.key == key {
                return id;
            }
            id = field.next;
        }
        id = self.all.len() as u32;
        self.all.push(Field { parent, key, bytes: 0, next: std::mem::replace(&mut self.buckets[bucket], id) });
        id
    }

    pub fn add(&mut self, id: u32, bytes: usize) {
        self.all[id as usize].bytes += bytes as u32;
    }

    /// Of equal ones, the first in the text.
    pub fn take_heaviest(&mut self) -> Option<(String, u32)> {
        let (id, field) = self.all.iter_mut().enumerate().rev().max_by_key(|(_, field)| field.bytes)?;
        let bytes = std::mem::take(&mut field.bytes);
        let mut path = String::new();
        self.write_path(id as u32, &mut path);
        (bytes > 0).then_some((path, bytes))
    }

    /// As in `items[].name`. A key that could pass for a path, or for nothing, is written `["a.b"]`.
    fn write_path(&self, id: u32, path: &mut String) {
        if id == ROOT {
            return;
        }
        let Field { parent, key, .. } = self.all[id as usize];
        self.write_path(parent, path);
        let [_, name @ .., _] = key else { return path.push_str("[]") };
        let name = excerpt(&String::from_utf8_lossy(&decoded(name)));
        let is_plain = !name.is_empty() && !name.bytes().any(|byte| matches!(byte, 0..=b' ' | b'.' | b'[' | b']'));
        match (is_plain, parent) {
            (true, ROOT) => *path += &name,
            (true, _) => *path += &format!(".{name}"),
            (false, _) => *path += &format!("[\"{name}\"]"),
        }
    }
}
