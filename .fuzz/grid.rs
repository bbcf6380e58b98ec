//! Fuzzes the transcript reader, and the decoding and sniffing before it.

#![no_main]

mod oracle;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| oracle::judge(bytes));
