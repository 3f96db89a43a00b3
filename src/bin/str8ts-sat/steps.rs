//! Steps for people, with the boards that they can be checked on.

use itertools::Itertools;
use str8ts_sat::{Cell, Game, Mark, Marking, Step, Technique};

use super::page::{Page, WIDTH};
use super::words::Phrase;

/// The most steps about single compartments and cells that share a board.
const MAX_SHARING: usize = 4;
/// Nested trials are indented no further than this, which leaves half the width for their text.
const MAX_INDENT: usize = WIDTH / 2;

/// How much is shown of the routine steps.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Detail {
    /// Only the digits that they place, unless they are key steps.
    KeySteps,
    /// Their text, and inside a trial their boards too.
    AllSteps,
    AllBoards,
}

/// Prints steps in order. A *screen* is a board and the steps that start from it.
pub struct Walkthrough<'p, 'a> {
    pub page: &'p mut Page<'a>,
    pub detail: Detail,
    /// How many more screens are printed.
    pub screens: usize,
    /// Paragraphs that come before the first step, after its board.
    pub opening: Vec<String>,
}

/// Whether a step needs no board of its own, because its text is enough for a reader who keeps
/// pencil marks.
fn is_routine(step: &Step) -> bool {
    step.technique <= Technique::SureCandidates
        || matches!(step.technique, Technique::Assumption | Technique::Contradiction)
}

/// How many of these steps go on the next screen. An elimination at the start does not count
/// towards the limit.
fn screen(steps: &[Step]) -> usize {
    let scene = usize::from(steps[0].technique == Technique::Elimination);
    let sharing = steps[scene..].iter().take(MAX_SHARING).take_while(|step| is_routine(step));
    steps.len().min(scene + sharing.count().max(1))
}

impl Walkthrough<'_, '_> {
    /// Prints the steps that lead on from a game, and returns how many it left out.
    pub fn print(&mut self, game: &Game, steps: &[Step]) -> usize {
        self.list(game.clone(), steps, 0)
    }

    fn list(&mut self, mut game: Game, steps: &[Step], indent: usize) -> usize {
        let (width, mut done, mut hidden) = (steps.len().to_string().len(), 0, 0);
        while done < steps.len() && self.screens > 0 {
            let (rest, is_brief) = (&steps[done..], self.detail == Detail::KeySteps);
            let routine = rest.iter().take_while(|step| is_brief && !step.key).count();
            let screen = &rest[..if is_brief { routine.max(1) } else { screen(rest) }];
            let last = &screen[screen.len() - 1];
            // A trial's own steps have the boards. If its routine steps have none, the trial has
            // one in place of its assumption, with all the candidates that those steps need.
            let skipped = if is_brief { Technique::Assumption } else { Technique::Trial };
            if last.technique != skipped && routine == 0 {
                self.screens -= 1;
                if self.detail != Detail::AllSteps || indent > 0 || !is_routine(last) {
                    self.board(&game, screen);
                }
            }
            self.opening.drain(..).for_each(|text| self.page.paragraph("", &text));
            if routine > 0 {
                let numbers = [done + 1, done + routine].iter().dedup().join("-");
                self.routine(&format!("{:indent$}{numbers:>width$}. ", ""), screen);
            }
            for step in screen {
                done += 1;
                if routine == 0 {
                    let label = format!("{:indent$}{done:width$}. ", "");
                    self.step(&label, step);
                    hidden += self.list(game.clone(), &step.steps, label.len().min(MAX_INDENT));
                }
                if self.page.is_board() {
                    game = game.with_step(step).expect("the steps are this game's");
                }
            }
        }
        hidden + steps.len() - done
    }

    fn routine(&mut self, label: &str, steps: &[Step]) {
        let notation = self.page.notation();
        let digits = steps.iter().flat_map(|step| &step.place);
        let digits = digits.map(|mark| format!("{}={}", notation.cell(mark.cell), mark.digit));
        self.page.paragraph(label, &self.page.say(Phrase::Routine(&digits.collect_vec())));
    }

    fn step(&mut self, label: &str, step: &Step) {
        let technique = self.page.language().technique(step.technique);
        self.page.paragraph(label, &format!("{technique}: {}", step.text));
        let margin = " ".repeat(label.len());
        for (number, chain) in (1..).zip(&step.chains) {
            if step.chains.len() > 1 {
                self.page.line(format_args!("{margin}{}", self.page.say(Phrase::Case(number))));
            }
            chain.iter().for_each(|link| self.page.paragraph(&format!("{margin}- "), &link.text));
        }
    }

    fn board(&mut self, game: &Game, screen: &[Step]) {
        if !self.page.is_board() {
            return;
        }
        // The board shows the position after any elimination, since the clues and entries are
        // reason enough for that.
        let (scene, rest) =
            screen.split_at(usize::from(screen[0].technique == Technique::Elimination));
        let game = &scene.iter().fold(game.clone(), |game, step| {
            game.with_step(step).expect("the steps are this game's")
        });
        let own = if rest.is_empty() { scene } else { rest };
        let (mut shown, mut marks) = (Vec::<Cell>::new(), Vec::<Mark>::new());
        for step in own {
            let cells = step.candidates.iter().map(|mark| mark.cell).chain(step.because.clone());
            let new = cells.filter(|cell| !shown.contains(cell)).sorted().dedup().collect_vec();
            let is_left = |mark: &&Mark| !rest.is_empty() || !step.remove.contains(mark);
            marks.extend(
                step.candidates.iter().filter(|mark| new.contains(&mark.cell)).filter(is_left),
            );
            shown.extend(new);
        }
        // An elimination has its reasons marked only if it is about one cell. Otherwise they are
        // too many.
        let is_told =
            |step: &&Step| step.technique != Technique::Elimination || step.subjects().len() == 1;
        let reasons = screen.iter().filter(is_told).flat_map(|step| step.because.clone());
        // The lines of several counts could not be told apart.
        let links = screen.iter().flat_map(|step| step.chains.iter().flatten());
        let counts = screen.iter().flat_map(|step| &step.counts);
        let count = counts.chain(links.flat_map(|link| &link.count)).exactly_one().ok();
        let diagram = self
            .page
            .diagram(game)
            .counting(count)
            .with_candidates(&shown, &marks)
            .marking(Marking::Subject, own.iter().flat_map(Step::subjects))
            .marking(Marking::Reason, reasons);
        self.page.board(&diagram);
    }
}
