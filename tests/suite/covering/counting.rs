//! `chess count`.

use tromino::{Count, Rectangle, Size};

use crate::support::reference::{count_tilings, rectangle, squares_of};
use crate::support::{refused, text};

#[test]
fn squares_have_the_published_counts() {
    // OEIS A233807, by Alois P. Heinz.
    let counts = "1 4 0 16 128 162 34528 943096 1193600 3525377600 480585761344 2033502499954";
    for (side, count) in (1..).zip(counts.split(' ')) {
        assert_eq!(text(&format!("count -n {side}")), format!("{count}\n"));
    }
    assert_eq!(text("count -k 3 --hole 4,6"), "11909\n");
}

#[test]
fn small_boards_have_a_plain_backtrackers_counts() {
    let count = |width, height, hole| {
        Count::of(Rectangle::new(Size::new(width, height), hole).unwrap()).unwrap().to_string()
    };
    for corner in squares_of(rectangle(9, 9)).filter(|it| (it.x + 1) * (it.y + 1) <= 45) {
        let (width, height) = (corner.x + 1, corner.y + 1);
        let board = rectangle(width, height);
        let mut sum = count_tilings(board, None, u64::MAX);
        for hole in squares_of(board).map(Some) {
            let expected = count_tilings(board, hole, u64::MAX);
            assert_eq!(count(width, height, hole), expected.to_string(), "{board:?} {hole:?}");
            sum += expected;
        }
        assert_eq!(count(width, height, None), sum.to_string(), "{board:?}");
    }
}

#[test]
fn a_count_is_exact_however_long() {
    // Each pair of rows is a 3×2 block, in one of two ways. So double, digit by digit.
    let mut digits = vec![1];
    for _ in 0..500 {
        let mut carry = 0;
        for digit in &mut digits {
            (*digit, carry) = ((2 * *digit + carry) % 10, (2 * *digit + carry) / 10);
        }
        digits.extend((carry > 0).then_some(carry));
    }
    let power: String = digits.iter().rev().map(u8::to_string).collect();
    assert_eq!(text("count -n 3x1000"), power + "\n");
}

#[test]
fn past_the_limits_it_refuses_at_once() {
    for size in ["21", "17x101", "1001x11", "2x10001", "9223372036854775808"] {
        refused(&format!("count -n {size}"), &["too large to count", "up to 20"]);
    }
    for size in ["2x10000", "14x1000", "20x100"] {
        assert_eq!(text(&format!("count -n {size}")), "0\n");
    }
    refused("count", &["--size"]);
}

#[test]
fn the_counts_of_the_l_are_the_published_ones() {
    let published =
        [1, 1, 4, 409, 108_388, 104_574_902, 608_850_350_072, 19_464_993_703_121_249u64];
    for (half, count) in (1..).zip(published) {
        assert_eq!(
            text(&format!("count -n {} --cut {half},{half},{half},{half}", 2 * half)),
            format!("{count}\n")
        );
    }
    assert_eq!([text("count -n 4 --hole none"), text("count -n 4 --cut 0,0,2,1")], ["0\n"; 2]);
    assert_eq!(text("count -n 6 --hole none"), "162\n");
}
