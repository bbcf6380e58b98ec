//! The manual page, made from the parser.

use std::io::{self, Write};

use clap::Command;
use clap_mangen::Man;

/// One manual page for everything. `clap_mangen` would refer to a further page for each subcommand.
pub fn page(chess: Command) -> io::Result<Vec<u8>> {
    let mut chess = chess.disable_help_subcommand(true);
    chess.build();
    let mut page = Vec::new();
    let man = Man::new(chess.clone());
    man.render_title(&mut page)?;
    page.extend(section(|out| man.render_name_section(out))?.bytes());
    writeln!(page, ".SH SYNOPSIS\n.nh\n.na")?;
    synopsis("chess", &chess, &mut page)?;
    for command in chess.get_subcommands() {
        synopsis(&format!("chess {}", command.get_name()), command, &mut page)?;
    }
    writeln!(page, ".ad\n.hy")?;
    describe(&chess, "DESCRIPTION", &mut page)?;
    for command in chess.get_subcommands() {
        describe(command, &format!("CHESS {}", command.get_name().to_uppercase()), &mut page)?;
    }
    let status = section(|out| man.render_extra_section(out))?;
    page.write_all(status.replace(".SH EXTRA", ".SH \"EXIT STATUS\"").as_bytes())?;
    Ok(page)
}

/// Writes a command's synopsis. The one from `clap_mangen` leaves out the options' values.
fn synopsis(name: &str, command: &Command, page: &mut Vec<u8>) -> io::Result<()> {
    write!(page, ".HP\n\\fB{name}\\fR")?;
    for argument in command.get_arguments().filter(|argument| argument.get_id() != "help") {
        // In roff, a backslash keeps a hyphen a minus sign, and a space from breaking.
        let text = argument.to_string().replace(['<', '>'], "");
        let text = text.replace('-', "\\-").replace(' ', "\\ ");
        if argument.is_required_set() {
            write!(page, " {text}")?
        } else {
            write!(page, " [{text}]")?
        }
    }
    writeln!(page)
}

fn describe(command: &Command, heading: &str, page: &mut Vec<u8>) -> io::Result<()> {
    let man = Man::new(command.clone());
    // `.nf` keeps the lines of examples and diagrams as they are.
    let description = section(|out| man.render_description_section(out))?;
    write!(page, "{}", description.replace(".SH DESCRIPTION", &format!(".SH \"{heading}\"\n.nf")))?;
    let options = section(|out| man.render_options_section(out))?;
    write!(page, ".fi\n{}", options.replace(".SH ", ".SS "))
}

fn section(render: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<String> {
    let mut roff = Vec::new();
    render(&mut roff)?;
    // A manual page is read as Latin-1 unless it says otherwise.
    Ok(String::from_utf8_lossy(&roff).replace('×', "\\(mu"))
}
