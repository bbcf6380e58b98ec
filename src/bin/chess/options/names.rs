//! The options whose value is one of a few names. The library has the names, and this adds their
//! help.

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use tromino::{FormatName, Numbering, Style};

const FORMATS: [(FormatName, &str); 8] = [
    (FormatName::Ps, "A PostScript page"),
    (FormatName::Eps, "Encapsulated PostScript"),
    (FormatName::Pdf, "Cropped to the figure, for LaTeX and slides"),
    (FormatName::Svg, "For web pages"),
    (FormatName::Png, "Pixels, for anywhere"),
    (FormatName::Text, "Box-drawing characters, for a terminal (.txt)"),
    (FormatName::Grid, "Rows of tile numbers, or with --style type of types; the hole is 0"),
    (FormatName::Listing, "The lines from `dim D` to `showpage`, without the preamble"),
];

const STYLES: [(Style, &str); 4] = [
    (Style::Classic, "Few colours, no two neighbours alike"),
    (Style::Level, "By level of the recursion, which shows the proof"),
    (Style::Type, "By type, L1 to L4"),
    (Style::Outline, "Black on white, for print"),
];

const NUMBERINGS: [(Numbering, &str); 4] = [
    (Numbering::Xy0, "X,Y from 0,0 at the lower left"),
    (Numbering::Xy1, "X,Y from 1,1 at the lower left"),
    (Numbering::Rc0, "Row and column from 0,0 at the top left"),
    (Numbering::Rc1, "Row and column from 1,1 at the top left"),
];

pub fn all_formats() -> [FormatName; 8] {
    FORMATS.map(|(format, _)| format)
}

/// The parser for one of these `formats`.
pub fn format(formats: &[FormatName]) -> impl TypedValueParser<Value = FormatName> + use<> {
    let mut values = Vec::new();
    for (format, help) in FORMATS {
        if formats.contains(&format) {
            values.push(PossibleValue::new(format.name()).alias(format.extension()).help(help));
        }
    }
    one_of(values, FormatName::named)
}

pub fn style() -> impl TypedValueParser<Value = Style> {
    let values = STYLES.map(|(style, help)| PossibleValue::new(style.name()).help(help));
    one_of(values.into(), Style::named)
}

pub fn numbering() -> impl TypedValueParser<Value = Numbering> {
    let values =
        NUMBERINGS.map(|(numbering, help)| PossibleValue::new(numbering.name()).help(help));
    one_of(values.into(), Numbering::named)
}

fn one_of<T: Clone + Send + Sync + 'static>(
    values: Vec<PossibleValue>,
    named: fn(&str) -> Option<T>,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(values)
        .try_map(move |name| named(&name).ok_or("there is no such name"))
}
