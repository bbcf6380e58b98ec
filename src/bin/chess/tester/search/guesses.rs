//! The ways in which students have their programs take the size and the hole, the likeliest first.

use crate::tester::policy::Given;
use crate::tester::way::{Holes, Way};
use Channel::{Arguments, Input};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Channel {
    Input,
    Arguments,
}

/// `S` stands for the size, which is tried as k and then as the side. However a program takes these
/// numbers, the trials with k ask for no side above 64.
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

/// What the user has `given`, with each guess added for the rest.
pub fn guesses(given: &Given) -> Vec<Way> {
    let mut ways: Vec<Way> = Vec::new();
    for (channel, text) in GUESSES {
        if channel == Input && given.input.is_some() {
            continue;
        }
        for size in ["{k}", "{n}"] {
            let text = without_what_is_placed(text, given).replace('S', size);
            let mut way = Way::of_the_options(given);
            let tells_a_hole = given.places_the_hole || text.contains("{x}");
            way.holes = if tells_a_hole { Holes::NotKnown } else { Holes::ItsOwn };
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
