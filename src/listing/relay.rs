//! Writes one buffer while a second thread fills the next.

use std::io::{self, Write};
use std::sync::mpsc;
use std::thread;

/// Writes what `fill` puts into buffers of `capacity` bytes. It returns how much, and 0 when done.
pub fn relay(
    capacity: usize,
    mut fill: impl FnMut(&mut [u8]) -> usize + Send,
    out: &mut impl Write,
) -> io::Result<()> {
    // Short output is over before a thread could start.
    let mut buffer = vec![0; capacity];
    for _ in 0..2 {
        match fill(&mut buffer) {
            0 => return Ok(()),
            length => out.write_all(&buffer[..length])?,
        }
    }

    thread::scope(|scope| {
        let (send_full, full) = mpsc::channel();
        let (send_empty, empty) = mpsc::channel();
        // With a third buffer, neither thread waits for the other to wake.
        let fresh = [vec![0; capacity], vec![0; capacity], buffer];
        thread::Builder::new().spawn_scoped(scope, move || {
            for mut buffer in fresh.into_iter().chain(empty) {
                let length = fill(&mut buffer);
                if length == 0 || send_full.send((buffer, length)).is_err() {
                    break;
                }
            }
        })?;
        for (buffer, length) in full {
            out.write_all(&buffer[..length])?;
            // This fails only if the other thread has finished.
            let _ = send_empty.send(buffer);
        }
        Ok(())
    })
}
