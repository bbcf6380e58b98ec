//! Passes over anyone's preamble, by PostScript's token rules alone. Nothing is executed.

use super::word::{Operator, Word};
use crate::check::Unjudged;
use crate::check::scanner::{Scanner, is_blank};

pub struct Preamble {
    /// The words that ended it: the listing's first numbers and their operator.
    pub first_words: Vec<Word>,
    /// Whether it names `/l1` or the like, so that lower case may be right.
    pub defines_lower_case: bool,
}

/// Reads up to the first `n D`, `i j LT` or `x y H` outside procedures, strings and comments.
pub fn skip(scanner: &mut Scanner<'_>) -> Result<Preamble, Unjudged> {
    let mut defines_lower_case = false;
    let (mut depth, mut opened_on) = (0u64, 0);
    let mut numbers: Vec<Word> = Vec::new();
    // The last token before `numbers`.
    let (mut was_a_name, mut its_line) = (false, 0);

    while let Some(byte) = scanner.peek() {
        let line = scanner.line;
        if is_blank(byte) || is_delimiter(byte) {
            scanner.take();
        }
        match byte {
            b' ' => scanner.take_until(|byte| byte != b' ', |_| ()),
            b'%' => scanner.skip_line(),
            b'(' => skip_string(scanner).ok_or(Unjudged::Unclosed { opener: "(", line })?,
            b'<' => skip_coded_string(scanner).ok_or(Unjudged::Unclosed { opener: "<~", line })?,
            b'{' if depth == 0 => (depth, opened_on) = (1, line),
            b'{' => depth += 1,
            b'}' => depth = depth.saturating_sub(1),
            b'/' => {
                let name = read_word(scanner);
                defines_lower_case |= name.is_miscased() && name.text().len() == 2;
            }
            _ if is_blank(byte) || is_delimiter(byte) => {}
            _ if depth > 0 => scanner.take_until(is_delimiter, |_| ()),
            _ => {
                let word = read_word(scanner);
                if word.number().is_some() {
                    if numbers.len() == 2 {
                        (was_a_name, its_line) = (false, numbers.remove(0).line);
                    }
                    numbers.push(word);
                    continue;
                }
                if starts_listing(&word, &numbers, was_a_name, its_line) {
                    let operands = word.operator().map_or(0, Operator::operands);
                    let mut first_words = numbers.split_off(numbers.len() - operands);
                    first_words.push(word);
                    return Ok(Preamble { first_words, defines_lower_case });
                }
            }
        }
        if !is_blank(byte) && byte != b'%' {
            numbers.clear();
            (was_a_name, its_line) = (byte == b'/', line);
        }
    }
    Err(if depth > 0 {
        Unjudged::Unclosed { opener: "{", line: opened_on }
    } else {
        Unjudged::NoListing
    })
}

fn starts_listing(word: &Word, numbers: &[Word], after_a_name: bool, its_line: u64) -> bool {
    let Some(operator) = word.operator().filter(|&it| it != Operator::ShowPage) else {
        return false;
    };
    // Preambles shorten `def` to `D`, as in `/x 5 D`, and `setdash` to `d`, as in `[] 0 d`.
    let defines = after_a_name && numbers.len() == 1;
    let starts_line = numbers.first().is_some_and(|first| first.line > its_line);
    numbers.len() >= operator.operands() && !defines && (starts_line || !word.is_miscased())
}

fn is_delimiter(byte: u8) -> bool {
    matches!(byte, b'(' | b')' | b'<' | b'>' | b'[' | b']' | b'{' | b'}' | b'/' | b'%')
}

fn ends_word(byte: u8) -> bool {
    is_blank(byte) || is_delimiter(byte)
}

fn read_word(scanner: &mut Scanner<'_>) -> Word {
    Word::read(scanner, ends_word)
}

/// From after its `(`. Parentheses nest, unless a backslash escapes them.
fn skip_string(scanner: &mut Scanner<'_>) -> Option<()> {
    let mut depth = 1u64;
    while depth > 0 {
        match scanner.take()? {
            b'(' => depth += 1,
            b')' => depth -= 1,
            b'\\' => drop(scanner.take()),
            _ => {}
        }
    }
    Some(())
}

/// From after a `<`, which opens a base-85 string, a dictionary or a hexadecimal string.
fn skip_coded_string(scanner: &mut Scanner<'_>) -> Option<()> {
    if scanner.take_if(b'~') {
        while scanner.take()? != b'~' {}
    } else if !scanner.take_if(b'<') {
        while scanner.peek().is_some_and(|byte| byte.is_ascii_hexdigit() || is_blank(byte)) {
            scanner.take();
        }
    }
    Some(())
}
