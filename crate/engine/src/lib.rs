//! Everything in Latency Lab that can change an answer: reading, ranks, rounding and verdicts.
//!
//! The engine returns codes and values, never sentences, and does no I/O.
//!
//! ```
//! use latency_engine::import::{ReadOptions, read};
//! use latency_engine::run::Population;
//! use latency_engine::stats::{Method, Percent};
//!
//! let run = read(b"8, 9, 10, 10, 11, 12, 12, 13, 14, 250", &ReadOptions::default())?;
//! let samples = run.samples(Population::Ok).ok_or("no request succeeded")?;
//! assert_eq!(samples.percentile(Percent::MEDIAN, Method::Inclusive), 11.5);
//! assert_eq!(samples.percentile(Percent::new(95.0)?, Method::NearestRank), 250.0);
//!
//! // A bad value is refused, never skipped.
//! let refusal = read(b"8\n9\n-10", &ReadOptions::default()).err().ok_or("it was read")?;
//! assert_eq!(refusal.to_string(), "negative at line 3: -10");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The feature `wasm` describes the public types to TypeScript, for a crate that is bound with wasm-bindgen.

pub mod analysis;
pub mod compare;
pub mod detective;
pub mod exercise;
pub mod explore;
pub mod import;
pub mod live;
pub mod notation;
pub mod note;
pub mod phases;
pub mod refusal;
pub mod report;
pub mod run;
pub mod sim;
pub mod snippets;
pub mod stats;
pub mod text;
pub mod unit;
pub mod weight;
