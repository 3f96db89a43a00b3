//! DRAT proofs, which solvers write as text or in binary.

use std::io::Write;

/// Converts a solver's proof to text that ends with the empty clause. `None` if it is not DRAT.
pub fn as_text(proof: Vec<u8>) -> Option<Vec<u8>> {
    // Every binary step ends with a zero byte, and text has none.
    let text = if proof.contains(&0) { from_binary(&proof)? } else { proof };
    let is_step = |line: &str| {
        let mut numbers = line.strip_prefix("d ").unwrap_or(line).split_whitespace();
        numbers.next_back() == Some("0") && numbers.all(|word| word.parse::<i32>().is_ok())
    };
    let mut lines =
        str::from_utf8(&text).ok()?.lines().filter(|line| !line.starts_with('c')).peekable();
    (lines.peek().is_some() && lines.all(is_step)).then(|| with_empty_clause(text))
}

/// Appends the empty clause if it is missing. A solver may omit it when it finds the contradiction
/// while still loading the clauses.
pub fn with_empty_clause(mut text: Vec<u8>) -> Vec<u8> {
    if !(text == b"0\n" || text.ends_with(b"\n0\n")) {
        text.extend(text.last().is_some_and(|&last| last != b'\n').then_some(b'\n'));
        text.extend(b"0\n");
    }
    text
}

/// A binary step is `a` (add) or `d` (delete), then its literals, then a zero byte. A literal is
/// twice the variable, plus 1 if negated, written in groups of seven bits with the lowest first.
fn from_binary(proof: &[u8]) -> Option<Vec<u8>> {
    let mut text = Vec::new();
    for step in proof.strip_suffix(&[0])?.split(|&byte| byte == 0) {
        match step.first()? {
            b'a' => {}
            b'd' => text.extend(b"d "),
            _ => return None,
        }
        for bytes in step[1..].split_inclusive(|&byte| byte < 0x80) {
            (bytes.len() <= 5 && bytes.last()? < &0x80).then_some(())?;
            let code = bytes.iter().rfold(0, |code, &byte| code << 7 | i64::from(byte & 0x7f));
            write!(text, "{} ", if code & 1 == 0 { code / 2 } else { -(code / 2) }).ok()?;
        }
        text.extend(b"0\n");
    }
    Some(text)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_forms_are_read_and_nothing_else() {
        let text = b"1 -64 0\nd 2 0\n0\n".to_vec();
        assert_eq!(as_text(b"a\x02\x81\x01\0d\x04\0a\0".into()), Some(text.clone()));
        assert_eq!(as_text(b"1 -64 0\nd 2 0".into()), Some(text));
        for other in
            [&b""[..], b"UNSAT\n", b"o 1 16 0\n", b"1 2", b"a\x02\0a\x04", b"a\x81\0", b"x\0"]
        {
            assert_eq!(as_text(other.into()), None, "{other:?}");
        }
    }
}
