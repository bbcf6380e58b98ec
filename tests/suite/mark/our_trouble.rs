//! What the machine lacks is never blamed on a student, and no program uses it up.

use std::fs;

use super::hostile::{MARK, in_c, right, right_after};
use super::{file, rows, write_a_folder};
use crate::support::{Scratch, in_project};

#[test]
fn a_file_that_is_too_large_for_the_shell_costs_only_its_own_row() {
    let scratch = Scratch::new();
    write_a_folder(&scratch, "class", &[file("ada/chess.ps", vec![b' '; 9 << 20]), right()]);
    scratch.run(&format!("ulimit -f 8000; {MARK} --unconfined"));
    let rows = rows(&scratch, "marks");
    assert_eq!([&rows[0].handed_in, &rows[1].result], ["not-judged", "valid"]);
}

#[test]
#[ignore = "needs Landlock, Python and user namespaces"]
fn a_full_disk_is_named_and_blames_nobody() {
    let python = fs::read(in_project("tests/programs/kinds/hole-first.py")).unwrap();
    for student in [file("ada/chess.py", python), right()] {
        let scratch = Scratch::new();
        write_a_folder(&scratch, "class", &[student]);
        // Each size of the disk runs out at another step.
        let mut has_run_out = false;
        for kibibytes in [16, 32, 48, 64, 128, 2048] {
            scratch.run(&format!(
                "mkdir -p tmp; rm -rf marks; unshare --map-root-user --mount sh -c '
                   mount -t tmpfs -o size={kibibytes}k none tmp && TMPDIR=$PWD/tmp chess mark class -k 1'"
            ));
            let row = &rows(&scratch, "marks")[0];
            let names_the_disk =
                ["is full", "No space left"].iter().any(|it| row.remark.contains(it));
            let is_our_trouble = row.result == "not-judged" && names_the_disk;
            assert!(is_our_trouble || row.result == "valid", "{kibibytes} KiB: {row:?}");
            has_run_out |= is_our_trouble;
        }
        assert!(has_run_out);
    }
}

#[test]
fn a_file_without_a_name_counts_as_output() {
    let work = "FILE *file = fopen(\"hidden\", \"w\"); unlink(\"hidden\");
                for (int i = 0; i < 80; i++) fwrite(calloc(1, 1 << 20), 1 << 20, 1, file);
                pause();";
    let scratch = Scratch::new();
    scratch.write("chess.c", right_after(work));
    let said = scratch.run("cc -w chess.c; chess test -k 1 --input '{k} {x} {y}' -- ./a.out; true");
    assert!(said.contains("more than 64 MiB"), "{said}");
}

#[test]
fn a_program_that_spins_ends_though_the_marking_is_killed() {
    let scratch = Scratch::new();
    let log = scratch.path("id").display().to_string();
    let spins = format!(
        "usleep(100000); FILE *f = fopen(\"{log}\", \"w\"); fprintf(f, \"%d\", getpid()); fclose(f); for (;;);"
    );
    write_a_folder(&scratch, "class", &[in_c("ada", &spins)]);
    // The limit grows with the number of processors, so this uses one.
    let said = scratch.run(
        "mkdir tmp; TMPDIR=$PWD/tmp taskset -c 0 chess mark class --unconfined --timeout 2 >&- 2>&- &
         until [ -s id ]; do sleep 0.02; done; kill -KILL $!; sleep 0.2
         runs() { grep -qs '^State:.R' /proc/$(cat id)/status; }
         runs && echo outlives
         for turn in $(seq 1200); do runs || break; sleep 0.1; done
         if runs; then kill -KILL $(cat id); else echo ends; fi",
    );
    assert_eq!(said, "outlives\nends\n");
}
