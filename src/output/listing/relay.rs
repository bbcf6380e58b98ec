//! Writes one buffer while a second thread fills the next.

use std::io::{self, Write};
use std::sync::mpsc;
use std::thread;
use std::time::{Duration, Instant};

/// The size of one write. It is large, so that the two threads seldom wait for each other.
pub const WRITE_BYTES: usize = 1 << 20;
/// A second thread starts only after writing has taken this long.
const PATIENCE: Duration = Duration::from_millis(1);
/// Writing must also have taken one part in this many of all the time.
const WORTHWHILE_SHARE: u32 = 5;

/// Writes what `fill` puts into buffers of `capacity` bytes. It returns how much, and 0 when done.
pub fn relay(
    capacity: usize,
    mut fill: impl FnMut(&mut [u8]) -> usize + Send,
    out: &mut impl Write,
) -> io::Result<()> {
    // A second thread would only slow down output that is short, or that costs little to write.
    let mut buffer = vec![0; capacity];
    let mut writing = Duration::ZERO;
    let start = now();
    while writing < PATIENCE || writing < time_since(start) / WORTHWHILE_SHARE {
        let length = fill(&mut buffer);
        if length == 0 {
            return Ok(());
        }
        let filled = now();
        out.write_all(&buffer[..length])?;
        writing += time_since(filled);
    }
    with_a_second_thread(buffer, fill, out)
}

/// WebAssembly has no clock. There no time passes, and so no thread starts, which it lacks too.
fn now() -> Option<Instant> {
    if cfg!(target_family = "wasm") { None } else { Some(Instant::now()) }
}

fn time_since(moment: Option<Instant>) -> Duration {
    moment.map_or(Duration::ZERO, |moment| moment.elapsed())
}

fn with_a_second_thread(
    buffer: Vec<u8>,
    mut fill: impl FnMut(&mut [u8]) -> usize + Send,
    out: &mut impl Write,
) -> io::Result<()> {
    let capacity = buffer.len();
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

#[cfg(test)]
mod tests {
    use super::*;

    /// A writer that is so slow that the second thread starts.
    struct Slow(Vec<u8>);

    impl Write for Slow {
        fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
            thread::sleep(PATIENCE);
            match self.0.len() {
                ..200 => self.0.write(bytes),
                _ => Err(io::ErrorKind::StorageFull.into()),
            }
        }

        fn flush(&mut self) -> io::Result<()> {
            Ok(())
        }
    }

    #[test]
    fn buffers_are_written_in_order_until_the_end_or_an_error() {
        for (length, written) in [(0, 0), (150, 150), (u64::MAX, 203)] {
            let mut bytes = (0..length).map(|byte| byte as u8);
            let mut out = Slow(Vec::new());
            let fill = |buffer: &mut [u8]| {
                buffer.iter_mut().zip(&mut bytes).map(|(to, byte)| *to = byte).count()
            };
            assert_eq!(relay(7, fill, &mut out).is_ok(), length < 200);
            assert_eq!(out.0, Vec::from_iter(0..written));
        }
    }
}
