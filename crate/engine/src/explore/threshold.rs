//! The share of requests within a threshold.
