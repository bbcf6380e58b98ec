//! What the path of one entry says.

use super::System;

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Claimant {
    pub name: String,
    pub id: String,
    /// What tells two submissions apart, where the name and the id may not.
    pub key: String,
    pub system: System,
}

impl Claimant {
    pub fn new(system: System, name: &str, id: &str) -> Self {
        Self { name: name.to_owned(), id: id.to_owned(), key: String::new(), system }
    }
}

/// An entry belongs to a person.
pub struct Claim {
    pub entry: usize,
    pub claimant: Claimant,
    /// The path that the student gave the entry.
    pub path: Vec<String>,
    /// A later upload has a greater number.
    pub upload: u64,
    /// The time of the upload, if it is in a form that we do not read.
    pub unread_time: Option<String>,
    /// Without a system, the folder that holds this work, from the first level that has several.
    pub place: Option<String>,
    /// Whether it is the system's own record of an upload.
    pub is_a_receipt: bool,
    pub doubt: Option<String>,
    pub feedback_path: Option<String>,
}

impl Claim {
    /// `file` is the entry's own name, without the system's part. That of a student's folder is empty.
    pub fn new(entry: usize, claimant: Claimant, file: &str) -> Self {
        let path = if file.is_empty() { Vec::new() } else { vec![file.to_owned()] };
        Self {
            entry,
            claimant,
            path,
            upload: 0,
            unread_time: None,
            place: None,
            is_a_receipt: false,
            doubt: None,
            feedback_path: None,
        }
    }
}
