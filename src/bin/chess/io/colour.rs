//! Whether text is coloured, and with how many colours.

use std::env;

use clap::ColorChoice;
use tromino::Medium;

use super::destination::Destination;

pub fn text_medium(choice: ColorChoice, destination: &Destination) -> Medium {
    let is_terminal = destination.is_terminal();
    let colour = match choice {
        ColorChoice::Always => true,
        ColorChoice::Never => false,
        ColorChoice::Auto => is_wanted(is_terminal, matches!(destination, Destination::Stdout)),
    };
    // A terminal must say that it has 24-bit colour, but for Windows, where all have it. Elsewhere
    // the bytes stay the same, unless they are likely to end up in Terminal.app.
    let is_terminal_app = env::var_os("TERM_PROGRAM").is_some_and(|name| name == "Apple_Terminal");
    let has_few_colours =
        (is_terminal || is_terminal_app) && !anstyle_query::truecolor() && !cfg!(windows);
    if colour && has_few_colours { Medium::TextIn256Colours } else { Medium::Text { colour } }
}

/// Whether colour is wanted, by the rules that `--help` follows.
fn is_wanted(is_terminal: bool, is_stdout: bool) -> bool {
    let is_allowed = anstyle_query::clicolor().unwrap_or_else(anstyle_query::term_supports_color);
    let is_forced = is_stdout && anstyle_query::clicolor_force();
    !anstyle_query::no_color() && (is_forced || (is_terminal && is_allowed))
}
