//! What must hold for any bytes at all.

use std::io::{self, Cursor};

use tromino::check::Checker;
use tromino::{Look, Medium};

pub fn judge(bytes: &[u8]) {
    let Ok(verdict) = Checker::default().check(Cursor::new(bytes)) else { return };

    assert!(verdict.faults.len() <= 10 && verdict.faults.is_sorted_by_key(|fault| fault.line));
    let lines = 1 + bytes.iter().filter(|byte| b"\r\n".contains(byte)).count() as u64;
    assert!(verdict.faults.iter().all(|fault| (1..=lines).contains(&fault.line)));
    let messages = verdict.faults.iter().map(|fault| &fault.message);
    for text in messages.chain(&verdict.hints).chain(&verdict.warnings) {
        assert!(text.len() < 1000 && !text.contains(char::is_control), "{text:?}");
    }
    assert!(verdict.lines.iter().all(|range| (1..=lines).contains(range.end())));
    if verdict.is_valid() {
        let size = verdict.size.unwrap();
        assert_eq!(size.area(), 3 * u128::from(verdict.tiles) + u128::from(verdict.hole.is_some()));
        assert!(verdict.hole.is_none_or(|hole| size.contains(hole)));
        assert!(verdict.hints.is_empty() && verdict.more_faults == 0);
    }

    let Some(size) = verdict.size.filter(|size| size.area() <= 256) else { return };
    let checker = Checker::default().size(Some(size)).hole(verdict.hole).sketches(true);
    let Ok(verdict) = checker.check(Cursor::new(bytes)) else { return };
    let sketch = verdict.sketch.as_ref().unwrap();
    let mut text = Vec::new();
    if verdict.size.is_none_or(|size| size.width.max(size.height) > 256) {
        return;
    }
    let draw = |medium| sketch.picture(Look::default(), medium).unwrap();
    draw(Medium::Png { scale: Some(5) }).write(io::sink()).unwrap();
    draw(Medium::Text { colour: false }).write(&mut text).unwrap();
    // The sketch keeps its own account of the squares, so it is a second judge.
    assert!(!verdict.is_valid() || !text.iter().any(|mark| b"ox#?".contains(mark)));
}
