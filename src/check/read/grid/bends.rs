//! The mark of a tiling: three equal labels in a 2×2 box. Prose and logs hardly ever have it.

use std::rc::Rc;

use crate::check::read::line::Line;

/// Whether cell `x` of `line` is one of three such labels, with `other` above or below it. Lines
/// of different lengths are tried flush left and flush right.
pub fn bends(line: &Line, x: usize, other: &Line) -> bool {
    let label = line.label(x);
    let bends_at = |under: usize| {
        [-1, 1].into_iter().any(|side| {
            let beside = line.label(x.wrapping_add_signed(side));
            let others = [beside, other.label(under), other.label(under.wrapping_add_signed(side))];
            others.into_iter().filter(|&it| it == label).count() >= 2
        })
    };
    bends_at(x)
        || (line.len() != other.len() && bends_at((x + other.len()).wrapping_sub(line.len())))
}

/// How many cells of `line` bend with `other`.
pub fn bent_with(line: &Line, other: &Line) -> usize {
    (0..line.len()).filter(|&x| bends(line, x, other)).count()
}

/// How many cells of `rows` bend with the row above or below.
pub fn bent(rows: &[Rc<Line>]) -> usize {
    let in_row = |(y, row): (usize, &Rc<Line>)| {
        let others = [y.wrapping_sub(1), y + 1].map(|y| rows.get(y));
        (0..row.len())
            .filter(|&x| others.iter().flatten().any(|other| bends(row, x, other)))
            .count()
    };
    rows.iter().enumerate().map(in_row).sum()
}

/// Whether the label in column `x` of row `y` differs from its four neighbours.
pub fn stands_alone(rows: &[Rc<Line>], x: usize, y: usize) -> bool {
    let label = |[x, y]: [usize; 2]| rows.get(y)?.label(x);
    let neighbours = [[x.wrapping_sub(1), y], [x + 1, y], [x, y.wrapping_sub(1)], [x, y + 1]];
    !neighbours.map(label).contains(&label([x, y]))
}
