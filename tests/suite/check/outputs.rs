//! The kinds of output in `tests/outputs`, and what is said of each.

use std::fs;

use serde_json::Value;

use crate::support::{chess, in_project};

#[test]
fn each_kind_of_output_gets_its_verdict() {
    let folder = in_project("tests/outputs");
    let table = fs::read_to_string(folder.join("expected.tsv")).unwrap();
    for row in table.lines().skip(1) {
        let [name, verdict, side, hole, ..] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!()
        };
        let output =
            chess("check --json -").pipe_stdin(folder.join(name)).unwrap().output().unwrap();
        let (status, said) = (output.status.code().unwrap(), output.stdout);
        let said: Value = serde_json::from_slice(&said).unwrap();
        let has = |field: &str| !said[field].as_array().unwrap().is_empty();
        let holds = match verdict {
            "valid" => status == 0 && !has("warnings"),
            "warned" => status == 0 && has("warnings"),
            "wrong" => status == 1,
            "unjudged" => status == 2,
            "spared" => status != 1,
            "stopped" => status != 0,
            "noticed" => status != 0 || has("warnings"),
            _ => panic!("{name} has no known verdict"),
        };
        assert!(holds, "{name} should be {verdict}: {said}");
        let [seen_side, seen_hole] = ["side", "hole"].map(|field| said[field].to_string());
        assert!(side.is_empty() || seen_side == side, "{name}: {said}");
        assert!(hole.is_empty() || seen_hole == format!("[{hole}]"), "{name}: {said}");
    }
}
