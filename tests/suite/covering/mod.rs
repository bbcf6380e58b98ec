//! Covering boards, and counting the ways.

mod counting;
mod l_shape;
mod listing;
mod parts;
mod rectangles;
mod regions;
mod tiling;
