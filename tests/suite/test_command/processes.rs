//! The program's streams, files, children and memory, and the signals of a terminal.

use std::time::Duration;

use super::{RIGHT, says, test};
use crate::support::Scratch;

/// Opens a FIFO, which each child then holds open.
const HOLD_A_FIFO: &str = "mkfifo $HERE/fifo; exec 3<> $HERE/fifo";

/// The FIFO's reader ends only once every child has.
fn assert_no_child_is_left(scratch: &Scratch) {
    let mut reader = scratch.shell("exec 4<> fifo 5< fifo 4>&-; exec cat <&5");
    reader.timeout(Duration::from_secs(20)).assert().success();
}

#[test]
fn children_are_ended_at_the_time_limit_and_on_a_signal() {
    // The second child has a process group of its own, and its parent ends at once.
    let children = "sleep 1000 & (perl -e 'setpgrp; open F, \">$ENV{HERE}/left\"; sleep 1000' &)
                    until [ -e $HERE/left ]; do sleep 0.01; done";
    for (ending, options, phrase) in
        [("", "--timeout 2", "still ran after 2 s"), ("kill $PPID", "", "status 143")]
    {
        let (scratch, said) = test(&format!("{HOLD_A_FIFO}; {children}; {ending}\nwait"), options);
        assert!(said.contains(phrase), "{said}");
        assert_no_child_is_left(&scratch);
    }
}

#[test]
fn a_file_that_is_named_as_an_argument_is_copied_and_never_overwritten() {
    let scratch = Scratch::new();
    scratch.write("notes.txt", "mine\n");
    scratch.write("mine.sh", format!("grep -q mine $1 && {{ {RIGHT}; }} > $1"));
    let said = scratch.run("chess test --adapt -k 2 -- sh mine.sh notes.txt");
    assert!(said.contains("all 20 cases pass"), "{said}");
    assert_eq!(scratch.read("notes.txt"), b"mine\n");
}

#[test]
fn standard_input_is_a_pipe() {
    says(&format!("[ -p /dev/stdin ] && {{ {RIGHT}; }}"), "-k 1", &["all 4 cases pass"]);
}

#[test]
#[ignore = "needs Python, and 3 GiB of memory"]
fn a_case_that_uses_too_much_memory_is_ended() {
    let script = "python3 -c 'import time; held = b\"x\" * (2200 << 20); time.sleep(100)'";
    says(script, "--timeout 90", &["it used more than 2 GiB of memory", "status 1"]);
}

#[test]
fn a_program_that_opens_its_standard_output_again_loses_nothing() {
    let script = format!("{RIGHT} > all; head -n 1 all; tail -n +2 all > /dev/stdout");
    says(&script, "-k 2", &["all 20 cases pass"]);
}

#[test]
fn a_closed_terminal_and_sigquit_end_the_children_and_remove_the_folder() {
    for (signal, status) in [("HUP", "status 129"), ("QUIT", "status 131")] {
        let script = format!("{HOLD_A_FIFO}; sleep 1000 & kill -{signal} $PPID; wait");
        let (scratch, said) = test(&script, "");
        assert!(said.contains(status), "{said}");
        assert_no_child_is_left(&scratch);
    }
}

/// The shell waits until both are stopped, and then past the timeout.
#[cfg(target_os = "linux")]
#[test]
fn ctrl_z_stops_the_program_too_and_is_no_timeout() {
    let scratch = Scratch::new();
    let first_run = "echo $$ > $HERE/id; kill -TSTP $PPID; read done < $HERE/fifo";
    scratch.write("mine.sh", format!("[ -e $HERE/id ] || {{ {first_run}; }}; {RIGHT}"));
    let said = scratch.run(
        r#"mkfifo fifo; exec 3<> fifo; HERE=$PWD chess test -k 1 --timeout 2 -- sh mine.sh &
        for try in $(seq 200); do
          [ $(cat /proc/$!/status /proc/$(cat id)/status | grep -c "^State:.T") = 2 ] && echo stopped && break
          sleep 0.05
        done
        sleep 2.5; echo >&3; kill -CONT $!; wait"#,
    );
    assert_eq!(said, "stopped\nall 4 cases pass, up to k = 1\n");
}
