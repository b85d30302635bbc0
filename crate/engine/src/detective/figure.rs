//! A figure that another tool printed, which stands for every value that rounds or truncates to it.

use crate::refusal::Refusal;
use crate::text::read_printed;

/// Tools add and multiply in another order, so their last few bits differ from ours.
const NOISE: f64 = 1e-12;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PrintedFigure {
    pub ms: f64,
    /// What a 1 in its last digit is worth.
    pub step: f64,
}

impl PrintedFigure {
    pub fn read(text: &str, decimal_comma: bool) -> Result<Self, Refusal> {
        // Extrapolation can give a figure below 0.
        let negated = text.trim().strip_prefix(['-', '−']);
        let (ms, step) =
            read_printed(negated.unwrap_or(text), decimal_comma).map_err(|refusal| refusal.quoting(text))?;
        Ok(Self { ms: if negated.is_some() { -ms.get() } else { ms.get() }, step })
    }

    /// A tie may have been rounded either way.
    pub fn stands_for(self, value: f64) -> bool {
        let excess = if self.ms < 0.0 { self.ms - value } else { value - self.ms };
        let noise = NOISE * self.ms.abs();
        excess.abs() <= self.step / 2.0 + noise || (excess > 0.0 && excess < self.step - noise)
    }

    pub(super) fn times(self, factor: f64) -> Self {
        Self { ms: self.ms * factor, step: self.step * factor }
    }

    /// With one digit, a figure fits too much for a fit to mean anything.
    pub(super) fn is_telling(self) -> bool {
        self.ms > 9.5 * self.step
    }

    /// Its decimals when written in ms, up to `most`.
    pub(super) fn decimals(self, most: usize) -> usize {
        std::iter::successors(Some(self.step), |step| Some(step * 10.0))
            .take(most)
            .take_while(|&step| step < 0.5)
            .count()
    }
}
