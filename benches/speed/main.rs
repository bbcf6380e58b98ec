//! Measures `chess` beside plain programs and common tools, and fails if it misses a target.
//!
//! It needs Ghostscript, a C compiler, GNU time, `dd`, `wc` and 2 GB of temporary space.

mod baseline;
mod logs;
mod marks;
mod measure;
mod plain_count;
mod regions;

use std::hint::black_box;
use std::process::ExitCode;
use std::time::{Duration, Instant};
use std::{env, fs};

use measure::{Run, Table, race};
use tromino::{Board, Covering, Part, Rectangle, Size, Square, Tiling};

type Group = (&'static str, fn(&mut Table));

/// `ONLY=name` runs one of them.
const GROUPS: [Group; 9] = [
    ("listings", listings),
    ("pictures", pictures),
    ("parts", parts),
    ("checks", checks),
    ("logs", logs::measure),
    ("tests", tests),
    ("marks", marks::measure),
    ("other-boards", other_boards),
    ("regions", regions::measure),
];

fn main() -> ExitCode {
    match env::args().nth(1).as_deref() {
        Some("--baseline") => baseline::write(13).unwrap(),
        Some("--plain-count") => println!("{}", plain_count::count(16)),
        Some("--bench") => {
            let folder = tempfile::tempdir().unwrap();
            env::set_current_dir(&folder).unwrap();
            let mut table = Table::new();
            let only = env::var("ONLY").ok();
            let is_wanted = |name: &str| only.as_ref().is_none_or(|only| only == name);
            GROUPS
                .iter()
                .filter(|(name, _)| is_wanted(name))
                .for_each(|(_, measure)| measure(&mut table));
            return table.outcome();
        }
        // `cargo test --all-targets` comes this way.
        _ => {}
    }
    ExitCode::SUCCESS
}

fn chess(args: &str) -> Run {
    Run::new(env!("CARGO_BIN_EXE_chess"), args)
}

fn cover(order: u32, options: &str) -> Run {
    chess(&format!("-k {order} --hole 4,6 {options}"))
}

fn size(file: &str) -> f64 {
    fs::metadata(file).unwrap().len() as f64
}

fn dd_as_long_as(file: &str) -> Run {
    let args = format!("if=/dev/zero bs=128K count={} iflag=count_bytes status=none", size(file));
    Run::new("dd", &args).writing("out")
}

fn listings(table: &mut Table) {
    let plain = || Run::new(env::current_exe().unwrap(), "--baseline");
    race(1, [cover(13, "").writing("ours"), plain().writing("plain")]);
    assert!(fs::read("ours").unwrap() == fs::read("plain").unwrap(), "the baseline differs");
    let dd = dd_as_long_as("ours");
    ["ours", "plain"].into_iter().try_for_each(fs::remove_file).unwrap();

    let times = race(7, [cover(13, ""), plain()]);
    table.faster("k = 13 to the null device, against four calls and `writeln!`", times, 20.0);
    let times = race(31, [cover(13, "").writing("out"), dd]);
    table.ratio("k = 13 to a file, against `dd bs=128K`", times, 1.3);
    for order in [10, 14] {
        table.memory(&format!("k = {order}, memory"), &cover(order, ""), 16.0);
    }
    let [ours, idle] = race(501, [cover(6, ""), chess("--version")]);
    table.at_most("k = 6, time beyond `chess --version`", (ours - idle) * 1e3, 1.0, "ms");
}

fn pictures(table: &mut Table) {
    // Ghostscript renders only the board, at 1,024 pixels.
    let pipeline = format!(
        "'{}' -k 10 --hole 4,6 | gs -q -sDEVICE=png16m -r136.533 -g1024x1024 -o - \
         -c '<< /Install {{ -27.5 -151 translate }} >> setpagedevice' -f -_",
        env!("CARGO_BIN_EXE_chess")
    );
    let times = race(9, [cover(10, "-f png --scale 1"), Run::shell(&pipeline)]);
    table.faster("k = 10 as PNG, against a pipe through Ghostscript", times, 20.0);
    for format in ["png", "grid"] {
        table.memory(
            &format!("k = 13 as {format}, memory"),
            &cover(13, &format!("-f {format}")),
            32.0,
        );
    }
    race(1, [cover(8, "-o 8.ps")]);
    for format in ["svg", "pdf"] {
        let times = race(15, [cover(8, &format!("-f {format}")), Run::new("ps2pdf", "8.ps -")]);
        table.faster(&format!("k = 8 as {format}, against `ps2pdf`"), times, 10.0);
    }
}

fn parts(table: &mut Table) {
    for format in ["ps", "eps", "pdf", "svg", "png", "text"] {
        let window = chess(&format!("-k 63 --seed 1 --window 256,256 -f {format}"));
        let times = race(101, [window, cover(8, &format!("-f {format}"))]);
        table.ratio(&format!("256×256 at k = 63 as {format}, against k = 8"), times, 2.0);
    }

    let (tiling, mut rng) =
        (Tiling::new(Board::seeded(63, 1).unwrap()), fastrand::Rng::with_seed(1));
    let random = |_| Square::new(rng.u64(..1 << 63), rng.u64(..1 << 63));
    let squares: Vec<Square> = (0..1_000_000).map(random).collect();
    let start = Instant::now();
    for &square in &squares {
        black_box(tiling.at(square)).unwrap();
    }
    let nanoseconds = start.elapsed().as_secs_f64() * 1e9 / squares.len() as f64;
    table.at_most("`Tiling::at` at k = 63, mean over random squares", nanoseconds, 1000.0, "ns");
}

fn checks(table: &mut Table) {
    race(1, [11, 12, 14].map(|order| cover(order, &format!("-o {order}.ps"))));
    let times = race(11, [chess("check 12.ps"), Run::new("wc", "-w 12.ps")]);
    table.ratio("check k = 12, against `LC_ALL=C wc -w`", times, 0.5);
    table.memory("check k = 12, memory", &chess("check 12.ps"), 16.0);

    race(1, [cover(12, "-o 12.grid")]);
    let times = race(7, [chess("check 12.grid"), Run::new("wc", "-w 12.grid")]);
    table.ratio("check the grid of k = 12, against `LC_ALL=C wc -w`", times, 1.2);
    table.memory("check the grid of k = 12, memory", &chess("check 12.grid"), 32.0);

    let [large, small] = race(5, [10, 8].map(|order| ragged_grid(order).failing()));
    let times = [large, small * size("10.ragged") / size("8.ragged")];
    table.ratio("check a ragged grid of k = 10, against k = 8 scaled to its bytes", times, 1.25);

    let [large, small] = race(7, [chess("check 14.ps"), chess("check 12.ps")]);
    let times = [large, small * size("14.ps") / size("12.ps")];
    table.ratio("check k = 14, against k = 12 scaled to its bytes", times, 1.25);

    let names: Vec<String> = (0..1000).map(|seed| format!("class-{seed}.ps")).collect();
    for (seed, name) in (0..).zip(&names) {
        let tiling = Tiling::new(Board::seeded(6, seed).unwrap());
        Part::from(tiling.view()).write_postscript(fs::File::create(name).unwrap()).unwrap();
    }
    let [many, one] =
        race(21, [chess(&format!("check {}", names.join(" "))), chess("check 11.ps")]);
    let times = [many, one * names.iter().map(|name| size(name)).sum::<f64>() / size("11.ps")];
    table.ratio("check 1,000 files of k = 6, against k = 11 scaled to their bytes", times, 2.0);
}

/// Checks a grid in which every third row lacks its last label.
fn ragged_grid(order: u32) -> Run {
    let name = format!("{order}.ragged");
    race(1, [cover(order, &format!("-f grid -o {name}"))]);
    let grid = fs::read_to_string(&name).unwrap();
    let shorten = |(y, row): (usize, &str)| {
        format!("{}\n", if y % 3 == 2 { row.rsplit_once(' ').unwrap().0.trim_end() } else { row })
    };
    fs::write(&name, grid.lines().enumerate().map(shorten).collect::<String>()).unwrap();
    chess(&format!("check {name}"))
}

fn tests(table: &mut Table) {
    let source = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/programs/chess.c");
    race(
        1,
        [
            Run::shell(&format!("cc -O2 '{source}' -o mine")),
            chess("preamble").writing("preamble.ps"),
        ],
    );
    // As many runs of each order as `chess test` makes.
    let cases =
        [4, 16, 64, 8, 8, 8].into_iter().zip(1..).map(|(runs, k)| format!("{k} ").repeat(runs));
    let plain = format!("for k in {}; do ./mine $k 0 0; done", cases.collect::<String>());
    let times = race(21, [chess("test -- ./mine"), Run::shell(&plain)]);
    table.ratio("`chess test` on a C program, against a shell loop that only runs it", times, 2.0);

    let built_by_hand =
        format!("cc '{source}' -o mine -lm && '{}' test -- ./mine", env!("CARGO_BIN_EXE_chess"));
    let [from_source, by_hand] =
        race(11, [chess(&format!("test {source}")), Run::shell(&built_by_hand)]);
    let what = "`chess test chess.c`, time beyond its compiler and a plain test";
    table.at_most(what, (from_source - by_hand) * 1e3, 1000.0, "ms");

    // This program's way is the last with a hole that is tried.
    let source = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/class/right-to-stdout/hw3.c");
    race(1, [Run::shell(&format!("cc -O2 '{source}' -o last"))]);
    let [adapted, told] =
        race(11, [chess("test --adapt -- ./last"), chess("test -- ./last {x} {y} {n}")]);
    table.at_most(
        "`--adapt` on a C program, time beyond a plain test",
        (adapted - told) * 1e3,
        1000.0,
        "ms",
    );
}

fn other_boards(table: &mut Table) {
    let page = || chess("-n 8191 --seed 1");
    race(1, [page().writing("out")]);
    let times = race(15, [page().writing("out"), dd_as_long_as("out")]);
    table.ratio("8191×8191 to a file, against `dd bs=128K`", times, 4.0);
    table.memory("8191×8191, memory", &chess("-n 8191 --seed 1 -o out"), 16.0);

    let slowest = slowest_core();
    let Size { width, height } = slowest.size();
    let hole = slowest.hole().map_or(String::new(), |hole| format!("--hole {hole}"));
    let [ours, idle] =
        race(101, [chess(&format!("-n {width}x{height} {hole}")), chess("--version")]);
    let what =
        format!("the slowest core (`-n {width}x{height} {hole}`), time beyond `chess --version`");
    table.at_most(&what, (ours - idle) * 1e3, 10.0, "ms");

    for format in ["listing", "png"] {
        let window =
            |side: u64| chess(&format!("-n {side} --hole 500,500 --window 256,256 -f {format}"));
        let times = race(101, [window(10u64.pow(18)), window(1000)]);
        table.ratio(&format!("256×256 on a side of 10^18 as {format}, against 1,000"), times, 2.0);
    }

    let plain = Run::new(env::current_exe().unwrap(), "--plain-count").writing("plain");
    let times = race(3, [chess("count -n 16").writing("ours"), plain]);
    assert_eq!(fs::read("ours").unwrap(), fs::read("plain").unwrap(), "the plain count differs");
    table.faster("counting 16×16, against a `HashMap`", times, 2.0);
}

/// Every core occurs on a board of up to 23 a side. This is the slowest such board to solve, grown
/// by sixes to nearly 100×100, which leaves its core as it is.
fn slowest_core() -> Rectangle {
    let pairs = |size: Size| {
        (0..size.width).flat_map(move |x| (0..size.height).map(move |y| Square::new(x, y)))
    };
    let sizes = pairs(Size::square(23)).map(|corner| Size::new(corner.x + 1, corner.y + 1));
    let boards = sizes.flat_map(|size| {
        pairs(size).map(Some).chain([None]).map(move |hole| Rectangle::new(size, hole).unwrap())
    });
    let time = |&board: &Rectangle| {
        let once = |_| {
            let start = Instant::now();
            black_box(Covering::new(board)).map_or(Duration::ZERO, |_| start.elapsed())
        };
        (0..3).map(once).min()
    };
    let slowest = boards.max_by_key(time).unwrap();
    let grown = |side: u64| if side < 12 { side } else { side + (100 - side) / 6 * 6 };
    Rectangle::new(
        Size::new(grown(slowest.size().width), grown(slowest.size().height)),
        slowest.hole(),
    )
    .unwrap()
}
