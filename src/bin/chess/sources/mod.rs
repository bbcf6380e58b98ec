//! Finds the programs among someone's files.
//!
//! Read this file first. A file's name shows its `language`, and its `words` show what it holds.
//! `programs` puts the files together, and says which one is meant.

mod language;
mod programs;
pub mod words;

pub use language::{Language, is_a_header, is_a_source};
pub use programs::{Programs, Source, files_in};
