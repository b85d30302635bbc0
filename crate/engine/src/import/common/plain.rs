//! The short cut for ordinary numbers, which gives what the full reading of them would.

use crate::run::Millis;
use crate::text::numeral;

#[derive(Clone, Copy)]
pub struct Plain {
    pub mark: Option<u8>,
    /// Of the unit of bare numbers, once one has been read.
    pub shift: Option<i8>,
    pub takes_units: bool,
}

impl Plain {
    /// The duration that starts `bytes`, and its length. Whatever is wrong is met again, and reported, in a full reading.
    #[inline(always)]
    fn leading(self, bytes: &[u8]) -> Option<(Millis, usize)> {
        // Written without combinators, which a build for size would leave as calls.
        let (bare_shift, takes_bare) = if let Some(shift) = self.shift { (shift, true) } else { (0, false) };
        let (mut ms, mut length) = numeral::plain(bytes, self.mark, bare_shift)?;
        if length < bytes.len() && bytes[length] >= b' ' {
            let symbol = length + usize::from(bytes[length] == b' ');
            let (shift, letters) = match bytes[symbol..] {
                _ if !self.takes_units => return None,
                [b'm', b's', ..] => (0, 2),
                [b's', ..] => (3, 1),
                [b'u', b's', ..] => (-3, 2),
                [0xc2, 0xb5, b's', ..] => (-3, 3),
                [b'n', b's', ..] => (-6, 2),
                _ => return None,
            };
            if shift != bare_shift {
                ms = in_unit(bytes, self.mark, shift)?;
            }
            length = symbol + letters;
        } else if !takes_bare {
            return None;
        }
        if let Ok(duration) = Millis::new(ms) { Some((duration, length)) } else { None }
    }

    /// Fills `batch` from the first lines of `bytes` that hold one duration each, and says how many bytes and lines.
    #[inline(never)]
    pub fn lines(self, bytes: &[u8], batch: &mut [Millis]) -> (usize, usize) {
        let (mut rest, mut count) = (bytes, 0);
        while count < batch.len()
            && let Some((duration, length)) = self.leading(rest)
            && let [b'\n', next @ ..] | [b'\r', b'\n', next @ ..] = &rest[length..]
        {
            batch[count] = duration;
            (rest, count) = (next, count + 1);
        }
        (bytes.len() - rest.len(), count)
    }

    /// The duration that is all of `cell`.
    #[inline(always)]
    pub fn whole(self, cell: &[u8]) -> Option<Millis> {
        match self.leading(cell) {
            Some((duration, length)) if length == cell.len() => Some(duration),
            _ => None,
        }
    }
}

/// Apart, so that the loops over bare numbers stay small.
#[inline(never)]
fn in_unit(bytes: &[u8], mark: Option<u8>, shift: i8) -> Option<f64> {
    Some(numeral::plain(bytes, mark, shift)?.0)
}
