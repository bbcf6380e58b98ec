//! `chess check` on boards with several holes or with cuts.

use serde_json::{Value, json};

use crate::support::{bytes, chess, text};

fn check(options: &str, input: impl Into<Vec<u8>>) -> Value {
    let output = chess(&format!("check - --json {options}")).write_stdin(input).output().unwrap();
    serde_json::from_slice(&output.stdout).unwrap()
}

#[test]
fn check_accepts_just_the_squares_that_were_removed() {
    for (board, other, removed) in [
        ("-n 8 --cut 4,4,4,4", "-n 8 --cut 0,0,4,4", 16),
        ("-n 2 --cut 1,1,1,1", "-n 2 --cut 0,1,1,1", 1),
        ("-n 8x4 --hole 0,0 --hole 7,3", "-n 8x4 --hole 0,3 --hole 7,0", 2),
        ("-n 14 --cut 7,7,7,7 --hole 0,0 --hole 1,0 --hole 13,0", "-n 14 --cut 7,7,7,7", 52),
        ("-n 6 --hole none", "-n 6 --hole 0,0 --hole 1,0 --hole 0,1", 0),
    ] {
        for format in ["listing", "grid", "grid --style type"] {
            let input = bytes(&format!("{board} -f {format}"));
            let said = check(board, input.clone());
            assert!(
                said["valid"] == true && said["warnings"] == json!([]),
                "{board} {format} {said}"
            );
            assert_eq!(said["holes"].as_array().unwrap().len(), removed);
            let said = check(other, input.clone());
            assert!(said["valid"] == false && said["error"].is_null(), "{other} {format} {said}");
            assert_eq!(check("", input)["valid"], removed < 2, "{board} {format}");
        }
    }
}

#[test]
fn each_fault_of_a_region_is_named() {
    let l = "-n 4 --cut 2,2,2,2";
    let listing = text(&format!("{l} -f listing"));
    let without_h: String =
        listing.split_inclusive('\n').filter(|line| !line.ends_with("H\n")).collect();
    for (input, kinds) in [
        (without_h, json!([])),
        (listing.replace("3 3 H\n", ""), json!(["missing"])),
        (listing.replace("3 3 H\n", "3 3 H\n3 3 H\n"), json!(["repeated"])),
        (listing.replace("3 3 H\n", "3 3 H\n0 0 H\n"), json!(["wrong-hole"])),
        (listing.replace("3 3 H\n", "3 3 H\n3 3 L2\n"), json!(["hole-covered"])),
        (listing.replace("1 1 L3\n", ""), json!(["bare"])),
        ("1 1 . .\n1 2 . .\n3 2 2 4\n3 3 4 4\n".into(), json!([])),
        ("1 1 1 0\n1 2 0 0\n3 2 2 4\n3 3 4 4\n".into(), json!(["hole-covered"])),
        ("1 1 0 0\n1 2 0 0\n3 2 2 4\n3 3 4 5\n".into(), json!(["not-l", "not-l", "not-l"])),
    ] {
        let said = check(l, input);
        let found: Vec<&Value> =
            said["faults"].as_array().unwrap().iter().map(|it| &it["kind"]).collect();
        assert!(json!(found) == kinds && said["error"].is_null(), "{said}");
    }
    assert!(check(l, "1 1\n1 2\n3 2 2 4\n3 3 4 4\n")["error"].is_string());
    let drawn = chess(&format!("check - {l} --draw - -f text")).write_stdin(listing).assert();
    drawn.stdout(text(&format!("{l} -f text")));
}

#[test]
fn our_own_grids_pass_with_a_cut_along_any_edge() {
    let mut checked = 0;
    for [width, height] in [[4, 4], [6, 6], [7, 4], [3, 5], [6, 3]] {
        for depth in 1..=2 {
            for cut in [
                format!("0,0,{width},{depth}"),
                format!("0,{},{width},{depth}", height - depth),
                format!("0,0,{depth},{height}"),
                format!("{},0,{depth},{height}", width - depth),
            ] {
                let board = format!("-n {width}x{height} --cut {cut}");
                for style in ["", "--style type"] {
                    let output = chess(&format!("{board} -f grid {style}")).output().unwrap();
                    if output.status.success() {
                        let said = check(&board, output.stdout);
                        assert_eq!(said["valid"], true, "{board} {style} {said}");
                        checked += 1;
                    }
                }
            }
        }
    }
    assert!(checked > 30, "{checked}");
}
