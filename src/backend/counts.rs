//! The statistics that an external solver prints.

/// A solver's counts. Each is `None` if the solver does not report it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SolverCounts {
    pub conflicts: Option<u64>,
    pub decisions: Option<u64>,
    pub propagations: Option<u64>,
}

impl SolverCounts {
    /// Reads lines such as `conflicts : 12`, `c 12 conflicts`, and z3's `:sat-conflicts 12`. The
    /// last line for each count is used. A rounded number, such as `12K`, is ignored.
    pub fn parse(output: &str) -> SolverCounts {
        let mut counts = SolverCounts::default();
        let mut by_length = None;
        for line in output.lines().filter(|line| !line.starts_with('v')) {
            let words = line
                .split([' ', '\t', ':', ',', '(', ')'])
                .filter(|word| !["", "c"].contains(word));
            let [first, second, third] = {
                let mut words = words;
                [(); 3].map(|()| words.next().unwrap_or_default())
            };
            let (name, count) = match (first.parse(), second.parse()) {
                (Ok(count), _) => (second, count),
                (_, Ok(count)) if !["K", "M"].contains(&third) => (first, count),
                _ => continue,
            };
            match name.to_lowercase().trim_start_matches("sat-") {
                "conflicts" => counts.conflicts = Some(count),
                "decisions" | "choices" => counts.decisions = Some(count),
                "propagations" => counts.propagations = Some(count),
                // z3 reports propagations separately for each length of clause.
                name if name.starts_with("propagations-") => add(&mut by_length, Some(count)),
                _ => {}
            }
        }
        SolverCounts { propagations: counts.propagations.or(by_length), ..counts }
    }
}

/// Adds a count to a total, if the solver reported the count.
pub fn add(total: &mut Option<u64>, count: Option<u64>) {
    *total = count.map(|count| count.saturating_add(total.unwrap_or(0))).or(*total);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_style_is_read() {
        for (output, counts) in [
            (
                "conflicts   : 1   (129 /sec)\ndecisions : 3 (0.00 % random)\npropagations : 1081\nconflict literals : 4",
                [1, 3, 1081].map(Some),
            ),
            (
                "c level conflicts glue\nc conflicts:  7  2.5 per second\nc propagations: 1010  2.64 M",
                [Some(7), None, Some(1010)],
            ),
            ("c 8 conflicts, 2.0 conflicts/sec\nc 0 decisions\nv 1 2 0", [Some(8), Some(0), None]),
            (
                "c Choices : 3\nc Conflicts : 2 (Analyzed: 2)\nc   Conflict : 9",
                [Some(2), Some(3), None],
            ),
            (
                "(:sat-decisions 2\n :sat-propagations-2ary 600\n :sat-propagations-nary 54)",
                [None, Some(2), Some(654)],
            ),
            ("c propagations : 12K\nc decisions : 12 K\nc decisions/conflicts : 5", [None; 3]),
        ] {
            let SolverCounts { conflicts, decisions, propagations } = SolverCounts::parse(output);
            assert_eq!([conflicts, decisions, propagations], counts, "{output}");
        }
    }
}
