//! `chess test SOURCE`, on the model-written programs of `tests/programs/kinds`.

use std::fs;

use predicates::str::contains;

use crate::support::{Scratch, in_project, refused};

pub fn kind(name: &str) -> String {
    fs::read_to_string(in_project("tests/programs/kinds").join(name)).unwrap()
}

/// Requires the `status` and the `phrases`, and that the folder stays as it was.
pub fn says(scratch: &Scratch, arguments: &str, status: i32, phrases: &[&str]) -> String {
    let before = scratch.run("ls -R");
    let said =
        scratch.run(&format!("chess test {arguments} --timeout 60 2>&1; echo \"status $?\""));
    let holds = said.ends_with(&format!("status {status}\n"))
        && phrases.iter().all(|phrase| said.contains(phrase));
    assert!(holds, "{arguments} should have status {status} and {phrases:?}:\n{said}");
    assert_eq!(scratch.run("ls -R"), before);
    said
}

#[test]
#[ignore = "needs a C compiler, Java and Python"]
fn each_kind_of_program_gets_its_result() {
    for (name, options, status, phrase) in [
        ("assignment.c", "--strict", 0, "all 108 cases pass, up to k = 6\n"),
        ("one-listing.c", "--strict --json", 2, r#""outcome":"too-few-boards""#),
        ("centre-line.c", "", 1, "fails, with k = 4"),
        (
            "crash-from-k2.c",
            "",
            1,
            "k = 2 and hole 3,0: it crashed with SEGV, at crash-from-k2.c:22",
        ),
        (
            "always-crashes.py",
            "--json",
            2,
            r#""message":"no way was found to give it a board: with the input `5\\n1 3`, it crashed with IndexError: list index out of range, at always-crashes.py:3"#,
        ),
        ("only-side-4.py", "", 1, "the board is 4×4, but it should be 2×2"),
        ("shared-labels.py", "-k 4", 2, "give each tile a label of its own"),
        ("repeat-until-zero.c", "", 0, "all 108 cases pass"),
        ("rewind.c", "", 0, "all 108 cases pass"),
        ("black-square.py", "-k 2", 0, "all 20 cases pass"),
        ("Tiles.java", "-k 1", 0, "all 4 cases pass"),
        ("hole-first.py", "-k 2", 0, "all 20 cases pass"),
        ("python2.py", "", 2, "written for Python 2"),
        ("CountFirst.java", "--json", 2, "no way was found to give it a board"),
        ("turbo.cpp", "-k 2", 0, "all 20 cases pass"),
    ] {
        let scratch = Scratch::new();
        scratch.write(name, kind(name));
        says(&scratch, &format!("{name} {options}"), status, &[phrase]);
    }
}

#[test]
fn each_slip_in_the_assignment_is_named() {
    let copy = "while ((ch = fgetc(in)) != EOF) fputc(ch, fp);";
    let size = "    n = 1 << k;";
    for (old, new, status, phrase) in [
        (
            "malloc((n * n / 3 + 1) * sizeof(L))",
            "malloc(n * n / 3 + 1)",
            1,
            "the memory that it got at chess.c:54",
        ),
        ("cover(k - 1, 0, 0, corner)", "cover(k, 0, 0, corner)", 1, "the recursion does not end"),
        (size, "n = 2 ^ k;", 1, "`2^k` is exclusive or"),
        (r#"D\n", n"#, r#"D\n", k"#, 1, "gives k in place of the side"),
        (r#"H\n", x, y"#, r#"H\n", y, x"#, 1, "the hole's two numbers are swapped"),
        (r"L%d\n", "L%d", 1, "the lines run together"),
        (
            size,
            "if (k < 5 || k > 6) return 1; n = 1 << k;",
            0,
            "all 128 cases pass, for k = 5 and 6; it takes no other size",
        ),
        (
            copy,
            "{ char s[256]; while (fgets(s, 256, in)) fprintf(fp, s); }",
            1,
            "the copy differs at line",
        ),
        (
            copy,
            r#"{ char s[41]; while (fgets(s, 41, in)) fprintf(fp, "%s\n", s); }"#,
            1,
            "the copy differs at line 4",
        ),
        (
            copy,
            r#"{ char s[256]; while (fscanf(in, "%s", s) == 1) fprintf(fp, "%s ", s); }"#,
            1,
            "the copy differs at line",
        ),
        (
            copy,
            "while (!feof(in)) fputc(fgetc(in), fp);",
            1,
            "no viewer opens the page: line 122 has a byte",
        ),
        (" L%d", " l%d", 1, "no viewer opens the page: `l2`"),
        (r#""w""#, r#""a""#, 0, "each run by hand adds a page"),
    ] {
        let scratch = Scratch::new();
        scratch.write("preamble.ps", tromino::PREAMBLE);
        assert!(kind("assignment.c").contains(old), "{old}");
        scratch.write("chess.c", kind("assignment.c").replace(old, new));
        says(&scratch, "chess.c", status, &[phrase]);
    }
}

#[test]
fn a_program_that_picks_its_hole_meets_every_small_hole_whatever_its_seed() {
    let reads = r#"scanf("%d %d", &x, &y);"#;
    let scratch = Scratch::new();
    for seed in ["1", "1007", "time(0)"] {
        let right = kind("assignment.c")
            .replace(reads, &format!("srand({seed}); x = rand() % n; y = rand() % n;"));
        scratch.write("chess.c", &right);
        says(&scratch, "chess.c --json", 0, &[r#""passed":108,"cases":108,"boards":108"#]);
        scratch.write("chess.c", right.replace("out[0].t = 4", "out[0].t = 3"));
        says(
            &scratch,
            "chess.c",
            1,
            &["it picked the hole 0,1; to get that by hand, put x = 0 and y = 1"],
        );
    }
}

#[test]
#[ignore = "needs Java and Python"]
fn java_and_python_get_another_seed_for_each_case() {
    let scratch = Scratch::new();
    let python = kind("black-square.py")
        .replace("map(int, input().split())", "random.randrange(n), random.randrange(n)");
    scratch.write("a.py", format!("import random\nrandom.seed(7)\n{python}"));
    says(&scratch, "a.py -k 2", 0, &["picks its own hole", "cases pass, up to k = 2"]);

    let java = kind("Tiles.java").replace(
        r#"ask("row?"), c = ask("column?")"#,
        "new java.util.Random(7).nextInt(n), c = new java.util.Random(7).nextInt(n)",
    );
    scratch.write("hw 3.java", java);
    says(&scratch, "'hw 3.java' -k 2", 0, &["picks its own hole", "cases pass, up to k = 2"]);
}

#[test]
#[ignore = "needs a C compiler and Python"]
fn the_files_of_a_folder_are_built_together() {
    let source = kind("assignment.c");
    let (cover, main) = source.split_once("int main()").unwrap();
    let (header, functions) = cover.split_once("/* 1:").unwrap();
    let scratch = Scratch::new();
    scratch.run("mkdir -p hw/include hw/src hw/cmake-build-debug py");
    scratch.write("hw/include/cover.h", format!("{header}int cover(int, int, int, L *);\n"));
    scratch.write("hw/src/cover.c", format!("#include \"cover.h\"\n/* 1:{functions}"));
    scratch.write(
        "hw/CHESS.C",
        format!(
            "#include <conio.h>\n#include \"cover.h\"\nmain(){}",
            main.replace("return 0;", "getch();")
        ),
    );
    scratch.write("hw/old.c", "int main() { return 1; }");
    scratch.write("hw/cmake-build-debug/id.c", "int main() { return 1; }");
    says(
        &scratch,
        "hw -k 2",
        0,
        &["hw/CHESS.C is tested, and not hw/old.c\n", "all 20 cases pass"],
    );

    // This script writes beside itself.
    scratch.write("py/solver.py", kind("black-square.py"));
    scratch.write("py/main.py", "import solver\nopen(__file__ + '.log', 'w').close()\n");
    says(&scratch, "py -k 1", 0, &["all 4 cases pass"]);
}

#[test]
#[ignore = "needs a C compiler, Java and Python"]
fn what_does_not_compile_is_the_programs_fault_and_a_missing_compiler_is_ours() {
    let scratch = Scratch::new();
    for (name, code, phrase) in [
        ("a.c", "int main() {\n  return 0\n}\n", "a.c:2"),
        ("b.cpp", "int f();\nint main() { return f(); }\n", "f()"),
        ("hw.java", "public class Main {\n  int n = \"4\";\n}\n", "hw.java:2"),
        ("a.py", "k = 1\nprint(k\n", "a.py:2: SyntaxError"),
    ] {
        scratch.write(name, code);
        says(&scratch, name, 1, &["it does not compile with ", phrase]);
        says(&scratch, &format!("{name} --json"), 1, &[r#""outcome":"not-compiled""#]);
        scratch
            .chess("test")
            .arg(name)
            .env("PATH", "")
            .assert()
            .code(2)
            .stderr(contains("not installed; install"));
    }
    for (variable, name) in [("CC", "a.c"), ("CXX", "b.cpp")] {
        scratch
            .chess("test")
            .arg(name)
            .env(variable, "false")
            .assert()
            .code(2)
            .stderr(contains("does not work"));
    }
}

#[test]
#[ignore = "needs Java and Python"]
fn commands_find_their_classes_and_modules_as_by_hand() {
    let scratch = Scratch::new();
    scratch.write("Tiles.java", kind("Tiles.java"));
    scratch.write("tiles.py", kind("black-square.py"));
    scratch.run("javac Tiles.java && mkdir lib Tiles tiles && jar cf lib/a.jar Tiles.class");
    let passes =
        |command: &str| scratch.run(&format!("chess test --adapt -k 1 --timeout 60 -- {command}"));
    passes("java Tiles");
    passes("python3 -m tiles");
    scratch.run("rm Tiles.class");
    passes("java -cp .:lib/a.jar Tiles");
}

#[test]
fn a_source_that_is_missing_is_named() {
    refused("test lost.c", &["lost.c cannot be built: there is no such file"]);
    let scratch = Scratch::new();
    scratch.chess("test .").assert().code(2).stderr(contains("has no C, C++, Java or Python file"));
}
