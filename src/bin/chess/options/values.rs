//! Reads the numbers on the command line. Each error names the value and what would be right.

use anyhow::{Context, Result, anyhow};
use tromino::parse::{self, Mistake};
use tromino::{Numbering, Part, Size, Square, View};

use crate::io::console::shown;

/// The value of `--order`.
pub fn order(text: &str) -> Result<u32> {
    parse::order(text).map_err(|mistake| match parse::side(text) {
        Some(side) => anyhow!("{mistake}; for a {side}×{side} board, use --size {side}"),
        None => mistake.into(),
    })
}

/// The value of `--seed`.
pub fn seed(text: &str) -> Result<u64> {
    text.parse().map_err(|_| anyhow!("seeds are whole numbers from 0 to {}", u64::MAX))
}

/// The value of `--scale`. Its upper limit depends on the board.
pub fn scale(text: &str) -> Result<u64> {
    let scale = text.parse().ok().filter(|&scale| scale > 0);
    scale.context("give a whole number of pixels or points a square, from 1 up")
}

/// `part`, at the value of `--step`.
pub fn step<'a>(text: &str, part: Part<'a>) -> Result<Part<'a>> {
    if text.parse() == Ok(0) {
        return Ok(part.at_step(0)?);
    }
    let order = proof_in(part)?.board().order();
    text.parse().ok().and_then(|step| part.at_step(step).ok()).with_context(|| {
        format!(
            "there is no --step {}: steps run from 0 to {order}, the board's order",
            shown(text)
        )
    })
}

/// `part` as the proof's tiling, which `--step` and `--steps` need.
pub fn proof_in(part: Part<'_>) -> Result<View<'_>> {
    part.require_view()
        .map_err(|error| anyhow!("{error}; only --step 0, the bare board, works on any"))
}

/// `part`, narrowed to the value of `--window`.
pub fn window<'a>(text: &str, part: Part<'a>) -> Result<Part<'a>> {
    let option = || format!("--window {}", shown(text));
    let board = part.board();
    let window = parse::window(text, board.size(), board.hole()).with_context(option)?;
    part.within(window).with_context(option)
}

/// A square of a board of `size`. An error calls it by its `role`.
pub fn square(role: &str, text: &str, numbering: Numbering, size: Size) -> Result<Square> {
    parse::square(text, numbering, size).map_err(|mistake| match mistake {
        Mistake::OffBoard { .. } => anyhow!("{role} {} is {mistake}", shown(text.trim())),
        _ => anyhow!("{role} '{}' is {mistake}", shown(text)),
    })
}
