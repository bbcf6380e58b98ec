//! `chess test`, with `chess` itself, shell scripts and students' programs under test.

#[cfg(unix)]
mod adapting;
#[cfg(unix)]
mod calls;
mod cases;
#[cfg(unix)]
mod class;
#[cfg(unix)]
mod leads;
#[cfg(unix)]
mod messages;
#[cfg(unix)]
mod only_the_code;
#[cfg(unix)]
mod preambles;
#[cfg(unix)]
mod processes;
#[cfg(unix)]
mod proved_ways;
#[cfg(unix)]
mod results;
#[cfg(unix)]
mod sources;
#[cfg(unix)]
mod verdicts;

#[cfg(unix)]
use crate::support::{Scratch, WITH_SIGNALS};

/// A script that reads k, x and y, and prints the right listing.
#[cfg(unix)]
const RIGHT: &str = "read k; read x y; chess -k $k --hole $x,$y -f listing";

/// Tests `script`, with temporary folders in `tmp`, and requires that none is left.
#[cfg(unix)]
fn test(script: &str, options: &str) -> (Scratch, String) {
    let scratch = Scratch::new();
    scratch.write("mine.sh", script);
    let command = format!("{WITH_SIGNALS} chess test {options} -- sh mine.sh");
    let said = scratch.run(&format!(
        "mkdir tmp; HERE=$PWD TMPDIR=$PWD/tmp {command}; echo \"status $?\"; rmdir tmp"
    ));
    (scratch, said)
}

/// Requires that testing `script` says each of `phrases`, and returns all that it says.
#[cfg(unix)]
fn says(script: &str, options: &str, phrases: &[&str]) -> String {
    let (_, said) = test(script, options);
    for phrase in phrases {
        assert!(said.contains(phrase), "{script}\nlacks `{phrase}`:\n{said}");
    }
    said
}
