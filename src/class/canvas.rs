//! The names in Canvas's download. Students type such names too, so all of them must agree.

use std::collections::{BTreeMap, BTreeSet};

use super::claim::{Claim, Claimant};
use super::names::{Kind, is_a_number};
use super::{Listed, System, folders_with_work};

/// Canvas puts this after the name of a student who was late.
const LATE: &str = "LATE";
/// Canvas puts this in place of the name, if the marking is anonymous.
const ANONYMOUS: &str = "anon";
/// What a student has typed, or a link, has no number of its own.
const TYPED_ANSWERS: [&str; 2] = ["text.html", "link.html"];
/// A group's own number, as in `group_1`, has at most this many digits.
const DIGITS_OF_A_GROUP: usize = 2;

/// A claim for each file with such a name, or none if the names cannot be those of Canvas.
pub fn claims(all: &[Listed<'_>]) -> Vec<Claim> {
    let files = all.iter().filter(|listed| !listed.entry.is_a_folder);
    let claims: Vec<Claim> =
        files.filter_map(|file| claim(file.index, file.entry.name())).collect();
    let claimants: BTreeSet<&Claimant> = claims.iter().map(|claim| &claim.claimant).collect();
    let names: BTreeSet<&str> = claimants.iter().map(|claimant| claimant.name.as_str()).collect();
    let ids: BTreeSet<&str> = claimants.iter().map(|claimant| claimant.id.as_str()).collect();

    let has_one_name_for_each_id = ids.len() == claimants.len();
    // `hw_3_1001_ada.zip` and `hw_3_1002_bob.zip` are no files of a student `hw`.
    let is_a_title =
        names.len() == 1 && !names.contains(ANONYMOUS) && has_several_programs(&claims);
    let has_a_folder_each = folders_with_work(all) >= claimants.len().max(2);
    if !has_one_name_for_each_id || shares_a_number(&claims) || is_a_title || has_a_folder_each {
        return Vec::new();
    }
    claims
}

/// Canvas gives each file a number of its own.
fn shares_a_number(claims: &[Claim]) -> bool {
    let mut owners: BTreeMap<u64, &Claimant> = BTreeMap::new();
    let mut numbered = claims.iter().filter(|claim| claim.upload > 0);
    numbered.any(|claim| *owners.entry(claim.upload).or_insert(&claim.claimant) != &claim.claimant)
}

fn has_several_programs(claims: &[Claim]) -> bool {
    let names = || claims.iter().map(|claim| name_before_renaming(&claim.path[0]));
    let has_a_header = names().any(|name| Kind::of(&name) == Kind::Header);
    let programs: BTreeSet<String> =
        names().filter(|name| matches!(Kind::of(name), Kind::Source | Kind::Zip)).collect();
    programs.len() > 1 && !has_a_header
}

/// A name has the student, the student's number and the file's number before the file's own name:
///
/// ```text
/// lovelaceada_123_456_chess.c
/// lovelaceada_LATE_123_text.html
/// group_1_123_456_chess.c
/// anon_7fK2a_456_chess.c
/// ```
fn claim(entry: usize, name: &str) -> Option<Claim> {
    let parts: Vec<&str> = name.split('_').collect();
    let id = (1..parts.len()).find(|&index| is_the_id(&parts, index))?;
    let student: Vec<&str> = parts[..id].iter().copied().filter(|&part| part != LATE).collect();
    let claimant = Claimant::new(System::Canvas, &student.join("_"), parts[id]);
    let Ok(upload) = parts[id + 1].parse() else {
        return Some(Claim::new(entry, claimant, parts[id + 1]));
    };
    // The import finds the student by the first numbers in a name, so those of a group must go.
    let letters = claimant.name.replace(|sign: char| !sign.is_alphabetic(), "");
    let feedback_path = Some(format!("{letters}_{}_{upload}_feedback.txt", claimant.id));
    let file = parts[id + 2..].join("_");
    (!file.is_empty()).then(|| Claim {
        upload,
        feedback_path,
        ..Claim::new(entry, claimant, &file)
    })
}

fn is_the_id(parts: &[&str], index: usize) -> bool {
    let part = parts[index];
    let is_a_code = parts[..index].contains(&ANONYMOUS) && part != LATE;
    let is_before_a_file = match parts[index + 1..] {
        [typed] => TYPED_ANSWERS.contains(&typed),
        [number, _, ..] => is_a_number(number),
        [] => false,
    };
    let is_longer = |other: &str| is_a_number(other) && other.len() > part.len();
    let numbers_the_group = part.len() <= DIGITS_OF_A_GROUP
        && parts[index - 1] != LATE
        && match parts[index + 1..] {
            [id, typed] => is_longer(id) && TYPED_ANSWERS.contains(&typed),
            [id, file, _, ..] => is_longer(id) && is_longer(file),
            _ => false,
        };
    (is_a_number(part) || is_a_code) && is_before_a_file && !numbers_the_group
}

/// A `chess.c` that is handed in again becomes `chess-1.c`, and in the end `chess-UUID.c`.
pub fn name_before_renaming(name: &str) -> String {
    // A UUID has groups of this many hexadecimal digits.
    const GROUPS: [usize; 5] = [8, 4, 4, 4, 12];
    let Some((stem, extension)) = name.rsplit_once('.') else { return name.to_owned() };
    let parts: Vec<&str> = stem.split('-').collect();
    let is_a_group = |(part, length): (&&str, usize)| {
        part.len() == length && part.bytes().all(|byte| byte.is_ascii_hexdigit())
    };
    let kept = match parts.split_last_chunk::<5>() {
        Some((before, uuid)) if uuid.iter().zip(GROUPS).all(is_a_group) => before,
        _ => match parts.split_last() {
            Some((last, before)) if last.len() == 1 && is_a_number(last) => before,
            _ => &[],
        },
    };
    if kept.concat().is_empty() {
        name.to_owned()
    } else {
        format!("{}.{extension}", kept.join("-"))
    }
}
