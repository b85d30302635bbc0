//! Sorting a column, and finding the values at a few ranks without sorting it.
//!
//! Durations are never negative, so they order as their bits do. One pass counts them into buckets by
//! their leading bits. A second gathers every bucket, or only those that hold a wanted rank.
//! Both take four values a turn, which is faster in WebAssembly.

use super::{Column, Totals};

const BUCKET_BITS: u32 = 14;
const BUCKETS: usize = 1 << BUCKET_BITS;
/// Marks a bucket that is not gathered.
const UNWANTED: u32 = u32::MAX;

pub fn sort(values: &mut [f64]) {
    values.sort_unstable_by_key(|ms| ms.to_bits());
}

pub struct Buckets<'a> {
    column: Column<'a>,
    origin: u64,
    shift: u32,
    counts: [u32; BUCKETS],
}

#[inline(always)]
fn bucket_of(ms: f64, origin: u64, shift: u32) -> usize {
    (ms.to_bits().saturating_sub(origin) >> shift) as usize % BUCKETS
}

#[inline(always)]
fn put(ms: f64, place: &mut u32, values: &mut [f64]) {
    if *place != UNWANTED {
        values[*place as usize] = ms;
        *place += 1;
    }
}

impl<'a> Buckets<'a> {
    pub fn count(column: Column<'a>, totals: Totals) -> Self {
        let origin = totals.least_positive.min(totals.max).to_bits();
        let shift = (u64::BITS - (totals.max.to_bits() - origin).leading_zeros()).saturating_sub(BUCKET_BITS);
        let mut counts = [0; BUCKETS];
        column.for_each_block(&mut |mut block| {
            let (origin, shift, counts) = (origin, shift, &mut counts);
            while let [a, b, c, d, rest @ ..] = block {
                counts[bucket_of(*a, origin, shift)] += 1;
                counts[bucket_of(*b, origin, shift)] += 1;
                counts[bucket_of(*c, origin, shift)] += 1;
                counts[bucket_of(*d, origin, shift)] += 1;
                block = rest;
            }
            for &ms in block {
                counts[bucket_of(ms, origin, shift)] += 1;
            }
        });
        Self { column, origin, shift, counts }
    }

    /// Fills `values` with the sorted durations of the buckets for which `is_wanted(durations below, count)`.
    fn gather(&self, values: &mut Vec<f64>, is_wanted: &mut dyn FnMut(usize, usize) -> bool) {
        let (mut places, mut below, mut gathered) = ([UNWANTED; BUCKETS], 0, 0);
        for (place, &count) in places.iter_mut().zip(&self.counts) {
            if count > 0 && is_wanted(below, count as usize) {
                *place = gathered;
                gathered += count;
            }
            below += count as usize;
        }
        if values.len() != gathered as usize {
            *values = vec![0.0; gathered as usize];
        }
        self.column.for_each_block(&mut |mut block| {
            let (origin, shift, places, values) = (self.origin, self.shift, &mut places, values.as_mut_slice());
            while let [a, b, c, d, rest @ ..] = block {
                put(*a, &mut places[bucket_of(*a, origin, shift)], values);
                put(*b, &mut places[bucket_of(*b, origin, shift)], values);
                put(*c, &mut places[bucket_of(*c, origin, shift)], values);
                put(*d, &mut places[bucket_of(*d, origin, shift)], values);
                block = rest;
            }
            for &ms in block {
                put(ms, &mut places[bucket_of(ms, origin, shift)], values);
            }
        });
        for (&end, &count) in places.iter().zip(&self.counts) {
            if end != UNWANTED {
                sort(&mut values[(end - count) as usize..end as usize]);
            }
        }
    }

    pub fn sort_into(&self, values: &mut Vec<f64>) {
        self.gather(values, &mut |_, _| true);
    }

    /// `ranks` count from 1.
    pub fn values_at(&self, ranks: &[usize]) -> Vec<f64> {
        let (mut values, mut places, mut gathered) = (Vec::new(), vec![0; ranks.len()], 0);
        self.gather(&mut values, &mut |below, count| {
            let mut is_wanted = false;
            for (&rank, place) in ranks.iter().zip(&mut places) {
                if below < rank && rank <= below + count {
                    (*place, is_wanted) = (gathered + rank - below - 1, true);
                }
            }
            gathered += if is_wanted { count } else { 0 };
            is_wanted
        });
        places.into_iter().map(|place| values[place]).collect()
    }
}
