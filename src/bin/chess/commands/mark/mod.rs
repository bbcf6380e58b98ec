//! `chess mark`: from a class's download to a row of marks and a file of feedback for each student.
//!
//! Read this file first. It takes four steps:
//!
//! | step | its files |
//! |---|---|
//! | find the students | `download` lists what there is, and `layout` says whose it is |
//! | find each one's files | `unpack` copies them, and they become a `submission` |
//! | test | `marking` has `chess test` try each program, and checks each `page` |
//! | write | `findings` has the words, `sheet` the rows, `feedback` the files, and `totals` the last lines |

mod download;
mod feedback;
mod findings;
mod layout;
mod marking;
mod page;
mod sheet;
mod submission;
mod totals;
mod unpack;

use std::fs;
use std::panic::{self, AssertUnwindSafe};
use std::path::{self, Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, ensure};

use crate::io::console::{self, shown};
use crate::io::destination::print;
use crate::io::process::{Supervisor, require_confinement};
use crate::io::progress::Progress;
use crate::options::mark::MarkArgs;
use crate::tester::Preamble;
use download::Download;
use feedback::FeedbackFiles;
use layout::Student;
use marking::{Marked, Marker, Marks};

/// The progress bar is drawn again this often, even if no student is done.
const TICK: Duration = Duration::from_millis(500);

pub fn run(args: &MarkArgs) -> Result<()> {
    if !args.unconfined {
        require_confinement().map_err(|why| {
            anyhow!(
                "the students' programs cannot be kept from changing your files, since {why}; use an \
                 account or a container that has nothing to lose, and add --unconfined"
            )
        })?;
    }
    let preamble = args.cases.preamble.as_deref().map(Preamble::given).transpose()?;
    let download = Download::open(&args.download)?;
    let class = layout::find_the_students(&download)?;
    make_the_folder(&args.output, &args.download)?;
    for name in &class.nobodys {
        console::note(format_args!(
            "warning: {} belongs to no student, and is left out",
            shown(name)
        ));
    }

    let supervisor = Supervisor::new(!args.unconfined)?;
    let marker =
        Marker { download: &download, cases: &args.cases, preamble, supervisor: &supervisor };
    let feedback = FeedbackFiles::new(&args.output, &class.students)?;
    let mut marks = vec![Marks::not_marked(); class.students.len()];
    let outcome = mark_side_by_side(&marker, &class.students, |index, marked| {
        marks[index] = marked.marks;
        feedback.write(index, &marked.feedback)
    });

    // The finished rows are kept, whatever has ended the marking.
    let sheet = args.output.join("marks.csv");
    sheet::write(&sheet, &class.students, &marks)?;
    outcome?;
    print(totals::text(&class.students, &marks, &sheet).as_bytes())?;
    Ok(supervisor.signals.obey()?)
}

/// Marks one student for each core, and gives each result to `keep`, with the student's index.
fn mark_side_by_side(
    marker: &Marker<'_>,
    students: &[Student],
    mut keep: impl FnMut(usize, Marked) -> Result<()>,
) -> Result<()> {
    let cores = thread::available_parallelism().map_or(1, usize::from);
    let next = AtomicUsize::new(0);
    let (sender, results) = mpsc::channel();
    let work = |sender: mpsc::Sender<_>| {
        loop {
            let index = next.fetch_add(1, Ordering::Relaxed);
            let Some(student) = students.get(index) else { return };
            // Not even a bug of ours that one submission brings out may cost the others their rows.
            let marked = panic::catch_unwind(AssertUnwindSafe(|| marker.mark(student)));
            let marked = marked
                .unwrap_or_else(|_| Marked::of_trouble("`chess` itself failed on this submission"));
            // After a signal, a result may be only that of the interruption.
            if marker.supervisor.signals.require_none().is_err()
                || sender.send((index, marked)).is_err()
            {
                return;
            }
        }
    };
    thread::scope(|scope| {
        for sender in vec![sender; cores] {
            scope.spawn(|| work(sender));
        }
        // If this thread returns early, the dropped receiver ends the others.
        let results = results;
        let progress = Progress::of_students(students.len());
        loop {
            match results.recv_timeout(TICK) {
                Ok((index, marked)) => {
                    keep(index, marked)?;
                    progress.advance(1);
                }
                Err(RecvTimeoutError::Timeout) => progress.advance(0),
                Err(RecvTimeoutError::Disconnected) => return Ok(()),
            }
        }
    })
}

fn make_the_folder(output: &Path, download: &Path) -> Result<()> {
    let is_free = match fs::read_dir(output) {
        Ok(mut entries) => entries.next().is_none(),
        Err(_) => output.symlink_metadata().is_err(),
    };
    ensure!(
        is_free,
        "{} already holds something: remove it, or name a new folder with -o",
        shown(output)
    );
    ensure!(
        !real_path(output)?.starts_with(real_path(download)?),
        "{} would lie inside the download, which must stay as it is: name another folder with -o, \
         as in `-o ../marks`",
        shown(output)
    );
    fs::create_dir_all(output).with_context(|| format!("cannot make the folder {}", shown(output)))
}

/// The nearest folder at or above `path` that exists, without links.
fn real_path(path: &Path) -> Result<PathBuf> {
    let path = path::absolute(path)?;
    Ok(path.ancestors().find_map(|folder| folder.canonicalize().ok()).unwrap_or(path))
}
