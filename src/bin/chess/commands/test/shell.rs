//! Lines to paste into a shell: sh, or on Windows cmd.

use std::env;
use std::path::Path;

use super::cases::Case;
use super::folder::PREAMBLE_NAME;
use super::program::Program;
use super::way::{Counting, USUAL_FILE, USUAL_INPUT, Way, fill};
use crate::io::console::printable;

/// The words that introduce such a line.
pub const REPEAT: &str = if cfg!(windows) { "repeat it in cmd with" } else { "repeat it with" };

/// What to type to run `case` again by hand. A program that `needs_a_preamble` gets one first,
/// unless it has one.
pub fn one_case(program: &Program, way: &Way, case: Case, needs_a_preamble: bool) -> String {
    let mut words = words_of(program, way);
    if program.is_a_bare_name_here() {
        words[0].insert_str(0, "./");
    }
    if cfg!(windows) {
        words[0] = words[0].replace('/', "\\");
    }
    let words: Vec<String> = words.iter().map(|word| quoted(&fill(word, case))).collect();

    let mut line = String::new();
    if needs_a_preamble && !Path::new(PREAMBLE_NAME).exists() {
        line += &make_the_preamble(way);
    }
    if !way.input.is_empty() {
        line += &format!("{} | ", print(&fill(&way.input, case)));
    }
    line + &words.join(" ")
}

/// The options of `chess test` that give `way`, and the program after them.
pub fn options(program: &Program, way: &Way) -> String {
    let Counting { numbering, is_swapped, .. } = way.counting();
    let in_order = |text: &str| {
        if is_swapped { swap_the_numbers(text) } else { text.to_owned() }
    };
    let words: Vec<String> = words_of(program, way).iter().map(|word| in_order(word)).collect();
    let input = in_order(&way.input);
    let has_placeholders =
        words[1..].iter().any(|word| word.contains("{k}") || word.contains("{n}"));

    let mut options = Vec::new();
    if way.needs_adapt {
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
    if let Some(path) = &way.preamble.path {
        options.push(format!("--preamble {}", quoted(&path.to_string_lossy())));
    }
    options.push("--".to_owned());
    options.extend(words.iter().map(|word| quoted(word)));
    options.join(" ")
}

/// This command, as the user typed its name.
pub fn chess() -> String {
    quoted(&env::args_os().next().unwrap_or("chess".into()).to_string_lossy())
}

fn words_of(program: &Program, way: &Way) -> Vec<String> {
    let typed = program.typed.iter().map(|word| word.to_string_lossy().into_owned());
    typed.chain(way.more_arguments.iter().cloned()).collect()
}

fn swap_the_numbers(text: &str) -> String {
    let parts: Vec<String> = text.split("{x}").map(|part| part.replace("{y}", "{x}")).collect();
    parts.join("{y}")
}

fn make_the_preamble(way: &Way) -> String {
    let source = match &way.preamble.path {
        Some(path) if cfg!(windows) => format!("type {}", quoted(&path.to_string_lossy())),
        Some(path) => format!("cat {}", quoted(&path.to_string_lossy())),
        None => format!("{} preamble", chess()),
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
        format!("printf {}", quoted(&format))
    }
}

fn quoted(word: &str) -> String {
    let is_plain = |sign: char| {
        sign.is_alphanumeric() || "./_-,=:+".contains(sign) || (cfg!(windows) && sign == '\\')
    };
    match printable(word) {
        word if !word.is_empty() && word.chars().all(is_plain) => word,
        word if cfg!(windows) => format!("\"{word}\""),
        word => format!("'{}'", word.replace('\'', r"'\''")),
    }
}
