//! The words for a program whose tilings are all right.

use super::Explained;
use crate::tester::case::named;
use crate::tester::outcome::Evidence;
use crate::tester::series::Lack;
use crate::tester::way::{Holes, Sizes};

/// This is the advice if the program's hole may come from an input that we did not guess.
const GIVE_THE_HOLE: &str = "if it reads a hole in another form, give that with --input";

pub const WRONG_TRIAL: &str = "it picks its own hole, and once gave a wrong tiling that no case met again; \
let it read the hole's x and y after k, so that the bug can be found";

pub fn success(evidence: &Evidence<'_>) -> Explained {
    let passed = &evidence.series.passed;
    let memory = &evidence.examination.memory;
    let orders = named(&passed.right_orders());
    let sizes = match evidence.found.way.sizes {
        Sizes::All => format!("up to k = {}", evidence.policy.highest_order),
        Sizes::Only(_) => format!("for {orders}; it takes no other size"),
        Sizes::ItsOwn(_) => format!("for {orders}, which it picks itself"),
    };
    let mut sentence = format!("all {} cases pass, {sizes}", passed.count);
    if memory.lacks_a_sanitizer {
        sentence += "; no access out of bounds was looked for, since the compiler has no AddressSanitizer that works";
    }
    let mut warnings = passed.warnings.clone();
    if let Some(finding) = &memory.misuse {
        warnings.push(format!("the sanitizer finds {}", finding.as_a_crash()));
    }
    Explained { sentence, warnings, case: None }
}

pub fn too_few_boards(lack: Lack, evidence: &Evidence<'_>) -> String {
    let Evidence { program, found, series, .. } = evidence;
    let passed = &series.passed;
    let advice = match program.build {
        None => "test its source, whose random numbers we can change",
        Some(_) if found.way.holes == Holes::Fixed => GIVE_THE_HOLE,
        Some(_) => "let it pick from the whole board",
    };
    match lack {
        Lack::OneBoard { size, hole } => {
            let hole = hole.map_or(String::new(), |hole| format!(" with hole {hole}"));
            let advice = if program.build.is_none() { "test its source, or let" } else { "let" };
            format!(
                "its board is right, and it broke no rule; but it always covers the {size} board{hole}, \
                 which is too little to judge by; {advice} it read the hole or pick it at random"
            )
        }
        Lack::DueSizes => format!(
            "it is right for {}, but gave too few boards with k = 5 or 6, which the assignment asks for",
            named(&passed.right_orders())
        ),
        Lack::Quadrants { .. } if passed.has_one_hole_for_each_size() => format!(
            "its tilings are right, but its hole did not follow the input: it has only one for each size; {advice}"
        ),
        Lack::Quadrants { reached: 1, size } => format!(
            "its tilings are right, but its holes never leave one quadrant of the {size} board; {advice}"
        ),
        Lack::Quadrants { reached, size } => format!(
            "its tilings are right, but its holes reach only {reached} quadrants of the {size} board; {advice}"
        ),
    }
}
