//! Runs the parser, and says what to type where its own errors would not.

use std::ffi::OsString;

use anyhow::{Result, bail};
use clap::{CommandFactory, FromArgMatches, Parser};

use super::args::{Cli, Command};
use crate::io::console::shown;
use crate::sources::{Language, is_a_source};

/// The options whose value people may type with spaces, each with the sign that joins its parts.
const JOINED: [[&str; 2]; 5] =
    [["--hole", ","], ["--cut", ","], ["--window", ","], ["-n", "x"], ["--size", "x"]];

/// Parses the command line. A request for help is an error too, of the type [`clap::Error`].
pub fn command_line() -> Result<Cli> {
    let mut words: Vec<OsString> = std::env::args_os().collect();
    if words.get(1).is_some_and(|word| word == "at") {
        shield_negative_squares(&mut words);
    }
    let error = match Cli::try_parse_from(&words) {
        Ok(cli) if tests_a_source(&cli) => return with_options_after_the_source(&words),
        Ok(cli) => return Ok(cli),
        Err(error) => error,
    };
    if error.use_stderr() {
        let words: Vec<String> = words.iter().map(shown).collect();
        if let Some(source) = words.get(1).filter(|word| Language::of(word.as_ref()).is_some()) {
            bail!("{source} is source code; to build and test it, type `chess test {source}`");
        }
        require_values_without_spaces(&words)?;
        // The parser quotes arguments as they are, so it gets them again without control
        // characters.
        if let Err(harmless) = Cli::try_parse_from(&words) {
            return Err(harmless.into());
        }
    }
    Err(error.into())
}

fn tests_a_source(cli: &Cli) -> bool {
    matches!(&cli.command, Some(Command::Test(args)) if is_a_source(args.command[0].as_ref()))
}

/// All that follows a command is its arguments. But in `chess test chess.c -k 3`, the option is ours.
fn with_options_after_the_source(words: &[OsString]) -> Result<Cli> {
    let parser = Cli::command().mut_subcommand("test", |test| {
        test.mut_arg("command", |command| command.trailing_var_arg(false))
    });
    Ok(Cli::from_arg_matches(&parser.try_get_matches_from(words)?)?)
}

/// A blank before `-1,2` keeps it from being taken for an option.
fn shield_negative_squares(words: &mut [OsString]) {
    for word in words {
        if matches!(word.as_encoded_bytes(), [b'-', b'0'..=b'9', rest @ ..] if rest.contains(&b','))
        {
            *word = format!(" {}", word.display()).into();
        }
    }
}

fn require_values_without_spaces(words: &[String]) -> Result<()> {
    let is_a_fragment =
        |word: &&String| word.chars().all(|sign| sign.is_ascii_digit() || "(,)x×".contains(sign));
    for (index, word) in words.iter().enumerate() {
        let Some([option, joint]) = JOINED.iter().find(|[option, _]| word == option) else {
            continue;
        };
        let fragments: Vec<&str> =
            words[index + 1..].iter().take_while(is_a_fragment).map(String::as_str).collect();
        let typed = fragments.join(" ");
        let numbers = typed.split(|sign: char| !sign.is_ascii_digit());
        let numbers: Vec<&str> = numbers.filter(|digits| !digits.is_empty()).collect();
        if fragments.len() > 1 && numbers.len().is_multiple_of(2) {
            bail!(
                "{option} takes one value, without spaces: type `{option} {}`",
                numbers.join(joint)
            );
        }
    }
    Ok(())
}
