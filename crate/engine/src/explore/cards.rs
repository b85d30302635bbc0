//! Sorted cards, split into quarters.
