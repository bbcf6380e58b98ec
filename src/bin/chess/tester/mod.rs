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
//! | `policy` | all that the options decide |
//! | `way` | how a program takes its input |
//! | `program` | a command that works in any folder |
//! | `folder` | the temporary folder of one run |
//! | `build` | step 1: the program, or the compiler's message |
//! | `run` | what came of one run |
//! | `search` | step 2: the program's way, but no verdict |
//! | `series` | step 3: the runs of all cases |
//! | `outcome` | step 4: the one result |
//! | `explain` | its cause, in words |
//! | `report` | step 5: text and JSON |

mod build;
mod case;
pub mod copy;
mod explain;
mod folder;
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

use anyhow::{Context, Result};

use crate::io::process::{Supervisor, Workspace};
use build::Built;
pub use outcome::Outcome;
pub use policy::Policy;
pub use preamble::Preamble;
pub use report::Report;
use run::Runner;
pub use subject::Subject;

/// All the steps. `say` gets what is known before the cases run. An error is our own trouble.
pub fn test(
    subject: &Subject,
    policy: &Policy,
    supervisor: &Supervisor,
    mut say: impl FnMut(&str) -> Result<()>,
) -> Result<Report> {
    let workspace = Workspace::new(supervisor).context("cannot make a temporary folder")?;
    say(&report::choice_of_program(subject))?;
    let (program, sanitizer) = match build::build(subject, policy, &workspace)? {
        Built::Program(program) => (program, None),
        Built::WithSanitizer(program, sanitizer) => (program, Some(sanitizer)),
        Built::Errors(errors) => return Ok(Report::not_compiled(&errors)),
    };

    let runner =
        Runner { workspace: &workspace, program: &program, policy, sanitizer: sanitizer.as_ref() };
    let found = search::find_the_way(runner)?;
    say(&report::way_that_was_found(runner, &found))?;

    let series = series::run(runner, &found)?;
    let outcome = outcome::decide(runner, &found, &series);
    let summary = explain::explain(runner, &found, series, outcome)?;
    Ok(Report::new(runner, &found, summary))
}
