//! Judges every board in what a program printed, but for drafts.

use super::boards::Boards;
use super::findings::Findings;
use super::task::Task;
use super::{drafts, grid, triples};
use crate::Size;
use crate::check::read::grid::Grid;
use crate::check::read::scanner::Scanner;
use crate::check::read::transcript::Transcript;
use crate::check::read::triples::{Triple, are_mostly_ls, lists};
use crate::check::unjudged::{Doubt, Unjudged};
use crate::check::verdict::FaultKind;
use crate::check::wording::quote;

pub fn transcript(task: &Task, scanner: Scanner<'_>) -> Result<Boards, Unjudged> {
    let mut transcript = Transcript::new(scanner, task.rectangle());
    let mut jury = Jury::default();
    while let Some(mut grid) = transcript.next_grid()? {
        jury.warnings.extend(grid.decoration.take().filter(|_| jury.warnings.is_empty()).map(
            |line| {
                format!(
                    "{} on line {} could be a row, but is not judged",
                    quote(&line.text),
                    line.first
                )
            },
        ));
        jury.has_other_text |= grid.has_other_text;
        let whole = grid::judge(task, &grid, Some(&mut transcript))?;
        // Rows for several boards are one tall board only if that would be valid.
        let is_one_board = whole.hint.is_some() && whole.faults.has(FaultKind::NotSquare);
        match grid.boards().filter(|_| !is_one_board).map(Vec::from_iter) {
            Some(boards) => {
                for board in boards {
                    jury.add_grid(grid::judge(task, &board, None)?, board)?;
                }
            }
            None => jury.add_grid(whole, grid)?,
        }
    }
    if transcript.passed_over.holds_a_listing {
        return Err(Unjudged::Unrecognised);
    }
    jury.settle_waiting_grid()?;
    let has_grids = jury.boards.is_some();
    for list in lists(&transcript.triples) {
        jury.add_list(task, list, has_grids)?;
    }
    jury.conclude(task, &transcript)
}

/// A grid that has been judged, but may yet prove to be a draft.
struct Waiting {
    grid: Grid,
    findings: Findings,
}

#[derive(Default)]
struct Jury {
    boards: Option<Boards>,
    waiting: Option<Waiting>,
    /// That of the draft before the waiting grid, if it was one.
    filler: Option<Vec<u8>>,
    /// Such as drafts, prompts and headers.
    has_other_text: bool,
    /// Of the valid boards.
    widths: Vec<u64>,
    /// The first wrong grid that may be some other table: its line and its width.
    table: Option<[u64; 2]>,
    has_faults: bool,
    warnings: Vec<String>,
}

impl Jury {
    fn add_grid(&mut self, findings: Findings, grid: Grid) -> Result<(), Unjudged> {
        let draft = self.waiting.as_ref().filter(|waiting| !waiting.findings.is_valid());
        if let Some(Waiting { grid: large, findings }) = draft.filter(|it| it.grid.rest.is_some())
            && large.width == grid.width
            && findings.faults.has(FaultKind::Bare)
        {
            return Err(Doubt::LargeDraft.at(*findings.lines.start()));
        }
        let draft = draft.filter(|it| it.grid.rest.is_none());
        self.filler =
            draft.and_then(|it| drafts::filler_of(&it.grid, &grid, self.filler.as_deref()));
        if self.filler.is_some() {
            self.has_other_text = true;
        } else {
            self.settle_waiting_grid()?;
        }
        self.waiting = Some(Waiting { grid, findings });
        Ok(())
    }

    fn settle_waiting_grid(&mut self) -> Result<(), Unjudged> {
        let Some(Waiting { grid, findings }) = self.waiting.take() else { return Ok(()) };
        if !findings.is_valid() {
            let line = *findings.lines.start();
            if let Some(doubt) = grid.doubt.or_else(|| grid::doubt(&grid, &findings)) {
                return Err(doubt.at(line));
            }
            self.table = self.table.or(grid.may_be_a_table.then_some([line, grid.width as u64]));
        }
        self.add(findings);
        Ok(())
    }

    fn add_list(&mut self, task: &Task, list: &[Triple], has_grids: bool) -> Result<(), Unjudged> {
        let line = list[0].line;
        if !are_mostly_ls(list) {
            self.warnings
                .push(format!("the pairs from line {line} on are taken as a log, and not judged"));
            self.warnings.truncate(2);
            return Ok(());
        }
        let findings = triples::judge(task, list)?;
        // A log may name only some of the tiles, or other squares among them.
        let others = list.iter().filter(|triple| !triple.is_an_l()).count();
        let may_be_a_log =
            4 * others > list.len() || (has_grids && !findings.faults.has(FaultKind::Overlap));
        if !findings.is_valid() && may_be_a_log {
            return Err(Doubt::Log.at(line));
        }
        self.add(findings);
        Ok(())
    }

    fn add(&mut self, board: Findings) {
        self.has_faults |= !board.is_valid();
        if let Some(size) = board.size.filter(|_| board.is_valid()) {
            self.widths.push(size.value.width);
        }
        match &mut self.boards {
            Some(boards) => boards.add(board),
            None => self.boards = Some(Boards::new(board)),
        }
    }

    fn conclude(mut self, task: &Task, transcript: &Transcript<'_>) -> Result<Boards, Unjudged> {
        let passed_over = &transcript.passed_over;
        if let Some(line) = passed_over.crash.filter(|_| self.has_faults) {
            return Err(Unjudged::Crashed { line });
        }
        if let Some(line) = passed_over.broken_triple.filter(|_| !transcript.triples.is_empty()) {
            return Err(Doubt::Pairs.at(line));
        }
        if let Some([line, width]) = self.table
            && !self.widths.is_empty()
            && !self.widths.contains(&width)
        {
            return Err(Doubt::Table.at(line));
        }
        let Some(mut boards) = self.boards else {
            let is_expected = task.size == Some(Size::square(1));
            let hole = transcript.lone_hole(is_expected).ok_or_else(|| passed_over.cause())?;
            let mut boards = Boards::new(grid::judge(task, &hole, None)?);
            boards.has_other_text = passed_over.lines > 1;
            return Ok(boards);
        };
        self.warnings.extend(passed_over.warning());
        boards.warnings = self.warnings;
        boards.has_other_text =
            self.has_other_text || transcript.has_words_among_triples || passed_over.lines > 0;
        Ok(boards)
    }
}
