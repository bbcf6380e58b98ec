//! Fuzzes the reader of triples: the first lines start a list, which any bytes may go on with.

#![no_main]

mod oracle;

const START: &[u8] = b"(0,0) (0,1) (1,0)\n0 2 0 3 1 3\n";

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| oracle::judge(&[START, bytes].concat()));
