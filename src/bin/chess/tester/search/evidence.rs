//! What the trials of one guess say of it.

use tromino::Size;
use tromino::check::{Checker, Form, Unjudged, Verdict};

use crate::io::process::Ending;
use crate::tester::run::Run;
use crate::tester::way::{Counting, Holes, Way};

/// Other text may read as a smaller board than this.
const SMALLEST_FIXED_SIDE: u64 = 4;

/// A guess and its trials.
pub struct Evidence {
    pub way: Way,
    pub runs: Vec<Run>,
    /// Whether the same numbers have given another hole, so that a counting fits only by chance.
    pub is_chance: bool,
}

/// How much a guess that gave no board can tell the user, from the least to the most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Telling {
    Nothing,
    EndsWell,
    WantsMoreInput,
    /// The program crashes in every trial, and not as it reads a number.
    Crash,
    /// The program ends well, and prints something else for each size.
    Follows,
    /// The program writes a file, or prints something whose form `check` can name.
    HasAnAnswer,
    /// The program always ends well, and its output grows by a line or more for each row of the board.
    HasItsRows,
}

impl Evidence {
    fn right_runs(&self) -> impl Iterator<Item = &Run> {
        self.runs.iter().filter(|run| is_right(run))
    }

    /// The countings that every right board fits, the likeliest first.
    pub fn countings(&self) -> Vec<Counting> {
        let mut countings = Counting::all();
        countings.retain(|&counting| self.right_runs().all(|run| fits(run, counting)));
        countings
    }

    /// The counting, if at least two right boards show it. One may do so by chance.
    pub fn counting(&self) -> Option<Counting> {
        if self.way.holes == Holes::ItsOwn || self.is_chance || self.right_runs().count() < 2 {
            return None;
        }
        self.countings().first().copied()
    }

    /// Whether the right boards are so few and small that random holes may well fit a counting.
    pub fn may_be_chance(&self) -> bool {
        // From this order on, a random hole seldom is the one that was asked for.
        const SMALLEST_SURE_ORDER: u32 = 3;
        let large = self.right_runs().filter(|run| run.case.order >= SMALLEST_SURE_ORDER);
        self.counting().is_some() && large.count() < 2
    }

    /// Whether right boards of two sizes show the counting, so that no other guess need be tried.
    pub fn is_conclusive(&self) -> bool {
        let mut orders = self.right_runs().map(|run| run.case.order);
        let first = orders.next();
        self.counting().is_some() && orders.any(|order| Some(order) != first)
    }

    /// Whether the last trial shows that the program takes the size or the hole in another way.
    pub fn is_refuted(&self) -> bool {
        let is_another_board = |run: &Run| !run.has_its_size() && run.has_another_board();
        let ignores_the_hole = self.way.holes != Holes::ItsOwn && self.countings().is_empty();
        ignores_the_hole || self.runs.last().is_some_and(is_another_board)
    }

    /// Whether the program takes this way, and right boards leave no doubt what it does with a hole.
    pub fn is_settled(&self) -> bool {
        let has_its_own = self.way.holes == Holes::ItsOwn && self.right_runs().count() > 1;
        self.is_followed() && (has_its_own || self.counting().is_some())
    }

    pub fn has_a_wrong_board_up_to(&self, order: u32) -> bool {
        let is_wrong = |run: &Run| run.has_its_size() && !run.is_valid() && !run.is_unfinished();
        self.runs.iter().any(|run| run.case.order <= order && is_wrong(run))
    }

    pub fn shows_a_hole(&self) -> bool {
        self.runs.iter().any(|run| run.hole().is_some())
    }

    /// The orders at which the program gave a board of the size that was asked for, right or wrong.
    pub fn orders_followed(&self) -> Vec<u32> {
        if !self.way.picks_its_size()
            && (self.fixed_size().is_some() || self.has_misread_the_hole())
        {
            return Vec::new();
        }
        let mut orders: Vec<u32> =
            self.runs.iter().filter(|run| run.has_its_size()).map(|run| run.case.order).collect();
        orders.sort_unstable();
        orders.dedup();
        orders
    }

    /// Whether the program has surely taken the size as we meant it. Any text may hold one wrong grid.
    pub fn is_followed(&self) -> bool {
        let is_sure = |run: &Run| run.has_its_size() && (run.is_valid() || run.is_a_listing());
        // In the smallest trial all numbers are 1, so the program may have taken the hole for k.
        let is_stuck_at_2 = self.runs.iter().any(|run| {
            run.case.order > 1 && run.verdict().is_some_and(|verdict| verdict.side == Some(2))
        });
        match self.orders_followed()[..] {
            [] => false,
            [1] if is_stuck_at_2 => false,
            [_] => self.way.picks_its_size() || self.runs.iter().any(is_sure),
            _ => true,
        }
    }

    /// The size of the board, if it was the same in all trials, whatever size they asked for. A very
    /// wrong grid is judged only in the trial that asks for its size.
    pub fn fixed_size(&self) -> Option<Size> {
        let size_of = |run: &Run| run.verdict()?.size;
        let judged = self.runs.iter().find(|run| size_of(run).is_some())?;
        let size = size_of(judged)?;
        let is_the_same = |run: &Run| size_of(run) == Some(size) || run.bytes() == judged.bytes();
        let asked_for_two = self.runs.iter().any(|run| run.case.order != judged.case.order);
        let is_fixed = asked_for_two && self.runs.iter().all(is_the_same);
        (is_fixed && size.width >= SMALLEST_FIXED_SIDE).then_some(size)
    }

    /// Whether each listing has a hole off the board, as if the program had read other numbers.
    fn has_misread_the_hole(&self) -> bool {
        let names_no_square = |run: &Run| run.has_its_hole_off_the_board() && !is_right(run);
        self.runs.iter().filter(|run| run.has_its_size()).all(names_no_square)
    }

    /// Whether each listing names the hole by the two numbers that it was given.
    pub fn lists_the_numbers(&self) -> bool {
        let holes = || {
            self.runs
                .iter()
                .filter(|run| run.is_a_listing())
                .filter_map(|run| Some((run.hole()?, run.case.numbers?)))
        };
        holes().next().is_some() && holes().all(|(hole, numbers)| hole == numbers)
    }

    /// Whether two trials of one size have given different boards.
    pub fn boards_differ(&self) -> bool {
        let differs_from =
            |run: &Run, other: &Run| run.case.order == other.case.order && !are_alike(run, other);
        self.runs.iter().any(|run| self.runs.iter().any(|other| differs_from(run, other)))
    }

    pub fn telling(&self) -> Telling {
        let ends_well = |run: &&Run| run.ending == Ending::Success;
        let has_an_answer = |run: &Run| match run.output.as_ref().map(|output| &output.outcome) {
            None => false,
            Some(Err(Unjudged::Empty | Unjudged::Unrecognised)) => run.file().is_some(),
            Some(_) => true,
        };
        let crashes = |run: &Run| {
            run.has_crashed() && !run.exception().is_some_and(|crash| crash.is_about_the_input())
        };
        let mut printed = self.runs.iter().filter(ends_well).map(|run| &run.end_of_stdout);
        let first = printed.next();
        if self.runs.iter().all(|run| ends_well(&run)) && self.grows_with_the_side() {
            Telling::HasItsRows
        } else if self.runs.iter().filter(ends_well).any(has_an_answer) {
            Telling::HasAnAnswer
        } else if printed.any(|other| Some(other) != first) {
            Telling::Follows
        } else if self.runs.iter().all(crashes) {
            Telling::Crash
        } else if self.runs.iter().all(Run::wants_more) {
            Telling::WantsMoreInput
        } else if first.is_some() {
            Telling::EndsWell
        } else {
            Telling::Nothing
        }
    }

    /// Whether the output gains at least as many lines as the board gains rows, from the smallest
    /// trial to the largest. It gains fewer if the program takes our k for the side.
    fn grows_with_the_side(&self) -> bool {
        let rows = |run: &&Run| run.case.size.height;
        let lines = |run: &Run| memchr::memchr_iter(b'\n', run.bytes()).count() as u64;
        let smallest = self.runs.iter().min_by_key(rows);
        let largest = self.runs.iter().max_by_key(rows);
        smallest.zip(largest).is_some_and(|(smallest, largest)| {
            let more_rows = rows(&largest) - rows(&smallest);
            more_rows > 0 && lines(largest) >= lines(smallest) + more_rows
        })
    }

    /// A value for `--file` that names the file of every trial, such as `chess{k}.ps`.
    pub fn file(&self) -> Option<String> {
        let with_a_file =
            || self.runs.iter().filter(|run| run.file().is_some() && run.verdict().is_some());
        let Some(last) = with_a_file().next_back() else { return Some(self.way.file.clone()) };
        let name = last.file()?;
        let patterns = [
            name.to_owned(),
            name.replace(&last.case.order.to_string(), "{k}"),
            name.replace(&last.case.size.width.to_string(), "{n}"),
        ];
        patterns
            .into_iter()
            .find(|pattern| with_a_file().all(|run| run.file() == Some(&run.case.fill(pattern))))
    }
}

/// A right board is evidence, and so is a listing that is right once its likely cause is undone.
fn is_right(run: &Run) -> bool {
    run.is_valid()
        || (run.is_a_listing() && run.verdict().is_some_and(|verdict| !verdict.hints.is_empty()))
}

/// Whether the hole of a right `run` is the one that it was told, by this `counting`.
fn fits(run: &Run, counting: Counting) -> bool {
    let (Some(output), Some(verdict)) = (&run.output, run.verdict()) else { return false };
    let Some(due) = run.case.numbers.and_then(|numbers| counting.square(numbers, run.case.size))
    else {
        return false;
    };
    if verdict.is_valid() {
        // Triples do not show their axes, so `check` knows no rows in them.
        let has_no_rows = verdict.form == Form::Triples && counting.numbering.is_by_row();
        return verdict.hole == Some(due) && !has_no_rows;
    }
    let checker = Checker::default().size(Some(run.case.size)).hole(Some(due));
    output.judged_by(checker).is_some_and(|verdict| !verdict.hints.is_empty())
}

/// Whether two runs name the same hole, as far as they name one.
pub fn have_one_hole(one: &Run, other: &Run) -> bool {
    one.hole().zip(other.hole()).is_none_or(|(one, other)| one == other)
}

/// Whether two runs have the same hole and the same faults.
pub fn are_alike(one: &Run, other: &Run) -> bool {
    let are_equal = |one: &Verdict, other: &Verdict| {
        one.hole == other.hole && one.faults == other.faults && one.more_faults == other.more_faults
    };
    match (one.verdict(), other.verdict()) {
        (Some(one), Some(other)) => are_equal(one, other),
        (one, other) => one.is_none() && other.is_none(),
    }
}
