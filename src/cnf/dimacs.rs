//! The DIMACS CNF file format.

use std::io::{self, BufWriter, Write};

use super::{Cnf, Lit, Term};
use crate::text::{excerpt, printable};

/// The most variables that a file may declare.
const MAX_VARIABLES: usize = 20_000_000;
/// The size of the output buffer. A CNF can be large, so this saves system calls.
const BUFFER_SIZE: usize = 1 << 16;
/// How many characters of a bad line a message quotes: enough to recognise the line.
pub(super) const LINE_EXCERPT: usize = 40;
/// The same limit for a bad literal: enough for any 64-bit number.
const WORD_EXCERPT: usize = 20;

/// Writes the comments, a header with exact counts, and one clause per line. Any annotations of the
/// formula are written as comments too.
pub fn write(cnf: &Cnf, comments: &[String], out: impl Write) -> io::Result<()> {
    let mut out = BufWriter::with_capacity(BUFFER_SIZE, out);
    for comment in comments {
        writeln!(out, "c {}", printable(comment))?;
    }
    for (index, meaning) in cnf.annotations.iter().flat_map(|annotations| &annotations.variables) {
        writeln!(out, "c var {} {meaning}", index + 1)?;
    }
    writeln!(out, "p cnf {} {}", cnf.variable_count(), cnf.clause_count())?;
    for (number, clause) in cnf.clauses().enumerate() {
        if let Some(heading) =
            cnf.annotations.as_ref().and_then(|annotations| annotations.groups.get(&number))
        {
            writeln!(out, "c clauses: {heading}")?;
        }
        for literal in clause {
            write!(out, "{} ", literal.to_dimacs())?;
        }
        out.write_all(b"0\n")?;
    }
    out.flush()
}

/// Reads a file into its clauses and its comments.
pub fn parse(text: &str) -> Result<(Cnf, Vec<&str>), String> {
    let mut comments = Vec::new();
    let mut body: Option<(Cnf, usize, usize)> = None;
    let (mut clause, mut read) = (Vec::<Term>::new(), 0);
    for (number, line) in (1..).zip(text.lines().map(str::trim)) {
        let at_line = |cause: String| format!("line {number}: {cause}");
        if let Some(comment) = line.strip_prefix('c') {
            comments.push(comment.trim_start());
        } else if let Some((cnf, variables, _)) = &mut body {
            for word in line.split_whitespace() {
                match literal(word, *variables).map_err(at_line)? {
                    Some(literal) => clause.push(literal.into()),
                    None => {
                        cnf.add(clause.drain(..));
                        read += 1;
                    }
                }
            }
        } else if !line.is_empty() {
            let (variables, clauses) = header(line).map_err(at_line)?;
            body = Some((Cnf::with_variables(variables), variables, clauses));
        }
    }
    let (cnf, _, declared) = body.ok_or("there is no 'p cnf' header")?;
    if !clause.is_empty() {
        return Err("the last clause does not end with 0: the file is cut short".into());
    }
    if read != declared {
        return Err(format!("the header declares {declared} clauses, but there are {read}"));
    }
    Ok((cnf, comments))
}

fn header(line: &str) -> Result<(usize, usize), String> {
    let words: Vec<&str> = line.split_whitespace().take(5).collect();
    let counts = match words[..] {
        ["p", "cnf", variables, clauses] => variables.parse().ok().zip(clauses.parse().ok()),
        _ => None,
    };
    match counts {
        Some((variables, _)) if variables > MAX_VARIABLES => {
            Err(format!("{variables} variables are more than the limit of {MAX_VARIABLES}"))
        }
        Some(counts) => Ok(counts),
        None => Err(format!(
            "expected 'p cnf VARIABLES CLAUSES', found '{}'",
            excerpt(line, LINE_EXCERPT)
        )),
    }
}

/// A literal, or `None` for the 0 that ends a list of them.
pub fn literal(word: &str, variables: usize) -> Result<Option<Lit>, String> {
    match word.parse() {
        Ok(0) => Ok(None),
        Ok(number) => Lit::from_dimacs(number, variables)
            .map(Some)
            .ok_or_else(|| format!("{number} is out of range: the CNF has {variables} variables")),
        Err(_) if word == "-" => Err("a literal is cut short".into()),
        Err(_) => Err(format!("expected a literal, found '{}'", excerpt(word, WORD_EXCERPT))),
    }
}
