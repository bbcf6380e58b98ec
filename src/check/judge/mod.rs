//! Boards → verdict. Each board is judged alone, which gives its `findings`. All of a file's are
//! gathered in `boards`, and the last is compared with the `task` that was set.

pub mod listing;

mod boards;
mod cover;
mod coverage;
mod drafts;
mod faults;
mod findings;
mod grid;
mod mirror;
mod task;
mod transcript;
mod triples;

pub use boards::Boards;
pub use task::Task;
pub use transcript::transcript;
