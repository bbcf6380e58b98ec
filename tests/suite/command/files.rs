//! Nothing is lost: what `-o` does to files, links and pipes, and what failures leave behind.

use std::fs;
use std::io::Read;
use std::os::unix::fs::{FileTypeExt, PermissionsExt, symlink};
use std::os::unix::process::ExitStatusExt;
use std::process::{Command, Stdio};

use predicates::str::contains;

use crate::support::{CHESS, Scratch, WITH_SIGNALS, bytes};

const SMALL: &str = "-k 2 --hole 1,2";

fn with_old_file() -> Scratch {
    let scratch = Scratch::new();
    scratch.write("out", "old");
    scratch
}

fn assert_untouched(scratch: &Scratch) {
    assert_eq!((scratch.names(), scratch.read("out")), (vec!["out".to_owned()], b"old".to_vec()));
}

fn mode(scratch: &Scratch, name: &str) -> u32 {
    fs::metadata(scratch.path(name)).unwrap().permissions().mode() & 0o7777
}

#[test]
fn a_file_is_replaced_in_silence_and_keeps_its_mode() {
    let scratch = with_old_file();
    scratch
        .shell(&format!("chmod 604 out; chess {SMALL} -o out"))
        .assert()
        .success()
        .stdout("")
        .stderr("");
    assert_eq!((scratch.read("out"), mode(&scratch, "out")), (bytes(SMALL), 0o604));
    assert_eq!(scratch.names(), ["out"]);
}

#[test]
fn a_new_file_follows_the_umask() {
    let scratch = Scratch::new();
    scratch.run(&format!("umask 027; chess {SMALL} -o a; umask 002; chess {SMALL} -o b"));
    assert_eq!([mode(&scratch, "a"), mode(&scratch, "b")], [0o640, 0o664]);
}

#[test]
fn bad_arguments_touch_no_file() {
    let scratch = with_old_file();
    for args in ["-k 3 --hole 8,8", "-k 20", "-k 3 --preamble nowhere", "-k 3 --scale 2"] {
        for name in ["out", "new"] {
            scratch.chess(args).args(["-o", name]).assert().code(2);
        }
    }
    assert_untouched(&scratch);
}

#[test]
fn a_write_error_names_the_file_and_leaves_the_old_one() {
    let scratch = with_old_file();
    for format in ["ps", "eps", "pdf", "svg", "png", "text", "grid", "listing"] {
        let script = format!("ulimit -f 1; chess -k 6 --seed 1 -f {format} -o out");
        scratch.shell(&script).assert().code(2).stderr(contains("cannot write out"));
        assert_untouched(&scratch);
    }
}

#[test]
fn a_signal_leaves_the_old_file_and_no_other() {
    for signal in [2, 15] {
        let scratch = with_old_file();
        let mut chess = Command::new("sh");
        chess.args(["-c", &format!(r#"exec {WITH_SIGNALS} "$0" "$@""#), CHESS]);
        chess.args("-k 14 --seed 1 -f grid -o".split(' ')).arg(scratch.path("out"));
        let mut child = chess.spawn().unwrap();
        while scratch.names().len() == 1 {
            assert_eq!(child.try_wait().unwrap(), None);
        }
        scratch.run(&format!("kill -{signal} {}", child.id()));
        assert_eq!(child.wait().unwrap().signal(), Some(signal));
        assert_untouched(&scratch);
    }
}

#[test]
fn a_symlink_stays_one_even_if_it_dangles() {
    let scratch = with_old_file();
    fs::create_dir(scratch.path("links")).unwrap();
    for target in ["out", "new"] {
        let link = scratch.path("links").join(target);
        symlink(format!("../{target}"), &link).unwrap();
        scratch.chess(SMALL).arg("-o").arg(&link).assert().success();
        assert!(link.is_symlink());
        assert_eq!(scratch.read(target), bytes(SMALL));
    }
}

#[test]
fn a_fifo_is_written_through() {
    let scratch = Scratch::new();
    scratch.run(&format!("mkfifo fifo; cat fifo > copy & chess {SMALL} -o fifo && wait"));
    assert!(fs::metadata(scratch.path("fifo")).unwrap().file_type().is_fifo());
    assert_eq!(scratch.read("copy"), bytes(SMALL));
}

#[test]
fn the_shells_descriptors_are_appended_to() {
    for redirection in ["-o /dev/fd/1 >> out", "-o /dev/fd/3 3>> out", "-o link >> out"] {
        let scratch = with_old_file();
        scratch.run(&format!("ln -s /dev/fd/1 link; chess {SMALL} {redirection}"));
        assert_eq!(scratch.read("out"), [b"old".to_vec(), bytes(SMALL)].concat());
    }
}

#[test]
fn a_path_that_cannot_be_a_file_is_explained() {
    let scratch = Scratch::new();
    symlink("loop", scratch.path("loop")).unwrap();
    for (path, cause) in
        [(".", "folder"), ("new/", "folder"), ("no/out", "exist"), ("loop", "loop")]
    {
        let run = scratch.chess(SMALL).args(["-o", path]).assert().code(2);
        run.stderr(contains(format!("cannot write {path}"))).stderr(contains(cause));
    }
    assert_eq!(scratch.names(), ["loop"]);
}

#[test]
fn the_preamble_may_be_the_file_that_is_replaced() {
    let scratch = with_old_file();
    scratch.chess(SMALL).args(["--preamble", "out", "-o", "out"]).assert().success();
    assert!(scratch.read("out").starts_with(b"old\n4 D\n"));
}

#[test]
fn any_order_streams_with_force_until_the_reader_leaves() {
    let mut chess = Command::new(CHESS);
    chess.args("-k 63 --hole 4,6 --force -f listing".split(' '));
    let mut child = chess.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let mut start = String::new();
    child.stdout.take().unwrap().take(5_000_000).read_to_string(&mut start).unwrap();
    assert!(start.starts_with("9223372036854775808 D\n0 9223372036854775807 L1\n"));

    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[test]
fn a_closed_pipe_is_quiet_for_every_output() {
    let formats = ["ps", "eps", "pdf", "svg", "png", "text", "grid", "listing"];
    let covers = formats.map(|format| format!("-k 9 --seed 1 -f {format}"));
    let others = ["--help", "man", "preamble", "completions bash", "at 0,0 -k 1 --seed 1"];
    for args in covers.iter().map(String::as_str).chain(others) {
        let (_, closed) = std::io::pipe().unwrap();
        let output = Command::new(CHESS).args(args.split(' ')).stdout(closed).output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()), "{args}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_behind_standard_output_is_an_error() {
    for format in ["ps", "eps", "pdf", "svg", "png", "text", "grid", "listing"] {
        let run = Scratch::new().shell(&format!("chess {SMALL} -f {format} > /dev/full")).assert();
        run.code(2).stderr(contains("standard output")).stderr(contains("No space"));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_signal_that_the_parent_ignores_is_ignored() {
    let scratch = Scratch::new();
    scratch.run(
        "trap '' INT TERM; chess -k 11 --seed 1 -o out.grid & \
         until test -n \"$(ls -A)\"; do :; done; kill -INT $!; kill -TERM $!; wait $!",
    );
    assert_eq!(scratch.names(), ["out.grid"]);
}
