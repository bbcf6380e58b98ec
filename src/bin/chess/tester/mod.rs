//! Builds, runs and judges one program, for `chess test` and `chess mark`.
//!
//! Read this file first. Each module imports only those above it in this table.
//!
//! | module | gives |
//! |---|---|
//! | `case` | what a program is told in one run |
//! | `subject` | the source or the command that the user has named |
//! | `preamble` | what the program finds as `preamble.ps` |
//! | `copy` | where a copy of the preamble differs |
//! | `handed_in` | the verdict on a page that is handed in |
//! | `policy` | all that the options decide |
//! | `way` | how a program takes its input |
//! | `program` | a command that works in any folder |
//! | `folder` | the temporary folder of one run |
//! | `build` | step 1: the program, or the compiler's message |
//! | `run` | what came of one run |
//! | `search` | step 2: the program's way and its proof, but no verdict |
//! | `series` | step 3: the runs of all cases |
//! | `examine` | step 4: its recursive calls, any access out of bounds, and whether it makes the page |
//! | `outcome` | step 5: the one result |
//! | `explain` | its cause, in words |
//! | `report` | step 6: text and JSON |

mod build;
mod case;
mod copy;
mod examine;
mod explain;
mod folder;
pub mod handed_in;
mod outcome;
mod policy;
mod preamble;
mod program;
mod report;
mod run;
mod search;
mod series;
mod subject;
mod way;

use anyhow::{Context, Result, bail, ensure};

use crate::io::process::{Ending, Supervisor, Workspace};
use build::Built;
use case::Case;
pub use examine::{CALLS_ALLOWED, Calls};
use handed_in::Page;
use outcome::Evidence;
pub use outcome::Outcome;
pub use policy::{Given, Policy};
pub use preamble::Preamble;
pub use report::{Report, quoted};
use run::Runner;
pub use subject::Subject;
pub use way::USUAL_FILE;
use way::Way;

/// All the steps. The `page` has come with the program. `say` gets what is known before the cases run.
/// An error is our own trouble.
pub fn test(
    subject: &Subject,
    policy: &Policy,
    page: Option<&Page>,
    supervisor: &Supervisor,
    mut say: impl FnMut(&str) -> Result<()>,
) -> Result<Report> {
    let workspace = workspace_for(subject, supervisor)?;
    say(&report::choice_of_program(subject))?;
    let (program, rebuilder) = match build::build(subject, policy, &workspace)? {
        Built::Program(program) => (program, None),
        Built::Compiled(program, rebuilder) => (program, Some(rebuilder)),
        Built::Errors(errors) => {
            return Ok(Report::not_built(&errors, outcome::of_errors(&errors)));
        }
    };

    let runner = Runner { workspace: &workspace, program: &program, policy };
    let found = search::find_the_way(runner)?;
    say(&report::way_that_was_found(&program, policy, &found))?;
    let mut series = series::run(runner, &found)?;
    let examination = examine::examine(runner, rebuilder.as_ref(), &found, &mut series, page)?;

    let was_confined = workspace.is_confined();
    let mut evidence =
        Evidence { program: &program, policy, found, series, examination, was_confined };
    let decision = outcome::decide(&evidence);
    let explained = explain::explain(&mut evidence, decision);
    Ok(Report::new(&evidence, decision.map(|decision| decision.outcome), explained))
}

/// Builds and runs a `subject` of ours that does nothing. If that fails, the tools are to blame.
pub fn try_out(subject: &Subject, policy: &Policy, supervisor: &Supervisor) -> Result<()> {
    let workspace = workspace_for(subject, supervisor)?;
    let program = match build::build(subject, policy, &workspace)? {
        Built::Program(program) | Built::Compiled(program, _) => program,
        Built::Errors(errors) => bail!("{}", errors.first),
    };
    let runner = Runner { workspace: &workspace, program: &program, policy };
    let run = runner.run(&Way::without_a_search(&Given::default()), Case::trial(1, 1, 1))?;
    ensure!(
        run.ending == Ending::Success,
        "{}",
        run.end_of_stderr.lines().next().unwrap_or("it fails")
    );
    Ok(())
}

fn workspace_for<'a>(subject: &Subject, supervisor: &'a Supervisor) -> Result<Workspace<'a>> {
    let needed = || subject.source().map(build::folders_needed).unwrap_or_default();
    Workspace::new(supervisor, needed).context("cannot make a temporary folder")
}
