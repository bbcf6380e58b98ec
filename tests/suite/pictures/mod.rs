//! Pictures, as far as they can be read back without a viewer.

mod caption_numbers;
mod captions;
mod figures;
mod formats;
