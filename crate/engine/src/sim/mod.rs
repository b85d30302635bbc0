//! Seeded, simulated data. A seed gives the same numbers on every platform.

mod load;
mod load_figures;
mod load_settings;
mod presets;
mod random;
mod sampling;

pub use load::{Arrivals, LoadModel, LoadTest, MAX_PARTIES, MAX_SIMULATED};
pub use load_figures::LoadFigures;
pub use load_settings::{LoadSettings, Stall};
pub use presets::Preset;
pub use random::Random;
pub use sampling::Draw;
