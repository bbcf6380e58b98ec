//! The preamble that a program gets, and what it makes of it.

use super::{RIGHT, says};
use crate::support::Scratch;

const OWN: &str = "%!PS\n/D { pop } def /H { pop pop } def\n/L1 { H } def /L2 { H } def\n/L3 { H } def /L4 { H\n} def\n";

/// What is said of a script that makes its copy with `command`, in a folder with a preamble.
fn with_a_copy(command: &str, options: &str) -> String {
    let scratch = Scratch::new();
    scratch.write("preamble.ps", OWN);
    scratch.write(
        "mine.sh",
        format!("{{ {command}; }} < preamble.ps > chess.ps; {RIGHT} >> chess.ps"),
    );
    scratch.run(&format!("chess test -k 2 {options} -- sh mine.sh; echo \"status $?\""))
}

#[test]
fn a_search_gives_the_preamble_of_this_folder() {
    let said = with_a_copy("grep -q 'L1 { H }' preamble.ps && cat", "--adapt");
    assert!(
        said.contains("--preamble preamble.ps") && said.ends_with("k = 2\nstatus 0\n"),
        "{said}"
    );
}

#[test]
fn a_damaged_copy_fails_at_its_line() {
    for (command, line) in [
        ("head -n 3", 4),
        ("sed 3d", 3),
        ("sed s/L3/L5/", 4),
        ("sed '$p'", 6),
        ("tr '\\n' ' '; echo", 2),
    ] {
        for options in ["--adapt", "--preamble preamble.ps"] {
            let said = with_a_copy(command, options);
            let differs = format!("the copy differs at line {line} of chess.ps");
            assert!(said.contains(&differs) && said.ends_with("status 1\n"), "{command}\n{said}");
        }
    }
}

#[test]
fn line_ends_blank_lines_comments_and_a_preamble_of_its_own_are_no_damage() {
    let own = format!("echo '{}'", OWN.replace("/D { pop }", "/D { pop 0 setgray }"));
    for command in
        ["awk '{ printf \"%s\\r\\n\", $0 }'", "sed G", "sed 's/$/ % mine/'", "grep -v '^%'", &own]
    {
        let said = with_a_copy(command, "--adapt --strict");
        assert!(said.ends_with("up to k = 2\nstatus 0\n"), "{command}\n{said}");
    }
}

#[test]
fn damage_to_a_preamble_that_was_our_guess_is_not_judged() {
    let script = format!("head -c 2048 preamble.ps > chess.ps; {RIGHT} >> chess.ps");
    for options in ["", "--adapt"] {
        says(&script, options, &["our preamble was not copied whole", "--preamble", "status 2"]);
    }
}

#[test]
fn a_program_that_appends_to_its_file_is_told_so() {
    let script = format!("cat preamble.ps >> chess.ps; {RIGHT} >> chess.ps");
    says(&script, "-k 1", &["each run by hand adds a page", "status 0"]);
}

#[test]
#[ignore = "needs Ghostscript"]
fn a_right_tiling_fails_just_if_ghostscript_shows_no_page() {
    for (page, is_shown) in [
        ("cat preamble.ps; listing", true),
        ("cat preamble.ps; listing; echo Done", true),
        ("cat preamble.ps; listing; printf '\\032'", true),
        ("echo; cat preamble.ps; listing", true),
        ("cat preamble.ps; echo 0.5 setlinewidth newpath; listing", true),
        ("cat preamble.ps; echo '/title { ink } def title'; listing", true),
        ("cat preamble.ps; printf '\\377'; listing", false),
        ("cat preamble.ps; printf '\\032\\n'; listing", true),
        ("cat preamble.ps; printf '\\032'; listing", false),
        ("cat preamble.ps; listing | tr L l", false),
        ("cat preamble.ps; echo enter the hole; listing", false),
        ("cat preamble.ps; printf 'k? '; listing", false),
        ("printf 'Enter k: '; cat preamble.ps; listing", false),
        ("printf '\\357\\273\\277'; cat preamble.ps; listing", false),
        (
            "echo Hello; echo '/D{pop}def/H{pop pop}def/L1{H}def/L2{H}def/L3{H}def/L4{H}def'; listing",
            false,
        ),
        ("echo '/D{pop}def/H{pop pop}def'; listing", false),
    ] {
        let scratch = Scratch::new();
        scratch.write("mine.sh", format!("listing() {{ {RIGHT}; }}; {{ {page}; }} > chess.ps"));
        let by_hand = "chess preamble > preamble.ps; printf '1\\n0 0\\n' | sh mine.sh";
        let pages = scratch
            .run(&format!("{by_hand}; gs -q -dBATCH -dNOPAUSE -sDEVICE=bbox chess.ps 2>&1; true"));
        assert_eq!(pages.contains("%%BoundingBox"), is_shown, "{page}\n{pages}");

        let said = scratch.run("chess test -k 1 -- sh mine.sh; echo \"status $?\"");
        let ending = if is_shown { "status 0\n" } else { "status 1\n" };
        assert!(said.ends_with(ending), "{page}\n{said}");
        assert_eq!(
            said.contains("its tiling is right, but no viewer"),
            !is_shown,
            "{page}\n{said}"
        );
    }
}
