//! Lines to paste into a shell: sh, or on Windows cmd.

use std::env;
use std::path::Path;

use crate::io::console::printable;
use crate::tester::build::SANITIZERS;
use crate::tester::case::Case;
use crate::tester::policy::Policy;
use crate::tester::preamble::PREAMBLE_NAME;
use crate::tester::program::Program;
use crate::tester::search::Found;
use crate::tester::way::{Counting, USUAL_FILE, USUAL_INPUT, Way};

/// The words that introduce such a line.
pub const REPEAT: &str = if cfg!(windows) { "repeat it in cmd with" } else { "repeat it with" };

/// What a case needs, to go the same way by hand.
#[derive(Clone, Copy)]
pub struct Needs {
    pub preamble: bool,
    pub sanitizer: bool,
}

/// What to type to run `case` again by hand.
pub fn one_case(program: &Program, policy: &Policy, way: &Way, case: Case, needs: Needs) -> String {
    let mut line = String::new();
    if needs.preamble {
        line += &make_the_preamble(policy);
    }
    if let Some(build) = program.build.as_ref().filter(|build| !build.by_hand.is_empty()) {
        let words: Vec<String> = build.by_hand.iter().map(|word| quoted(word)).collect();
        let options = if needs.sanitizer { format!(" -g {SANITIZERS}") } else { String::new() };
        line += &format!("{}{options} && ", words.join(" "));
    }
    if !way.input.is_empty() {
        line += &format!("{} | ", print(&case.fill(&way.input)));
    }

    let mut words = [program.by_hand.as_slice(), &way.more_arguments].concat();
    if cfg!(windows) {
        words[0] = words[0].replace('/', "\\");
    }
    let words: Vec<String> = words.iter().map(|word| quoted(&case.fill(word))).collect();
    line + &words.join(" ")
}

/// The options of `chess test` that give the way that was `found`, and the program after them.
pub fn options(program: &Program, policy: &Policy, found: &Found) -> String {
    let way = &found.way;
    let Counting { numbering, is_swapped, .. } = way.counting();
    let in_order = |text: &str| {
        if is_swapped { swap_the_numbers(text) } else { text.to_owned() }
    };
    let words: Vec<String> =
        program.typed.iter().chain(&way.more_arguments).map(|word| in_order(word)).collect();
    let input = in_order(&way.input);
    let has_placeholders =
        words[1..].iter().any(|word| word.contains("{k}") || word.contains("{n}"));

    let mut options = Vec::new();
    if !found.can_be_given {
        options.push("--adapt".to_owned());
    }
    if !input.is_empty() && (input != USUAL_INPUT || has_placeholders) {
        // The last newline comes by itself, unless it ends an empty line.
        let text = input.strip_suffix('\n').filter(|text| !text.ends_with('\n')).unwrap_or(&input);
        options.push(format!("--input {}", quoted(&text.replace('\n', "\\n"))));
    }
    if numbering != Counting::default().numbering {
        options.push(format!("--hole-as {numbering}"));
    }
    if way.file != USUAL_FILE {
        options.push(format!("--file {}", quoted(&way.file)));
    }
    if let Some(path) = &policy.preamble.path {
        options.push(format!("--preamble {}", quoted(&path.to_string_lossy())));
    }
    options.push("--".to_owned());
    options.extend(words.iter().map(|word| quoted(word)));
    options.join(" ")
}

/// This command, as the user typed its name.
pub fn chess(policy: &Policy) -> String {
    match env::args_os().next() {
        Some(name) if !policy.is_for_a_student => quoted(&name.to_string_lossy()),
        _ => "chess".to_owned(),
    }
}

fn swap_the_numbers(text: &str) -> String {
    let parts: Vec<String> = text.split("{x}").map(|part| part.replace("{y}", "{x}")).collect();
    parts.join("{y}")
}

/// A command that never replaces a `preamble.ps`, or nothing if there is one.
fn make_the_preamble(policy: &Policy) -> String {
    let path = &policy.preamble.path;
    // A student has the course's preamble, though not where the marker has it.
    let has_one =
        if policy.is_for_a_student { path.is_some() } else { Path::new(PREAMBLE_NAME).exists() };
    if has_one {
        return String::new();
    }
    let source = match path {
        Some(path) if cfg!(windows) => format!("type {}", quoted(&path.to_string_lossy())),
        Some(path) => format!("cat {}", quoted(&path.to_string_lossy())),
        None => format!("{} preamble", chess(policy)),
    };
    if cfg!(windows) {
        format!("(if not exist {PREAMBLE_NAME} {source} > {PREAMBLE_NAME}) & ")
    } else {
        format!("[ -e {PREAMBLE_NAME} ] || {source} > {PREAMBLE_NAME}; ")
    }
}

/// A command that prints `text`.
fn print(text: &str) -> String {
    if cfg!(windows) {
        // `echo.` prints an empty line too. Brackets would do for `cmd /c`, but not under Wine.
        let lines: Vec<String> =
            text.lines().map(|line| format!("echo.{}", printable(line))).collect();
        format!("cmd /c \"{}\"", lines.join("& "))
    } else {
        let format = text.replace('\\', "\\\\").replace('%', "%%").replace('\n', "\\n");
        // Without `--`, a text that starts with `-` would be taken for an option.
        let end_of_options = if format.starts_with('-') { "-- " } else { "" };
        format!("printf {end_of_options}{}", quoted(&format))
    }
}

/// `word` as one word of the shell.
pub fn quoted(word: &str) -> String {
    let is_plain = |sign: char| {
        sign.is_alphanumeric() || "./_-,=:+".contains(sign) || (cfg!(windows) && sign == '\\')
    };
    match printable(word) {
        word if !word.is_empty() && word.chars().all(is_plain) => word,
        word if cfg!(windows) => format!("\"{word}\""),
        word => format!("'{}'", word.replace('\'', r"'\''")),
    }
}
