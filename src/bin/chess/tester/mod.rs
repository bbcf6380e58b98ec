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
//! | `examine` | step 4: any access out of bounds |
//! | `outcome` | step 5: the one result |
//! | `explain` | its cause, in words |
//! | `report` | step 6: text and JSON |

mod build;
mod case;
pub mod copy;
mod examine;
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
pub use case::ORDERS_DUE;
use outcome::Evidence;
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
        Built::Errors(errors) => {
            return Ok(Report::not_built(&errors, outcome::of_errors(&errors)));
        }
    };

    let runner = Runner { workspace: &workspace, program: &program, policy };
    let found = search::find_the_way(runner)?;
    say(&report::way_that_was_found(runner, &found))?;

    let series = series::run(runner, &found)?;
    let examination = examine::examine(runner, sanitizer.as_ref(), &found, &series)?;
    let mut evidence = Evidence { found, series, examination };

    let decision = outcome::decide(&evidence, &program, policy);
    let explained = explain::explain(runner, &mut evidence, decision)?;
    Ok(Report::new(runner, &evidence, decision.map(|decision| decision.outcome), explained))
}
