//! The systems whose names nobody types by chance: Moodle, Blackboard, Brightspace and Gradescope.

use std::collections::BTreeSet;

use super::claim::{Claim, Claimant};
use super::names::{MOODLE, is_a_number};
use super::{Listed, System};

/// On Gradescope, the file of this name says whose each folder beside it is.
pub const ROSTER: &str = "submission_metadata.yml";
/// Gradescope and Brightspace add these files to a download.
pub const OWN_FILES: [&str; 2] = [ROSTER, "index.html"];

const MONTHS: [&str; 12] =
    ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];

/// A claim for each entry that has such a name in its path. The outermost name counts.
pub fn claims(all: &[Listed<'_>]) -> Vec<Claim> {
    let rosters = all.iter().filter(|listed| listed.entry.name() == ROSTER);
    let exports: BTreeSet<&[String]> = rosters.map(|listed| listed.entry.folder()).collect();

    let mut claims = Vec::new();
    for &Listed { index, entry } in all {
        for (depth, name) in entry.path.iter().enumerate() {
            let claim = if exports.contains(&entry.path[..depth]) {
                gradescope(index, name)
            } else {
                moodle(index, name)
                    .or_else(|| blackboard(index, name))
                    .or_else(|| brightspace(index, name))
            };
            if let Some(mut claim) = claim {
                claim.path.extend_from_slice(&entry.path[depth + 1..]);
                claims.push(claim);
                break;
            }
        }
    }
    claims
}

/// A submission is a folder `submission_123`, or a file such as `submission_123.zip`.
fn gradescope(entry: usize, name: &str) -> Option<Claim> {
    if name == ROSTER || !name.starts_with("submission_") {
        return None;
    }
    let file = if name.contains('.') { name } else { "" };
    Some(Claim::new(entry, Claimant::new(System::Gradescope, name, ""), file))
}

/// The first three are folders:
///
/// ```text
/// Ada Lovelace_123_assignsubmission_file
/// Ada Lovelace_123_assignsubmission_onlinetext_
/// Default group_assignsubmission_file
/// Ada Lovelace_123_assignsubmission_file_chess.c
/// ```
fn moodle(entry: usize, name: &str) -> Option<Claim> {
    let (who, rest) = name.split_once(MOODLE)?;
    let (student, id) = who.rsplit_once('_').filter(|(_, id)| is_a_number(id)).unwrap_or((who, ""));
    let (_kind, file) = rest.split_once('_').unwrap_or((rest, ""));
    let mut claim = Claim::new(entry, Claimant::new(System::Moodle, student, id), file);
    if !id.is_empty() {
        // The import takes the second part of a name for the id.
        let student = student.replace('_', " ");
        claim.feedback_path = Some(format!("{student}_{id}{MOODLE}file/feedback.txt"));
    }
    Some(claim)
}

/// The title comes first, and then the user. The second file is the receipt:
///
/// ```text
/// Homework_3_alovelace_attempt_2025-03-01-10-00-00_chess.c
/// Homework_3_alovelace_attempt_2025-03-01-10-00-00.txt
/// ```
fn blackboard(entry: usize, name: &str) -> Option<Claim> {
    let (who, rest) = name.split_once("_attempt_")?;
    let (time, file) = rest.split_at_checked("2025-03-01-10-00-00".len())?;
    let upload = time.replace('-', "").parse().ok()?;
    let user = who.rsplit('_').next()?;
    let person = Claimant { key: who.to_owned(), ..Claimant::new(System::Blackboard, user, user) };
    let is_a_receipt = file == ".txt";
    let file = file.strip_prefix('_').unwrap_or(file);
    Some(Claim { upload, is_a_receipt, ..Claim::new(entry, person, file) })
}

/// The user's number comes first, and then the assignment's. The first is a folder:
///
/// ```text
/// 123-456 - Ada Lovelace - Sep 24, 2025 926 PM
/// 123-456 - Ada Lovelace - Sep 24, 2025 926 PM - chess.c
/// ```
fn brightspace(entry: usize, name: &str) -> Option<Claim> {
    let parts: Vec<&str> = name.split(" - ").collect();
    let (user, assignment) = parts[0].split_once('-')?;
    if !is_a_number(user) || !is_a_number(assignment) {
        return None;
    }
    // A name may have a dash too, but no year.
    let date = (2..parts.len()).find(|&index| parts[index].contains("20"))?;
    let person = Claimant::new(System::Brightspace, &parts[1..date].join(" - "), user);
    let upload = minute_of(parts[date]).unwrap_or_default();
    Some(Claim { upload, ..Claim::new(entry, person, &parts[date + 1..].join(" - ")) })
}

/// `202509242126` for `Sep 24, 2025 926 PM`.
fn minute_of(date: &str) -> Option<u64> {
    let date = date.replace([',', ':'], "");
    let [month, day, year, time, half] = *date.split_whitespace().collect::<Vec<_>>() else {
        return None;
    };
    let month = MONTHS.iter().position(|name| month.starts_with(name))? + 1;
    let since_noon_or_midnight = time.parse::<u32>().ok()? % 1200;
    let time = since_noon_or_midnight + if half == "PM" { 1200 } else { 0 };
    format!("{year}{month:02}{day:0>2}{time:04}").parse().ok()
}
