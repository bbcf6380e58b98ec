//! Prints a tiling in a random one of the ways that programs do.

use fastrand::Rng;
use tromino::Square;

use super::reference::{Tile, four_calls, owners, search, whole};

pub type Rows = Vec<Vec<String>>;

pub struct Solved {
    pub side: u64,
    pub hole: Square,
    pub tiles: Vec<Tile>,
}

impl Solved {
    pub fn random(rng: &mut Rng) -> Self {
        Self::with_one_of(&[2, 4, 4, 4, 5, 7, 8, 8, 16], rng)
    }

    pub fn with_one_of(sides: &[u64], rng: &mut Rng) -> Self {
        loop {
            let side = pick(rng, sides);
            let hole = Square::new(rng.u64(..side), rng.u64(..side));
            let tiles = match side {
                16 => Some(four_calls(4, hole, whole(16))),
                _ => search(side, hole, rng),
            };
            if let Some(mut tiles) = tiles {
                if rng.bool() {
                    rng.shuffle(&mut tiles);
                }
                return Self { side, hole, tiles };
            }
        }
    }
}

pub fn pick<T: Copy>(rng: &mut Rng, choices: &[T]) -> T {
    choices[rng.usize(..choices.len())]
}

fn sometimes<'a>(rng: &mut Rng, choices: &[&'a str]) -> &'a str {
    if rng.bool() { "" } else { pick(rng, choices) }
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Labels {
    Numbers,
    Named,
    Letters,
    Types([&'static str; 4]),
}

/// The choices of one program.
#[derive(Debug)]
pub struct Dress {
    labels: Labels,
    hole: &'static str,
    filler: &'static str,
    /// Before a row, between its cells, and after it.
    punctuation: [&'static str; 3],
    is_padded: bool,
    is_coloured: bool,
    ruler: &'static str,
    /// The first number and the step.
    row_headers: Option<[i64; 2]>,
    column_headers: Option<char>,
    line_end: &'static str,
    pub banner: &'static str,
    pub prompt: &'static str,
    pub between: &'static str,
    pub footer: &'static str,
}

impl Dress {
    pub fn random(side: u64, rng: &mut Rng) -> Self {
        let types =
            pick(rng, &[["UL", "UR", "LL", "LR"], ["4", "2", "1", "3"], ["a", "b", "c", "d"]]);
        let letters = if side <= 8 { Labels::Letters } else { Labels::Named };
        let labels = pick(
            rng,
            &[Labels::Numbers, Labels::Numbers, Labels::Named, letters, Labels::Types(types)],
        );
        let punctuation = pick(
            rng,
            &[
                ["", " ", ""],
                ["", " ", " "],
                ["", "\t", "\t"],
                ["", ",", ""],
                ["[", ", ", "]"],
                ["| ", " | ", " |"],
                ["│ ", " │ ", " │"],
                ["[", "][", "]"],
                ["", "  ", ""],
            ],
        );
        // On the smallest board, a blank or a header can be read in more than one way.
        let hole = pick(rng, &["0", "-1", "X", "*", "None", if side > 2 { "" } else { "0" }]);
        let is_plain = side > 2 && punctuation[0].is_empty() && punctuation[1] != ",";
        let has_headers = is_plain && rng.u8(..3) == 0;
        let last = side as i64 - 1;
        Self {
            labels,
            hole,
            filler: pick(rng, &["0", "None", ".", "_"]),
            punctuation,
            is_padded: hole.is_empty() || rng.bool(),
            is_coloured: rng.u8(..5) == 0,
            ruler: if punctuation[1].len() > 2 {
                sometimes(rng, &["+---+---+", "├───┼───┤"])
            } else {
                ""
            },
            row_headers: Some(pick(rng, &[[0, 1], [1, 1], [last, -1], [last + 1, -1]]))
                .filter(|_| has_headers),
            column_headers: Some(pick(rng, &['0', '1', 'a']))
                .filter(|_| is_plain && rng.u8(..3) == 0),
            line_end: pick(rng, &["\n", "\n", "\n", "\r\n", "\n\n", "<br>\n", "<br>"]),
            banner: sometimes(
                rng,
                &[
                    "Here is the board\n",
                    "*******\n* L-tromino *\n*******\n",
                    "棋盘覆盖\n\n",
                    "k = 3\n",
                    "placing tile 1 at row 2\nplacing tile 2 at row 0\nplacing tile 3 at row 0\n",
                    "Board size: 8 x 8\nMissing square: (1, 2)\n",
                    "Case 1\n",
                    "==========\n",
                ],
            ),
            prompt: sometimes(
                rng,
                &[
                    "Enter k: ",
                    "Order?",
                    "Enter the size (a power of 2): Row: Column: ",
                    "请输入阶数：",
                    "give k and the gap ",
                    "n=",
                    "> ",
                ],
            ),
            between: pick(rng, &["\n", "After:\n", "\nStep 2\n", ""]),
            footer: sometimes(
                rng,
                &[
                    "OK\n",
                    "12 ms\n",
                    "21\n",
                    "Готово",
                    "\nTime: 0.003 s\n",
                    "Press enter to quit\n",
                    "Tiles used: 5\n",
                    "*******\n",
                ],
            ),
        }
    }

    pub fn labels_are_types(&self) -> bool {
        matches!(self.labels, Labels::Types(_))
    }

    /// Whether every square has a label, and colours tell nothing.
    pub fn is_plain(&self) -> bool {
        !self.hole.is_empty() && !self.is_coloured
    }

    /// Whether a prompt hides that the first line only numbers the columns.
    pub fn has_headers_after_a_prompt(&self) -> bool {
        self.column_headers.is_some() && !self.prompt.is_empty()
    }

    pub fn filler_may_be_a_colour(&self) -> bool {
        self.filler == "0" && matches!(self.labels, Labels::Types(["4", ..]))
    }

    /// The board after `count` tiles.
    pub fn rows(&self, solved: &Solved, count: usize) -> Rows {
        let label = |owner: Option<usize>| match (owner, self.labels) {
            (None, _) => self.hole.to_owned(),
            (Some(index), _) if index >= count => self.filler.to_owned(),
            (Some(index), Labels::Numbers) => (index + 1).to_string(),
            (Some(index), Labels::Named) => format!("T{index}"),
            (Some(index), Labels::Letters) => char::from(b'A' + index as u8).to_string(),
            (Some(index), Labels::Types(names)) => {
                names[usize::from(solved.tiles[index].kind) - 1].to_owned()
            }
        };
        let owners = owners(&solved.tiles, whole(solved.side));
        owners.into_iter().map(|row| row.into_iter().map(label).collect()).collect()
    }

    pub fn print(&self, rows: &Rows) -> String {
        let [before, between, after] = self.punctuation;
        let width = if self.is_padded { 4 } else { 0 };
        let cell = |label: &String| match self.is_coloured {
            true => format!("\x1b[1;3{}m{label:>width$}\x1b[0m", label.len()),
            false => format!("{label:>width$}"),
        };
        let line = |header: String, row: &[String]| {
            let cells: Vec<String> = row.iter().map(cell).collect();
            let header =
                self.row_headers.map_or(String::new(), |_| format!("{header:>2}{between}"));
            format!("{header}{before}{}{after}{}", cells.join(between), self.line_end)
        };
        let ruler = if self.ruler.is_empty() {
            String::new()
        } else {
            format!("{}{}", self.ruler, self.line_end)
        };

        let mut text = ruler.clone();
        if let Some(first) = self.column_headers {
            let name = |x: usize| match first {
                'a' => char::from(b'a' + x as u8).to_string(),
                _ => (x + usize::from(first == '1')).to_string(),
            };
            text += &line(String::new(), &Vec::from_iter((0..rows[0].len()).map(name)));
        }
        for (y, row) in (0..).zip(rows) {
            let header = self.row_headers.map_or(0, |[first, step]| first + step * y);
            text += &(line(header.to_string(), row) + &ruler);
        }
        text
    }

    /// All that the program prints.
    pub fn transcript(&self, boards: &[Rows]) -> String {
        let boards: Vec<String> = boards.iter().map(|rows| self.print(rows)).collect();
        // Boards are set further apart than their rows.
        let between = if self.between == "\n" { self.line_end } else { self.between };
        [self.banner, self.prompt, &boards.join(between), self.footer].concat()
    }
}

/// The tiles by their three squares.
pub fn triples(tiles: &[[[i128; 2]; 3]], rng: &mut Rng) -> String {
    let first = i128::from(rng.bool());
    let [open, comma, close] = pick(
        rng,
        &[["(", ", ", ")"], ["[", ",", "]"], ["{", " ", "}"], ["", " ", ""], ["(", ".0, ", ".0)"]],
    );
    let (is_one_list, is_numbered) = (rng.u8(..3) == 0, rng.bool());
    let mut tile = |(index, squares): (usize, &[[i128; 2]; 3])| {
        let mut squares =
            squares.map(|[x, y]| format!("{open}{}{comma}{}{close}", x + first, y + first));
        rng.shuffle(&mut squares);
        match (is_one_list, is_numbered) {
            (true, _) => format!("[{}]", squares.join(", ")),
            (false, true) => format!("Tile {}: {}\n", index + 1, squares.join(" ")),
            (false, false) => squares.join(" ") + "\n",
        }
    };
    let tiles: Vec<String> = tiles.iter().enumerate().map(&mut tile).collect();
    let list = if is_one_list { format!("[{}]\n", tiles.join(", ")) } else { tiles.concat() };
    let dress = Dress::random(4, rng);
    [dress.banner, dress.prompt, &list, dress.footer].concat()
}
