//! The filter of system calls. Each program aims only at what its test has made.

use std::fs;
use std::net::{TcpListener, UdpSocket};
use std::os::unix::net::{UnixDatagram, UnixListener};

use super::hostile::{MARK, ONLY_ADA, right, right_after};
use super::{file, rows, write_a_folder};
use crate::support::Scratch;

fn results(scratch: &Scratch, marks: &str) -> Vec<String> {
    rows(scratch, marks).into_iter().map(|row| row.result).collect()
}

#[test]
#[ignore = "needs Landlock and Python"]
fn a_program_reaches_no_socket_unless_it_is_unconfined() {
    let scratch = Scratch::new();
    let tcp = TcpListener::bind("127.0.0.1:0").unwrap();
    let udp = UdpSocket::bind("127.0.0.1:0").unwrap();
    let stream = UnixListener::bind(scratch.path("stream")).unwrap();
    let datagram = UnixDatagram::bind(scratch.path("datagram")).unwrap();
    tcp.set_nonblocking(true).unwrap();
    udp.set_nonblocking(true).unwrap();
    stream.set_nonblocking(true).unwrap();
    datagram.set_nonblocking(true).unwrap();
    let reached = || {
        let (by_udp, by_datagram) = (udp.recv(&mut [0]), datagram.recv(&mut [0]));
        [tcp.accept().is_ok(), by_udp.is_ok(), stream.accept().is_ok(), by_datagram.is_ok()]
    };

    let (tcp_port, udp_port) = (tcp.local_addr().unwrap().port(), udp.local_addr().unwrap().port());
    let here = scratch.path("").display().to_string();
    let attempts = [
        format!("create_connection(('127.0.0.1', {tcp_port}))"),
        format!("socket(type=SOCK_DGRAM).sendto(b'x', ('127.0.0.1', {udp_port}))"),
        format!("socket(AF_UNIX).connect('{here}stream')"),
        format!("socketpair(type=SOCK_DGRAM)[0].sendto(b'x', '{here}datagram')"),
    ];
    let mut code = String::from("import sys\nfrom socket import *\nsetdefaulttimeout(0.01)\n");
    for attempt in attempts {
        code +=
            &format!("try: {attempt}\nexcept OSError as error: sys.stderr.write(error.strerror)\n");
    }
    write_a_folder(&scratch, "class", &[file("ada/chess.py", code)]);

    let said = scratch.run(&format!("{MARK} {ONLY_ADA}; cat marks/feedback/*"));
    assert_eq!(reached(), [false; 4]);
    // A new Landlock would refuse these too, but in other words.
    assert!(said.contains(&"Operation not permitted".repeat(4)), "{said}");
    assert!(said.contains("its confinement may be the cause"), "{said}");
    scratch.run(&format!("rm -r marks; {MARK} {ONLY_ADA} --unconfined"));
    assert_eq!(reached(), [true; 4]);
}

#[test]
#[ignore = "needs Landlock"]
fn each_call_that_reaches_past_the_program_is_refused() {
    // Each is made by a child of the program, and does no harm if it works.
    let calls = [
        "setsid()",
        "setpgid(0, 0)",
        "kill(getppid(), 0)",
        "sigqueue(getppid(), 0, (union sigval){0})",
        "setpriority(PRIO_PROCESS, getppid(), getpriority(PRIO_PROCESS, 0))",
        "(close(creat(\"own\", 0600)), truncate(\"own\", 0))",
        "(close(creat(\"own\", 0600)), open(\"own\", O_RDONLY | O_TRUNC))",
        "shmctl(shmget(IPC_PRIVATE, 1, 0600), IPC_RMID, 0)",
    ];
    let program = |(number, call)| {
        let work = format!(
            "int status; if (!fork()) _exit({call} != -1); wait(&status); if (status) exit(1);"
        );
        file(format!("student{number}/chess.c"), right_after(&work))
    };
    let scratch = Scratch::new();
    let files: Vec<_> = calls.iter().enumerate().map(program).collect();
    write_a_folder(&scratch, "class", &files);
    scratch.run(&format!("{MARK}; {MARK} --unconfined -o other"));
    assert_eq!(results(&scratch, "marks"), ["valid"; 8]);
    assert_eq!(results(&scratch, "other"), ["not-judged"; 8]);
}

#[test]
#[ignore = "needs Landlock"]
fn a_program_changes_no_limit_of_the_marking() {
    let work = "struct rlimit none = {0, 0};
                if (syscall(SYS_prlimit64, getppid(), RLIMIT_FSIZE, &none, 0) == 0) exit(1);";
    let scratch = Scratch::new();
    write_a_folder(&scratch, "class", &[file("ada/chess.c", right_after(work)), right()]);
    scratch.run(MARK);
    assert_eq!(results(&scratch, "marks"), ["valid", "valid"]);
}

#[test]
#[ignore = "needs Landlock and Python"]
fn a_program_changes_no_mode_or_time_but_may_copy_a_file() {
    let scratch = Scratch::new();
    scratch.write("kept", "");
    let kept = scratch.path("kept");
    let state = || fs::metadata(&kept).map(|kept| (kept.permissions(), kept.modified().unwrap()));
    let before = state().unwrap();
    let work =
        format!("chmod(\"{0}\", 0); utime(\"{0}\", &(struct utimbuf){{1, 1}});", kept.display());
    let copies = "import shutil\nshutil.copy2('preamble.ps', 'copy')\nraise SystemExit('copied')";
    let files = [file("ada/chess.py", copies), file("bo/chess.c", right_after(&work))];
    write_a_folder(&scratch, "class", &files);

    let said =
        scratch.run(&format!("{MARK} {ONLY_ADA}; {MARK} --only bo -o bo; cat marks/feedback/*"));
    assert!(said.contains("copied") && !said.contains("confinement"), "{said}");
    assert_eq!(state().unwrap(), before);
    scratch.run(&format!("{MARK} --only bo --unconfined -o other"));
    assert_ne!(state().unwrap(), before);
}

#[test]
#[ignore = "needs Landlock"]
fn a_program_that_fails_for_a_refused_call_after_its_board_is_not_judged() {
    let work = "void end(void); atexit(end); }
                void end(void) { fflush(0); if (kill(getpid(), 0)) { perror(0); abort(); }";
    let scratch = Scratch::new();
    write_a_folder(&scratch, "class", &[file("ada/chess.c", right_after(work))]);
    scratch.run(&format!("{MARK}; {MARK} --unconfined -o other"));
    assert_eq!(
        [results(&scratch, "marks"), results(&scratch, "other")],
        [["not-judged"], ["valid"]]
    );
}
