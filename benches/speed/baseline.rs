//! The plain program: four calls a level, and one buffered `writeln!` a tile.

use std::io::{self, BufWriter, Write};

pub fn write(order: u32) -> io::Result<()> {
    let mut out = BufWriter::with_capacity(1 << 17, io::stdout().lock());
    writeln!(out, "{}{} D", tromino::PREAMBLE, 1u64 << order)?;
    cover(&mut out, [0, 0], 1 << order, [4, 6])?;
    writeln!(out, "4 6 H\nshowpage")?;
    out.flush()
}

fn cover(out: &mut impl Write, [x, y]: [u64; 2], side: u64, hole: [u64; 2]) -> io::Result<()> {
    let half = side / 2;
    let [u, v] = [x + half, y + half];
    let holed = [u64::from(hole[0] >= u), u64::from(hole[1] >= v)];
    if half > 1 {
        for [right, up] in [[0, 1], [1, 1], [0, 0], [1, 0]] {
            let missing = if [right, up] == holed { hole } else { [u - 1 + right, v - 1 + up] };
            cover(out, [x + right * half, y + up * half], half, missing)?;
        }
    }
    writeln!(out, "{} {} L{}", u - holed[0], v - holed[1], 2 - holed[0] + 2 * holed[1])
}
