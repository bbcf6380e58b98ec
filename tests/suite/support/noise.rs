//! What programs print beside their board: logs, echoes of their input, and tables.

use fastrand::Rng;

use super::dress::{Solved, pick};

/// Text for before and after the boards. Either may be empty.
pub struct Noise {
    pub before: String,
    pub after: String,
}

impl Noise {
    pub fn random(solved: &Solved, rng: &mut Rng) -> Self {
        let gap = pick(rng, &["", "\n", "\nBoard:\n"]);
        let (before, after) = match rng.u8(..6) {
            0 | 1 => (log(solved, rng) + gap, String::new()),
            2 => (echo(solved, rng) + gap, String::new()),
            3 => (table(rng) + gap, String::new()),
            4 => (String::new(), format!("\n{}", table(rng))),
            _ => (String::new(), format!("\n{}", log(solved, rng))),
        };
        Self { before, after }
    }

    /// Up to two ordinary lines on each side. On a 2×2 board, many of them look like its rows.
    pub fn ordinary(solved: &Solved, rng: &mut Rng) -> Self {
        let lines = |rng: &mut Rng| (0..rng.u8(..3)).map(|_| ordinary_line(solved, rng)).collect();
        Self { before: lines(rng), after: lines(rng) }
    }
}

/// A line for each tile, with 2 to 6 numbers, and with words or without.
fn log(solved: &Solved, rng: &mut Rng) -> String {
    let count = rng.usize(2..=6);
    let [open, between, close] = pick(
        rng,
        &[
            ["", " ", ""],
            ["", " ", ""],
            ["", ", ", ""],
            ["tile(", ", ", ")"],
            ["place ", " ", ""],
            ["call: ", " and ", " done"],
        ],
    );
    let mut columns = [0, 1, 2, 3, 4, 5];
    if rng.bool() {
        rng.shuffle(&mut columns);
    }
    let line = |(number, tile): (i128, &super::reference::Tile)| {
        let side = 1 << tile.level().min(4);
        let [left, bottom] = [tile.i, tile.j].map(|at| at / side * side);
        let facts = [left, bottom, side, tile.i, tile.j, number];
        let numbers: Vec<String> =
            columns[..count].iter().map(|&it| facts[it].to_string()).collect();
        format!("{open}{}{close}\n", numbers.join(between))
    };
    (1..).zip(&solved.tiles).map(line).collect()
}

fn echo(Solved { side, hole, .. }: &Solved, rng: &mut Rng) -> String {
    let (x, y) = (hole.x, hole.y);
    match rng.u8(..5) {
        0 => format!("{side}\n{x} {y}\n"),
        1 => format!("{side} {x} {y}\n"),
        2 => format!("{side} {side}\n{x} {y}\n"),
        3 => format!("n = {side}, hole = {x} {y}\n"),
        _ => format!("CS 301 HW 3\n{side} x {side}\n"),
    }
}

/// Times or counts, by order.
fn table(rng: &mut Rng) -> String {
    let (rows, columns) = (rng.usize(2..=6), rng.usize(2..=5));
    let head = if rng.bool() {
        ["k", "side", "tiles", "calls", "ms"][..columns].join(" ") + "\n"
    } else {
        String::new()
    };
    let line = |k: usize| {
        let facts =
            [k, 1 << k, ((1 << (2 * k)) - 1) / 3, 4 * k - 3, k / 3].map(|it| it.to_string());
        facts[..columns].join(" ") + "\n"
    };
    head + &(1..=rows).map(line).collect::<String>()
}

fn ordinary_line(Solved { side, hole, tiles }: &Solved, rng: &mut Rng) -> String {
    let (k, count) = (side.ilog2(), tiles.len());
    // Programs count their hole in any way.
    let first = rng.u64(..2);
    let (x, y) = (hole.x + first, pick(rng, &[hole.y, side - 1 - hole.y]) + first);
    let line = match rng.u8(..20) {
        0 => format!("Tiles: {count}"),
        1 => format!("{count}"),
        2 => format!("{count} tiles"),
        3 => format!("{} ms", rng.u8(..3)),
        4 => format!("Number of tiles used: {count}"),
        5 => format!("Hole: {x} {y}"),
        6 => format!("The missing square is at ({x}, {y})"),
        7 => format!("k = {k}"),
        8 => format!("{side} x {side}"),
        9 => format!("Board size: {side}"),
        10 => "Case #1:".to_owned(),
        11 => format!("Tile 1 placed at {x} {y}"),
        12 => format!("{x} {y}"),
        13 => format!("{k}"),
        14 => format!("{k} {x} {y}"),
        15 => format!("k={k} row={x} col={y}"),
        16 => format!("Total {count}"),
        17 => "Done.".to_owned(),
        18 => format!("Calls: {}, tiles: {count}", rng.u8(1..6)),
        _ => String::new(),
    };
    line + "\n"
}
