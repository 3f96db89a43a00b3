//! An external solver whose "unsatisfiable" counts only once it is confirmed.

use std::time::Duration;

use super::error::{ExternalSolverError, SolverError};
use super::external::External;
use super::{Backend, SolverCounts, Varisat};
use crate::checker::{self, CheckError};
use crate::cnf::{Answer, Cnf, drat};
use crate::deadline::Instant;

pub struct Confirmed<'a> {
    external: External<'a>,
    confirming: Duration,
}

impl<'a> Confirmed<'a> {
    pub fn new(external: External<'a>) -> Confirmed<'a> {
        Confirmed { external, confirming: Duration::ZERO }
    }

    /// Checks the proof. If there is none or it fails, the claim may still be true, so varisat decides.
    fn confirm(&self, cnf: &Cnf, proof: Option<Vec<u8>>) -> Result<Answer, SolverError> {
        let deadline = self.external.deadline;
        match proof.map(|proof| checker::check(cnf, &drat::as_text(proof), None, deadline)) {
            Some(Ok(())) => {
                log::debug!("the solver's proof confirms its answer");
                return Ok(Answer::Unsatisfiable);
            }
            Some(Err(CheckError::Halt(_))) => return Ok(Answer::Interrupted),
            Some(Err(CheckError::Proof(error))) => log::info!("the solver's proof fails: {error}"),
            None => {}
        }
        log::debug!("varisat is to confirm the solver's answer");
        match Varisat::new(deadline).solve(cnf)? {
            Answer::Satisfiable(_) => Err(self.external.error(ExternalSolverError::FalseClaim)),
            answer => Ok(answer),
        }
    }
}

impl Backend for Confirmed<'_> {
    fn solve(&mut self, cnf: &Cnf) -> Result<Answer, SolverError> {
        let mut proof = self.external.is_known_to_prove().then(Vec::new);
        let answer = match self.external.call(cnf, proof.as_mut()) {
            Err(SolverError::External { cause: ExternalSolverError::LongProof, .. }) => {
                proof = None;
                self.external.solve(cnf)?
            }
            answer => answer?,
        };
        let start = Instant::now();
        let answer =
            if answer == Answer::Unsatisfiable { self.confirm(cnf, proof) } else { Ok(answer) };
        self.confirming = start.elapsed();
        answer
    }

    fn counts(&self) -> SolverCounts {
        self.external.counts()
    }

    fn confirming(&self) -> Duration {
        self.confirming
    }
}
