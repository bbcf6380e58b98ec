//! Checks a grid of labels: `plan` works out how it is written, `rows` reads it, `pieces` joins
//! equal labels, and `shapes` judges each piece.

mod pieces;
mod plan;
mod rows;
mod shapes;

use super::place::Place;
use super::scanner::Scanner;
use super::verdict::{count, quote};
use super::{Checker, FaultKind, MAX_SIDE, Unjudged, Verdict};
use pieces::Pieces;
pub use plan::Plan;
use rows::Row;
use shapes::Shapes;

/// What people commonly print for the hole.
const HOLE_LABELS: [&[u8]; 10] = [b"0", b"-1", b"X", b"x", b"*", b"#", b"@", b"H", b"-", b"_"];

pub fn judge(checker: &Checker, plan: Plan, mut scanner: Scanner<'_>) -> Result<Verdict, Unjudged> {
    let mut row = Row::default();
    let mut warnings = Vec::new();
    for _ in 0..plan.titles {
        row.read(&mut scanner, plan.dialect)?;
        if Some(row.len()) == plan.width || (row.len() > 1 && !row.has_a_word()) {
            warnings.push(taken_as(&row, "a title"));
        }
    }

    let mut has_row = row.read(&mut scanner, plan.dialect)?;
    let side = plan.width.unwrap_or(row.len()) as u64;
    if side > MAX_SIDE {
        return Err(Unjudged::SideTooLarge { line: row.line });
    }
    let mut shapes = Shapes::new(checker, side, row.line);
    let mut pieces = Pieces::default();
    let labels_are_words = row.has_a_word();
    let (mut rows, mut last_line, mut has_footer) = (0, row.line, false);

    while has_row {
        let fits = row.len() as u64 == side;
        let may_be_a_remark = rows >= side && !(fits && labels_are_words);
        if may_be_a_remark && (row.has_a_word() || (has_footer && !fits)) {
            warnings.extend((!has_footer).then(|| taken_as(&row, "a remark after the grid")));
            has_footer = true;
        } else {
            if !fits {
                shapes.faults.add(row.line, FaultKind::Ragged, || ragged(&row, side, &plan));
            }
            if fits && rows < side {
                let y = (side - 1 - rows) as i64;
                sketch_row(&mut shapes, &pieces, &row, y);
                pieces.add(&row, y, |piece, label| shapes.judge(piece, label));
            } else {
                pieces.close(true, |piece, label| shapes.judge(piece, label));
            }
            (rows, last_line) = (rows + 1, row.line);
        }
        has_row = row.read(&mut scanner, plan.dialect)?;
    }
    scanner.finish()?;

    pieces.close(rows < side, |piece, label| shapes.judge(piece, label));
    if rows != side {
        shapes.faults.add(last_line, FaultKind::NotSquare, || {
            let (rows, columns) = (count(rows, "row"), count(side, "column"));
            format!("the grid has {rows} and {columns}, but a board is square")
        });
    }
    Ok(Verdict { warnings, ..shapes.conclude(last_line) })
}

fn sketch_row(shapes: &mut Shapes<'_>, pieces: &Pieces, row: &Row, y: i64) {
    let Some(sketch) = &mut shapes.sketch else { return };
    for x in (0..row.len()).filter(|&x| row.label(x) != Some(shapes::BARE)) {
        let joins_left = row.label(x) == row.label(x.wrapping_sub(1));
        sketch.label(Place { x: x as i64, y }, joins_left, pieces.joins_above(row, x));
    }
}

fn taken_as(row: &Row, what: &str) -> String {
    format!("{} on line {} is taken as {what}, and ignored", quote(&row.text), row.line)
}

fn ragged(row: &Row, side: u64, plan: &Plan) -> String {
    let advice = if row.len() as u64 + 1 == side {
        "; if the hole is a blank, give it a label"
    } else if plan.dialect.characters {
        "; without separators each character is a label, so put spaces between longer ones"
    } else {
        ""
    };
    format!("this row has {}, but others have {side}{advice}", count(row.len() as u64, "label"))
}
