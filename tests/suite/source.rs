//! The source is as the docs describe it to a reader.

use std::fs;
use std::path::{Path, PathBuf};

use crate::support::in_project;

const LIBRARY: [&str; 6] = ["geometry", "proof", "boards", "output", "check", "class"];
const COMMAND: [&str; 5] = ["io", "sources", "options", "tester", "commands"];

fn files_in(folder: &Path) -> Vec<PathBuf> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            files.extend(files_in(&path));
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            files.push(path);
        }
    }
    files
}

/// Requires that each of the `layers` in `root` names only itself, earlier ones and `shared`.
fn assert_layered(root: &str, layers: &[&str], shared: &str) {
    for (index, layer) in layers.iter().enumerate() {
        for file in files_in(&in_project(root).join(layer)) {
            let source = fs::read_to_string(&file).unwrap();
            let code = source.lines().filter(|line| !line.trim_start().starts_with("//"));
            for path in code.flat_map(|line| line.split("crate::").skip(1)) {
                let folder = path.split("::").next().unwrap();
                let is_allowed = folder == shared || layers[..=index].contains(&folder);
                assert!(is_allowed, "{} uses crate::{path}", file.display());
            }
        }
    }
}

#[test]
fn a_folder_uses_only_those_before_it_and_names_them() {
    assert_layered("src", &LIBRARY, "error");
    assert_layered("src/bin/chess", &COMMAND, "status");
}

#[test]
fn each_rule_for_transcripts_is_a_function_with_an_example() {
    let files = files_in(&in_project("src/check"));
    let source: String = files.iter().map(|file| fs::read_to_string(file).unwrap()).collect();
    let page = fs::read_to_string(in_project("docs/transcripts.md")).unwrap();
    let names: Vec<&str> =
        page.lines().filter_map(|row| row.strip_suffix("` |")?.rsplit('`').next()).collect();
    assert!(names.len() > 10);
    for name in names {
        let starts = [format!("fn {name}("), format!("fn {name}<")];
        let start = starts.iter().find_map(|start| source.find(start));
        let before = &source[..start.unwrap_or_else(|| panic!("there is no function {name}"))];
        let comment = before.rsplit("\n\n").next().unwrap();
        assert!(comment.contains("```text"), "{name} has no example");
    }
}

#[test]
fn each_file_of_the_transcript_reader_is_in_its_table_and_imports_only_earlier_ones() {
    let folder = in_project("src/check/transcript");
    let table = fs::read_to_string(folder.join("mod.rs")).unwrap();
    let names: Vec<&str> =
        table.lines().filter_map(|row| row.strip_prefix("//! | `")?.split('`').next()).collect();
    let files_beside_the_table = fs::read_dir(&folder).unwrap().count() - 1;
    assert_eq!(names.len(), files_beside_the_table);

    for (index, name) in names.iter().enumerate().filter(|(_, name)| **name != "triples") {
        let source = fs::read_to_string(folder.join(format!("{name}.rs"))).unwrap();
        for import in source.lines().filter_map(|line| line.strip_prefix("use super::")) {
            let modules = import.split("::").next().unwrap();
            for module in modules.trim_matches(['{', '}', ';']).split(", ") {
                assert!(names[..index].contains(&module), "{name} imports {module}");
            }
        }
    }
}

/// The modules of the tester that the `file` in its `folder` imports.
fn imports_from_the_tester(file: &Path, folder: &Path) -> Vec<String> {
    let is_at_the_top = file.parent() == Some(folder)
        || (file.ends_with("mod.rs") && file.parent().unwrap().parent() == Some(folder));
    let mut source = fs::read_to_string(file).unwrap();
    if is_at_the_top {
        source = source.replace("super::", "crate::tester::");
    }
    let paths = source.split("crate::tester::").skip(1);
    paths.map(|path| path.split([':', ';']).next().unwrap().to_owned()).collect()
}

#[test]
fn each_module_of_the_tester_is_in_its_table_and_imports_only_earlier_ones() {
    let folder = in_project("src/bin/chess/tester");
    let table = fs::read_to_string(folder.join("mod.rs")).unwrap();
    let names: Vec<&str> =
        table.lines().filter_map(|row| row.strip_prefix("//! | `")?.split('`').next()).collect();

    for file in files_in(&folder).into_iter().filter(|file| *file != folder.join("mod.rs")) {
        let top = Path::new(file.strip_prefix(&folder).unwrap().iter().next().unwrap());
        let place = names.iter().position(|name| top.file_stem().unwrap() == *name);
        let place = place.unwrap_or_else(|| panic!("{} is not in the table", top.display()));
        for import in imports_from_the_tester(&file, &folder) {
            assert!(names[..=place].contains(&&*import), "{} imports {import}", file.display());
        }
    }
}
