//! What all forms share: the cover check, its faults, and the board that was set.
//!
//! Read `cover_check.rs` first. Each board is judged alone, which gives its `findings`. A file's
//! are gathered in `boards`, and the last one is compared with the `task`.

mod boards;
mod cover_check;
mod covered_squares;
mod faults;
mod findings;
mod mirror;
mod task;

pub use boards::Boards;
pub use cover_check::CoverCheck;
pub use covered_squares::CoveredSquares;
pub use faults::Faults;
pub use findings::{Findings, Stated, has_no_hole, is_too_small_for_causes};
pub use mirror::{MIRRORS, Mirror};
pub use task::{POWER_IN_C, Task};
