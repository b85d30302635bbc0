//! The WebAssembly surface. It only converts: every answer comes from the engine or the charts.

mod analysis;
mod answer_key;
mod chart;
mod compare;
mod convert;
mod detective;
mod exercise;
mod explore;
mod handover;
mod histogram;
mod import;
mod live;
mod load;
mod measure;
mod numbers;
mod phases;
mod run;
mod run_reader;
mod sampling;
mod size;
mod windows;
