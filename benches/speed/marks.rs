//! `chess mark` on classes of right programs in C, and on one that never ends.

use std::fs;
use std::process::Command;

use crate::measure::{Run, Table, race};

/// This is the command that is measured.
const CHESS: &str = env!("CARGO_BIN_EXE_chess");

pub fn measure(table: &mut Table) {
    let right = include_str!("../../tests/programs/chess.c");
    write_a_class("hundred", 100, right);
    write_a_class("thousand", 1000, right);
    write_a_class("endless", 1, "int main(void) { for (;;); }");

    let in_turn = format!("for one in hundred/*; do '{CHESS}' test $one || exit; done");
    let [hundred, in_turn] = race(3, [mark("hundred"), Run::shell(&in_turn)]);
    table.ratio(
        "mark 100 programs in C, against `chess test` on each in turn",
        [hundred, in_turn],
        0.7,
    );
    if let Ok(earlier) = std::env::var("EARLIER") {
        let before = Run::shell(&format!("rm -rf marks; '{earlier}' mark hundred"));
        table.ratio("mark 100, against 0.3.0", race(3, [mark("hundred"), before]), 1.3);
    }
    let [thousand] = race(1, [mark("thousand")]);
    let sheet = fs::read_to_string("marks/marks.csv").unwrap();
    assert_eq!(sheet.matches(",valid,108,").count(), 1000, "a right program did not pass");
    table.ratio("mark 1,000, against 100", [thousand, hundred], 12.0);

    let [large, small] = ["thousand", "hundred"].map(|class| mark(class).peak_mebibytes());
    let measured = format!("{large:.1} and {small:.1} MiB");
    table.row("mark 1,000 and 100, memory", &measured, "1.1×", large <= 1.1 * small);

    measure_pages(table);

    let [endless] = race(1, [mark("endless --timeout 5")]);
    table.at_most("mark a program that never ends", endless / 5.0, 4.5, "timeouts");
}

/// Pages take so little time that any cost which grows with the square of the class shows.
fn measure_pages(table: &mut Table) {
    let page = Command::new(CHESS).args(["-k", "5", "--seed", "1"]).output().unwrap().stdout;
    let [large, small] = [2000, 200].map(|students| {
        for student in 0..students {
            fs::create_dir_all(format!("pages{students}/{student}")).unwrap();
            fs::write(format!("pages{students}/{student}/chess.ps"), &page).unwrap();
        }
        let marking = Run::new(CHESS, &format!("mark pages{students}"));
        let mut seconds = [(); 5].map(|()| {
            let _ = fs::remove_dir_all("marks");
            marking.processor_seconds()
        });
        seconds.sort_by(f64::total_cmp);
        seconds[2]
    });
    table.ratio("mark 2,000 pages, against 200, in processor time", [large, small], 12.0);
}

fn write_a_class(folder: &str, students: usize, program: &str) {
    for student in 0..students {
        fs::create_dir_all(format!("{folder}/{student}")).unwrap();
        fs::write(format!("{folder}/{student}/chess.c"), program).unwrap();
    }
}

fn mark(arguments: &str) -> Run {
    Run::shell(&format!("rm -rf marks; '{CHESS}' mark {arguments}"))
}
