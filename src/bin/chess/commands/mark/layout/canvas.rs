//! The names in Canvas's download.

use super::Claim;

/// Canvas puts this after the name of a student who was late.
const LATE: &str = "LATE";
/// Canvas puts this in place of the name, if the marking is anonymous.
const ANONYMOUS: &str = "anon";
/// What a student has typed, or a link, has no number of its own.
const TYPED_ANSWERS: [&str; 2] = ["text.html", "link.html"];

/// A name has the student, the student's number and the file's number before the file's own name:
///
/// ```text
/// lovelaceada_123_456_chess.c
/// lovelaceada_LATE_123_text.html
/// anon_7fK2a_456_chess.c
/// ```
pub fn claim(name: &str) -> Option<Claim> {
    let mut parts: Vec<&str> = name.split('_').collect();
    let id = (1..parts.len()).find(|&index| is_the_id(&parts, index))?;
    let after = parts.split_off(id + 1);
    let file = if is_a_number(after[0]) { &after[1..] } else { &after[..] };
    let student: Vec<&str> = parts[..id].iter().copied().filter(|&part| part != LATE).collect();
    Some(Claim::of_one(&student.join("_"), parts[id], Some(&file.join("_"))))
}

fn is_the_id(parts: &[&str], index: usize) -> bool {
    let is_a_code = parts[..index].contains(&ANONYMOUS) && parts[index] != LATE;
    let is_before_a_file = match parts[index + 1..] {
        [typed] => TYPED_ANSWERS.contains(&typed),
        [number, _, ..] => is_a_number(number),
        [] => false,
    };
    (is_a_number(parts[index]) || is_a_code) && is_before_a_file
}

fn is_a_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// A `chess.c` that is handed in again becomes `chess-1.c`. This undoes that.
pub fn name_before_renaming(name: &str) -> Option<String> {
    // A longer number is the student's own, and no count of attempts.
    const MOST_DIGITS: usize = 2;
    let (stem, extension) = name.rsplit_once('.')?;
    let (before, number) = stem.rsplit_once('-')?;
    let is_renamed = !before.is_empty() && is_a_number(number) && number.len() <= MOST_DIGITS;
    is_renamed.then(|| format!("{before}.{extension}"))
}
