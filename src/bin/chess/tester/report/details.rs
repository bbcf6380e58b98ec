//! What follows the cause of a failure: how to repeat the case, what the program printed, and its
//! faults.

use tromino::check::Form;

use super::shell::{self, Needs, REPEAT};
use super::side_by_side::pictures;
use crate::io::console::{printable, shown};
use crate::io::process::Ending;
use crate::sources::Language;
use crate::tester::explain::FailedCase;
use crate::tester::outcome::Evidence;
use crate::tester::program::Program;
use crate::tester::run::Run;
use crate::tester::way::Holes;

/// This many lines are shown from the end of a stream.
const LINES_SHOWN: usize = 10;

/// A case that `needs_the_sanitizer` shows its fault only there.
pub fn details(evidence: &Evidence<'_>, failed: FailedCase, needs_the_sanitizer: bool) -> String {
    let Evidence { program, policy, found, .. } = evidence;
    let way = &found.way;
    let FailedCase { mut run, has_more_faults, .. } = failed;
    let needs_a_preamble = match run.verdict() {
        Some(verdict) => verdict.form == Form::Listing,
        None => run.file().is_some() || run.ending != Ending::Success,
    };
    let needs = Needs { preamble: needs_a_preamble, sanitizer: needs_the_sanitizer };
    let mut text =
        format!("{REPEAT}: {}\n", shell::one_case(program, policy, way, run.case, needs));
    if way.holes == Holes::ItsOwn && found.is_sure() {
        text += &its_own_hole(program, &run);
    }

    let is_all_about_the_tiling =
        found.is_sure() && run.ending == Ending::Success && run.verdict().is_some();
    if !is_all_about_the_tiling {
        text += &last_lines("standard output", &run.end_of_stdout);
    }
    // There the sanitizer repeats what the first line has said.
    if !needs_the_sanitizer {
        text += &last_lines("standard error", &run.end_of_stderr);
    }

    if has_more_faults
        && let Some(output) = &mut run.output
        && let name = output.name()
        && let Ok(verdict) = &mut output.outcome
    {
        // The first lines of the report have said these.
        verdict.departure = None;
        verdict.hints.clear();
        let pictures = pictures(run.case, verdict);
        // Feedback says each thing once, and a picture shows all faults.
        if pictures.is_none() || !policy.is_for_a_student {
            text += &format!("\n{}", verdict.report(&name));
        }
        if let Some(pictures) = pictures {
            text += &format!("\n{pictures}");
        }
    }
    text
}

/// The line that names the hole which the program picked, and says how to get it again.
fn its_own_hole(program: &Program, run: &Run) -> String {
    let Some(build) = &program.build else {
        let hole = run.verdict().and_then(|verdict| verdict.hole);
        return hole.map_or(String::new(), |hole| format!("it picked the hole {hole} itself\n"));
    };
    if let Some(verdict) = run.verdict()
        && let (Some(hole), Some(size)) = (verdict.hole, verdict.size)
        && size.contains(hole)
    {
        let numbers = match verdict.form {
            Form::Grid | Form::Types => {
                format!("row {} and column {}, from 0,", size.height - 1 - hole.y, hole.x)
            }
            _ => format!("x = {} and y = {}", hole.x, hole.y),
        };
        return format!(
            "it picked the hole {hole}; to get that by hand, put {numbers} in place of its own choice\n"
        );
    }
    let seed = run.case.seed;
    let advice = match build.language {
        Language::C | Language::Cpp => match seed.square {
            Some(hole) if run.verdict().is_none() => {
                format!("put {} and then {} in place of `rand() % n`", hole.x, hole.y)
            }
            _ => return String::new(),
        },
        Language::Java => {
            format!("use `new Random(new SplittableRandom({}L).nextLong())`", seed.number())
        }
        Language::Python => format!("call `random.seed({})`", seed.number()),
    };
    format!("if it picks its hole at random, {advice} to get this case by hand\n")
}

fn last_lines(name: &str, stream: &str) -> String {
    let lines: Vec<&str> = stream.lines().collect();
    if lines.is_empty() {
        return String::new();
    }
    format!(
        "\nthe end of its {name}:\n{}",
        indented(&lines[lines.len().saturating_sub(LINES_SHOWN)..])
    )
}

/// Another program's `lines`, fit to be shown.
pub fn indented(lines: &[impl AsRef<str>]) -> String {
    // A line of more bytes than this is shortened.
    const LONGEST_LINE: usize = 200;
    let mut text = String::new();
    for line in lines {
        let line = line.as_ref().replace('\t', "    ");
        let line = if line.len() > LONGEST_LINE { shown(line) } else { printable(&line) };
        text += &format!("  {line}\n");
    }
    text
}
