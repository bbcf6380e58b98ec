//! Small programs, written as students write them, with their input piped and their output checked.

use predicates::str::contains;

use crate::support::{Scratch, in_project};

#[test]
#[ignore = "needs Python and a C compiler"]
fn real_output_gets_the_verdict_that_a_marker_would_give() {
    let (scratch, folder) = (Scratch::new(), in_project("tests/programs"));
    scratch.run(&format!(
        "cp -R '{}'/* . && cc numbers.c && cc -DFIELD=2 -o tight numbers.c",
        folder.display()
    ));
    for (program, status, phrase) in [
        ("./a.out", 0, "valid"),
        ("./tight", 2, "run together"),
        ("python3 steps.py", 0, "valid"),
        ("python3 steps.py --slip", 1, "left bare"),
        ("python3 squares.py list", 0, "the triples"),
        ("python3 squares.py pretty", 0, "the triples"),
        ("python3 squares.py log", 0, "2 boards"),
        ("python3 squares.py json", 0, "the grid"),
        ("python3 squares.py colours", 2, "only colours"),
        ("python3 squares.py crash", 2, "crash"),
        ("cat steps.py", 2, "source code"),
        ("cat a.out", 2, "a program"),
    ] {
        for [order, row, column] in [[3, 0, 0], [3, 6, 3], [4, 0, 15], [4, 9, 4]] {
            let check = format!("chess check - -k {order} --hole {row},{column} --hole-as rc0");
            let script =
                format!("printf '{order}\\n{row} {column}\\n' | {program} 2>&1 | {check} 2>&1");
            scratch.shell(&script).assert().code(status).stdout(contains(phrase));
        }
    }
}
