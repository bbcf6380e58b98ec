//! Pictures, as far as they can be read back without a viewer.

mod figures;
mod formats;
