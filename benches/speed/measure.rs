//! Times whole processes side by side, and prints the results as a Markdown table.

use std::ffi::OsString;
use std::fs::{self, File};
use std::process::{Command, ExitCode, Stdio};
use std::time::Instant;

pub struct Run {
    program: OsString,
    args: Vec<String>,
    /// Standard output goes here, or else to the null device.
    file: Option<&'static str>,
    should_succeed: bool,
}

impl Run {
    pub fn new(program: impl Into<OsString>, args: &str) -> Self {
        let args = args.split_whitespace().map(str::to_owned).collect();
        Self { program: program.into(), args, file: None, should_succeed: true }
    }

    pub fn shell(script: &str) -> Self {
        Self {
            program: "sh".into(),
            args: vec!["-c".into(), script.into()],
            file: None,
            should_succeed: true,
        }
    }

    pub fn writing(self, file: &'static str) -> Self {
        Self { file: Some(file), ..self }
    }

    pub fn failing(self) -> Self {
        Self { should_succeed: false, ..self }
    }

    fn seconds(&self) -> f64 {
        let stdout = self.file.map_or(Stdio::null(), |file| {
            // Truncating a file makes some file systems write it out when it is closed.
            let _ = fs::remove_file(file);
            File::create(file).unwrap().into()
        });
        let mut command = Command::new(&self.program);
        command.args(&self.args).env("LC_ALL", "C").stdout(stdout).stderr(Stdio::null());
        let start = Instant::now();
        let status = command.status().unwrap_or_else(|error| panic!("{command:?}: {error}"));
        assert_eq!(status.success(), self.should_succeed, "{command:?}: {status}");
        start.elapsed().as_secs_f64()
    }

    pub fn peak_mebibytes(&self) -> f64 {
        self.sum_by_gnu_time("%M") / 1024.0
    }

    pub fn processor_seconds(&self) -> f64 {
        self.sum_by_gnu_time("%U %S")
    }

    fn sum_by_gnu_time(&self, format: &str) -> f64 {
        let mut time = Command::new("time");
        time.args(["-f", format]).arg(&self.program).args(&self.args).stdout(Stdio::null());
        let output = time.output().expect("GNU time is installed");
        // The program's own messages come first.
        let said = String::from_utf8(output.stderr).unwrap();
        let figures = said.lines().next_back().unwrap().split(' ');
        figures.map(|figure| figure.parse::<f64>().unwrap()).sum()
    }
}

/// Median seconds. The runs take turns, so that a change in the machine's load meets them all.
pub fn race<const N: usize>(rounds: usize, runs: [Run; N]) -> [f64; N] {
    let all: Vec<[f64; N]> = (0..rounds).map(|_| runs.each_ref().map(Run::seconds)).collect();
    std::array::from_fn(|index| {
        let mut seconds: Vec<f64> = all.iter().map(|round| round[index]).collect();
        seconds.sort_by(f64::total_cmp);
        seconds[rounds / 2]
    })
}

pub struct Table {
    all_met: bool,
}

impl Table {
    pub fn new() -> Self {
        println!("| what | measured | target |\n|---|---|---|");
        Self { all_met: true }
    }

    pub fn faster(&mut self, what: &str, times @ [ours, theirs]: [f64; 2], least: f64) {
        let measured = format!("{:.0}× faster ({})", theirs / ours, both(times));
        self.row(what, &measured, &format!("{least}×"), theirs / ours >= least);
    }

    pub fn ratio(&mut self, what: &str, times @ [ours, theirs]: [f64; 2], most: f64) {
        let measured = format!("{:.2}× the time ({})", ours / theirs, both(times));
        self.row(what, &measured, &format!("{most}×"), ours / theirs <= most);
    }

    pub fn memory(&mut self, what: &str, run: &Run, most: f64) {
        self.at_most(what, run.peak_mebibytes(), most, "MiB");
    }

    pub fn at_most(&mut self, what: &str, value: f64, most: f64, unit: &str) {
        self.row(what, &format!("{value:.1} {unit}"), &format!("{most} {unit}"), value <= most);
    }

    pub fn row(&mut self, what: &str, measured: &str, target: &str, met: bool) {
        println!("| {what} | {measured} | {target}{} |", if met { "" } else { ": **missed**" });
        self.all_met &= met;
    }

    pub fn outcome(self) -> ExitCode {
        if self.all_met { ExitCode::SUCCESS } else { ExitCode::FAILURE }
    }
}

fn both([ours, theirs]: [f64; 2]) -> String {
    format!("{:.1} and {:.1} ms", ours * 1e3, theirs * 1e3)
}
