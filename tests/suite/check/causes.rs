//! A likely cause is named only if it explains every fault.

use tromino::Square;
use tromino::check::Checker;

use super::{BOARD, says};
use crate::support::{bytes, chess, text, verdict};

#[test]
fn filler_is_bare() {
    for filler in ["0", "-1", "None", "_"] {
        let text = "F F F F\nF X 3 F\nF 3 3 F\nF F F F\n".replace('F', filler);
        says(
            "",
            &text,
            1,
            &format!(
                "12 squares left bare, from 0,3 on: they still hold the filler `{filler}`\n-: wrong: 1 fault"
            ),
        );
    }
    says("", BOARD.replace('5', "None"), 1, "3 squares left bare");
    says("", BOARD.replace(['2', '3', '4', '5'], "1"), 1, "it has 15 squares");
    // Six squares, but no two Ls.
    says("-n 6x2", "1 1 1 1 1 1\n2 2 2 2 2 2\n", 1, "labels\n-: wrong: 2 faults");
}

#[test]
fn a_likely_cause_is_named_only_if_one_board_is_wrong() {
    let three_faults = BOARD.replacen('1', "9", 1);
    // The cover's hole is 1,2, which is 2,1 with its numbers swapped.
    let checker = Checker::default().hole(Some(Square::new(2, 1)));
    let hints =
        |boards: &[&str]| checker.check_stream(boards.join("\n").as_bytes()).unwrap().hints.len();
    assert_eq!(
        [hints(&[BOARD]), hints(&[BOARD, BOARD]), hints(&[&three_faults, BOARD])],
        [1, 1, 0]
    );

    let verdict = verdict([three_faults.as_str(); 5].join("\n"));
    assert_eq!((verdict.faults.len(), verdict.more_faults), (10, 5));
}

#[test]
fn one_mistake_in_a_grid_of_types_gives_faults_near_it_and_no_advice() {
    let right = String::from_utf8(bytes("-k 4 --hole 4,6 -f grid --style type")).unwrap();
    for (at, _) in right.match_indices('L') {
        for new in
            ["L1", "L2", "L3", "L4", "Q7"].into_iter().filter(|it| !right[at..].starts_with(it))
        {
            let verdict = verdict([&right[..at], new, &right[at + 2..]].concat());
            let line = 1 + right[..at].matches('\n').count() as u64;
            assert!(
                (1..=6).contains(&verdict.faults.len()) && verdict.hints.is_empty(),
                "{verdict:?}"
            );
            for fault in &verdict.faults {
                assert!(
                    fault.line.abs_diff(line) <= 2 && !fault.message.contains("give"),
                    "{verdict:?}"
                );
            }
        }
    }
}

#[test]
fn a_likely_cause_makes_the_file_pass_with_the_options_that_were_given() {
    let hints = |options: &str, input: String| {
        let output = chess(&format!("check - {options}")).write_stdin(input).assert().code(1);
        let said = String::from_utf8(output.get_output().stdout.clone()).unwrap();
        said.lines().filter_map(|line| line.strip_prefix("-: likely cause: ")).collect::<String>()
    };
    let from_one = || text("-k 2 --hole 0,2 -f listing").replace("0 2 H", "1 3 H");
    assert_eq!(hints("-k 2 --hole 1,3", from_one()), "");
    assert!(hints("-k 2 --hole 0,2", from_one()).contains("`0 2 H`"));
    for (side, phrase) in [("3 D", "gives k in place"), ("1 D", "`1 << k`")] {
        let listing = text("-k 3 --hole 1,4 -f listing").replace("8 D", side);
        assert!(hints("-k 3 --hole 1,4", listing).contains(phrase));
    }

    // With both numbers swapped everywhere, the cover is one of the mirrored hole's too.
    let swap = |line: &str| match line.split(' ').collect::<Vec<_>>()[..] {
        [i, j, operator] => format!("{j} {i} {operator}\n"),
        _ => format!("{line}\n"),
    };
    let swapped = || text("-k 3 --hole 1,4 -f listing").lines().map(swap).collect();
    assert!(
        hints("--hole 1,4", swapped()).starts_with("in every line, the two numbers are swapped")
    );
    assert!(hints("--hole 4,1", swapped()).starts_with("the types are numbered another way"));

    assert!(hints("--hole 5,1", text("-n 7x4 --hole 5,1 -f grid")).contains("-n 7x4"));
    assert_eq!(hints("--hole 5,2", text("-n 7x4 --hole 5,1 -f grid")), "");
    let said = hints("--hole 1,4 --hole-as rc0", text("-k 3 --hole 1,4"));
    assert!(said.ends_with(
        "its hole is 1,4 too, but not as rc0 counts; if that is meant, use --hole-as xy0"
    ));
}
