//! Ways to run `chess`, and independent ways to judge what it wrote.

pub mod dress;
pub mod image;
pub mod noise;
pub mod reference;

use std::fs;
use std::io::Cursor;
use std::path::{Path, PathBuf};

use assert_cmd::Command;
use fastrand::Rng;
use predicates::str::contains;
use tromino::check::{Checker, Verdict};
use tromino::{Board, Part, Square, Tiling, View};

pub const CHESS: &str = env!("CARGO_BIN_EXE_chess");

/// A shell command that runs its arguments with a terminal's signals restored. Tests that are
/// started by `nohup` or `&` inherit them as ignored, and `chess` would keep them so.
#[cfg(unix)]
pub const WITH_SIGNALS: &str = "perl -e '$SIG{$_} = q(DEFAULT) for qw(HUP INT QUIT); exec @ARGV'";

pub fn in_project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// `chess` with these arguments, split at spaces.
pub fn chess(args: &str) -> Command {
    let mut command = Command::new(CHESS);
    command.args(args.split_whitespace()).env_remove("CLICOLOR_FORCE").env_remove("TERM_PROGRAM");
    command
}

/// The output of a run that must succeed in silence.
pub fn bytes(args: &str) -> Vec<u8> {
    chess(args).assert().success().stderr("").get_output().stdout.clone()
}

pub fn text(args: &str) -> String {
    String::from_utf8(bytes(args)).unwrap()
}

/// Requires status 2, no output, and an error that has each of `phrases`.
pub fn refused(args: &str, phrases: &[&str]) {
    let run = chess(args).assert().append_context("arguments", args.to_owned()).code(2).stdout("");
    phrases.iter().fold(run, |run, &phrase| run.stderr(contains(phrase)));
}

/// An empty folder that is removed afterwards.
pub struct Scratch(tempfile::TempDir);

impl Scratch {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::write(self.path(name), contents).unwrap();
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    pub fn names(&self) -> Vec<String> {
        let entries = fs::read_dir(self.0.path()).unwrap();
        let mut names: Vec<_> =
            entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    pub fn chess(&self, args: &str) -> Command {
        let mut command = chess(args);
        command.current_dir(self.0.path());
        command
    }

    /// A shell script, with `chess` on its path.
    pub fn shell(&self, script: &str) -> Command {
        let folder = Path::new(CHESS).parent().unwrap().display();
        let mut command = Command::new("sh");
        command.env("PATH", format!("{folder}:{}", std::env::var("PATH").unwrap()));
        command.args(["-c", script]).current_dir(self.0.path());
        command
    }

    /// The output of a script that must succeed.
    pub fn run(&self, script: &str) -> String {
        let output = self.shell(script).assert().success().get_output().stdout.clone();
        String::from_utf8_lossy(&output).into_owned()
    }
}

/// Says whether the file at `path` has `actual` bytes. If not, `BLESS=1` gives it those.
#[must_use]
pub fn matches_golden(path: &Path, actual: &[u8]) -> bool {
    let matches = fs::read(path).is_ok_and(|golden| golden == actual);
    if !matches && std::env::var_os("BLESS").is_some_and(|value| value == "1") {
        fs::write(path, actual).unwrap();
    }
    matches
}

pub fn tiling(order: u32, x: u64, y: u64) -> Tiling {
    Tiling::new(Board::new(order, Square::new(x, y)).unwrap())
}

pub fn random_tiling(order: u32, rng: &mut Rng) -> Tiling {
    tiling(order, rng.u64(..1 << order), rng.u64(..1 << order))
}

pub fn listing(view: View<'_>) -> String {
    let mut bytes = Vec::new();
    Part::from(view).write_listing(&mut bytes).unwrap();
    String::from_utf8(bytes).unwrap()
}

pub fn grid(view: View<'_>) -> String {
    let mut bytes = Vec::new();
    tromino::Grid::of(view.into()).unwrap().write(&mut bytes).unwrap();
    String::from_utf8(bytes).unwrap()
}

pub fn verdict(input: impl AsRef<[u8]>) -> Verdict {
    let input = input.as_ref();
    let outcome = Checker::default().check(Cursor::new(input));
    outcome.unwrap_or_else(|why| panic!("{why}:\n{}", String::from_utf8_lossy(input)))
}

/// Requires a valid verdict on this board.
pub fn passes(input: impl AsRef<[u8]>, side: u64, hole: Square) -> Verdict {
    let (verdict, shown) = (verdict(&input), String::from_utf8_lossy(input.as_ref()));
    assert!(verdict.is_valid(), "{verdict:?}\n{shown}");
    let expected = (Some(side), Some(hole), (side * side - 1) / 3);
    assert_eq!((verdict.side, verdict.hole, verdict.tiles), expected, "{shown}");
    verdict
}

/// The tiles of the listing that `chess` writes.
pub fn tiles_in(args: &str) -> Vec<reference::Tile> {
    let tile = |line: &str| {
        let (centre, kind) = line.split_once(" L")?;
        let (i, j) = centre.split_once(' ')?;
        Some(reference::Tile { i: i.parse().ok()?, j: j.parse().ok()?, kind: kind.parse().ok()? })
    };
    text(&format!("{args} -f listing")).lines().filter_map(tile).collect()
}
