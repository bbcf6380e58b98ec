//! Fuzzes the grid reader, and the decoding, sniffing and cutting into lines before it.

#![no_main]

mod oracle;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| oracle::judge(bytes));
