//! The model-written programs of `tests/class`, each as another student would hand it in. A
//! folder's name starts with the verdict that it deserves.

use crate::support::{Scratch, in_project};

#[test]
#[ignore = "needs a C compiler, Java and Python"]
fn the_right_programs_pass_from_their_source_and_the_wrong_ones_fail() {
    let scratch = Scratch::new();
    scratch.run(&format!("cp -R '{}'/* .", in_project("tests/class").display()));
    for student in scratch.names() {
        let status = match student.as_str() {
            // Named options and a pause at each tile are not found, and that is no verdict.
            "right-named-options" | "right-pauses-at-each-tile" => 2,
            // These give too few boards for a pass.
            "right-fixed-board" | "right-fixed-demo" => 2,
            "refuses-the-smallest" => 0,
            name if name.starts_with("right") => 0,
            _ => 1,
        };
        let order = match student.as_str() {
            "wrong-only-when-large" => 5,
            "wrong-skips-a-quadrant" => 3,
            _ if scratch.run(&format!("ls {student}")).contains(".c") => 6,
            _ => 2,
        };
        let said = scratch
            .run(&format!("chess test {student} -k {order} --timeout 60; echo \"status $?\""));
        assert!(said.ends_with(&format!("status {status}\n")), "{student}\n{said}");
    }
}
