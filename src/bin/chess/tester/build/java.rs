//! Builds Java, from copies of the files that are named and placed as `javac` wants them.

use std::collections::HashSet;
use std::env;
use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use anyhow::{Context, Result};

use super::command::absolute_paths;
use super::compiler::{Compiled, Compiler, Errors, Tool, as_an_argument};
use super::{Built, fixed, text_of, tools};
use crate::io::process::{ask, listed_in};
use crate::sources::words::{bare, position_of_main, words};
use crate::sources::{Language, Source};
use crate::tester::program::{Argument, Build, Program, Renamed};

/// This tool builds a program in Java.
const JAVAC: Tool =
    Tool { variable: None, names: &["javac"], package: "a Java Development Kit (JDK)" };

/// These make Java start quickly, print UTF-8, open no window and leave no file in `/tmp`.
const OPTIONS: [&str; 7] = [
    "-XX:TieredStopAtLevel=1",
    "-XX:+UseSerialGC",
    "-XX:-UsePerfData",
    "-Dfile.encoding=UTF-8",
    "-Dstdout.encoding=UTF-8",
    "-Djava.awt.headless=true",
    "-Djava.io.tmpdir=..",
];

/// The folder of the JDK. The commands may be scripts that look for it in the user's home.
static HOME: LazyLock<Option<PathBuf>> = LazyLock::new(|| {
    let output = ask(Command::new("java").args([
        "-XX:-UsePerfData",
        "-XshowSettings:properties",
        "-version",
    ]))?;
    let settings = String::from_utf8_lossy(&output.stderr);
    let home =
        Path::new(settings.lines().find_map(|line| line.trim().strip_prefix("java.home = "))?);
    // Up to Java 8, that is the folder `jre` in the JDK.
    let has_javac = |folder: &&Path| folder.join(format!("bin/javac{EXE_SUFFIX}")).is_file();
    home.ancestors().take(2).find(has_javac).map(Path::to_owned)
});

pub fn folders() -> Vec<PathBuf> {
    let mut folders = listed_in("CLASSPATH");
    if let Some(home) = &*HOME {
        folders.push(home.clone());
        // Conda's JDK uses the libraries of its environment.
        folders.extend(tools::installation_of(home));
    }
    folders
}

/// The JDK's own program of this `name`.
fn program_of_the_jdk(name: &str) -> String {
    HOME.as_ref().map_or(name.to_owned(), |home| text_of(home.join("bin").join(name)))
}

fn javac(compiler: &Compiler<'_>, folder: &Path, arguments: &[OsString]) -> Result<Compiled> {
    compiler
        .run_as(&[program_of_the_jdk("javac")], folder, arguments)?
        .with_context(|| JAVAC.is_missing())
}

/// What a file declares.
#[derive(Default)]
struct Declarations {
    package: Vec<String>,
    public_class: Option<String>,
    /// The class that holds `main`, such as `Outer$Inner`. From Java 25 on, there need be none.
    main_class: Option<String>,
    has_a_main: bool,
}

impl Declarations {
    fn of(code: &str) -> Self {
        let words = words(code, Language::Java);
        let main = position_of_main(&words);
        let mut found = Self { has_a_main: main.is_some(), ..Self::default() };
        // Each brace that is open, with the name of its class if it has one.
        let mut braces: Vec<Option<&str>> = Vec::new();
        let mut class = None;
        let mut is_public = false;
        for (index, &word) in words.iter().enumerate() {
            match word {
                "{" => braces.push(class.take()),
                "}" => drop(braces.pop()),
                "main" if Some(index) == main && !braces.is_empty() => {
                    let classes: Vec<&str> = braces.iter().flatten().copied().collect();
                    found.main_class = Some(classes.join("$"));
                }
                "package" => {
                    let name = words[index + 1..].iter().take_while(|&&word| word != ";");
                    found.package =
                        name.filter(|word| is_a_name(word)).map(|&word| word.to_owned()).collect();
                }
                "public" if braces.is_empty() => is_public = true,
                "class" | "interface" | "enum" | "record" => {
                    class = words.get(index + 1).copied().filter(|word| is_a_name(word));
                    if std::mem::take(&mut is_public) && found.public_class.is_none() {
                        found.public_class = class.map(str::to_owned);
                    }
                }
                _ => {}
            }
        }
        found
    }

    /// Where `javac` wants the file that was called `name`.
    fn place(&self, name: &Path) -> PathBuf {
        let class = self.public_class.clone().unwrap_or_else(|| stem_of(name));
        PathBuf::from_iter(&self.package).join(format!("{class}.java"))
    }
}

fn is_a_name(word: &str) -> bool {
    word.starts_with(|sign: char| sign.is_alphabetic() || sign == '_')
}

fn stem_of(file: &Path) -> String {
    text_of(file.file_stem().unwrap_or_default())
}

pub fn build(source: &Source, compiler: &Compiler<'_>) -> Result<Built> {
    let main = Declarations::of(&source.read(&source.main));
    let Copies { places, renamed } = copy(source, compiler)?;
    let folder = compiler.folder.join("src");
    // JDK 8 does not make the folder for the classes.
    let classes = compiler.write("classes/empty", "")?.with_file_name("");
    let class_path = class_path(&classes)?;
    let compile = |files: &[PathBuf]| {
        let mut arguments: Vec<OsString> =
            OPTIONS.iter().map(|option| format!("-J{option}").into()).collect();
        // We look for English words in the messages.
        arguments.push("-J-Duser.language=en".into());
        arguments.extend(
            ["-nowarn", "-proc:none", "-encoding", "UTF-8", "-sourcepath", "."].map(OsString::from),
        );
        arguments.extend(["-cp".into(), class_path.clone(), "-d".into(), classes.clone().into()]);
        arguments.extend(files.iter().map(|file| as_an_argument(file)));
        javac(compiler, &folder, &arguments)
    };

    // `javac` finds a class by itself only in a file of that name.
    let mut compiled = compile(&places[..1])?;
    if places.len() > 1
        && matches!(&compiled, Compiled::Failed(errors) if errors.first.contains("cannot find symbol"))
    {
        compiled = compile(&places)?;
    }
    if let Compiled::Failed(errors) | Compiled::Ended(errors) = compiled {
        return not_compiled(with_their_names(errors, &renamed), compiler);
    }
    if !main.has_a_main {
        let error = format!("{} has no method `main`", source.main.display());
        return not_compiled(Errors::of_ours(error), compiler);
    }

    let class = main.main_class.unwrap_or_else(|| stem_of(&places[0]));
    let class = [main.package, vec![class]].concat().join(".");
    let mut arguments = fixed(&OPTIONS);
    arguments.extend(["-cp".into(), class_path, class.clone().into()].map(Argument::Fixed));
    let folder_of_main = Path::new(".").join(&source.main).with_file_name("");
    let by_hand = [
        "javac",
        "-d",
        ".",
        "-sourcepath",
        &text_of(folder_of_main),
        &text_of(as_an_argument(&source.main)),
    ];
    Ok(Built::Program(Box::new(Program {
        executable: program_of_the_jdk("java").into(),
        launching: arguments,
        by_hand: vec!["java".to_owned(), class],
        build: Some(Build {
            language: Language::Java,
            by_hand: by_hand.map(str::to_owned).into(),
            renamed,
            counting: None,
        }),
        ..Program::default()
    })))
}

fn not_compiled(errors: Errors, compiler: &Compiler<'_>) -> Result<Built> {
    let arguments = ["-J-XX:-UsePerfData".into(), "-version".into()];
    let version = JAVAC.first_line_of(javac(compiler, &compiler.folder, &arguments)?)?;
    Ok(Built::Errors(Errors { compiler: version, ..errors }))
}

struct Copies {
    /// Where the copies lie, the main file first.
    places: Vec<PathBuf>,
    renamed: Vec<Renamed>,
}

fn copy(source: &Source, compiler: &Compiler<'_>) -> Result<Copies> {
    compiler.write("src/chesstest/SeededRandom.java", include_str!("support/SeededRandom.java"))?;
    let mut copies = Copies { places: Vec::new(), renamed: Vec::new() };
    let mut taken = HashSet::new();
    for file in source.files() {
        let code = source.read(file);
        let place = Declarations::of(&code).place(file);
        // A second file with the same class is another version.
        if !taken.insert(place.clone()) {
            continue;
        }
        compiler.write(Path::new("src").join(&place), &with_our_random_numbers(code))?;
        if place.file_name() != file.file_name() {
            let name = |path: &Path| format!("{}:", text_of(path.file_name().unwrap_or_default()));
            copies.renamed.push(Renamed { ours: name(&place), theirs: name(file) });
        }
        copies.places.push(place);
    }
    Ok(copies)
}

/// A program that picks its hole with `new Random(1007)` must pick another in each case.
fn with_our_random_numbers(code: String) -> String {
    // From Java 25 on, a file whose `main` is in no class has `Random` without an import.
    let file = Declarations::of(&code);
    let bare = bare(&code, Language::Java);
    let imports = ["java.util.Random", "java.util.*", "import module java.base"];
    let has_it = imports.iter().any(|import| bare.contains(import))
        || (file.has_a_main && file.main_class.is_none());
    if !has_it || words(&code, Language::Java).windows(2).any(|two| two == ["class", "Random"]) {
        return code;
    }
    let ours = "new chesstest.SeededRandom(";
    code.replace("new Random(", ours).replace("new java.util.Random(", ours)
}

/// Our `classes`, and then any libraries that the user's `CLASSPATH` names.
fn class_path(classes: &Path) -> Result<OsString> {
    let mut paths = vec![classes.to_owned()];
    if let Some(libraries) = env::var_os("CLASSPATH") {
        paths.extend(env::split_paths(&absolute_paths(&libraries)?));
    }
    Ok(env::join_paths(paths)?)
}

fn with_their_names(errors: Errors, renamed: &[Renamed]) -> Errors {
    let restore = |text: &String| Renamed::undo_all(renamed, text);
    Errors {
        first: restore(&errors.first),
        lines: errors.lines.iter().map(restore).collect(),
        ..errors
    }
}
