//! The words for a program whose tilings are all right.

use anyhow::Result;

use super::flaw::GIVE_THE_HOLE;
use crate::io::console::shown;
use crate::tester::case::named;
use crate::tester::examine::Examination;
use crate::tester::program::{GivenFile, Program};
use crate::tester::run::{Run, Runner};
use crate::tester::series::{Answered, Lack, Passed, Series};
use crate::tester::way::{Sizes, Way};

/// What an earlier run might have left in the program's file.
const EARLIER_PAGE: &[u8] = b"% an earlier page\n";

pub const WRONG_TRIAL: &str = "it picks its own hole, and once gave a wrong tiling that no case met again; \
let it read the hole's x and y after k, so that the bug can be found";

pub fn success(
    runner: Runner<'_>,
    way: &Way,
    series: &Series,
    examination: &Examination,
) -> Result<String> {
    let passed = &series.passed;
    let orders = named(&passed.right_orders());
    let sizes = match way.sizes {
        Sizes::All => format!("up to k = {}", runner.policy.highest_order),
        Sizes::Only(_) => format!("for {orders}; it takes no other size"),
        Sizes::ItsOwn(_) => format!("for {orders}, which it picks itself"),
    };
    let mut warnings = passed.warnings.clone();
    if let Some(run) = &series.last_pass {
        warnings.extend(of_appending(runner, way, run)?);
    }
    if let Some(finding) = &examination.misuse {
        warnings.push(format!("the sanitizer finds {}", finding.as_a_crash()));
    }
    let mut message = format!("all {} cases pass, {sizes}", passed.count);
    for warning in warnings {
        message += &format!("; warning: {warning}");
    }
    if examination.lacks_a_sanitizer {
        message += "; no access out of bounds was looked for, since the compiler has no AddressSanitizer that works";
    }
    Ok(message)
}

fn of_appending(runner: Runner<'_>, way: &Way, run: &Run) -> Result<Option<String>> {
    let Some(name) = run.file() else { return Ok(None) };
    let again = runner.run_with(&[GivenFile::new(name, EARLIER_PAGE)], way, run.case)?;
    let warning = format!(
        "it appends to {}, so each run by hand adds a page; start a new file each time",
        shown(name)
    );
    Ok(again.bytes().starts_with(EARLIER_PAGE).then_some(warning))
}

pub fn holes_that_fit_no_counting(passed: &Passed) -> String {
    let example = match passed.stray_hole {
        Some(Answered { numbers, hole }) => {
            format!(": one has the hole {hole} for the numbers {numbers}")
        }
        None => String::new(),
    };
    format!(
        "its tilings are right, but their holes fit no way to count{example}; mend that, or \
             say how it takes a hole with --input"
    )
}

pub fn too_few_boards(lack: Lack, program: &Program, passed: &Passed) -> String {
    let advice = match program.build {
        None => "test its source, whose random numbers we can change",
        Some(_) if program.is_never_random => GIVE_THE_HOLE,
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
