//! Reads orders, sizes, squares and windows as people type them.

use super::size::{LONGEST_SIDE, MAX_ORDER};
use super::{Numbering, Size, Square, Window};

/// Why a text is not what was asked for. Each message says what would be right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages describe the variants")]
pub enum Mistake {
    #[error("orders are whole numbers from 0 to {MAX_ORDER}")]
    NoOrder,

    #[error("give N or WxH, such as 7 or 9x5, with whole numbers from 1 to {LONGEST_SIDE}")]
    NoSize,

    /// The message follows a subject, as in "the hole is …".
    #[error(
        "not X,Y: give two whole numbers from {}, such as {},{}",
        board.range(), board.width.saturating_sub(1) / 2, board.height.saturating_sub(1)
    )]
    NoPair { board: Size },

    /// The message follows a subject, as in "the hole is …".
    #[error("off the {board} board: {}", range(*numbering, *board))]
    OffBoard { board: Size, numbering: Numbering },

    #[error(
        "give W,H or X,Y,W,H, where X and Y run from {}, W from 1 to {} and H from 1 to {}",
        board.range(), board.width, board.height
    )]
    NoWindow { board: Size },

    #[error("give X,Y,W,H: the cut's lower-left square, its width and its height, such as 4,4,4,4")]
    NoCut,
}

/// The k of a 2^k × 2^k board.
pub fn order(text: &str) -> Result<u32, Mistake> {
    let order = text.trim().parse().ok().filter(|&order| order <= MAX_ORDER);
    order.ok_or(Mistake::NoOrder)
}

/// A board's width or height, if `text` is a whole number from 1 to 2^63.
pub fn side(text: &str) -> Option<u64> {
    text.trim().parse().ok().filter(|side| (1..=LONGEST_SIDE).contains(side))
}

/// `7`, or `9x5` for 9 wide and 5 high.
pub fn size(text: &str) -> Result<Size, Mistake> {
    let (width, height) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
    match (side(width), side(height)) {
        (Some(width), Some(height)) => Ok(Size::new(width, height)),
        _ => Err(Mistake::NoSize),
    }
}

/// The square of the `board` that two numbers mean, as `numbering` counts.
pub fn square(text: &str, numbering: Numbering, board: Size) -> Result<Square, Mistake> {
    let Some(&[x, y]) = numbers(text).as_deref() else {
        return Err(Mistake::NoPair { board });
    };
    let square = x.zip(y).and_then(|(x, y)| numbering.square(Square::new(x, y), board));
    square.ok_or(Mistake::OffBoard { board, numbering })
}

/// Whether `text` says that a board has no hole.
pub fn is_none(text: &str) -> bool {
    text.trim().eq_ignore_ascii_case("none")
}

/// `X,Y,W,H`, or `W,H` for a window around the `hole`, or around the middle if there is none. The
/// window need not lie on the `board`.
pub fn window(text: &str, board: Size, hole: Option<Square>) -> Result<Window, Mistake> {
    match numbers(text).as_deref() {
        Some(&[Some(width), Some(height)]) => {
            Ok(Window::around(hole.unwrap_or(board.middle()), Size::new(width, height), board))
        }
        _ => cut(text).map_err(|_| Mistake::NoWindow { board }),
    }
}

/// `X,Y,W,H`: the lower-left square of a rectangle, its width and its height.
pub fn cut(text: &str) -> Result<Window, Mistake> {
    let Some(&[Some(x), Some(y), Some(width), Some(height)]) = numbers(text).as_deref() else {
        return Err(Mistake::NoCut);
    };
    Ok(Window { origin: Square::new(x, y), width, height })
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

/// The squares that the `board` has, as `numbering` counts them.
fn range(numbering: Numbering, board: Size) -> String {
    let first = numbering.first();
    let x = board.width.saturating_sub(1) + first;
    let y = board.height.saturating_sub(1) + first;
    if numbering.is_by_row() {
        format!("rows run from {first} to {y} and columns from {first} to {x}, from the top left")
    } else if first == 0 {
        format!("squares run from {}, from the lower left", board.range())
    } else {
        format!("squares run from 1,1 to {x},{y}, from the lower left")
    }
}
