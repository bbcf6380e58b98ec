//! How a run ended.

/// How a run ended. Each number is an exit status.
pub enum Status {
    Success = 0,
    /// The answer is no: a tiling has faults, or a board cannot be covered.
    No = 1,
    Trouble = 2,
}
