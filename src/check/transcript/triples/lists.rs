//! Cuts all the triples of a file into one list for each board.

use std::collections::HashSet;

use super::read::Triple;
use crate::geometry::Place;

/// All triples are one list, which ends only where it is a whole cover and its squares start to
/// repeat. So this is two lists:
///
/// ```text
/// (0,0) (0,1) (1,0)
/// Next board:
/// (0,0) (0,1) (1,1)
/// ```
pub fn lists(mut triples: &[Triple]) -> Vec<&[Triple]> {
    let mut lists = Vec::new();
    while !triples.is_empty() {
        let (list, rest) = triples.split_at(length_of_first_list(triples));
        lists.push(list);
        triples = rest;
    }
    lists
}

fn length_of_first_list(triples: &[Triple]) -> usize {
    let mut seen = HashSet::new();
    // The length at which the list was last a whole cover, if it ever was.
    let mut whole_at = None;
    let mut least = Place::FAR;
    let mut most = 0;
    for (index, triple) in triples.iter().enumerate() {
        let side = i64::from(most - least + 1);
        let fills_a_square = side * side / 3 == index as i64;
        if fills_a_square && may_end_before(triples, index) {
            whole_at = Some(index);
        }
        for place in triple.places {
            let is_new = seen.insert(place);
            if !is_new {
                return whole_at.unwrap_or(triples.len());
            }
            least = least.min(place.x).min(place.y);
            most = most.max(place.x).max(place.y);
        }
    }
    triples.len()
}

/// One tile is a list of its own only if it alone is set off. Otherwise it is a tile too many.
fn may_end_before(triples: &[Triple], index: usize) -> bool {
    let is_set_off = |index: usize| triples.get(index).is_some_and(|triple| triple.is_set_off);
    if index == 0 {
        false
    } else if index == 1 {
        is_set_off(1) && !is_set_off(2)
    } else if index == triples.len() - 1 {
        is_set_off(index) && !is_set_off(index - 1)
    } else {
        true
    }
}
