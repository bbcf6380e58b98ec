//! The names of a program's functions, from its symbol table.

use std::collections::HashMap;
use std::fs;
use std::path::Path;

use cpp_demangle::{DemangleOptions, Symbol};
use object::{BinaryFormat, Object, ObjectSymbol, SymbolKind};

/// `calls.c` gives each function by its distance from this one.
const HOOK: &str = "__cyg_profile_func_enter";

/// Each function's name as the linker has it, by its distance from the hook.
pub struct Symbols(HashMap<i64, String>);

impl Symbols {
    pub fn read(executable: &Path) -> Option<Self> {
        let bytes = fs::read(executable).ok()?;
        let file = object::File::parse(&*bytes).ok()?;
        // On macOS, each name gets one more `_` at its start.
        let prefix = if file.format() == BinaryFormat::MachO { "_" } else { "" };
        let mut addresses = HashMap::new();
        for symbol in file.symbols().filter(|symbol| symbol.kind() == SymbolKind::Text) {
            if let Some(name) = symbol.name().ok().and_then(|name| name.strip_prefix(prefix)) {
                addresses.insert(symbol.address() as i64, name);
            }
        }
        let (&hook, _) = addresses.iter().find(|(_, name)| **name == HOOK)?;
        Some(Self(
            addresses.iter().map(|(address, &name)| (address - hook, name.to_owned())).collect(),
        ))
    }

    /// Whether the student has a template with an instance for each of several levels. Its instances
    /// are different functions, so their calls of each other show no recursion.
    pub fn may_recurse_by_templates(&self) -> bool {
        // A board that is due has at least this many levels.
        const LEVELS: usize = 4;
        let mut instances: HashMap<String, usize> = HashMap::new();
        for name in self.0.keys().filter_map(|&distance| self.name_at(distance)) {
            if let Some((template, rest)) = name.split_once('<')
                && let Some((_, member)) = rest.rsplit_once('>')
                && !is_of_the_library(&name)
            {
                *instances.entry(format!("{template}{member}")).or_default() += 1;
            }
        }
        instances.values().any(|&count| count >= LEVELS)
    }

    /// The name as the student knows it, such as `Board::cover`.
    pub fn name_at(&self, distance: i64) -> Option<String> {
        let name = self.0.get(&distance)?;
        if !name.starts_with("_Z") {
            return Some(name.clone());
        }
        let options = DemangleOptions::new().no_params().no_return_type();
        Symbol::new(name).ok()?.demangle_with_options(&options).ok()
    }
}

/// Whether a function of this `name` belongs to the library of C++.
pub fn is_of_the_library(name: &str) -> bool {
    name.starts_with("std::") || name.starts_with("__gnu_cxx::")
}
