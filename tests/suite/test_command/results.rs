//! The manual's table of results, row by row. Each program fits its own row and a later one, so the
//! order is tested too.

use std::fs;

use serde_json::Value;

use super::verdicts::{COPIES, READS_K, READS_THE_HOLE, assignment_with};
use crate::support::{Scratch, in_project};

const WRONG_TYPE: [&str; 2] = ["out[0].t = 2", "out[0].t = 3"];
const END: &str = "    return 0;";
const BAD_INDEX: [&str; 2] = [END, "static int seen[2][2]; seen[0][n] = 1; return 0;"];
const SHORT_ARRAY: &str = "{ static char all[2000]; for (p = 0; (ch = fgetc(in)) != EOF; p++) all[p] = ch; fwrite(all, 1, p, fp); }";

/// A row's outcome and status, as the manual has them.
fn rows() -> Vec<(String, String)> {
    let page = fs::read_to_string(in_project("docs/testing.md")).unwrap();
    let section = page.split("## Results").nth(1).unwrap().split("\n## ").next().unwrap();
    let cells = |row: &str| {
        let cells: Vec<&str> = row.rsplit('|').map(str::trim).collect();
        (cells[2].split('`').nth(1).unwrap_or_default().to_owned(), cells[1].to_owned())
    };
    section.lines().filter(|line| line.starts_with('|')).skip(2).map(cells).collect()
}

#[test]
fn the_first_row_that_fits_counts() {
    let asks_at_2 = format!(r#"{READS_THE_HOLE} c = k != 2; scanf("%d", &c); while (!c);"#);
    let stops_at_a_hole = format!("{READS_THE_HOLE} if (x == 0) return 3;");
    let programs: [&[[&str; 2]]; 15] = [
        &[["int main()", "main main()"]],
        &[[READS_K, "return 1;"]],
        &[[COPIES, SHORT_ARRAY]],
        &[[READS_THE_HOLE, "x = rand() % 64; y = rand() % 64;"], BAD_INDEX],
        &[BAD_INDEX, WRONG_TYPE],
        &[[READS_THE_HOLE, &asks_at_2]],
        &[[END, "while (k == 1);"], WRONG_TYPE],
        &[[END, "abort();"], WRONG_TYPE],
        &[[COPIES, "for (p = 0; p < 2000; p++) fputc(fgetc(in), fp); fputc('\\n', fp);"]],
        &[[COPIES, ""], [READS_THE_HOLE, "x = y = 0;"]],
        &[[READS_THE_HOLE, &stops_at_a_hole]],
        &[[READS_THE_HOLE, "x = y = 0; if (k == 2 || k > 3) return 0;"]],
        &[[READS_THE_HOLE, "x = y = 0;"], WRONG_TYPE],
        &[[READS_THE_HOLE, "x = y = 0;"]],
        &[],
    ];
    let rows = rows();
    assert_eq!(rows.len(), programs.len());
    for (changes, (outcome, status)) in programs.iter().zip(rows) {
        let scratch = Scratch::new();
        scratch.write("chess.c", assignment_with(changes));
        let said = scratch.run("chess test chess.c -k 2 --timeout 2 --json; echo $?");
        let (report, real_status) = said.trim_end().rsplit_once('\n').unwrap();
        let report: Value = serde_json::from_str(report).unwrap();
        let real = (report["outcome"].as_str().unwrap_or_default(), real_status);
        assert_eq!(real, (&*outcome, &*status), "{changes:?}\n{}", report["report"]);
    }
}
