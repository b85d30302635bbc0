//! The figures behind the lessons' hands-on widgets.

pub mod cards;
pub mod classes;
pub mod fan_out;
pub mod threshold;
