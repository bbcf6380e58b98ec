//! Fuzzes the listing parser: the first line sends any bytes there.

#![no_main]

mod oracle;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| oracle::judge(&[b"%!\n", bytes].concat()));
