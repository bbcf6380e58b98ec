//! Valid tilings pass however a program dresses them, and their mutants do not.

use fastrand::Rng;
use tromino::check::{Checker, Unjudged, Verdict};

use crate::support::dress::{Dress, Rows, Solved, pick, triples};

fn judge(text: &str) -> Result<Verdict, Unjudged> {
    Checker::default().check_stream(text.as_bytes())
}

/// Runs `case` on seeded boards, and shows the shortest texts that it complains of.
fn for_random_boards(seed: u64, case: impl Fn(&Solved, &mut Rng) -> Option<String>) {
    let count = std::env::var("CASES").map_or(1_500, |count| count.parse().unwrap());
    let mut rng = Rng::with_seed(seed);
    let mut failures: Vec<String> =
        (0..count).filter_map(|_| case(&Solved::random(&mut rng), &mut rng)).collect();
    failures.sort_by_key(String::len);
    let step = failures.len() / 12 + 1;
    let shown: Vec<&str> = failures.iter().step_by(step).take(7).map(String::as_str).collect();
    assert!(failures.is_empty(), "{} failures:\n{}", failures.len(), shown.join("\n\n"));
}

fn complain(text: &str, outcome: Result<Verdict, Unjudged>) -> String {
    let said = outcome.map_or_else(|why| why.to_string(), |it| it.report("").to_string());
    format!("{text:?}\n=> {said}")
}

fn must_pass(text: &str, solved: &Solved) -> Option<String> {
    let outcome = judge(text);
    let expected = (true, Some(solved.side), Some(solved.hole));
    let passes = outcome.as_ref().is_ok_and(|it| (it.is_valid(), it.side, it.hole) == expected);
    (!passes).then(|| complain(text, outcome))
}

fn must_not_pass(text: &str) -> Option<String> {
    let outcome = judge(text);
    outcome.as_ref().is_ok_and(Verdict::is_valid).then(|| complain(text, outcome))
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

#[test]
fn a_dressed_grid_passes() {
    for_random_boards(20, |solved, rng| {
        let dress = Dress::random(solved.side, rng);
        must_pass(&dress.transcript(&[dress.rows(solved, usize::MAX)]), solved)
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
        must_pass(&dress.transcript(&boards), solved)
    });
}

#[test]
fn a_changed_label_does_not_pass() {
    for_random_boards(22, |solved, rng| {
        let dress = Dress::random(solved.side, rng);
        let rows = with_a_label_changed(dress.rows(solved, usize::MAX), solved, rng);
        must_not_pass(&dress.transcript(&[rows]))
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
        must_not_pass(&dress.transcript(&[rows]))
    });
}

#[test]
fn a_wrong_board_beside_a_right_one_does_not_pass() {
    for_random_boards(24, |solved, rng| {
        let dress = Dress::random(solved.side, rng);
        let right = dress.rows(solved, usize::MAX);
        let wrong = match rng.u8(..3) {
            // A tile of types that is left out could be taken for one more type.
            0 if solved.side > 2 && !dress.labels_are_types() => {
                return must_not_pass(&dress.transcript(&[right, dress.rows(solved, 1)]));
            }
            _ => with_a_label_changed(right.clone(), solved, rng),
        };
        let mut boards = [right, wrong];
        rng.shuffle(&mut boards);
        // Two labels after a prompt, over two others, need be no board. It is enough to say so.
        let text = dress.transcript(&boards);
        let is_noticed = judge(&text).is_ok_and(|verdict| !verdict.warnings.is_empty());
        must_not_pass(&text).filter(|_| solved.side > 2 || !is_noticed)
    });
}

#[test]
fn dressed_triples_pass_and_their_mutants_do_not() {
    for_random_boards(25, |solved, rng| {
        let mut tiles: Vec<_> = solved.tiles.iter().map(|tile| tile.squares()).collect();
        let right = triples(&tiles, rng);
        let index = rng.usize(..tiles.len());
        match rng.u8(..3) {
            0 => tiles.insert(index, tiles[index]),
            1 => drop(tiles.remove(index)),
            _ => tiles[index][0][0] += 2,
        }
        must_pass(&right, solved).or_else(|| must_not_pass(&triples(&tiles, rng)))
    });
}
