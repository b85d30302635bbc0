//! The steps to a percentile, marked one by one.
