//! Puts one student's files together. A later upload counts, and what it replaces is kept apart.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::canvas::name_before_renaming;
use super::claim::{Claim, Claimant};
use super::names::{EARLIER, Kind, names_a_preamble};
use super::{File, Student, System};

/// This is the doubt about a folder that holds more work than one student needs.
pub const SEVERAL: &str = "it may be several students";
/// This is the doubt about uploads that cannot be put in order.
const NO_ORDER: &str = "it is unclear which upload is the last";

pub fn student(claimant: Claimant, mut claims: Vec<Claim>) -> Student {
    claims.sort_by_key(|claim| Reverse(claim.upload));
    let receipt = claims.iter().find(|claim| claim.is_a_receipt).map(|claim| claim.entry);
    claims.retain(|claim| !claim.is_a_receipt);
    let Files { files, has_equal_uploads } = files(claimant.system, &claims);

    let times: BTreeSet<(u64, Option<&String>)> =
        claims.iter().map(|claim| (claim.upload, claim.unread_time.as_ref())).collect();
    let has_unread_times =
        times.len() > 1 && claims.iter().any(|claim| claim.unread_time.is_some());
    let places: BTreeSet<String> = claims.iter().filter_map(|claim| claim.place.clone()).collect();
    let current = |is_wanted: fn(&[String]) -> bool| {
        files.iter().filter(|file| is_wanted(&file.path) && file.path[0] != EARLIER).count()
    };

    // On Canvas, a file of another name may or may not replace an earlier one.
    let is_canvas = claimant.system == System::Canvas;
    let has_no_order =
        has_equal_uploads || has_unread_times || (is_canvas && current(is_named_as_a_page) > 1);
    let lasting_doubt = claims.iter().find_map(|claim| claim.doubt.as_deref());
    // One program does not show that `late/ada` and `late/bo` are one student's.
    let outermost = places.first().map(|place| format!("{place}/")).unwrap_or_default();
    let has_places_side_by_side = places.iter().skip(1).any(|place| !place.starts_with(&outermost));
    let lasting_doubt = lasting_doubt
        .or(has_no_order.then_some(NO_ORDER))
        .or(has_places_side_by_side.then_some(SEVERAL));
    let has_several_works =
        current(is_of_a_program) > 1 || current(is_named_as_a_page) > 1 || places.len() > 1;
    let doubt_of_its_programs = match claimant.system {
        System::Canvas if has_several_works => Some(NO_ORDER),
        System::ByHand if has_several_works => Some(SEVERAL),
        _ => None,
    };
    let doubt = lasting_doubt.or(doubt_of_its_programs).map(str::to_owned);
    let doubt_is_of_its_programs = lasting_doubt.is_none();

    let place = places.into_iter().find(|place| place.contains('/') && !has_places_side_by_side);
    // Canvas shows feedback under the name of an upload, and that of a source opens as text.
    claims.sort_by_key(|claim| kind_of(&claim.path) != Kind::Source);
    let feedback_path = claims.into_iter().find_map(|claim| claim.feedback_path);
    Student {
        name: claimant.name,
        id: claimant.id,
        system: claimant.system,
        files,
        receipt,
        doubt,
        doubt_is_of_its_programs,
        place,
        feedback_path,
    }
}

#[derive(Default)]
struct Files {
    files: Vec<File>,
    /// Whether two files have one path, and neither is the later.
    has_equal_uploads: bool,
}

/// The `claims` come with the latest first.
fn files(system: System, claims: &[Claim]) -> Files {
    let mut all = Files::default();
    let mut taken: BTreeSet<Vec<String>> = BTreeSet::new();
    let mut uploaded: BTreeSet<(u64, &[String])> = BTreeSet::new();
    let latest = |is_of_the_kind: fn(&[String]) -> bool| {
        claims.iter().find(|claim| is_of_the_kind(&claim.path))
    };
    let latest_program = latest(is_of_a_program).map(|claim| claim.upload);
    let latest_page = latest(is_named_as_a_page).map(|claim| claim.upload);

    for claim in claims {
        let is_work = kind_of(&claim.path).may_be_work();
        all.has_equal_uploads |= !uploaded.insert((claim.upload, &claim.path)) && is_work;
        let mut path = claim.path.clone();
        // Canvas numbers each file, and the other systems each attempt as a whole.
        let mut is_replaced = if system == System::Canvas {
            path = vec![name_before_renaming(&claim.path[0])];
            false
        } else {
            (is_of_a_program(&claim.path) && Some(claim.upload) < latest_program)
                || (is_named_as_a_page(&claim.path) && Some(claim.upload) < latest_page)
        };
        is_replaced |= kind_of(&claim.path) != Kind::Other && taken.contains(&path);

        // The code may say `#include "part-1.h"`, so a header keeps that name too.
        if path != claim.path
            && kind_of(&claim.path) == Kind::Header
            && taken.insert(claim.path.clone())
        {
            all.files.push(File { entry: claim.entry, path: claim.path.clone() });
        }
        if is_replaced {
            path =
                [vec![EARLIER.to_owned(), claim.upload.to_string()], claim.path.clone()].concat();
        }
        taken.insert(path.clone());
        all.files.push(File { entry: claim.entry, path });
    }
    all
}

fn kind_of(path: &[String]) -> Kind {
    Kind::of(path.last().map_or("", String::as_str))
}

fn is_named_as_a_page(path: &[String]) -> bool {
    kind_of(path) == Kind::Page && !path.last().is_some_and(|name| names_a_preamble(name))
}

fn is_of_a_program(path: &[String]) -> bool {
    kind_of(path) == Kind::Source || kind_of(path).is_an_archive()
}
