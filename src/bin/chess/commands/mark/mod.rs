//! `chess mark`: from a class's download to a row of marks and a file of feedback for each student.
//!
//! Read this file first. It takes five steps:
//!
//! | step | its files |
//! |---|---|
//! | find the students | `download` lists what there is, with its zip files in a `spool`; `students` says whose it is, and `roster` has their names; `only` picks one |
//! | find each one's files | `unpack` copies them, and they become a `submission` |
//! | test | `marking` tests each program after a `self_test`, and holds each page to the `class_preamble` |
//! | decide | the `work` and its `rivals` give the `marks`, and `sure` says whether they need a look |
//! | write | the `rows` go into the `sheet` and the `totals`, and the `feedback` into `feedback_files` |

mod class_preamble;
mod download;
mod feedback;
mod feedback_files;
mod marking;
mod marks;
mod only;
mod rivals;
mod roster;
mod rows;
mod self_test;
mod sheet;
mod spool;
mod students;
mod submission;
mod sure;
mod totals;
mod unpack;
mod work;

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::panic::{self, AssertUnwindSafe};
use std::path::{self, Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow, ensure};
use tromino::class::{Class, Sections, Student};

use crate::io::console::{self, shown};
use crate::io::destination::print;
use crate::io::process::{Confinement, Owner, Supervisor};
use crate::io::progress::Progress;
use crate::options::mark::MarkArgs;
use crate::tester::{Given, Preamble};
use download::Download;
use feedback_files::FeedbackFiles;
use marking::{Marked, Marker};
use marks::Marks;
use roster::Person;
use rows::Row;
use self_test::SelfTests;
use sure::KnownOfNobody;

/// The progress bar is drawn again this often, even if no student is done. The whole sheet is written
/// no more often, or its cost would grow with the square of the class.
const TICK: Duration = Duration::from_millis(500);

pub fn run(args: &MarkArgs) -> Result<()> {
    args.require_a_student_for_a_way()?;
    let given = Given::new(&args.way, &args.arguments)?;
    let confinement = if args.unconfined { None } else { Some(confinement(args)?) };
    let preamble = args.cases.preamble.as_deref().map(Preamble::given).transpose()?;
    let mut download = Download::open(&args.download)?;
    let Class { mut students, nobodys, sections } = students::find(&mut download, args)?;
    let people = roster::people(&download, &mut students);
    let chosen = chosen(args, &people, &download, &students)?;
    make_the_folder(&args.output, &args.download)?;
    for name in nobodys {
        console::note(format_args!(
            "warning: {} is left out, since it holds no work of its own",
            shown(name)
        ));
    }

    let supervisor = Supervisor::new(Owner::Strangers(confinement))?;
    let sheet = args.output.join("marks.csv");
    let mut marks = vec![Marks::not_marked(); students.len()];
    if args.only.is_some() {
        for (marks, student) in marks.iter_mut().zip(&students) {
            marks.fingerprints = only::fingerprints(&download, student);
        }
    }
    sheet::write(&sheet, &Row::all(&chosen, &people, &marks))?;
    let feedback = FeedbackFiles::new(&args.output, &chosen)?;
    let marker = Marker {
        download: &download,
        args,
        given,
        preamble_of_pages: class_preamble::find(preamble.as_ref(), &download, &students),
        preamble,
        supervisor: &supervisor,
        self_tests: SelfTests::default(),
    };
    let submissions: BTreeSet<usize> = chosen.iter().map(|person| person.submission).collect();
    mark_side_by_side(&marker, &students, &Vec::from_iter(submissions), |finished| {
        // The finished rows are on the disk, whatever may end the marking.
        for (&index, marked) in finished {
            marks[index] = marked.marks.clone();
        }
        sheet::write(&sheet, &Row::all(&chosen, &people, &marks))?;
        for (row, person) in chosen.iter().enumerate() {
            if let Some(marked) = finished.get(&person.submission) {
                feedback.write(row, &marked.feedback)?;
            }
        }
        Ok(())
    })?;

    feedback.pack(&args.output.join("feedback.zip"), &chosen, &students)?;
    let rows = Row::all(&chosen, &people, &marks);
    let mut advice = String::new();
    if let Some(Sections { depth, example, .. }) = sections {
        let example = shown(example);
        advice += &format!(
            "each folder at depth {depth}, such as {example}, was taken for a student's; if that is \
             wrong, give --depth\n"
        );
    }
    if args.only.is_none()
        && let Some(row) = rows.iter().find(|row| row.marks.has_no_way)
    {
        let command = only::command(args, &people, row.person);
        advice += &format!(
            "to settle a row whose way was not found, read its source and state its input:\n  {command}\n"
        );
    }
    print(totals::text(&rows, KnownOfNobody::among(&marks), &advice, &sheet).as_bytes())?;
    Ok(supervisor.signals.obey()?)
}

/// Those of the `people` who get a row.
fn chosen<'a>(
    args: &MarkArgs,
    people: &'a [Person],
    download: &Download,
    students: &[Student],
) -> Result<Vec<&'a Person>> {
    let Some(name) = &args.only else { return Ok(people.iter().collect()) };
    let person = only::person(people, name)?;
    if let Some(path) = &args.program {
        only::require_one_program(download, &students[person.submission], path)?;
    }
    Ok(vec![person])
}

fn confinement(args: &MarkArgs) -> Result<Confinement> {
    Confinement::new(&[real_path(&args.download)?, real_path(&args.output)?]).map_err(|why| {
        anyhow!(
            "the students' programs cannot be kept from your files, since {why}; use an account or a \
             container that has nothing to lose, and add --unconfined"
        )
    })
}

/// Marks the students with these `indices`, one for each core, and gives the results to `keep`
/// as they come, by the students' indices.
fn mark_side_by_side(
    marker: &Marker<'_>,
    students: &[Student],
    indices: &[usize],
    mut keep: impl FnMut(&BTreeMap<usize, Marked>) -> Result<()>,
) -> Result<()> {
    let cores = thread::available_parallelism().map_or(1, usize::from);
    let next = AtomicUsize::new(0);
    let (sender, results) = mpsc::channel();
    let work = |sender: mpsc::Sender<_>| {
        loop {
            let Some(&index) = indices.get(next.fetch_add(1, Ordering::Relaxed)) else { return };
            let student = &students[index];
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
        let progress = Progress::of_students(indices.len());
        let mut finished = BTreeMap::new();
        let mut last_kept = Instant::now();
        loop {
            let result = results.recv_timeout(TICK);
            let is_the_end = matches!(result, Err(RecvTimeoutError::Disconnected));
            progress.advance(usize::from(result.is_ok()));
            finished.extend(result);
            if !finished.is_empty() && (is_the_end || last_kept.elapsed() >= TICK) {
                keep(&std::mem::take(&mut finished))?;
                last_kept = Instant::now();
            }
            if is_the_end {
                return Ok(());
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

/// `path` without links, as far as it exists.
fn real_path(path: &Path) -> Result<PathBuf> {
    let path = path::absolute(path)?;
    let real =
        |folder: &Path| Some(folder.canonicalize().ok()?.join(path.strip_prefix(folder).ok()?));
    Ok(path.ancestors().find_map(real).unwrap_or_else(|| path.clone()))
}
