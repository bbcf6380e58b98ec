//! `chess check` on what programs print that loop: no board, and much that looks like one.

use std::fs;

use fastrand::Rng;

use crate::measure::{Run, Table, race};
use crate::{chess, size};

/// Each log is measured at these two lengths.
const MEBIBYTES: [usize; 2] = [18, 54];
/// Checking may take this many times as long as `wc -w`.
const MOST_TIME: f64 = 25.0;
/// Checking may take this many times the file's size in memory.
const MOST_MEMORY: f64 = 8.0;

/// A log's name, and its line with a given number.
type Log = (&'static str, fn(usize, &mut Rng) -> String);

/// These are the logs that are measured.
const LOGS: [Log; 8] = [
    ("`seq`", |number, _| number.to_string()),
    ("one digit a line", |number, _| (number % 10).to_string()),
    ("`0 0 0 1 1 0` again and again", |_, _| "0 0 0 1 1 0".to_owned()),
    ("two counters", |number, _| format!("{} {}", number / 50, number % 50)),
    ("calls with four small numbers", |_, rng| {
        format!("tile({}) on level 1", digits(4, 4, ", ", rng))
    }),
    ("12 random digits a line", |_, rng| digits(12, 10, " ", rng)),
    ("10 random bits a line", |_, rng| digits(10, 2, " ", rng)),
    ("2×2 boards", |number, _| format!("{number:9} {number:9}\n{number:9} {:9}", 0)),
];

fn digits(count: usize, below: u8, between: &str, rng: &mut Rng) -> String {
    let digits: Vec<String> = (0..count).map(|_| rng.u8(..below).to_string()).collect();
    digits.join(between)
}

pub fn measure(table: &mut Table) {
    for (name, line) in LOGS {
        let mut rng = Rng::with_seed(1);
        let mut lines = (1..).map(|number| line(number, &mut rng) + "\n");
        let mut log = String::new();
        let mut measured = Vec::new();
        let mut is_met = true;
        for mebibytes in MEBIBYTES {
            while log.len() < mebibytes << 20 {
                log.extend(lines.next());
            }
            fs::write("log", &log).unwrap();
            let [ours, theirs] = race(3, [chess("check log").failing(), Run::new("wc", "-w log")]);
            let time = ours / theirs;
            let memory = chess("check log").peak_mebibytes() * f64::from(1 << 20) / size("log");
            measured.push(format!("{time:.1}× and {memory:.1}× at {mebibytes} MiB"));
            is_met &= time <= MOST_TIME && memory <= MOST_MEMORY;
        }
        let what = format!("check {name}: time against `wc -w`, and memory against the file");
        table.row(&what, &measured.join("; "), &format!("{MOST_TIME}× and {MOST_MEMORY}×"), is_met);
    }
}
