//! The pictures and the transcripts in the docs are what the commands beside them make.

use std::collections::BTreeSet;
use std::fs;

use crate::support::{Scratch, in_project, matches_golden};

fn pages() -> String {
    let docs = fs::read_dir(in_project("docs")).unwrap().map(|entry| entry.unwrap().path());
    let pages = docs
        .filter(|path| path.extension().is_some_and(|it| it == "md"))
        .chain([in_project("README.md")]);
    pages.map(|path| fs::read_to_string(path).unwrap()).collect()
}

/// A folder with the files that the docs check.
fn workplace() -> Scratch {
    let scratch = Scratch::new();
    fs::create_dir_all(scratch.path("tests/cases")).unwrap();
    for case in fs::read_dir(in_project("tests/cases")).unwrap().map(Result::unwrap) {
        let name = case.file_name().into_string().unwrap();
        for copy in [format!("tests/cases/{name}"), name] {
            scratch.write(&copy, fs::read(case.path()).unwrap());
        }
    }
    scratch
}

#[test]
fn the_gallery_is_current() {
    let (pages, scratch, folder) = (pages(), workplace(), in_project("docs/pictures"));
    let shown = pages.split("pictures/").skip(1).filter_map(|it| it.split(['"', ')']).next());
    let shown: BTreeSet<&str> = shown.collect();

    let is_stale = |name: &&str| {
        let makes_it =
            |code: &&str| code.starts_with("chess ") && code.ends_with(&format!(" {name}"));
        let command = pages.split(['`', '\n']).find(makes_it);
        let command = command.unwrap_or_else(|| panic!("the docs give no command for {name}"));
        scratch.chess(&command["chess ".len()..]).output().unwrap();
        !matches_golden(&folder.join(name), &scratch.read(name))
    };
    assert_eq!(shown.iter().copied().filter(is_stale).collect::<Vec<_>>(), [""; 0]);
    // Hidden files are the system's, such as `.DS_Store`.
    let names = fs::read_dir(&folder).unwrap().map(|entry| entry.unwrap().file_name());
    let pictures = names.filter(|name| !name.to_string_lossy().starts_with('.'));
    assert_eq!(pictures.count(), shown.len(), "a picture is not shown");
}

#[cfg(unix)]
#[test]
fn transcripts_are_real_output() {
    let (pages, scratch) = (pages(), workplace());
    let blocks = pages.split("```console").skip(1).filter_map(|rest| rest.split("\n```").next());
    let runs: Vec<&str> = blocks.flat_map(|block| block.split("\n$ ").skip(1)).collect();
    assert!(!runs.is_empty());
    for run in runs {
        let (command, expected) = run.split_once('\n').unwrap_or((run, ""));
        let output = scratch.run(&format!("({command}) 2>&1; true"));
        assert_eq!(output.trim_end(), expected.trim_end(), "{command}");
    }
}

#[cfg(unix)]
fn shell_blocks(page: &str) -> String {
    let page = fs::read_to_string(in_project("docs").join(page)).unwrap();
    page.split("```sh").skip(1).filter_map(|rest| rest.split("```").next()).collect()
}

#[cfg(unix)]
#[test]
fn the_commands_for_teachers_work() {
    let scratch = Scratch::new();
    let said = scratch.run(&format!("set -e\n{}", shell_blocks("teaching.md")));
    let counts =
        [": valid:", "cannot be covered", "162\n"].map(|phrase| said.matches(phrase).count());
    assert_eq!((counts, scratch.names().len()), ([3, 2, 1], 21));
}

#[cfg(unix)]
fn assignment(bug: u32) -> String {
    format!(
        "#define BUG {bug}\n{}",
        fs::read_to_string(in_project("tests/programs/chess.c")).unwrap()
    )
}

#[cfg(unix)]
#[test]
fn the_page_for_students_shows_what_its_commands_print() {
    let page = fs::read_to_string(in_project("docs/assignment.md")).unwrap();
    let shown = page.split("```text\n").skip(1).filter_map(|rest| rest.split("```").next());
    assert_eq!(shown.clone().count(), 2);
    for (bug, expected) in [1, 0].into_iter().zip(shown) {
        let scratch = Scratch::new();
        scratch.write("chess.c", assignment(bug));
        let course = format!("{}% the course's own\n", tromino::PREAMBLE.trim_end());
        scratch.write("preamble.ps", &course);
        let said = scratch.run(&format!("{}true", shell_blocks("assignment.md")));
        assert_eq!(scratch.read("preamble.ps"), course.as_bytes());
        assert!(said.contains(expected), "{said}");
    }
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs zip and Landlock"]
fn the_readme_works_from_top_to_bottom() {
    // The command is built already, and this is one of the tests.
    let commands = shell_blocks("../README.md").replace("cargo run --", "chess");
    let script = commands.replace("cargo test", "").replace("cargo install --locked --path .", "");
    let scratch = Scratch::new();
    scratch.write("chess.c", assignment(0));
    scratch.run("mkdir ada; cp chess.c ada; zip -r submissions.zip ada");
    let said = scratch.run(&format!("set -e\n{script}test -s slides.pdf"));
    assert!(said.contains("1 student: 1 valid"), "{said}");
    assert!(said.contains("all 108 cases pass") && said.contains("chess.ps: valid"), "{said}");
}
