//! Valid tilings pass however a program dresses them, and their mutants do not.
//!
//! `CASES` sets the number of cases in each test. `EARLIER` names an earlier `chess`, and requires
//! that each right transcript which it passes still passes.

use std::collections::BTreeMap;
use std::env;

use fastrand::Rng;
use tromino::check::{Checker, Unjudged, Verdict};

use crate::support::dress::{Dress, Rows, Solved, pick, triples};
use crate::support::noise::Noise;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Said {
    Valid,
    Warned,
    NotJudged,
    Wrong,
}

use Said::{NotJudged, Valid, Warned, Wrong};

const STOPPED: &[Said] = &[NotJudged, Wrong];
const NOTICED: &[Said] = &[Warned, NotJudged, Wrong];

struct Case {
    text: String,
    allowed: &'static [Said],
}

fn said(outcome: &Result<Verdict, Unjudged>) -> Said {
    match outcome {
        Ok(verdict) if !verdict.is_valid() => Wrong,
        Ok(verdict) if verdict.warnings.is_empty() => Valid,
        Ok(_) => Warned,
        Err(_) => NotJudged,
    }
}

fn passed_earlier(text: &str, options: &[String]) -> bool {
    env::var_os("EARLIER").is_some_and(|earlier| {
        let mut command = assert_cmd::Command::new(earlier);
        command.args(["check", "-"]).args(options).write_stdin(text).ok().is_ok()
    })
}

/// Judges a case for each seeded board, half of them with the size set. Prints how often each
/// verdict came on sides of 4 or more, and shows the shortest texts whose verdict is not allowed.
fn for_random_boards(seed: u64, case: impl Fn(&Solved, &mut Rng) -> Case) {
    let count = env::var("CASES").map_or(1_500, |count| count.parse().unwrap());
    let mut rng = Rng::with_seed(seed);
    let (mut failures, mut counts) = (Vec::new(), BTreeMap::new());
    for _ in 0..count {
        let solved = Solved::random(&mut rng);
        let Case { text, allowed } = case(&solved, &mut rng);
        let side = rng.bool().then_some(solved.side);
        let outcome = Checker::default().side(side).check_stream(text.as_bytes());
        let said = said(&outcome);
        *counts.entry(said).or_insert(0) += u32::from(solved.side >= 4);

        let options = Vec::from_iter(side.map(|side| format!("-n{side}")));
        let is_the_board =
            |it: &Verdict| (it.side, it.hole) == (Some(solved.side), Some(solved.hole));
        let is_right = allowed.contains(&Valid);
        let is_misread = is_right && outcome.as_ref().is_ok_and(|it| !is_the_board(it));
        let is_lost = is_right && said == NotJudged && passed_earlier(&text, &options);
        if !allowed.contains(&said) || is_misread || is_lost {
            let said = outcome.map_or_else(|why| why.to_string(), |it| it.report("").to_string());
            let said: Vec<&str> = said.lines().take(2).collect();
            failures.push(format!("{options:?} {text:?}\n=> {said:?}"));
        }
    }
    println!("{counts:?}");
    failures.sort_by_key(String::len);
    let step = failures.len() / 20 + 1;
    let shown: Vec<&str> = failures.iter().step_by(step).take(12).map(String::as_str).collect();
    assert!(failures.is_empty(), "{} failures:\n{}", failures.len(), shown.join("\n\n"));
}

/// Gives one square of a tile a label that the board does not have.
fn with_a_label_changed(mut rows: Rows, solved: &Solved, rng: &mut Rng) -> Rows {
    let [x, y] = pick(rng, &solved.tiles).squares()[rng.usize(..3)].map(|at| at as usize);
    let old = &mut rows[solved.side as usize - 1 - y][x];
    *old = if old.parse::<u32>().is_ok() {
        "99"
    } else if old.len() == 1 {
        "z"
    } else {
        "ZZ"
    }
    .to_owned();
    rows
}

/// A 2×2 board is so small that other text may look like one of its rows.
fn passing(solved: &Solved) -> &'static [Said] {
    if solved.side > 2 { &[Valid] } else { &[Valid, Warned] }
}

#[test]
fn a_dressed_grid_passes() {
    for_random_boards(20, |solved, rng| {
        let dress = Dress::random(solved.side, rng);
        Case { text: dress.transcript(&[dress.rows(solved, usize::MAX)]), allowed: passing(solved) }
    });
}

#[test]
fn drafts_and_other_right_boards_may_come_first() {
    for_random_boards(21, |solved, rng| {
        let dress = Dress::random(solved.side, rng);
        let all = solved.tiles.len();
        let counts = match rng.u8(..3) {
            0 => vec![0, all],
            1 if all < 10 => (0..=all).collect(),
            _ => vec![all, all],
        };
        let boards: Vec<Rows> = counts.into_iter().map(|count| dress.rows(solved, count)).collect();
        Case { text: dress.transcript(&boards), allowed: passing(solved) }
    });
}

#[test]
fn logs_echoes_and_tables_never_make_a_right_grid_wrong() {
    for_random_boards(26, |solved, rng| {
        let dress = Dress::random(solved.side, rng);
        let mut text = dress.transcript(&[dress.rows(solved, usize::MAX)]);
        if solved.side > 2 {
            let Noise { before, after } = Noise::random(solved, rng);
            text = [before, text, after].concat();
        }
        Case { text, allowed: &[Valid, Warned, NotJudged] }
    });
}

#[test]
fn logs_echoes_and_tables_never_make_a_wrong_grid_pass() {
    for_random_boards(27, |solved, rng| {
        let dress = Dress::random(solved.side, rng);
        let mut rows = dress.rows(solved, usize::MAX);
        if solved.side > 2 && rng.bool() {
            rows.remove(rng.usize(..rows.len()));
        } else {
            rows = with_a_label_changed(rows, solved, rng);
        }
        let Noise { before, after } = Noise::random(solved, rng);
        let allowed = if solved.side > 2 { STOPPED } else { NOTICED };
        Case { text: [before, dress.transcript(&[rows]), after].concat(), allowed }
    });
}

#[test]
fn a_changed_label_is_wrong() {
    for_random_boards(22, |solved, rng| {
        let dress = Dress::random(solved.side, rng);
        let rows = with_a_label_changed(dress.rows(solved, usize::MAX), solved, rng);
        let allowed = if solved.side > 2 && dress.is_plain() { &[Wrong] } else { STOPPED };
        Case { text: dress.transcript(&[rows]), allowed }
    });
}

#[test]
fn tiles_that_are_never_laid_are_noticed() {
    for_random_boards(28, |solved, rng| {
        let (dress, all) = (Dress::random(solved.side, rng), solved.tiles.len());
        let missing = rng.usize(1..=all.min(5));
        let allowed = match missing {
            // On 4×4, zeros that form two Ls of one type are a valid grid of types.
            2.. if !dress.labels_are_types() && solved.side > 4 => STOPPED,
            _ => NOTICED,
        };
        // Among types that are digits, a few zeros may be one more colour.
        let count = if dress.filler_may_be_a_colour() { 0 } else { all - missing };
        Case { text: dress.transcript(&[dress.rows(solved, count)]), allowed }
    });
}

#[test]
fn a_repeated_or_dropped_row_does_not_pass() {
    for_random_boards(23, |solved, rng| {
        let dress = Dress::random(solved.side, rng);
        let (mut rows, y) = (dress.rows(solved, usize::MAX), rng.usize(..solved.side as usize));
        // One row is no board, and any title that ends in two numbers might be the other.
        if rng.bool() || solved.side == 2 {
            rows.insert(y, rows[y].clone());
        } else {
            rows.remove(y);
        }
        Case { text: dress.transcript(&[rows]), allowed: STOPPED }
    });
}

#[test]
fn a_wrong_board_beside_a_right_one_does_not_pass() {
    for_random_boards(24, |solved, rng| {
        let dress = Dress::random(solved.side, rng);
        let right = dress.rows(solved, usize::MAX);
        if rng.u8(..3) == 0 && solved.side > 2 {
            return Case {
                text: dress.transcript(&[right, dress.rows(solved, 1)]),
                allowed: STOPPED,
            };
        }
        let mut boards = [with_a_label_changed(right.clone(), solved, rng), right];
        rng.shuffle(&mut boards);
        // Two labels over two others need be no board. It is enough to say so.
        let allowed = if solved.side > 2 && dress.is_plain() { STOPPED } else { NOTICED };
        Case { text: dress.transcript(&boards), allowed }
    });
}

#[test]
fn dressed_triples_pass_and_their_mutants_do_not() {
    for_random_boards(25, |solved, rng| {
        let mut tiles: Vec<_> = solved.tiles.iter().map(|tile| tile.squares()).collect();
        let (index, change) = (rng.usize(..tiles.len()), rng.u8(..6));
        match change {
            0 => tiles.insert(index, tiles[index]),
            1 => drop(tiles.remove(index)),
            2 => tiles[index][0][0] += 2,
            _ => {}
        }
        Case { text: triples(&tiles, rng), allowed: if change < 3 { STOPPED } else { &[Valid] } }
    });
}
