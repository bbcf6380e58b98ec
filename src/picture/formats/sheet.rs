//! A scene square by square, as text needs it: a mark in each, and walls between owners.

use crate::Style;
use crate::picture::palette::{BLACK, FLAW, Rgb};
use crate::picture::scene::{Age, Area, Cell, Cuts, Flaw, Scene, Tile};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Owner {
    Nobody,
    /// The sub-board in this column and row.
    SubBoard(Cell),
    /// The tile with this centre and type, or without a type a single square.
    Piece(Cell, u8),
}

#[derive(Clone, Copy)]
pub struct Patch {
    pub mark: [char; 3],
    pub fill: Option<Rgb>,
    owner: Owner,
    flaw: Option<Flaw>,
}

#[derive(Clone, Copy)]
pub enum Wall {
    Solid,
    /// Where a window's edge cuts through a tile.
    Dashed,
}

pub struct Sheet {
    pub columns: i32,
    area: Area,
    /// They include a border of one square, where a window's tiles may reach.
    patches: Vec<Patch>,
}

impl Sheet {
    pub fn new(scene: &Scene<'_>, style: Style) -> Self {
        let bordered = Area { left: -1, bottom: -1, right: scene.columns + 1, top: scene.rows + 1 };
        let patches = bordered.cells().map(|cell| uncovered(scene, cell)).collect();
        let mut sheet = Self { columns: scene.columns, area: scene.area(), patches };

        scene.source.tiles(0..scene.rows, &mut |tile| {
            let owner = Owner::Piece(tile.centre, tile.kind.number());
            let fill = Some(style.fill(tile, true));
            for cell in tile.piece().cells() {
                sheet.set(cell, Patch { mark: mark(tile, cell, style), fill, owner, flaw: None });
            }
        });
        if let Some(hole) = scene.hole {
            let owner = Owner::Piece(hole, 0);
            sheet.set(hole, Patch { mark: ['(', '●', ')'], fill: Some(BLACK), owner, flaw: None });
        }
        scene.source.flaws(0..scene.rows, &mut |cell, flaw| {
            let (mark, owner) = match flaw {
                Flaw::Bare => ([' ', 'o', ' '], sheet.patch(cell).owner),
                Flaw::Overlap => (['#'; 3], Owner::Piece(cell, 0)),
                Flaw::OffBoard => ([' ', 'x', ' '], sheet.patch(cell).owner),
                Flaw::Misshapen { .. } => (['?'; 3], Owner::Piece(cell, 0)),
            };
            sheet.set(cell, Patch { mark, fill: Some(FLAW), owner, flaw: Some(flaw) });
        });
        sheet
    }

    pub fn patch(&self, cell: Cell) -> Patch {
        self.patches[self.place(cell)]
    }

    pub fn wall_left_of(&self, cell: Cell) -> Option<Wall> {
        self.wall_between(cell, cell.shifted(-1, 0)).filter(|_| {
            !matches!(self.patch(cell).flaw, Some(Flaw::Misshapen { joins_left: true, .. }))
        })
    }

    pub fn wall_below(&self, cell: Cell) -> Option<Wall> {
        self.wall_between(cell, cell.shifted(0, -1)).filter(|_| {
            !matches!(self.patch(cell).flaw, Some(Flaw::Misshapen { joins_below: true, .. }))
        })
    }

    fn wall_between(&self, one: Cell, other: Cell) -> Option<Wall> {
        let in_view = [one, other].map(|cell| self.area.contains(cell));
        if in_view == [false; 2] {
            return None;
        }
        let owner = self.patch(one).owner;
        if owner != self.patch(other).owner {
            Some(Wall::Solid)
        } else {
            (in_view != [true; 2] && owner != Owner::Nobody).then_some(Wall::Dashed)
        }
    }

    fn set(&mut self, cell: Cell, patch: Patch) {
        let place = self.place(cell);
        self.patches[place] = patch;
    }

    fn place(&self, cell: Cell) -> usize {
        ((cell.y + 1) * (self.columns + 2) + cell.x + 1) as usize
    }
}

fn uncovered(scene: &Scene<'_>, cell: Cell) -> Patch {
    if !scene.board.contains(cell) {
        return Patch { mark: [' '; 3], fill: None, owner: Owner::Nobody, flaw: None };
    }
    let sub_board = scene.cuts.map_or(Cell { x: 0, y: 0 }, |Cuts { first, spacing }| Cell {
        x: (cell.x - first.x).div_euclid(spacing),
        y: (cell.y - first.y).div_euclid(spacing),
    });
    Patch { mark: [' ', '·', ' '], fill: None, owner: Owner::SubBoard(sub_board), flaw: None }
}

/// Says in characters what the colour says, for those who see none.
fn mark(tile: Tile, cell: Cell, style: Style) -> [char; 3] {
    let blank = if tile.age == Age::Newest { '░' } else { ' ' };
    let digit = |number: u8| char::from(b'0' + number % 10);
    match style {
        _ if cell != tile.centre => [blank; 3],
        Style::Level if tile.level > 9 => [digit(tile.level / 10), digit(tile.level), blank],
        Style::Level => [blank, digit(tile.level), blank],
        Style::Type => ['L', digit(tile.kind.number()), blank],
        Style::Classic | Style::Outline => [blank; 3],
    }
}
