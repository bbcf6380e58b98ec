//! From an input to its verdict.

use std::io::{Read, Seek};

use super::judge::{self, Boards, Task};
use super::read::input::{Input, Unseekable};
use super::read::sniff::{self, Guess};
use super::unjudged::Unjudged;
use super::verdict::Verdict;
use crate::{Numbering, Size, Square};

/// Judges inputs. The default accepts a valid tiling of any square board, and a listing of any board.
#[derive(Clone, Copy, Debug, Default)]
pub struct Checker {
    task: Task,
}

impl Checker {
    /// Makes any other side a fault.
    #[must_use]
    pub const fn side(self, side: Option<u64>) -> Self {
        self.size(match side {
            Some(side) => Some(Size::square(side)),
            None => None,
        })
    }

    /// Makes any other size a fault. A grid or a list of triples that is not square needs this.
    #[must_use]
    pub const fn size(self, size: Option<Size>) -> Self {
        Self { task: Task { size, ..self.task } }
    }

    /// Makes any other hole a fault.
    #[must_use]
    pub const fn hole(self, hole: Option<Square>) -> Self {
        Self { task: Task { hole, ..self.task } }
    }

    /// Says what the two numbers of that hole mean.
    #[must_use]
    pub const fn hole_as(self, numbering: Numbering) -> Self {
        Self { task: Task { numbering, ..self.task } }
    }

    /// Keeps a [`Sketch`](super::Sketch) of each input in its verdict, at six bytes a square.
    #[must_use]
    pub const fn sketches(self, sketches: bool) -> Self {
        Self { task: Task { sketches, ..self.task } }
    }

    /// Reads `input` as a stream. A faulty listing is read twice, to explain its faults better. If
    /// `input` cannot seek, as a pipe cannot, that happens only up to 8 MiB.
    pub fn check(&self, input: impl Read + Seek) -> Result<Verdict, Unjudged> {
        Ok(self.judge_boards(&mut Input::new(input))?.into_verdict(&self.task))
    }

    /// Like [`check`](Self::check), for an input that cannot seek.
    pub fn check_stream(&self, input: impl Read) -> Result<Verdict, Unjudged> {
        self.check(Unseekable(input))
    }

    /// The start of a file suggests its form. If that finds nothing, the other form is tried.
    fn judge_boards(&self, input: &mut Input<impl Read + Seek>) -> Result<Boards, Unjudged> {
        let task = &self.task;
        let mut scanner = input.first_reading();
        let tally = match sniff::guess(&mut scanner)? {
            Guess::PostScript => judge::listing::tally(task, scanner)?,
            Guess::Listing => match judge::listing::tally(task, scanner) {
                Ok(tally) if tally.is_surely_a_listing() => tally,
                Err(why) if !why.is_for_want_of_a_board() => return Err(why),
                failure => {
                    let scanner = input.next_reading().ok_or(Unjudged::Unrecognised);
                    return match scanner.and_then(|scanner| judge::transcript(task, scanner)) {
                        Err(why) if why.is_for_want_of_a_board() => {
                            Err(failure.err().unwrap_or(why))
                        }
                        outcome => outcome,
                    };
                }
            },
            Guess::Transcript => match judge::transcript(task, scanner) {
                Err(why) if why.is_for_want_of_a_board() => {
                    let tally = input.next_reading().map(|it| judge::listing::tally(task, it));
                    match tally {
                        Some(Ok(tally)) if tally.is_surely_a_listing() => tally,
                        Some(Err(other)) if !other.is_for_want_of_a_board() => return Err(other),
                        _ => return Err(why),
                    }
                }
                outcome => return outcome,
            },
        };
        judge::listing::review(task, tally, || input.next_reading())
    }
}
