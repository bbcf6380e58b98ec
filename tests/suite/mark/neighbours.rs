//! Nobody suffers for a neighbour, and nothing is left behind.

use super::hostile::{MARK, in_c, right_after};
use super::{file, rows, write_a_folder};
use crate::support::Scratch;

#[test]
#[ignore = "keeps every processor busy"]
fn time_that_a_program_waits_for_a_processor_is_no_timeout() {
    let scratch = Scratch::new();
    scratch.write("chess.c", right_after("while (clock() < CLOCKS_PER_SEC / 5);"));
    let hogs = "for hog in 1 2 3 4 5 6 7 8; do taskset -c 0 timeout 100 sh -c 'while :; do :; done' >&- 2>&- & hogs=\"$hogs $!\"; done";
    let said = scratch.run(&format!(
        "cc -w chess.c; {hogs}; chess test -k 1 --timeout 0.6 -- taskset -c 0 ./a.out; kill $hogs"
    ));
    assert!(said.contains("all 4 cases pass"), "{said}");
}

#[test]
#[ignore = "needs 1 GiB of memory"]
fn memory_that_forks_share_counts_once() {
    let work = "memset(malloc(600 << 20), 1, 600 << 20);
                for (int i = 0; i < 4; i++) if (!fork()) { usleep(400000); _exit(0); }
                while (wait(0) > 0);";
    let scratch = Scratch::new();
    scratch.write("chess.c", right_after(work));
    let said = scratch.run("cc -w -fno-builtin chess.c; chess test -k 1 --timeout 60 -- ./a.out");
    assert!(said.contains("all 4 cases pass"), "{said}");
}

#[test]
fn ctrl_z_stops_every_program_and_a_kill_keeps_the_finished_rows() {
    let scratch = Scratch::new();
    let log = scratch.path("ids").display().to_string();
    let waits = format!(
        "FILE *f = fopen(\"{log}\", \"a\"); fprintf(f, \"%d\\n\", getpid()); fclose(f); pause();"
    );
    write_a_folder(
        &scratch,
        "class",
        &[file("ada/notes.txt", ""), in_c("bo", &waits), in_c("cy", &waits)],
    );
    let workers = std::thread::available_parallelism().map_or(1, usize::from).min(2);
    let states = scratch.run(&format!(
        ": > ids; mkdir tmp; TMPDIR=$PWD/tmp chess mark class --unconfined --timeout 600 >&- 2>&- &
         until [ $(wc -l < ids) = {workers} ] && [ -e marks/feedback/ada.txt ]; do sleep 0.05; done
         kill -TSTP $!
         until grep -q '^State:.T' /proc/$!/status; do sleep 0.05; done
         sleep 0.5; for id in $(cat ids); do grep State /proc/$id/status; done
         kill -KILL $! $(cat ids)"
    ));
    assert_eq!(states.matches("(stopped)").count(), workers, "{states}");
    let results: Vec<String> = rows(&scratch, "marks").into_iter().map(|row| row.result).collect();
    assert_eq!(results, ["none", "not-marked", "not-marked"]);
}

#[test]
#[ignore = "needs Landlock"]
fn a_child_that_hides_is_ended() {
    // The child is known by its argument, since a confined program can write no log for us.
    let seconds = format!("1000.{}", std::process::id());
    let work = format!(
        r#"if (!fork()) {{
             setsid(); close(1); close(2);
             if (!fork()) execle("/bin/sleep", "sleep", "{seconds}", NULL, (char *[]){{NULL}});
             _exit(0);
           }}
           wait(0);"#
    );
    let scratch = Scratch::new();
    write_a_folder(&scratch, "class", &[file("ada/chess.c", right_after(&work))]);
    let count_and_end = format!(
        "ids=$(grep -slxz '{seconds}' /proc/[0-9]*/cmdline | cut -d / -f 3)
         for id in $ids; do grep -qs '^Name:.sleep' /proc/$id/status && kill $id && echo left; done; true"
    );
    let without_us =
        format!("cc -w class/ada/chess.c; ./a.out <&- >&- 2>&-; sleep 1; {count_and_end}");
    assert_eq!(scratch.run(&without_us), "left\n");

    for options in ["", "--unconfined"] {
        scratch.run(&format!("rm -rf marks; {MARK} {options}"));
        assert_eq!(scratch.run(&count_and_end), "", "{options}");
        assert_eq!(rows(&scratch, "marks")[0].result, "valid");
    }
}

#[test]
fn a_locked_folder_is_removed() {
    let scratch = Scratch::new();
    let work = r#"system("mkdir -p a/b; chmod 0 a/b a");"#;
    write_a_folder(&scratch, "class", &[file("ada/chess.c", right_after(work))]);
    // Root passes every lock, unless it gives that privilege up.
    scratch.run(&format!(
        "[ $(id -u) != 0 ] || chess() {{ setpriv --bounding-set -dac_override,-dac_read_search chess \"$@\"; }}
         {MARK} --unconfined; rmdir a/b/tmp"
    ));
    assert_eq!(rows(&scratch, "marks")[0].result, "valid");
}
