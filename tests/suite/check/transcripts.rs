//! Valid tilings pass however a program dresses them, and their mutants do not.
//!
//! `CASES` sets the number of cases in each test. `EARLIER` lists earlier builds of `chess` as
//! `PATH` lists folders, and requires that each right transcript which one of them passes still
//! passes, unless a block that could be a later board follows it.

use std::collections::BTreeMap;
use std::env;

use fastrand::Rng;
use tromino::Size;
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

/// Whether an earlier `chess` passes `text`, and finds its true hole.
fn passed_earlier(text: &str, options: &[String], solved: &Solved) -> bool {
    let Some(builds) = env::var_os("EARLIER") else { return false };
    env::split_paths(&builds).any(|earlier| {
        let mut command = assert_cmd::Command::new(earlier);
        let output = command.args(["check", "-"]).args(options).write_stdin(text).ok();
        let verdict = format!("valid: {0}×{0} board, hole {1},", solved.side, solved.hole);
        output.is_ok_and(|output| String::from_utf8_lossy(&output.stdout).contains(&verdict))
    })
}

/// What is set, and on which boards.
#[derive(Clone, Copy, PartialEq)]
enum Setting {
    /// Boards of every side, half of them with the size set.
    Mixed,
    /// 2×2 boards, with the size and the hole set.
    Smallest,
}

/// How often each verdict came.
struct Counts(BTreeMap<Said, u32>);

impl Counts {
    /// A reader that refused every file would give no false verdict either.
    #[track_caller]
    fn require_at_most(&self, percent: u32, said: Said) {
        let count = self.0.get(&said).unwrap_or(&0);
        assert!(100 * count <= percent * self.0.values().sum::<u32>(), "{:?}", self.0);
    }
}

fn for_random_boards(seed: u64, case: impl Fn(&Solved, &mut Rng) -> Case) -> Counts {
    judge_cases(Setting::Mixed, seed, case)
}

/// Judges a case for each seeded board, and shows the shortest texts whose verdict is not allowed.
/// Prints and returns how often each verdict came.
fn judge_cases(setting: Setting, seed: u64, case: impl Fn(&Solved, &mut Rng) -> Case) -> Counts {
    let count = env::var("CASES").map_or(1_500, |count| count.parse().unwrap());
    let mut rng = Rng::with_seed(seed);
    let mut failures = Vec::new();
    let mut counts = BTreeMap::new();
    for _ in 0..count {
        let solved = match setting {
            Setting::Mixed => Solved::random(&mut rng),
            Setting::Smallest => Solved::with_one_of(&[2], &mut rng),
        };
        let Case { text, allowed } = case(&solved, &mut rng);
        let hole = (setting == Setting::Smallest).then_some(solved.hole);
        let side = (hole.is_some() || rng.bool()).then_some(solved.side);
        let outcome = Checker::default()
            .size(side.map(Size::square))
            .hole(hole)
            .check_stream(text.as_bytes());
        let said = said(&outcome);
        *counts.entry(said).or_insert(0) += 1;

        let mut options = Vec::from_iter(side.map(|side| format!("-n{side}")));
        options.extend(hole.map(|hole| format!("--hole={hole}")));
        let is_the_board = |verdict: &Verdict| {
            (verdict.side, verdict.hole) == (Some(solved.side), Some(solved.hole))
        };
        let is_right = allowed.contains(&Valid);
        let is_misread = is_right && outcome.as_ref().is_ok_and(|verdict| !is_the_board(verdict));
        let has_a_later_block = matches!(outcome, Err(Unjudged::LaterBlock { .. }));
        let is_lost = is_right
            && said == NotJudged
            && !has_a_later_block
            && passed_earlier(&text, &options, &solved);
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
    Counts(counts)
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
    })
    .require_at_most(4, NotJudged);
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
    })
    .require_at_most(38, NotJudged);
}

#[test]
fn a_changed_label_is_wrong() {
    for_random_boards(22, |solved, rng| {
        let dress = Dress::random(solved.side, rng);
        let rows = with_a_label_changed(dress.rows(solved, usize::MAX), solved, rng);
        // On 4×4, such headers may merge with two tiles, and leave a table with hardly any L.
        let may_be_a_table = solved.side == 4 && dress.has_headers_after_a_prompt();
        let is_sure = solved.side > 2 && dress.is_plain() && !may_be_a_table;
        let allowed = if is_sure { &[Wrong] } else { STOPPED };
        Case { text: dress.transcript(&[rows]), allowed }
    })
    .require_at_most(13, NotJudged);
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
    })
    .require_at_most(8, NotJudged);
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
    })
    .require_at_most(40, NotJudged);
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
    })
    .require_at_most(48, NotJudged);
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
    })
    .require_at_most(7, NotJudged);
}

/// The 2×2 board among ordinary lines, or beside a log, an echo or a table.
fn among_other_lines(board: String, solved: &Solved, rng: &mut Rng) -> String {
    let Noise { before, after } =
        if rng.u8(..4) == 0 { Noise::random(solved, rng) } else { Noise::ordinary(solved, rng) };
    // Some footers have no line end.
    let line_end = if board.ends_with('\n') { "" } else { "\n" };
    [&before, &board, line_end, &after].concat()
}

#[test]
fn a_right_2x2_board_that_was_set_is_never_wrong_and_mostly_passes() {
    judge_cases(Setting::Smallest, 29, |solved, rng| {
        let dress = Dress::random(2, rng);
        let rows = dress.rows(solved, usize::MAX);
        let board = match rng.u8(..4) {
            0 => dress.transcript(&[rows]),
            1 => dress.transcript(&[dress.rows(solved, 0), rows]),
            _ => dress.print(&rows),
        };
        Case { text: among_other_lines(board, solved, rng), allowed: &[Valid, Warned, NotJudged] }
    })
    .require_at_most(3, NotJudged);
}

#[test]
fn a_wrong_2x2_board_that_was_set_never_passes_in_silence() {
    judge_cases(Setting::Smallest, 30, |solved, rng| {
        let dress = Dress::random(2, rng);
        let mut rows = dress.rows(solved, usize::MAX);
        match rng.u8(..4) {
            0 => rows.reverse(),
            1 => rows.iter_mut().for_each(|row| row.reverse()),
            2 => rows = dress.rows(solved, 0),
            _ => rows = with_a_label_changed(rows, solved, rng),
        }
        let board = if rng.bool() { dress.transcript(&[rows]) } else { dress.print(&rows) };
        Case { text: among_other_lines(board, solved, rng), allowed: NOTICED }
    })
    .require_at_most(42, NotJudged);
}

#[test]
fn a_wrong_2x2_board_after_its_draft_does_not_pass() {
    judge_cases(Setting::Smallest, 31, |solved, rng| {
        let dress = Dress::random(2, rng);
        let wrong = with_a_label_changed(dress.rows(solved, usize::MAX), solved, rng);
        Case { text: dress.transcript(&[dress.rows(solved, 0), wrong]), allowed: STOPPED }
    });
}
