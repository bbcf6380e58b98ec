//! The systems whose names nobody types by chance: Moodle, Blackboard, Brightspace and Gradescope.

use std::collections::BTreeSet;

use super::claim::{Claim, Claimant};
use super::names::{MOODLE, is_a_number};
use super::{Listed, System};

/// On Gradescope, the file of this name says whose each folder beside it is.
pub const ROSTER: &str = "submission_metadata.yml";
/// Gradescope and Brightspace add these files to a download.
pub const OWN_FILES: [&str; 2] = [ROSTER, "index.html"];

/// Brightspace writes these in full, or their first three letters.
const MONTHS: [&str; 12] = [
    "January",
    "February",
    "March",
    "April",
    "May",
    "June",
    "July",
    "August",
    "September",
    "October",
    "November",
    "December",
];
/// Blackboard's time has this form, with any digit for each 0.
const TIME_OF_AN_ATTEMPT: &str = "0000-00-00-00-00-00";

/// A claim for each entry that has such a name in its path. The outermost name counts.
pub fn claims(all: &[Listed<'_>]) -> Vec<Claim> {
    let rosters = all.iter().filter(|listed| listed.entry.name() == ROSTER);
    let exports: BTreeSet<&[String]> = rosters.map(|listed| listed.entry.folder()).collect();
    let words = words_for_an_attempt(all);

    let mut claims = Vec::new();
    for &Listed { index, entry } in all {
        for (depth, name) in entry.path.iter().enumerate() {
            let claim = if exports.contains(&entry.path[..depth]) {
                gradescope(index, name)
            } else {
                moodle(index, name)
                    .or_else(|| words.iter().find_map(|word| blackboard(index, name, word)))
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
        // The import takes the second part of a name for the id, and before Moodle 4.1 needs the last `_`.
        let student =
            student.replace(|sign: char| sign == '_' || sign == '\\' || sign.is_control(), " ");
        claim.feedback_path = Some(format!("{student}_{id}{MOODLE}file_/feedback.txt"));
    }
    Some(claim)
}

/// Blackboard translates the word `attempt`. Any word may stand before a time, so only a receipt
/// shows the translation.
fn words_for_an_attempt<'a>(all: &[Listed<'a>]) -> BTreeSet<&'a str> {
    let word_in = |listed: &Listed<'a>| {
        let (start, time) = listed.entry.name().strip_suffix(".txt")?.rsplit_once('_')?;
        let (title_and_user, word) = start.rsplit_once('_')?;
        (is_the_time_of_an_attempt(time) && title_and_user.contains('_')).then_some(word)
    };
    all.iter().filter_map(word_in).chain(["attempt"]).collect()
}

fn is_the_time_of_an_attempt(text: &str) -> bool {
    text.replace(|sign: char| sign.is_ascii_digit(), "0") == TIME_OF_AN_ATTEMPT
}

/// The title comes first, and then the user. The second file is the receipt:
///
/// ```text
/// Homework_3_alovelace_attempt_2025-03-01-10-00-00_chess.c
/// Homework_3_alovelace_attempt_2025-03-01-10-00-00.txt
/// ```
fn blackboard(entry: usize, name: &str, attempt: &str) -> Option<Claim> {
    let (who, rest) = name.split_once(&format!("_{attempt}_"))?;
    let (time, file) = rest.split_at_checked(TIME_OF_AN_ATTEMPT.len())?;
    let upload = time.replace('-', "").parse().ok()?;
    let user = who.rsplit('_').next()?;
    let claimant =
        Claimant { key: who.to_owned(), ..Claimant::new(System::Blackboard, user, user) };
    let is_a_receipt = file == ".txt";
    let file = file.strip_prefix('_').unwrap_or(file);
    Some(Claim { upload, is_a_receipt, ..Claim::new(entry, claimant, file) })
}

/// The user's number comes first, and then the assignment's. The first is a folder:
///
/// ```text
/// 123-456 - Ada Lovelace - Sep 24, 2025 926 PM
/// 123-456 - Ada Lovelace- 24 September, 2025 2126 - chess.c
/// ```
fn brightspace(entry: usize, name: &str) -> Option<Claim> {
    let parts: Vec<&str> = name.split("- ").collect();
    let (user, assignment) = parts[0].trim_end().split_once('-')?;
    if !is_a_number(user) || !is_a_number(assignment) {
        return None;
    }
    // A name may have a dash too, but no year.
    let date = (2..parts.len()).find(|&index| parts[index].contains("20"))?;
    let claimant = Claimant::new(System::Brightspace, parts[1..date].join("- ").trim_end(), user);
    let mut claim = Claim::new(entry, claimant, &parts[date + 1..].join("- "));
    match minute_of(parts[date]) {
        Some(minute) => claim.upload = minute,
        None => claim.unread_time = Some(parts[date].trim_end().to_owned()),
    }
    Some(claim)
}

/// `202603092300` for each of these English forms:
///
/// ```text
/// Mar 9, 2026 11_00 PM
/// 9 March, 2026 1100 PM
/// Mar 9, 2026 2300
/// ```
fn minute_of(date: &str) -> Option<u64> {
    let date = date.replace([',', ':', '_'], "");
    let words: Vec<&str> = date.split_whitespace().collect();
    let [first, second, year, time, ref half @ ..] = words[..] else { return None };
    let (day, month) = if is_a_number(first) { (first, second) } else { (second, first) };
    let month = MONTHS.iter().position(|name| month == *name || month == &name[..3])? + 1;
    let time: u16 = time.parse().ok()?;
    let time = match half {
        [] => time,
        ["AM"] => time % 1200,
        ["PM"] => time % 1200 + 1200,
        _ => return None,
    };
    format!("{year}{month:02}{day:0>2}{time:04}").parse().ok()
}
