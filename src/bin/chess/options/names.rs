//! The options whose value is one of a few names. The library has the names, and this adds help
//! for styles and numberings.

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use tromino::{FormatName, Numbering, Style};

use crate::io::console::list;

/// Each style has a line of help.
const STYLES: [(Style, &str); 4] = [
    (Style::Classic, "Few colours, no two neighbours alike"),
    (Style::Level, "By level of the recursion, which shows the proof"),
    (Style::Type, "By type, L1 to L4"),
    (Style::Outline, "Black on white, for print"),
];

/// Each numbering has a line of help.
const NUMBERINGS: [(Numbering, &str); 4] = [
    (Numbering::Xy0, "X,Y from 0,0 at the lower left"),
    (Numbering::Xy1, "X,Y from 1,1 at the lower left"),
    (Numbering::Rc0, "Row and column from 0,0 at the top left"),
    (Numbering::Rc1, "Row and column from 1,1 at the top left"),
];

/// Something that is true of some formats, such as [`FormatName::is_a_picture`].
pub type Property = fn(FormatName) -> bool;

/// The formats that have a `property`, as a list such as `ps, pdf or svg`.
pub fn formats_with(property: Property) -> String {
    list(FormatName::all().filter(|&format| property(format)), "or")
}

/// The parser for one of the formats that have a `property`.
pub fn format(property: Property) -> impl TypedValueParser<Value = FormatName> {
    let mut values = Vec::new();
    for format in FormatName::all().filter(|&format| property(format)) {
        let value = PossibleValue::new(format.name()).alias(format.extension());
        values.push(value.help(format.description()));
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
