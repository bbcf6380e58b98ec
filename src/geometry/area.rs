//! A rectangle in small signed numbers.

use super::place::Place;
use super::size::Size;
use super::window::Window;

/// A rectangle, by its four edges. Its squares end just before `right` and `top`.
#[derive(Clone, Copy)]
pub struct Area {
    pub left: i32,
    pub bottom: i32,
    pub right: i32,
    pub top: i32,
}

impl Area {
    pub const fn from_origin(width: i32, height: i32) -> Self {
        Self { left: 0, bottom: 0, right: width, top: height }
    }

    /// All of a small board.
    pub const fn whole(size: Size) -> Self {
        Self::from_origin(size.width as i32, size.height as i32)
    }

    /// A `window` of a small board.
    pub const fn of(window: Window) -> Self {
        Self::whole(window.size()).shifted(window.origin.x as i32, window.origin.y as i32)
    }

    pub const fn lower_left(self) -> Place {
        Place { x: self.left, y: self.bottom }
    }

    pub const fn width(self) -> i32 {
        self.right - self.left
    }

    pub const fn height(self) -> i32 {
        self.top - self.bottom
    }

    /// The number of squares.
    pub const fn count(self) -> usize {
        self.width() as usize * self.height() as usize
    }

    pub const fn is_empty(self) -> bool {
        self.width() <= 0 || self.height() <= 0
    }

    pub fn contains(self, place: Place) -> bool {
        (self.left..self.right).contains(&place.x) && (self.bottom..self.top).contains(&place.y)
    }

    pub const fn shifted(self, dx: i32, dy: i32) -> Self {
        let Self { left, bottom, right, top } = self;
        Self { left: left + dx, bottom: bottom + dy, right: right + dx, top: top + dy }
    }

    /// This area, larger by `margin` on every side.
    pub const fn grown(self, margin: i32) -> Self {
        Self {
            left: self.left - margin,
            bottom: self.bottom - margin,
            right: self.right + margin,
            top: self.top + margin,
        }
    }

    /// The smallest area that holds this one and `place`.
    pub fn grown_to(self, place: Place) -> Self {
        Self {
            left: self.left.min(place.x),
            bottom: self.bottom.min(place.y),
            right: self.right.max(place.x + 1),
            top: self.top.max(place.y + 1),
        }
    }

    /// The squares that both areas have.
    pub fn within(self, other: Self) -> Self {
        Self {
            left: self.left.max(other.left),
            bottom: self.bottom.max(other.bottom),
            right: self.right.min(other.right),
            top: self.top.min(other.top),
        }
    }

    /// The area's squares, from the bottom up, and each row from the left.
    pub fn places(self) -> impl Iterator<Item = Place> {
        let row = move |y| (self.left..self.right).map(move |x| Place { x, y });
        (self.bottom..self.top).flat_map(row)
    }

    /// How many of [`places`](Self::places) come before `place`.
    pub const fn index_of(self, place: Place) -> usize {
        let row = (place.y - self.bottom) as usize;
        let column = (place.x - self.left) as usize;
        row * self.width() as usize + column
    }
}
