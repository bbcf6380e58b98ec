//! Arguments, and the errors for bad ones.

use std::collections::HashSet;

use predicates::str::contains;

use crate::support::{Scratch, bytes, chess, refused, text};

#[test]
fn a_board_may_be_spelled_in_many_ways() {
    let expected = bytes("-k 3 --hole 4,6");
    for args in [
        "--order 3 --hole=4,6",
        "-n 8 --hole 4,6",
        "--size 8 --hole 4,6 -o -",
        "-n 8x8 --hole 4,6",
        "-n 8×8 --hole 4,6",
        "-n 8X8 --hole 4,6",
    ] {
        assert_eq!(bytes(args), expected);
    }
    for hole in ["4, 6", "(4,6)", "4 6", " ( 4 , 6 ) "] {
        chess("-k 3 --hole").arg(hole).assert().success().stdout(expected.clone());
    }
}

#[test]
fn a_seed_picks_its_hole_in_silence() {
    assert_eq!(bytes("-k 6 --seed 1"), bytes("-k 6 --hole 1,39"));
}

#[test]
fn a_random_hole_comes_with_the_option_that_repeats_it() {
    let run = |_| {
        let output = chess("-k 40 --step 9 -f listing").output().unwrap();
        let note = String::from_utf8(output.stderr).unwrap();
        assert_eq!(note.lines().count(), 1);
        let option = &note[note.find("--hole").unwrap()..];
        assert!(bytes(&format!("-k 40 --step 9 -f listing {option}")) == output.stdout);
        note
    };
    assert_eq!((0..3).map(run).collect::<HashSet<_>>().len(), 3);
}

#[test]
fn a_bad_board_is_refused_with_the_value_and_the_remedy() {
    refused("", &["Usage"]);
    refused("--hole 1,1", &["--order", "--size"]);
    refused("-k 3 -n 8", &["--order", "--size"]);
    refused("-k 3 --hole 1,1 --seed 1", &["--hole", "--seed"]);
    for order in ["65", "-1", "2.5", "three", "99999999999999999999"] {
        refused(&format!("-k {order}"), &[order, "0 to 63"]);
    }
    refused("-k 64", &["--size 64"]);
    for size in ["0", "-8", "9223372036854775809", "3x0", "x3", "3x", "2x3x4", "1.5"] {
        refused(&format!("-n {size}"), &[size, "9x5", "1 to 9223372036854775808"]);
    }
    refused("-k 3 --seed -1", &["-1", "0 to 18446744073709551615"]);
}

#[test]
fn a_bad_hole_is_refused_with_the_range() {
    for hole in ["8,8", "0,8", "-1,2", "99999999999999999999,0"] {
        refused(&format!("-k 3 --hole {hole}"), &[hole, "0 to 7", "lower left"]);
    }
    for hole in ["4", "4,6,1", "a,b", "4,", "4,,6", "(4,6", "4.5,6"] {
        refused(&format!("-k 3 --hole {hole}"), &[hole, "X,Y", "0 to 7"]);
    }
    refused("-k 3 --hole \x1b[2J", &[r"\u{1b}[2J"]);
}

#[test]
fn a_huge_listing_is_refused_with_its_size() {
    refused("-k 15 --seed 1", &["5.1 GB", "--force", "--window"]);
    refused("-k 16 --seed 1", &["--size 16"]);
    refused("-k 32 --seed 1 -f listing", &["--size 32"]);
    refused("-k 63 --seed 1", &["e39 bytes"]);
}

#[test]
fn another_preamble_is_copied_with_a_final_newline() {
    let scratch = Scratch::new();
    let listing = bytes("-k 1 --hole 0,0 -f listing");
    let cases: [[&[u8]; 2]; 3] =
        [[b"%!\r\n\xe9\0", b"%!\r\n\xe9\0\n"], [b"%!\n", b"%!\n"], [b"", b""]];
    for [given, copied] in cases {
        scratch.write("theirs.ps", given);
        let run = scratch.chess("-k 1 --hole 0,0 --preamble theirs.ps").assert();
        run.success().stdout([copied, &listing].concat());
    }
    refused("-k 1 --preamble nowhere.ps", &["--preamble", "nowhere.ps"]);
}

#[test]
fn help_starts_from_examples_and_shows_the_axes_and_types() {
    let help = text("--help");
    let places = ["chess -k 6 --hole 4,6 -o chess.ps", "y ^", "C #    # C    # .    . #", "Usage"];
    assert!(places.map(|phrase| help.find(phrase).unwrap()).is_sorted());
}

#[test]
fn completions_and_the_manual_come_from_the_parser() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        chess("completions").arg(shell).assert().success().stdout(contains("window"));
    }
    let manual = text("man");
    for phrase in [".TH chess 1", r"\-\-window", r"\-\-json", ".nf", r"[\-\-hole\ X,Y]"] {
        assert!(manual.contains(phrase), "{phrase}");
    }
}

#[test]
fn a_value_in_pieces_is_shown_as_it_should_be_typed() {
    refused("-k 3 --hole 4 6", &["`--hole 4,6`"]);
    refused("--hole 4, 6 -k 3", &["`--hole 4,6`"]);
    refused("-k 3 --window 0 0 4 2", &["`--window 0,0,4,2`"]);
    refused("count -n 9 x 5", &["`-n 9x5`"]);
    refused("at -1,2 -k 3 --seed 1", &["square -1,2 is off", "0 to 7"]);
}

#[test]
fn the_parsers_errors_echo_no_control_characters() {
    for args in ["-k \x1b[2J", "-k 3 -f \x07\u{9b}", "--\x1b[2J", "\u{202e}x"] {
        let output = chess(args).env("CLICOLOR_FORCE", "0").env("NO_COLOR", "1").output().unwrap();
        let error = String::from_utf8(output.stderr).unwrap();
        assert!(
            error.contains(r"\u{") && !error.contains(['\x1b', '\x07', '\u{9b}', '\u{202e}']),
            "{error}"
        );
    }
}

#[test]
fn check_offers_only_the_formats_that_it_draws() {
    let help = text("check --help");
    assert!(help.contains("- png:") && !help.contains("- grid:") && !help.contains("- listing:"));
}

#[test]
fn a_preamble_that_would_spoil_the_page_draws_a_warning() {
    let scratch = Scratch::new();
    for (preamble, phrase) in [
        (b"\xff\xfe%\0!\0".to_vec(), "UTF-16"),
        (b"%\0!\0".to_vec(), "UTF-16"),
        (b"\xef\xbb\xbf%!".to_vec(), "byte-order mark"),
        (bytes("-k 1 --seed 1"), "already holds a listing"),
    ] {
        scratch.write("theirs.ps", preamble);
        scratch
            .chess("-k 1 --seed 1 --preamble theirs.ps")
            .assert()
            .success()
            .stderr(contains(phrase));
    }
    scratch.write("theirs.ps", bytes("preamble"));
    let run = scratch.chess("-n 9x5 --preamble theirs.ps").assert();
    run.success().stderr(contains("does not define `R`"));
    scratch.write("theirs.ps", bytes("preamble -n 7"));
    scratch.chess("-n 9x5 --preamble theirs.ps").assert().success().stderr("");
    scratch.chess("-k 1 --seed 1 --preamble theirs.ps").assert().success().stderr("");
}
