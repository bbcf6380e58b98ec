//! The names in Moodle's download.

use super::Claim;

/// Each of these is Ada's. The first two are folders:
///
/// ```text
/// Ada Lovelace_123_assignsubmission_file
/// Ada Lovelace_123_assignsubmission_onlinetext_
/// Ada Lovelace_123_assignsubmission_file_chess.c
/// ```
pub fn claim(name: &str) -> Option<Claim> {
    let (person, rest) = name.split_once("_assignsubmission_")?;
    let (student, id) = person.rsplit_once('_')?;
    let (_kind, file) = rest.split_once('_').unwrap_or((rest, ""));
    Some(Claim::of_one(student, id, if file.is_empty() { None } else { Some(file) }))
}
