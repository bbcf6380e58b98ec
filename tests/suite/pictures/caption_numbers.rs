//! Every number in a caption is counted in its picture.

use std::collections::BTreeSet;

use crate::support::text;

/// A square's column, and its row from the top.
type Place = [usize; 2];

/// One frame of `--steps --captions -f text`.
struct Slide {
    lines: Vec<Vec<char>>,
    caption: String,
}

impl Slide {
    fn all(board: &str) -> Vec<Self> {
        let frames = text(&format!("{board} --steps --captions -f text"));
        let slide = |frame: &str| {
            let (picture, caption) = frame.trim_end().rsplit_once('\n').unwrap();
            let lines = picture.lines().map(|line| line.chars().collect()).collect();
            Self { lines, caption: caption.to_owned() }
        };
        frames.split("\n\n").map(slide).collect()
    }

    fn side(&self) -> usize {
        self.lines.len() / 2
    }

    fn sign(&self, column: usize, line: usize) -> char {
        self.lines[line].get(column).copied().unwrap_or(' ')
    }

    fn middle(&self, [x, y]: Place) -> char {
        self.sign(4 * x + 2, 2 * y + 1)
    }

    fn places(&self) -> impl Iterator<Item = Place> {
        (0..self.side()).flat_map(|x| (0..self.side()).map(move |y| [x, y]))
    }

    /// The neighbours of a square that no wall parts from it.
    fn open_neighbours(&self, [x, y]: Place) -> Vec<Place> {
        let mut open = Vec::new();
        for other in self.places().filter(|other| other[0].abs_diff(x) + other[1].abs_diff(y) == 1)
        {
            if self.sign(2 * (x + other[0]) + 2, y + other[1] + 1) == ' ' {
                open.push(other);
            }
        }
        open
    }

    /// The shapes that walls enclose, of those squares that are `wanted`.
    fn shapes(&self, wanted: impl Fn(Place) -> bool) -> Vec<BTreeSet<Place>> {
        let mut left: BTreeSet<Place> = self.places().filter(|&place| wanted(place)).collect();
        let mut shapes = Vec::new();
        while let Some(first) = left.pop_first() {
            let mut shape = BTreeSet::new();
            let mut pending = vec![first];
            while let Some(place) = pending.pop() {
                shape.insert(place);
                pending.extend(
                    self.open_neighbours(place).into_iter().filter(|next| left.remove(next)),
                );
            }
            shapes.push(shape);
        }
        shapes
    }

    /// The caption's numbers in their order, whether they are digits or words.
    fn numbers(&self) -> Vec<usize> {
        let words = self.caption.split(|sign: char| !sign.is_ascii_alphanumeric());
        let number = |word: &str| match word {
            "one" | "single" => Some(1),
            "two" => Some(2),
            "three" => Some(3),
            "four" => Some(4),
            _ => word.parse().ok(),
        };
        words.filter_map(number).collect()
    }
}

/// The side of the square around each of the `shapes`, which must be the same for all.
fn common_side(shapes: &[BTreeSet<Place>]) -> usize {
    let extent = |shape: &BTreeSet<Place>, axis: usize| {
        shape.iter().map(|place| place[axis]).collect::<BTreeSet<_>>().len()
    };
    let sides: BTreeSet<usize> =
        shapes.iter().flat_map(|shape| [extent(shape, 0), extent(shape, 1)]).collect();
    assert_eq!(sides.len(), 1, "{sides:?}");
    sides.into_iter().next().unwrap()
}

#[test]
fn the_slides_of_an_l_only_split_it_until_each_l_is_a_tile() {
    for order in 1..=4 {
        let half = 1 << (order - 1);
        let slides = Slide::all(&format!("-k {order} --cut {half},{half},{half},{half}"));
        assert_eq!(slides.len(), order + 1);
        let mut before = 0;
        for (step, slide) in slides.iter().enumerate() {
            let is_on_the_l = |[x, y]: Place| x < half || y >= half;
            let ls = slide.shapes(is_on_the_l);
            let side = common_side(&ls);
            assert!(ls.iter().all(|l| 4 * l.len() == 3 * side * side));
            let bare = slide.places().filter(|&place| slide.middle(place) == '·').count();
            assert_eq!(bare, if step == order { 0 } else { 3 * half * half });

            let mut counted = vec![step];
            if step > 1 {
                counted.push(before);
            }
            if step == 0 {
                counted.extend([side, side, side, (side * side - bare) / (half * half)]);
            } else if step < order {
                counted.extend([ls.len() / before, side]);
            } else {
                counted.push(ls.len() / before);
            }
            assert_eq!(slide.numbers(), counted, "{}", slide.caption);
            before = ls.len();
        }
    }
}

#[test]
fn the_slides_of_a_square_board_have_the_quadrants_that_they_speak_of() {
    const CALLS_FOR_THE_OTHER_QUADRANT: usize = 1;
    for order in 1..=4 {
        let slides = Slide::all(&format!("-k {order} --hole 1,0"));
        let mut before: Vec<BTreeSet<Place>> = Vec::new();
        for (step, slide) in slides.iter().enumerate() {
            let boards = slide.shapes(|place| slide.middle(place) == '·');
            let mut counted = vec![step];
            if step > 1 {
                counted.push(before.len());
            }
            if step == order {
                assert!(boards.is_empty());
                counted.push(before[0].len());
            } else {
                let side = common_side(&boards);
                let marks =
                    slide.places().filter(|&place| "○●".contains(slide.middle(place))).count();
                assert!(
                    boards.iter().all(|board| board.len() + marks / boards.len() == side * side)
                );
                if step > 0 {
                    counted.push(boards.len() / before.len());
                }
                counted.extend([side, side, marks / boards.len()]);
            }

            let is_tinted = |&[x, y]: &Place| slide.sign(4 * x + 1, 2 * y + 1) == '~';
            let tinted = boards.iter().filter(|board| board.iter().all(is_tinted));
            let problems: BTreeSet<_> = tinted.clone().map(least_turn).collect();
            if !problems.is_empty() {
                counted.extend([
                    tinted.count(),
                    problems.len(),
                    problems.len() + CALLS_FOR_THE_OTHER_QUADRANT,
                ]);
            }
            assert_eq!(slide.numbers(), counted, "{}", slide.caption);
            before = boards;
        }
    }
}

/// The same for all shapes that a turn makes of each other.
fn least_turn(shape: &BTreeSet<Place>) -> BTreeSet<Place> {
    let side = common_side(std::slice::from_ref(shape));
    let at_the_origin: BTreeSet<Place> = shape.iter().map(|[x, y]| [x % side, y % side]).collect();
    let turned =
        |shape: &BTreeSet<Place>| Some(shape.iter().map(|&[x, y]| [side - 1 - y, x]).collect());
    std::iter::successors(Some(at_the_origin), turned).take(4).min().unwrap()
}
