//! A sentence for each step of the proof.

use super::view::View;

/// A larger number is easier to read as a power.
const LARGEST_IN_FULL: u128 = 99_999;

impl View<'_> {
    /// Says what this view's step does, in a picture with [marks](crate::Look::step_marks).
    pub fn caption(self) -> String {
        let order = self.board().order();
        match self.cut() {
            Some(_) => about_the_l(self.step(), order),
            None => about_the_square(self.step(), order),
        }
    }
}

fn about_the_square(step: u32, order: u32) -> String {
    let side = power(2, order - step);
    if order == 0 {
        return "The hole is the whole board, so it needs no tiles.".to_owned();
    }
    if step == 0 {
        return format!("Step 0: the {side}×{side} board lacks one square.");
    }
    let place = match step {
        1 => "the board".to_owned(),
        _ => format!("each of the {} sub-boards", power(4, step - 1)),
    };
    let outcome = if step == order {
        "covers its last three squares, and the proof is done".to_owned()
    } else {
        format!("leaves four {side}×{side} quadrants that each lack one square")
    };
    let mut caption = format!("Step {step}: a tile at the centre of {place} {outcome}.");
    if step == 1 && step < order {
        caption += " The three tinted ones are one problem, turned, so two calls are enough.";
    }
    caption
}

fn about_the_l(step: u32, order: u32) -> String {
    let side = power(2, order - step);
    if step == 0 {
        return format!(
            "Step 0: an L of side {side} is the {side}×{side} board less one quadrant."
        );
    }
    let subject = match step {
        1 => "the L".to_owned(),
        _ => format!("each of the {} Ls", power(4, step - 1)),
    };
    let outcome = if step == order {
        "is a single tile, and the proof is done".to_owned()
    } else {
        format!("splits into four Ls of side {side}")
    };
    format!("Step {step}: {subject} {outcome}.")
}

fn power(base: u128, exponent: u32) -> String {
    let value = base.pow(exponent);
    if value <= LARGEST_IN_FULL { value.to_string() } else { format!("{base}^{exponent}") }
}
