//! `--only` and `--program`: one student's row, which the marker settles by stating what we could not find.

use std::collections::BTreeSet;

use anyhow::{Result, bail, ensure};
use tromino::class::Student;

use super::download::Download;
use super::feedback_files::safe;
use super::roster::Person;
use super::submission::Submission;
use crate::io::console::{list, shown};
use crate::options::mark::MarkArgs;
use crate::tester::quoted;

/// An error lists this many names at most.
const MOST_LISTED: usize = 5;

/// The one of the `people` whom `name` stands for.
pub fn person<'a>(people: &'a [Person], name: &str) -> Result<&'a Person> {
    let mut fitting = called(people, name, str::to_owned);
    if fitting.is_empty() {
        fitting = called(people, name, str::to_lowercase);
    }
    if let [only] = fitting[..] {
        return Ok(only);
    }
    let problem = if fitting.is_empty() { "nobody" } else { "several students" };
    let mut nearest = if fitting.is_empty() { people.iter().collect() } else { fitting };
    nearest.sort_by(|one, other| likeness(other, name).total_cmp(&likeness(one, name)));
    let names = nearest.iter().take(MOST_LISTED).map(|person| quoted(&shown(person.name_and_id())));
    bail!("--only {} fits {problem}: the nearest are {}", shown(name), list(names, "and"))
}

fn called<'a>(people: &'a [Person], name: &str, spelled: fn(&str) -> String) -> Vec<&'a Person> {
    let name = spelled(name);
    let fits = |person: &&Person| {
        names_of(person).iter().any(|own| !own.is_empty() && spelled(own) == name)
    };
    people.iter().filter(fits).collect()
}

fn names_of(person: &Person) -> [String; 3] {
    [person.name.clone(), person.id.clone(), person.name_and_id()]
}

/// This is 1 if `name` is a part of one of the person's names, and less the more it differs from all.
fn likeness(person: &Person, name: &str) -> f64 {
    let name = name.to_lowercase();
    let to = |own: &String| {
        let own = own.to_lowercase();
        if own.contains(&name) { 1.0 } else { strsim::jaro_winkler(&own, &name) }
    };
    names_of(person).iter().map(to).fold(0.0, f64::max)
}

/// Whether `--program` names the source with this `origin`.
pub fn is_named(origin: &str, path: &str) -> bool {
    format!("/{origin}").ends_with(&format!("/{}", path.replace('\\', "/")))
}

pub fn require_one_program(download: &Download, student: &Student, path: &str) -> Result<()> {
    let submission = Submission::unpack(download, student)?;
    let all: Vec<String> =
        submission.programs().main_files().map(|file| submission.origin_of(file)).collect();
    ensure!(!all.is_empty(), "--program {} is not there: this student has no program", shown(path));
    ensure!(
        all.iter().filter(|origin| is_named(origin, path)).count() == 1,
        "--program {} does not name one of this student's programs: give {}",
        shown(path),
        list(all.iter().map(|origin| quoted(origin)), "or")
    );
    Ok(())
}

/// Those of the source that would count, for a student who is not marked.
pub fn fingerprints(download: &Download, student: &Student) -> BTreeSet<u64> {
    let Ok(submission) = Submission::unpack(download, student) else { return BTreeSet::new() };
    submission.programs().sources().next().map(|source| source.fingerprints()).unwrap_or_default()
}

/// The command that marks this one of the `people` again, with a way that the marker fills in.
pub fn command(args: &MarkArgs, people: &[Person], who: &Person) -> String {
    let is_enough =
        |name: &String| person(people, name).is_ok_and(|found| std::ptr::eq(found, who));
    let name = names_of(who).into_iter().find(is_enough).unwrap_or(who.name_and_id());
    let mut words =
        vec!["chess".to_owned(), "mark".to_owned(), args.download.display().to_string()];
    words.extend(args.options_for_the_class());
    let folder = format!("{}-{}", args.output.components().as_path().display(), safe(&name));
    words.extend(["--only", &name, "--input", r"{k}\n{x} {y}", "-o", &folder].map(str::to_owned));
    Vec::from_iter(words.iter().map(|word| quoted(word))).join(" ")
}
