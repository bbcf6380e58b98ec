//! Gathers equal labels that share an edge into pieces, with only two rows in memory.

use super::row::Row;
use crate::geometry::{Place, Tile};

#[derive(Clone, Copy)]
pub struct Piece {
    /// The piece's first square in reading order, and that square's line.
    pub first: Place,
    pub line: u64,
    pub size: u64,
    /// Whether the piece borders on a row that is ragged or missing, so that its shape proves
    /// nothing.
    pub may_be_cut_short: bool,
    /// The first three squares that joined the piece.
    squares: [Place; 3],
}

impl Piece {
    fn absorb(&mut self, other: Self) {
        for (slot, square) in self.squares.iter_mut().skip(self.size as usize).zip(other.squares) {
            *slot = square;
        }
        if other.first.reading_order() < self.first.reading_order() {
            self.first = other.first;
            self.line = other.line;
        }
        self.size += other.size;
        self.may_be_cut_short |= other.may_be_cut_short;
    }

    pub fn may_be_several_tiles(&self) -> bool {
        self.size > 3 && self.size.is_multiple_of(3)
    }

    /// The piece as a tile, if it is an L.
    pub fn tile(&self) -> Option<Tile> {
        if self.size == 3 { Tile::on(self.squares) } else { None }
    }
}

#[derive(Clone, Copy)]
enum Node {
    Open(Piece),
    /// The piece has become part of the node with this index.
    Joined(usize),
    /// The piece has this index among the next row's nodes.
    Moved(usize),
    Reported,
}

/// A union-find forest over the pieces that reach the last row.
#[derive(Default)]
pub struct Pieces {
    /// The node of each square of the last row. Empty at the top, and after a bad row.
    owners: Vec<usize>,
    nodes: Vec<Node>,
    after_a_bad_row: bool,
}

impl Pieces {
    /// Adds `row`, at height `y`. Reports the pieces that end in the row `above`, with their
    /// labels.
    pub fn add(
        &mut self,
        above: Option<&Row<'_>>,
        row: &Row<'_>,
        y: i32,
        report: impl FnMut(Piece, &[u8]),
    ) {
        let mut owners: Vec<usize> = Vec::with_capacity(row.len());
        for x in 0..row.len() {
            let first = Place { x: x as i32, y };
            let square = Piece {
                first,
                line: row.line,
                size: 1,
                may_be_cut_short: self.after_a_bad_row,
                squares: [first; 3],
            };
            let label = row.label(x);
            let joins_left = row.left_of(x) == label;
            let joins_above = above.is_some_and(|above| above.label(x) == label);
            let left = joins_left.then(|| owners[x - 1]);
            let over = joins_above.then(|| self.owners[x]);
            owners.push(self.join(square, left, over));
        }

        let nodes = self.move_out(&mut owners);
        self.report_open(above, report);
        self.owners = owners;
        self.nodes = nodes;
        self.after_a_bad_row = false;
    }

    /// Moves the pieces that reach the new row into a new list, and points its `owners` there. So
    /// the pieces that are still open here have ended.
    fn move_out(&mut self, owners: &mut [usize]) -> Vec<Node> {
        let mut moved = Vec::with_capacity(owners.len());
        for owner in owners {
            let root = self.root(*owner);
            if let Node::Open(piece) = self.nodes[root] {
                self.nodes[root] = Node::Moved(moved.len());
                moved.push(Node::Open(piece));
            }
            if let Node::Moved(index) = self.nodes[root] {
                *owner = index;
            }
        }
        moved
    }

    /// Ends every piece: at the bottom of the board, or at a row that is ragged or missing.
    pub fn close(
        &mut self,
        last: Option<&Row<'_>>,
        at_a_bad_row: bool,
        mut report: impl FnMut(Piece, &[u8]),
    ) {
        self.report_open(last, |piece, label| {
            report(
                Piece { may_be_cut_short: piece.may_be_cut_short || at_a_bad_row, ..piece },
                label,
            )
        });
        self.owners.clear();
        self.nodes.clear();
        self.after_a_bad_row = at_a_bad_row;
    }

    fn report_open(&mut self, last: Option<&Row<'_>>, mut report: impl FnMut(Piece, &[u8])) {
        let Some(last) = last else { return };
        for (x, &owner) in self.owners.iter().enumerate() {
            if let Node::Open(piece) = self.nodes[owner] {
                self.nodes[owner] = Node::Reported;
                report(piece, last.label(x).unwrap_or_default());
            }
        }
    }

    /// Makes one piece of `square` and the pieces beside it, and returns its node.
    fn join(&mut self, square: Piece, left: Option<usize>, above: Option<usize>) -> usize {
        let left = left.map(|node| self.root(node));
        let above = above.map(|node| self.root(node));
        let Some(root) = left.or(above) else {
            self.nodes.push(Node::Open(square));
            return self.nodes.len() - 1;
        };
        self.grow(root, square);
        if let Some(other) = above
            && other != root
            && let Node::Open(piece) = self.nodes[other]
        {
            self.nodes[other] = Node::Joined(root);
            self.grow(root, piece);
        }
        root
    }

    #[inline]
    fn grow(&mut self, root: usize, other: Piece) {
        if let Node::Open(piece) = &mut self.nodes[root] {
            piece.absorb(other);
        }
    }

    /// Finds the root of `node`, and shortens the path. Otherwise each step could take a whole row.
    fn root(&mut self, mut node: usize) -> usize {
        while let Node::Joined(parent) = self.nodes[node] {
            if let Node::Joined(grandparent) = self.nodes[parent] {
                self.nodes[node] = Node::Joined(grandparent);
            }
            node = parent;
        }
        node
    }
}
