//! What a question bank is written from.
