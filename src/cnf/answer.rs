//! What a solver says, and how to read it from its output or from MiniSat's result file.

use super::{Cnf, Model, dimacs};
use crate::text::excerpt;

/// A solver's answer. Giving up has its own variant, so it cannot be mistaken for unsatisfiable.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    Satisfiable(Model),
    Unsatisfiable,
    Interrupted,
}

#[derive(Clone, Copy, PartialEq)]
enum StatusLine {
    Satisfiable,
    Unsatisfiable,
    Unknown,
}

impl StatusLine {
    fn of(line: &str) -> Option<StatusLine> {
        let word = line.strip_prefix("s ").map_or(line, str::trim_start);
        match word {
            "SAT" | "SATISFIABLE" | "sat" => Some(StatusLine::Satisfiable),
            "UNSAT" | "UNSATISFIABLE" | "unsat" => Some(StatusLine::Unsatisfiable),
            "INDET" | "INDETERMINATE" | "UNKNOWN" => Some(StatusLine::Unknown),
            // CaDiCaL, Lingeling, and z3 in two ways.
            "c UNKNOWN" | "c s UNKNOWN" | "unknown" | "timeout" => Some(StatusLine::Unknown),
            _ => None,
        }
    }
}

impl Answer {
    /// Reads an answer to `cnf`. A model must not be truncated, and must satisfy every clause.
    pub fn parse(text: &str, cnf: &Cnf) -> Result<Answer, String> {
        // Glucose's result file is a model with no verdict above it.
        let first = text.split_whitespace().next().unwrap_or_default();
        let is_model = first.parse::<i64>().is_ok() && !text.contains(char::is_alphabetic);
        let mut status = is_model.then_some(StatusLine::Satisfiable);
        let mut values = vec![None; cnf.variable_count()];
        let (mut begun, mut ended, mut has_no_prefix) = (false, false, is_model);
        for (number, line) in (1..).zip(text.lines().map(str::trim)) {
            let at_line = |cause: String| format!("line {number}: {cause}");
            if let Some(found) = StatusLine::of(line) {
                if status.replace(found).is_some_and(|earlier| earlier != found) {
                    return Err(at_line("this verdict contradicts an earlier one".into()));
                }
                has_no_prefix = matches!(line, "SAT" | "sat");
                continue;
            }
            let mut words = line.split_whitespace().peekable();
            if words.next_if_eq(&"v").is_none()
                && (!has_no_prefix || line.starts_with(['c', '(', ':']))
            {
                continue;
            }
            for word in words {
                if ended {
                    return Err(at_line("the model goes on after its closing 0".into()));
                }
                begun = true;
                let literal = dimacs::literal(word, values.len()).map_err(at_line)?;
                ended = literal.is_none();
                if let Some(literal) = literal {
                    let value = literal.is_positive();
                    if values[literal.var().index()].replace(value) == Some(!value) {
                        return Err(at_line(format!("the model has {word} and its negation")));
                    }
                }
            }
        }
        // z3 writes no closing 0, but ends its line and gives every variable.
        let may_omit_zero = !has_no_prefix || text.trim_start().starts_with("sat");
        let ended = ended || (may_omit_zero && text.ends_with('\n') && !values.contains(&None));
        match status {
            None if text.trim().is_empty() => Err("it is empty".into()),
            None => Err(format!("it has no verdict, and starts '{}'", excerpt(text.trim(), dimacs::LINE_EXCERPT))),
            Some(StatusLine::Unknown) => Ok(Answer::Interrupted),
            Some(StatusLine::Unsatisfiable) if begun => {
                Err("it has a model, yet says unsatisfiable".into())
            }
            Some(StatusLine::Unsatisfiable) => Ok(Answer::Unsatisfiable),
            Some(StatusLine::Satisfiable) if !begun => Err("it says satisfiable, but has no model \
                (MiniSat writes the model only to its result file, the second argument, and Glucose \
                only with -model)"
                .into()),
            Some(StatusLine::Satisfiable) if !ended => {
                Err("the model is cut short: it lacks its closing 0".into())
            }
            Some(StatusLine::Satisfiable) => {
                let model = values.into_iter().map(|value| value == Some(true)).collect();
                match cnf.first_false_clause(&model) {
                    Some(clause) => {
                        Err(format!("the model does not satisfy clause {clause} of the CNF"))
                    }
                    None => Ok(Answer::Satisfiable(model)),
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse(text: &str) -> Result<Answer, String> {
        Answer::parse(text, &dimacs::parse("p cnf 3 2\n1 0\n-2 0\n").unwrap().0)
    }

    #[test]
    fn each_dialect_is_read() {
        let model = Ok(Answer::Satisfiable([true, false, false].into_iter().collect()));
        assert_eq!(parse("SAT\n1 -2 0\n"), model);
        assert_eq!(parse("c hi\r\ns SATISFIABLE\r\nv 1\r\nc mid\r\nv -2 -3\r\nv 0\r\n"), model);
        for z3_or_glucose in ["s SATISFIABLE\nv 1 -2 -3 \n", "sat\n1 -2 -3 \n", "1 -2 -3 0\n"] {
            assert_eq!(parse(z3_or_glucose), model);
        }
        assert_eq!(parse("c s UNKNOWN\n"), Ok(Answer::Interrupted));
        assert_eq!(parse("UNSAT\n"), Ok(Answer::Unsatisfiable));
        assert_eq!(parse("c UNKNOWN\n"), Ok(Answer::Interrupted));
        assert_eq!(parse("INDET"), Ok(Answer::Interrupted));
    }

    #[test]
    fn malformed_answers_are_errors() {
        for (text, cause) in [
            ("", "empty"),
            ("hello", "no verdict"),
            ("SAT\n1 -2", "cut short"),
            ("SAT\n1 -2 -3\n", "cut short"),
            ("1 -2 -3\n", "cut short"),
            ("s SATISFIABLE\nv 1 -2\n", "cut short"),
            ("s SATISFIABLE\nv 1 -2 -3", "cut short"),
            ("SAT\n1 2 0", "clause 2"),
            ("SAT\n1 -1 0", "negation"),
            ("SAT\n1 4 0", "out of range"),
            ("SAT\n1 -9223372036854775808 0", "out of range"),
            ("SAT\n1 x 0", "expected a literal"),
            ("SAT\n1 0 3", "after its closing 0"),
            ("SATISFIABLE", "no model"),
            ("s UNSATISFIABLE\nv 1 0", "yet says"),
            ("s UNSATISFIABLE\ns SATISFIABLE\nv 1 0", "contradicts"),
        ] {
            assert!(parse(text).unwrap_err().contains(cause), "{text:?}");
        }
    }
}
