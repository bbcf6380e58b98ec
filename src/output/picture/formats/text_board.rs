//! A scene square by square, as text needs it: a mark in each, and walls between owners.

use crate::geometry::{Area, Place, Tile};
use crate::output::picture::options::Style;
use crate::output::picture::palette::{BLACK, FAULT, Rgb, Surroundings};
use crate::output::picture::scene::{Dividers, Emphasis, FaultMark, Lattice, Scene, ShownTile};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Owner {
    Nobody,
    SubBoard {
        column: i32,
        row: i32,
    },
    /// One of the smaller Ls, by its number.
    SmallerL(usize),
    Tile(Tile),
    /// This square stands alone.
    Lone(Place),
}

#[derive(Clone, Copy)]
pub struct TextSquare {
    pub mark: [char; 3],
    pub fill: Option<Rgb>,
    owner: Owner,
    fault: Option<FaultMark>,
}

#[derive(Clone, Copy)]
pub enum Wall {
    Solid,
    /// Where a window's edge cuts through a tile.
    Dashed,
}

pub struct TextBoard {
    pub columns: i32,
    area: Area,
    /// The squares, with a border of one square, where a window's tiles may reach.
    squares: Vec<TextSquare>,
}

impl TextBoard {
    pub fn new(scene: &Scene<'_>, style: Style) -> Self {
        let squares = scene.area().grown(1).places().map(|place| uncovered(scene, place)).collect();
        let mut board = Self { columns: scene.columns, area: scene.area(), squares };

        if let Some(Dividers::Ls { parts, .. }) = &scene.dividers {
            board.divide_into(parts);
        }
        for place in scene.tinted().into_iter().flat_map(Area::places) {
            let fill = Some(style.bare_board().tint);
            board.set(place, TextSquare { mark: ['~', '·', '~'], fill, ..board.square(place) });
        }
        let around = Surroundings { has_outlines: true, has_bare_squares: scene.unfinished };
        scene.source.tiles(0..scene.rows, &mut |shown| board.add_tile(shown, style, around));
        if let Some(explanation) = &scene.explanation {
            for &place in &explanation.taken {
                board.set(place, TextSquare { mark: ['(', '○', ')'], ..board.square(place) });
            }
        }
        for &hole in &scene.holes {
            let mark = ['(', '●', ')'];
            let owner = Owner::Lone(hole);
            board.set(hole, TextSquare { mark, fill: Some(BLACK), owner, fault: None });
        }
        scene
            .source
            .faults(0..scene.rows, &mut |place, fault| board.add_fault(place, fault, scene));
        board
    }

    fn divide_into(&mut self, smaller_ls: &[[Area; 3]]) {
        for (number, parts) in smaller_ls.iter().enumerate() {
            let kept = parts.map(|part| part.within(self.area.grown(1)));
            for place in kept.into_iter().flat_map(Area::places) {
                self.set(
                    place,
                    TextSquare { owner: Owner::SmallerL(number), ..self.square(place) },
                );
            }
        }
    }

    fn add_tile(&mut self, shown: ShownTile, style: Style, around: Surroundings) {
        let owner = Owner::Tile(shown.tile);
        let fill = Some(style.fill(shown, around));
        for place in shown.tile.places() {
            let mark = mark(shown, place, style);
            self.set(place, TextSquare { mark, fill, owner, fault: None });
        }
    }

    fn add_fault(&mut self, place: Place, fault: FaultMark, scene: &Scene<'_>) {
        let mark = match fault {
            FaultMark::Bare => [' ', 'o', ' '],
            FaultMark::OffBoard => [' ', 'x', ' '],
            FaultMark::Overlap if scene.holes.contains(&place) => ['(', '#', ')'],
            FaultMark::Overlap => ['#'; 3],
            FaultMark::Misshapen { .. } => ['?'; 3],
        };
        let owner = match fault {
            FaultMark::Bare | FaultMark::OffBoard => self.square(place).owner,
            FaultMark::Overlap | FaultMark::Misshapen { .. } => Owner::Lone(place),
        };
        self.set(place, TextSquare { mark, fill: Some(FAULT), owner, fault: Some(fault) });
    }

    pub fn square(&self, place: Place) -> TextSquare {
        self.squares[self.index(place)]
    }

    pub fn wall_left_of(&self, place: Place) -> Option<Wall> {
        let wall = self.wall_between(place, place.shifted(-1, 0))?;
        match self.square(place).fault {
            Some(FaultMark::Misshapen { joins_left: true, .. }) => None,
            _ => Some(wall),
        }
    }

    pub fn wall_below(&self, place: Place) -> Option<Wall> {
        let wall = self.wall_between(place, place.shifted(0, -1))?;
        match self.square(place).fault {
            Some(FaultMark::Misshapen { joins_below: true, .. }) => None,
            _ => Some(wall),
        }
    }

    #[inline]
    fn wall_between(&self, one: Place, other: Place) -> Option<Wall> {
        let is_on_the_edge = match (self.area.contains(one), self.area.contains(other)) {
            (false, false) => return None,
            (true, true) => false,
            _ => true,
        };
        let owner = self.square(one).owner;
        if owner != self.square(other).owner {
            Some(Wall::Solid)
        } else if is_on_the_edge && owner != Owner::Nobody {
            Some(Wall::Dashed)
        } else {
            None
        }
    }

    fn set(&mut self, place: Place, square: TextSquare) {
        let index = self.index(place);
        self.squares[index] = square;
    }

    fn index(&self, place: Place) -> usize {
        self.area.grown(1).index_of(place)
    }
}

fn uncovered(scene: &Scene<'_>, place: Place) -> TextSquare {
    if !scene.has(place) {
        return TextSquare { mark: [' '; 3], fill: None, owner: Owner::Nobody, fault: None };
    }
    let owner = match scene.dividers {
        Some(Dividers::Squares(Lattice { first, spacing })) => Owner::SubBoard {
            column: (place.x - first.x).div_euclid(spacing),
            row: (place.y - first.y).div_euclid(spacing),
        },
        _ => Owner::SubBoard { column: 0, row: 0 },
    };
    TextSquare { mark: [' ', '·', ' '], fill: None, owner, fault: None }
}

/// Says in characters what the colour says, for those who see none.
fn mark(shown: ShownTile, place: Place, style: Style) -> [char; 3] {
    let blank = if shown.emphasis == Emphasis::Newest { '░' } else { ' ' };
    let digit = |number: u8| char::from(b'0' + number % 10);
    match (style, shown.level) {
        _ if place != shown.tile.centre => [blank; 3],
        (Style::Level, Some(level @ 10..)) => [digit(level / 10), digit(level), blank],
        (Style::Level, Some(level)) => [blank, digit(level), blank],
        (Style::Type, _) => ['L', digit(shown.tile.kind.number()), blank],
        _ => [blank; 3],
    }
}
