//! What all subcommands share: arguments, files and the terminal.

mod arguments;
#[cfg(unix)]
mod files;
#[cfg(target_os = "linux")]
mod terminal;
