//! Finds the cells of ordinary rows 64 bytes at a time, without copying them.

#[cfg(target_feature = "simd128")]
use crate::text::bytes::word;

const BLOCK: usize = 64;
/// A wider row is left to [`Rows`](super::rows::Rows), as is a longer one.
const MOST_CELLS: usize = 256;
const LONGEST_ROW: usize = 64 * BLOCK;

/// One bit for each byte that is `delimiter`, and one for each that is a quote or ends a line.
#[cfg(target_feature = "simd128")]
#[inline(always)]
fn marks(block: &[u8; BLOCK], delimiter: u8) -> (u64, u64) {
    use std::arch::wasm32::{u8x16_bitmask, u8x16_eq, u8x16_splat, u64x2, v128_or};
    // A macro, because a build for size would keep a loop or a closure as it is.
    macro_rules! sixteen {
        ($at:literal) => {{
            let bytes = u64x2(word(block, $at), word(block, $at + 8));
            let ends = v128_or(u8x16_eq(bytes, u8x16_splat(b'\n')), u8x16_eq(bytes, u8x16_splat(b'\r')));
            let stops = u8x16_bitmask(v128_or(ends, u8x16_eq(bytes, u8x16_splat(b'"'))));
            (u64::from(u8x16_bitmask(u8x16_eq(bytes, u8x16_splat(delimiter)))) << $at, u64::from(stops) << $at)
        }};
    }
    let (a, b, c, d) = (sixteen!(0), sixteen!(16), sixteen!(32), sixteen!(48));
    (a.0 | b.0 | c.0 | d.0, a.1 | b.1 | c.1 | d.1)
}

#[cfg(not(target_feature = "simd128"))]
fn marks(block: &[u8; BLOCK], delimiter: u8) -> (u64, u64) {
    block.iter().rev().fold((0, 0), |(delimiters, stops), &byte| {
        (delimiters << 1 | u64::from(byte == delimiter), stops << 1 | u64::from(b"\n\r\"".contains(&byte)))
    })
}

/// Where the cells of the last row that was scanned start.
pub struct Scanner {
    starts: [u16; MOST_CELLS],
}

impl Scanner {
    pub fn new() -> Self {
        Self { starts: [0; MOST_CELLS] }
    }

    /// Scans the row that starts `bytes` as far as its first `wanted` cells, and gives its width and its length with
    /// its LF or CRLF. `None` if it has a quote or another end, or is too near the end of `bytes`.
    #[inline(always)]
    pub fn scan(&mut self, bytes: &[u8], delimiter: u8, wanted: usize) -> Option<(usize, usize)> {
        let (mut at, mut width) = (0, 1);
        while at < LONGEST_ROW {
            let (mut delimiters, stops) = marks(bytes.get(at..)?.first_chunk()?, delimiter);
            delimiters &= stops.wrapping_sub(1) & !stops;
            while delimiters != 0 && width <= wanted {
                self.starts[width % MOST_CELLS] = (at + 1) as u16 + delimiters.trailing_zeros() as u16;
                delimiters &= delimiters - 1;
                width += 1;
            }
            width += delimiters.count_ones() as usize;
            if stops != 0 {
                let end = at + stops.trailing_zeros() as usize;
                let last = end + usize::from(bytes[end] == b'\r');
                self.starts[width % MOST_CELLS] = end as u16 + 1;
                return if width < MOST_CELLS && *bytes.get(last)? == b'\n' { Some((width, last + 1)) } else { None };
            }
            at += BLOCK;
        }
        None
    }

    /// One of the wanted cells of the row that starts `bytes`, spaces included.
    #[inline(always)]
    pub fn cell<'a>(&self, bytes: &'a [u8], index: usize) -> &'a [u8] {
        &bytes[usize::from(self.starts[index % MOST_CELLS])..usize::from(self.starts[(index + 1) % MOST_CELLS]) - 1]
    }
}
