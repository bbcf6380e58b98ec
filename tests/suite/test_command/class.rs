//! The model-written programs of `tests/class`, each as another student would hand it in. A
//! folder's name starts with the verdict that it deserves.

use std::fs;

use crate::support::{Scratch, in_project};

/// Compiles what is in the current folder, and tests it.
const TEST: &str = r#"
    if ls *.c; then cc -w *.c -o mine -lm && set -- ./mine
    elif ls *.java; then javac *.java && set -- java "$(basename *.java .java)"
    else set -- python3 *.py; fi > /dev/null 2>&1
    case $1 in ./mine) order=6 ;; *) order=${ORDER:-2} ;; esac
    chess test --adapt --timeout 60 -k $order -- "$@"; echo "status $?""#;

#[test]
#[ignore = "needs a C compiler, Java and Python"]
fn adapting_passes_the_right_programs_and_fails_the_wrong_ones() {
    let scratch = Scratch::new();
    scratch.run(&format!("cp -R '{}'/* .", in_project("tests/class").display()));
    for student in scratch.names() {
        let status = match student.as_str() {
            // Named options and a pause at each tile are not found, and that is no verdict.
            "right-named-options" | "right-pauses-at-each-tile" => 2,
            name if name.starts_with("right") => 0,
            _ => 1,
        };
        let order = match student.as_str() {
            "wrong-only-when-large" => 5,
            "wrong-skips-a-quadrant" => 3,
            _ => 2,
        };
        let said = scratch.run(&format!("cd {student}; ORDER={order}; {TEST}"));
        assert!(said.ends_with(&format!("status {status}\n")), "{student}\n{said}");
    }
}

#[test]
#[ignore = "needs a C compiler, Java, Python and jq"]
fn the_recipe_gives_each_student_a_row_and_feedback() {
    let scratch = Scratch::new();
    let class = in_project("tests/class");
    let assignment = in_project("tests/programs/chess.c");
    scratch.run(&format!(
        r#"mkdir class; cd class; from='{}'
        bug() {{ mkdir -p "$2"; {{ echo \#define BUG $1; cat '{}'; }} > "$2/chess.c"; }}
        cp -R "$from/right-void-main" 'a b'; chess -k 3 --seed 1 -o 'a b/chess.ps'
        bug 3 'c/hw 3'; echo '4 D 0 0 H showpage' > 'c/hw 3/Chess.ps'; echo junk > c/._chess.c
        bug 20 d; printf '%%!\n/D{{}}def/H{{}}def/L1{{}}def/L2{{}}def/L3{{}}def/L4{{}}def\n' > d/preamble.ps
        bug 0 e; cp e/chess.c e/old.c
        bug 11 f; bug 12 g
        cp -R "$from/refuses-the-smallest" h
        cp -R "$from/wrong-skips-a-quadrant" k; cp -R "$from/right-fixed-demo" l
        mkdir i 'j;=2' =1+1; echo 'no C' > i/main.c"#,
        class.display(),
        assignment.display()
    ));
    let before = scratch.run("ls -R class");
    let page = fs::read_to_string(in_project("docs/testing.md")).unwrap();
    let recipe = page.rsplit("```sh").next().unwrap().split("```").next().unwrap();
    scratch.run(&format!("export LC_ALL=C\n{recipe}"));

    let marks = scratch.run("tr -d '\"' < marks.csv");
    let rows: Vec<&str> = marks.lines().collect();
    let starts = [
        "student,result,passed,cases,handed in,remark",
        "'=1+1,not-compiled,0,,none,",
        "a b,valid,108,108,valid,all 108 cases pass",
        "c,wrong,8,108,wrong,its tiling is wrong: the smallest sub-board",
        "d,valid,108,108,none,",
        "e,valid,108,108,none,",
        "f,too-much-output,92,108,none,",
        "g,crashed,44,108,none,",
        "h,crashed,104,108,none,it stopped with exit status 1",
        "i,not-compiled,0,,none,",
        "j,=2,not-compiled,0,,none,",
        "k,wrong,10,74,none,its tiling is wrong",
        "l,valid,3,3,none,",
    ];
    assert_eq!(rows.len(), starts.len(), "{marks}");
    for (row, start) in rows.iter().zip(starts) {
        assert!(row.starts_with(start) && !row.contains(';'), "{marks}");
    }
    let feedback = scratch.run("cat feedback/c.txt");
    for phrase in
        ["case 5 fails", "quadrant is empty", "the proof's", "was handed in:", "left bare"]
    {
        assert!(feedback.contains(phrase), "{feedback}");
    }
    assert!(scratch.run("cat feedback/i.txt").contains("error"));
    assert_eq!(scratch.run("ls -R class"), before);
}
