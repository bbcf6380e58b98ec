//! What advice calls the means of setting a board.

use crate::geometry::{Numbering, Size};

/// The names of what a user sets a board with. The default names the options of `chess check`, and
/// a program with other controls gives its own.
#[derive(Clone, Copy, Debug)]
pub struct Controls {
    /// What sets the size, as in "`-n` gives the width first".
    pub size: &'static str,
    /// How to set this size, as in "if that was meant, add `-n 9x5`".
    pub set_size: fn(Size) -> String,
    /// What chooses this numbering, as in "if that is meant, use `--hole-as rc0`".
    pub numbering: fn(Numbering) -> String,
}

impl Default for Controls {
    fn default() -> Self {
        Self {
            size: "-n",
            set_size: |size| format!("add -n {}x{}", size.width, size.height),
            numbering: |numbering| format!("--hole-as {numbering}"),
        }
    }
}
