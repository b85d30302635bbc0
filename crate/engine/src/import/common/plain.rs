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
    pub fn leading(self, bytes: &[u8]) -> Option<(Millis, usize)> {
        let (mut ms, mut length) = numeral::plain(bytes, self.mark, self.shift.unwrap_or(0))?;
        if bytes.get(length).is_some_and(|&next| next >= b' ') {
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
            if shift != self.shift.unwrap_or(0) {
                (ms, _) = numeral::plain(bytes, self.mark, shift)?;
            }
            length = symbol + letters;
        } else {
            self.shift?;
        }
        Some((Millis::new(ms).ok()?, length))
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
