//! What was found of one student's work, in words: a remark for the marker, and feedback for the
//! student.

use std::path::PathBuf;

use super::page::Page;
use super::submission::Submission;
use crate::io::console::shown;
use crate::sources::Programs;
use crate::tester::Report;

/// A remark names this many things of one kind at most.
const MOST_NAMED: usize = 4;

pub struct Findings {
    pub submission: Submission,
    pub programs: Programs,
    /// The program that counts.
    pub best: Option<Tested>,
    /// The pages, of which the first counts.
    pub pages: Vec<Page>,
}

/// One of a student's programs, and its test.
pub struct Tested {
    pub main: PathBuf,
    pub report: Report,
    /// All that `chess test` would print.
    pub text: String,
}

impl Findings {
    pub fn remark(&self) -> String {
        let mut parts = Vec::new();
        if let Some(Tested { main, report, .. }) = &self.best {
            let case =
                report.failed_case.as_ref().map_or(String::new(), |case| format!(", with {case}"));
            parts.push(format!("{}{case}: {}", shown(main), report.message));
            let others = self.programs.main_files().filter(|&other| other != main);
            parts.extend(listed("other programs", others.map(shown)));
        }
        parts.extend(self.what_is_lacking());

        if let Some((page, others)) = self.pages.split_first() {
            match &page.cause {
                Some(cause) => parts.push(format!("{} {cause}", shown(&page.file))),
                None if !others.is_empty() => parts.push(format!("{} is valid", shown(&page.file))),
                None => {}
            }
            let with_its_result =
                |page: &Page| format!("{} ({})", shown(&page.file), page.result.name());
            parts.extend(listed("other pages", others.iter().map(with_its_result)));
        }
        without_paths(&parts.join("; "))
    }

    pub fn feedback(&self) -> String {
        let mut parts: Vec<String> =
            self.what_is_lacking().into_iter().map(|line| line + "\n").collect();
        if let Some(Tested { main, text, .. }) = &self.best {
            parts.push(format!("$ chess test {}\n{text}", shown(main)));
        }
        parts.push(match self.pages.first() {
            Some(page) => format!("$ chess check {}\n{}", shown(&page.file), page.report),
            None => "no PostScript page was found\n".to_owned(),
        });
        without_paths(&parts.join("\n"))
    }

    /// A sentence for each file that was not opened, or else one if there is no program.
    fn what_is_lacking(&self) -> Vec<String> {
        let Submission { files, unopened, .. } = &self.submission;
        if self.best.is_some() || !unopened.is_empty() {
            return unopened.iter().take(MOST_NAMED).cloned().collect();
        }
        let no_program = "there is no program in C, C++, Java or Python, but only";
        vec![
            listed(no_program, files.iter().map(shown))
                .unwrap_or("nothing was handed in".to_owned()),
        ]
    }
}

/// Words such as `other programs: a.c, b.c`, unless there are no `names`.
fn listed(what: &str, names: impl Iterator<Item = String>) -> Option<String> {
    let mut names: Vec<String> = names.collect();
    if names.len() > MOST_NAMED {
        let more = names.split_off(MOST_NAMED).len();
        names.push(format!("and {more} more"));
    }
    (!names.is_empty()).then(|| format!("{what}: {}", names.join(", ")))
}

/// `text` with each absolute path cut down to its last name, since the rest is the marker's machine.
/// A compiler names its own headers so, and Python its library.
pub fn without_paths(text: &str) -> String {
    let mut text = text.to_owned();
    // The home folder's name may have spaces, at which a path would seem to end.
    if let Some(home) = std::env::home_dir().filter(|home| home.parent().is_some()) {
        text = text.replace(&format!("{}{}", home.display(), std::path::MAIN_SEPARATOR), "/home/");
    }
    let ends_a_word = |sign: char| sign.is_whitespace() || "\"'`‘’()=,".contains(sign);
    let words = text.split_inclusive(ends_a_word);
    words.map(|word| if is_an_absolute_path(word) { last_name_of(word) } else { word }).collect()
}

/// PostScript's `/L1` is no path, since it has no second name.
fn is_an_absolute_path(word: &str) -> bool {
    match word.as_bytes() {
        [b'/', second, rest @ ..] => *second != b'/' && rest.contains(&b'/'),
        [drive, b':', b'\\' | b'/', ..] => drive.is_ascii_alphabetic(),
        _ => false,
    }
}

fn last_name_of(path: &str) -> &str {
    path.rsplit(['/', '\\']).next().unwrap_or(path)
}
