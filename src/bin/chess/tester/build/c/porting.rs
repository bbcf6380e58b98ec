//! Lets a source compile here that was written for Visual Studio or Turbo C++.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;

use crate::sources::words::{includes, position_of_main, words};
use crate::sources::{Language, Source};
use crate::tester::build::compiler::{Compiler, Errors, as_an_argument};
use crate::tester::build::text_of;

/// These names are Visual Studio's, and `visual_studio.h` has them. `printf_s` stands for `fprintf_s`
/// and `sprintf_s` too.
const OF_VISUAL_STUDIO: [&str; 6] =
    ["scanf_s", "printf_s", "fopen_s", "strcpy_s", "strcat_s", "errno_t"];
/// The folder for mended copies of the source's files.
const MENDED: &str = "mended";

/// The options by which the compiler finds the source's `headers`, and ours.
pub fn search_path(
    source: &Source,
    headers: &[PathBuf],
    compiler: &Compiler<'_>,
) -> Result<Vec<OsString>> {
    compiler.write("include/conio.h", include_str!("../support/conio.h"))?;
    for name in ["include/iostream.h", "include/fstream.h", "include/iomanip.h"] {
        compiler.write(name, include_str!("../support/iostream.h"))?;
    }
    compiler.write("include/windows.h", include_str!("../support/windows.h"))?;
    compiler.write("include/Windows.h", include_str!("../support/windows.h"))?;

    let codes: Vec<String> = source.files().map(|file| source.read(file)).collect();
    let included: Vec<&str> = codes.iter().flat_map(|code| includes(code)).collect();
    for header in headers {
        allow_any_letter_case(header, &included, source, compiler)?;
    }
    let folder_of = |file: &PathBuf| Path::new(".").join(file).with_file_name("");
    let folders: BTreeSet<PathBuf> = headers.iter().chain([&source.main]).map(folder_of).collect();

    // These folders are searched last, so a compiler's own `conio.h` comes first.
    let mut options = Vec::new();
    for folder in [compiler.folder.join("include")].into_iter().chain(folders) {
        options.extend(["-idirafter".into(), folder.into()]);
    }
    Ok(options)
}

/// On Windows and macOS, `#include "Tiles.h"` finds `tiles.h`. So the `header` gets a copy under each
/// such name that is `included`.
fn allow_any_letter_case(
    header: &Path,
    included: &[&str],
    source: &Source,
    compiler: &Compiler<'_>,
) -> Result<()> {
    let name = text_of(header.file_name().unwrap_or_default());
    for other in included {
        if *other != name && other.eq_ignore_ascii_case(&name) {
            compiler.write(Path::new("include").join(other), &source.read(header))?;
        }
    }
    Ok(())
}

/// The options that may end these `errors`. No source gets them without need: `-fcommon` hides an
/// array's end from the sanitizer, and a source may have a `fopen_s` of its own.
pub fn remedy(errors: &Errors, compiler: &Compiler<'_>) -> Result<Vec<OsString>> {
    if OF_VISUAL_STUDIO.iter().any(|name| errors.mention(name)) {
        let header =
            compiler.write("visual_studio.h", include_str!("../support/visual_studio.h"))?;
        return Ok(vec!["-include".into(), header.into()]);
    }
    if errors.mention("multiple definition") || errors.mention("duplicate symbol") {
        return Ok(vec!["-fcommon".into()]);
    }
    Ok(Vec::new())
}

/// Makes a mended copy of each file, if one is in UTF-16 or if `main` in C++ does not return `int`.
/// It says whether it did.
pub fn mend(source: &Source, headers: &[PathBuf], compiler: &Compiler<'_>) -> Result<bool> {
    let files = || source.files().chain(headers);
    let mended_main = match source.language {
        Language::Cpp => with_int_main(&source.read(&source.main)),
        _ => None,
    };
    if mended_main.is_none() && !files().any(|file| is_utf16(&source.base.join(file))) {
        return Ok(false);
    }
    // Of two files with one name the nearer counts, so it is written last.
    for file in Vec::from_iter(files()).into_iter().rev() {
        let code = match &mended_main {
            Some(code) if *file == source.main => code.clone(),
            _ => source.read(file),
        };
        // Messages then name the student's own file and line.
        let name = text_of(as_an_argument(file)).replace('\\', "\\\\").replace('"', "\\\"");
        compiler.write(mended_copy(file), &format!("#line 1 \"{name}\"\n{code}"))?;
    }
    Ok(true)
}

/// Where the copy of `file` lies in the compiler's folder.
pub fn mended_copy(file: &Path) -> PathBuf {
    Path::new(MENDED).join(file.file_name().unwrap_or_default())
}

fn is_utf16(file: &Path) -> bool {
    let bytes = fs::read(file).unwrap_or_default();
    encoding_rs::Encoding::for_bom(&bytes).is_some_and(|(found, _)| found != encoding_rs::UTF_8)
}

/// `code` with `int main` in place of `void main` or a bare `main`, if it has one of those.
fn with_int_main(code: &str) -> Option<String> {
    let words = words(code, Language::Cpp);
    let main = position_of_main(&words)?;
    let start_of = |word: &str| word.as_ptr().addr() - code.as_ptr().addr();
    let mut mended = code.to_owned();
    match words[..main].last() {
        Some(&void @ "void") => {
            mended.replace_range(start_of(void)..start_of(void) + void.len(), "int")
        }
        Some(&("}" | ";" | ">")) => mended.insert_str(start_of(words[main]), "int "),
        _ => return None,
    }
    Some(mended)
}
