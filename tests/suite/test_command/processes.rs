//! The program's streams, and the signals of a terminal.

use super::{RIGHT, says, test};

#[test]
fn a_program_that_opens_its_standard_output_again_loses_nothing() {
    let script = format!("{RIGHT} > all; head -n 1 all; tail -n +2 all > /dev/stdout");
    says(&script, "-k 2", &["all 20 cases pass"]);
}

/// The child holds a FIFO open, so its reader ends only once the child has.
#[test]
fn a_closed_terminal_and_sigquit_end_the_children_and_remove_the_folder() {
    for (signal, status) in [("HUP", "status 129"), ("QUIT", "status 131")] {
        let script = format!(
            "mkfifo $HERE/fifo; exec 3<> $HERE/fifo; sleep 1000 & kill -{signal} $PPID; wait"
        );
        let (scratch, said) = test(&script, "");
        assert!(said.contains(status), "{said}");
        scratch.run("exec 4<> fifo 5< fifo 4>&-; timeout 20 cat <&5");
    }
}

/// A helper outside the program's group waits until both are stopped, and then past the timeout.
#[test]
fn ctrl_z_stops_the_program_too_and_is_no_timeout() {
    let helper = r#"exec 3> $HERE/fifo
        for try in $(seq 200); do
          [ $(cat /proc/$1/status /proc/$2/status | grep -c "^State:.T") = 2 ] && : > $HERE/stopped && break
          sleep 0.05
        done
        sleep 2.5; echo >&3; kill -CONT $1"#;
    let script = format!(
        "if [ ! -e $HERE/fifo ]; then
           mkfifo $HERE/fifo
           setsid sh -c '{helper}' helper $PPID $$ > /dev/null 2>&1 &
           {{ kill -TSTP $PPID; read done; }} < $HERE/fifo
         fi
         [ -e $HERE/stopped ] || exit 1
         {RIGHT}"
    );
    says(&script, "-k 1 --timeout 2", &["all 4 cases pass"]);
}
