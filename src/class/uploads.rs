//! Puts one student's files together. A later upload counts, and what it replaces is kept apart.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::canvas::name_before_renaming;
use super::claim::{Claim, Claimant};
use super::names::{EARLIER, Kind, names_a_preamble};
use super::{File, Student, System};

pub fn student(person: Claimant, mut claims: Vec<Claim>) -> Student {
    claims.sort_by_key(|claim| Reverse(claim.upload));
    let receipt = claims.iter().find(|claim| claim.is_a_receipt).map(|claim| claim.entry);
    claims.retain(|claim| !claim.is_a_receipt);
    let Files { files, has_equal_uploads } = files(person.system, &claims);

    let mut doubt = claims.iter().find_map(|claim| claim.doubt.clone());
    if has_equal_uploads {
        doubt =
            Some("it has two files of one name, and it is unclear which is the later".to_owned());
    }
    // Canvas shows feedback under the name of an upload, and that of a source opens as text.
    claims.sort_by_key(|claim| kind_of(claim) != Kind::Source);
    let feedback_path = claims.into_iter().find_map(|claim| claim.feedback_path);
    Student {
        name: person.name,
        id: person.id,
        system: person.system,
        files,
        receipt,
        doubt,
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
    let latest =
        |is_of_the_kind: fn(&Claim) -> bool| claims.iter().find(|claim| is_of_the_kind(claim));
    let latest_program = latest(is_of_a_program).map(|claim| claim.upload);
    let latest_page = latest(is_a_page).map(|claim| claim.upload);

    for claim in claims {
        let is_work = kind_of(claim).may_be_work();
        all.has_equal_uploads |= !uploaded.insert((claim.upload, &claim.path)) && is_work;
        let mut path = claim.path.clone();
        // Canvas numbers each file, and the other systems each attempt as a whole.
        let mut is_replaced = if system == System::Canvas {
            path = vec![name_before_renaming(&claim.path[0])];
            false
        } else {
            (is_of_a_program(claim) && Some(claim.upload) < latest_program)
                || (is_a_page(claim) && Some(claim.upload) < latest_page)
        };
        is_replaced |= kind_of(claim) != Kind::Other && taken.contains(&path);

        // The code may say `#include "part-1.h"`, so a header keeps that name too.
        if path != claim.path && kind_of(claim) == Kind::Header && taken.insert(claim.path.clone())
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

fn kind_of(claim: &Claim) -> Kind {
    Kind::of(claim.path.last().map_or("", String::as_str))
}

fn is_a_page(claim: &Claim) -> bool {
    kind_of(claim) == Kind::Page && !claim.path.last().is_some_and(|name| names_a_preamble(name))
}

fn is_of_a_program(claim: &Claim) -> bool {
    matches!(kind_of(claim), Kind::Source | Kind::Zip | Kind::OtherArchive)
}
