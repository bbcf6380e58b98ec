//! The ways in which students have their programs take the size and the hole, the likeliest first.

use crate::tester::policy::Given;
use crate::tester::way::{Counting, Holes, Way};
use Channel::{Arguments, Input};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Channel {
    Input,
    Arguments,
}

/// `S` stands for the size, which is tried as k and then as the side.
const GUESSES: [(Channel, &str); 12] = [
    (Input, "S\n{x} {y}"),
    (Arguments, "S {x} {y}"),
    (Input, "S\n{x}\n{y}"),
    (Input, "S {x} {y}"),
    (Input, "S\n{x},{y}"),
    (Input, "{x} {y}\nS"),
    (Input, "{x}\n{y}\nS"),
    (Input, "{x} {y} S"),
    (Arguments, "{x} {y} S"),
    (Input, "S"),
    (Arguments, "S"),
    (Arguments, ""),
];

/// `F` stands for a number that is neither the size nor the hole, such as a seed or a file's name.
const GUESSES_WITH_FILLER: [(Channel, &str); 12] = [
    (Input, "F\nS\n{x} {y}"),
    (Input, "S\nF\n{x} {y}"),
    (Input, "F\nS\n{x}\n{y}"),
    (Input, "S\nF\n{x}\n{y}"),
    (Input, "{x} {y}\nF\nS"),
    (Input, "{x} {y}\nS\nF"),
    (Arguments, "F S {x} {y}"),
    (Arguments, "S F {x} {y}"),
    (Input, "F\nS"),
    (Input, "S\nF"),
    (Arguments, "F S"),
    (Arguments, "S F"),
];

/// The filler has four digits, as the assignment's seed has. A program that takes it for k and
/// shifts by it gets a side of 1, since it is a multiple of 32.
pub const FILLER: &str = "1056";

/// What the user has `given`, with each guess added for the rest. `sizes` are the placeholders for `S`.
pub fn plain(given: &Given, sizes: &[&str]) -> Vec<Way> {
    ways(&GUESSES, given, sizes)
}

pub fn with_filler(given: &Given, sizes: &[&str]) -> Vec<Way> {
    if given.places_the_size || given.places_the_hole {
        return Vec::new();
    }
    ways(&GUESSES_WITH_FILLER, given, sizes)
}

fn ways(guesses: &[(Channel, &str)], given: &Given, sizes: &[&str]) -> Vec<Way> {
    let mut ways: Vec<Way> = Vec::new();
    for &(channel, text) in guesses {
        if channel == Input && given.input.is_some() {
            continue;
        }
        for size in sizes {
            let text = without_what_is_placed(text, given).replace('S', size).replace('F', FILLER);
            let mut way = Way::of_the_options(given);
            let tells_a_hole = given.places_the_hole || text.contains("{x}");
            way.holes = if tells_a_hole {
                Holes::Counted(Counting::as_given(given))
            } else {
                Holes::ItsOwn
            };
            match channel {
                Input if !text.is_empty() => way.input = text + "\n",
                _ => way.more_arguments = text.split_whitespace().map(str::to_owned).collect(),
            }
            let is_the_same = |other: &Way| {
                other.input == way.input && other.more_arguments == way.more_arguments
            };
            if !ways.iter().any(is_the_same) {
                ways.push(way);
            }
        }
    }
    ways
}

fn without_what_is_placed(text: &str, given: &Given) -> String {
    let text = if given.places_the_size { text.replace('S', "") } else { text.to_owned() };
    match given.places_the_hole {
        true if text.contains('S') => "S".to_owned(),
        true => String::new(),
        false => text.trim().to_owned(),
    }
}
