//! Reads the numbers on the command line. Each error names the value and what would be right.

use anyhow::{Context, Result, anyhow, bail};
use tromino::{Board, Part, Rectangle, Size, Square, View, Window};

use crate::io::console::shown;

/// The value of `--order`.
pub fn order(text: &str) -> Result<u32> {
    let range = format!("orders are whole numbers from 0 to {}", Board::MAX_ORDER);
    match text.parse::<u64>() {
        Ok(order) if order <= Board::MAX_ORDER.into() => Ok(order as u32),
        Ok(side) if side <= Rectangle::LONGEST_SIDE => {
            bail!("{range}; for a {side}×{side} board, use --size {side}")
        }
        _ => bail!(range),
    }
}

/// The value of `--size`: `7`, or `9x5` for 9 wide and 5 high.
pub fn size(text: &str) -> Result<Size> {
    let longest = Rectangle::LONGEST_SIDE;
    let side = |text: &str| text.trim().parse().ok().filter(|side| (1..=longest).contains(side));
    let (width, height) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
    let size = side(width).zip(side(height)).map(|(width, height)| Size::new(width, height));
    size.with_context(|| {
        format!("give N or WxH, such as 7 or 9x5, with whole numbers from 1 to {longest}")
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
    let size = part.board().size();
    let narrowed = match numbers(text).as_deref() {
        Some(&[Some(width), Some(height)]) => part.around_hole(width, height),
        Some(&[Some(x), Some(y), Some(width), Some(height)]) => {
            part.within(Window { origin: Square::new(x, y), width, height })
        }
        _ => bail!(
            "--window {}: give W,H or X,Y,W,H, where X and Y run from {}, W from 1 to {} and H \
             from 1 to {}",
            shown(text),
            size.range(),
            size.width,
            size.height
        ),
    };
    narrowed.with_context(|| format!("--window {}", shown(text)))
}

/// The value of `--cut`.
pub fn cut(text: &str) -> Result<Window> {
    let Some(&[Some(x), Some(y), Some(width), Some(height)]) = numbers(text).as_deref() else {
        bail!(
            "give X,Y,W,H: the cut's lower-left square, its width and its height, such as 4,4,4,4"
        );
    };
    Ok(Window { origin: Square::new(x, y), width, height })
}

/// A square of a board of `size`.
pub fn square(text: &str, size: Size) -> Result<Square> {
    match pair("square", text, size)? {
        Some(square) if size.contains(square) => Ok(square),
        _ => bail!(
            "square {} is off the {size} board: squares run from {}, from the lower left",
            shown(text.trim()),
            size.range()
        ),
    }
}

/// Two numbers, or `None` if they can be on no board. `role` and `size` are for the error.
pub fn pair(role: &str, text: &str, size: Size) -> Result<Option<Square>> {
    match numbers(text).as_deref() {
        Some(&[x, y]) => Ok(x.zip(y).map(|(x, y)| Square::new(x, y))),
        _ => bail!(
            "{role} '{}' is not X,Y: give two whole numbers from {}, such as {},{}",
            shown(text),
            size.range(),
            (size.width - 1) / 2,
            size.height - 1
        ),
    }
}

/// The integers in `4,6`, `4, 6`, `(4,6)` or `4 6`: each `None` if it is negative or overflows.
fn numbers(text: &str) -> Option<Vec<Option<u64>>> {
    let text = text.trim();
    let text = text.strip_prefix('(').and_then(|rest| rest.strip_suffix(')')).unwrap_or(text);
    let words: Vec<&str> = if text.contains(',') {
        text.split(',').map(str::trim).collect()
    } else {
        text.split_whitespace().collect()
    };
    let integer = |word: &str| {
        let digits = word.strip_prefix(['-', '+']).unwrap_or(word);
        let well_formed = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
        well_formed.then(|| word.parse().ok())
    };
    words.into_iter().map(integer).collect()
}
