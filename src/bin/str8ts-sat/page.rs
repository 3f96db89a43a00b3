//! What a command says about one puzzle, in the form that the flags ask for.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::io::Write;
use std::time::Instant;

use itertools::Itertools;
use str8ts_sat::{
    Crosscheck, Diagram, Format, Game, Language, Legend, LinkBase, Marking, Notation, Options,
    Stats, write_json,
};
use textwrap::WordSeparator;
use textwrap::core::Word;

use super::args::{Common, Output};
use super::batch::Turn;
use super::console;
use super::error::CommandError;
use super::item::Item;
use super::stats::TimedStats;
use super::words::{self, Phrase};

/// Prose for people is wrapped at this width.
pub const WIDTH: usize = 96;

/// The pieces between which a line may break. No line starts with a number that ends a sentence,
/// since that would look like the number of a step.
fn words(line: &str) -> Box<dyn Iterator<Item = Word<'_>> + '_> {
    let is_like_label = |rest: &str| {
        let word = rest.split(' ').next().unwrap_or_default();
        word.ends_with('.') && !word.contains(char::is_alphabetic)
    };
    let starts = line.match_indices(' ').map(|(at, _)| at + 1);
    let bounds = starts.filter(move |&start| !is_like_label(&line[start..]));
    let bounds = [0].into_iter().chain(bounds).chain([line.len()]);
    Box::new(bounds.tuple_windows().map(|(start, end)| Word::from(&line[start..end])))
}

/// What goes to standard output, and what to standard error.
#[derive(Default)]
pub struct Buffers {
    results: Vec<u8>,
    notes: Vec<u8>,
}

impl Buffers {
    pub fn print(&self) {
        console::print(&self.results, &self.notes);
    }
}

/// How output looks for a whole run.
pub struct OutputStyle {
    output: Output,
    link_base: Option<LinkBase>,
    language: Language,
    notation: Notation,
    pub colour: bool,
    /// How to refer to the subjects and the reasons on a board, without colour and with it.
    legends: [[String; 2]; 2],
    stats: bool,
    candidates: bool,
    /// Whether sentences go to standard output, as they do beside boards, and not to standard
    /// error.
    pub words_are_results: bool,
    /// For the `code` format, which needs a solution.
    options: Options,
}

impl OutputStyle {
    pub fn new(common: &Common) -> OutputStyle {
        let (colour, language) = (console::has_colour(), common.language);
        let signs = [Marking::Subject, Marking::Reason].map(|mark| Phrase::WithSign(mark.sign()));
        let legends = [signs, [Phrase::Red, Phrase::Yellow]];
        OutputStyle {
            output: common.output(),
            link_base: common.link_base.clone(),
            language,
            notation: common.notation,
            colour,
            legends: legends.map(|legend| legend.map(|phrase| words::say(phrase, language))),
            stats: common.stats,
            candidates: common.candidates,
            words_are_results: common.output() == Output::Board,
            options: common.options(),
        }
    }
}

/// The output for one puzzle.
pub struct Page<'a> {
    style: &'a OutputStyle,
    buffers: &'a mut Buffers,
    position: u64,
    /// Whether a blank line has to come before the next grid.
    needs_gap: bool,
    /// Whether data has been written, and with it the note on what its format loses.
    has_data: bool,
    start: Option<Instant>,
    turn: Turn<'a>,
}

impl<'a> Page<'a> {
    pub fn new(
        style: &'a OutputStyle,
        buffers: &'a mut Buffers,
        position: u64,
        turn: Turn<'a>,
    ) -> Page<'a> {
        let start = style.stats.then(Instant::now);
        Page { style, buffers, position, needs_gap: position > 0, has_data: false, start, turn }
    }

    /// Whether all earlier puzzles have been printed.
    pub fn has_turn(&self) -> bool {
        (self.turn)(false)
    }

    /// The bytes that wait to be printed.
    pub fn bytes(&self) -> usize {
        self.buffers.results.len() + self.buffers.notes.len()
    }

    /// Prints what there is so far, once all earlier puzzles have been printed.
    pub fn print(&mut self) {
        (self.turn)(true);
        std::mem::take(self.buffers).print();
    }

    /// Takes away what was to go to standard output, so that it can go to a file.
    pub fn take_results(&mut self) -> Vec<u8> {
        std::mem::take(&mut self.buffers.results)
    }

    /// The puzzle's place in the input, from 0.
    pub fn position(&self) -> u64 {
        self.position
    }

    pub fn is_json(&self) -> bool {
        self.style.output == Output::Data(Format::Json)
    }

    pub fn is_code(&self) -> bool {
        self.style.output == Output::Data(Format::Code)
    }

    pub fn is_board(&self) -> bool {
        self.style.output == Output::Board
    }

    pub fn language(&self) -> Language {
        self.style.language
    }

    pub fn notation(&self) -> Notation {
        self.style.notation
    }

    pub fn say(&self, phrase: Phrase) -> String {
        words::say(phrase, self.style.language)
    }

    /// How sentences refer to the marked cells, if there is a board to mark them on.
    pub fn legend(&self) -> Option<Legend<'a>> {
        let [subject, reason] = &self.style.legends[usize::from(self.style.colour)];
        self.is_board().then(|| Legend::new(subject, reason))
    }

    /// An object on a line of its own.
    pub fn json(&mut self, object: &impl serde::Serialize) {
        write_json(object, &mut self.buffers.results).expect("results serialise");
        self.buffers.results.push(b'\n');
    }

    /// A part of an object that is written piece by piece.
    pub fn json_part(&mut self, part: &[u8]) {
        self.buffers.results.extend(part);
    }

    /// A line for standard error.
    pub fn note(&mut self, text: impl Display) {
        let _ = writeln!(self.buffers.notes, "{text}");
    }

    /// One of the program's own sentences, for standard error.
    pub fn tell(&mut self, phrase: Phrase) {
        self.note(self.say(phrase));
    }

    /// The note that gives a verdict beside data. A batch has millions, so it avoids formatting.
    pub fn verdict(&mut self, item: &Item, verdict: &str, more: &str) {
        let _ = write!(self.buffers.notes, "{item}");
        for part in [": ", verdict, more, "\n"] {
            self.buffers.notes.extend_from_slice(part.as_bytes());
        }
    }

    /// A line for people. It goes to standard output beside boards, and to standard error beside
    /// data.
    pub fn line(&mut self, text: impl Display) {
        let buffer = if self.style.words_are_results {
            &mut self.buffers.results
        } else {
            &mut self.buffers.notes
        };
        let _ = writeln!(buffer, "{text}");
    }

    /// A paragraph for people, whose first line starts with `label` and whose others are indented.
    pub fn paragraph(&mut self, label: &str, text: &str) {
        let indent = " ".repeat(label.chars().count());
        let layout = textwrap::Options::new(WIDTH).initial_indent(label).subsequent_indent(&indent);
        let layout = layout.word_splitter(textwrap::WordSplitter::NoHyphenation);
        self.line(textwrap::fill(text, layout.word_separator(WordSeparator::Custom(words))));
    }

    /// The library's paragraphs, with the items of lists indented.
    pub fn findings(&mut self, paragraphs: Vec<String>) {
        for text in paragraphs {
            self.paragraph(if text.starts_with("- ") { "  " } else { "" }, &text);
        }
    }

    fn gap(&mut self) {
        if std::mem::replace(&mut self.needs_gap, true) {
            self.buffers.results.push(b'\n');
        }
    }

    /// The line that names a puzzle and its rules.
    pub fn heading(&mut self, item: &Item, more: &str) {
        if self.is_board() {
            self.gap();
        }
        let puzzle = item.puzzle();
        self.line(format_args!("{item} ({0}x{0} {1}){more}", puzzle.size(), puzzle.rules()));
    }

    /// A game with its entries, and with its candidates if they were asked for.
    pub fn diagram<'g>(&self, game: &'g Game) -> Diagram<'g> {
        match self.style.candidates {
            true => Diagram::pencilled(game, true),
            false => Diagram::new(game.puzzle(), &game.filled()),
        }
    }

    /// Draws a board, unless the output is data.
    pub fn board(&mut self, diagram: &Diagram) {
        if self.is_board() {
            self.buffers
                .results
                .extend(diagram.draw(self.style.colour, self.style.notation).as_bytes());
        }
    }

    /// Writes a game as the data or link asked for, if any, and says what that loses.
    pub fn data(&mut self, item: &Item, game: &Game) -> Result<(), CommandError> {
        let format = match self.style.output {
            Output::Data(format) => format,
            Output::Board => return Ok(()),
            Output::Link => {
                let link = game.to_link(self.style.link_base.as_ref())?;
                self.buffers.results.extend(link.bytes().chain([b'\n']));
                return Ok(());
            }
        };
        let puzzle = game.puzzle();
        format.validate(puzzle)?;
        if !format.is_one_line(puzzle.size()) {
            self.gap();
        }
        game.write(format, &self.style.options, &mut self.buffers.results)?;
        if std::mem::replace(&mut self.has_data, true) {
            return Ok(());
        }
        if !format.carries_rules(puzzle) {
            self.tell(Phrase::RulesLost { item, format, rules: puzzle.rules() });
        }
        if game.has_work() && !format.carries_work() {
            self.tell(Phrase::WorkLost { item, format });
        }
        Ok(())
    }

    /// With `--stats`, the time so far and the work of a search.
    pub fn stats(&mut self, item: &Item, stats: Option<Stats>) {
        if let Some(start) = self.start {
            self.stats_since(start, item, stats);
        }
    }

    pub fn stats_since(&mut self, start: Instant, item: &Item, stats: Option<Stats>) {
        if self.style.stats {
            let measured = TimedStats::new(start.elapsed(), stats);
            self.note(format_args!("stats: {item}: {measured}"));
            self.add_stats_key(&measured);
        }
    }

    pub fn stats_of_engines(&mut self, item: &Item, found: &Crosscheck) {
        if self.style.stats {
            let mut all = BTreeMap::new();
            for ((name, outcome), &time) in found.engines.iter().zip(&found.times) {
                let measured = TimedStats::new(time, Some(outcome.stats));
                self.note(format_args!("stats: {item}: {name}: {measured}"));
                all.insert(name, measured);
            }
            self.add_stats_key(&all);
        }
    }

    /// Adds the key to this puzzle's object, which is the last thing written.
    fn add_stats_key(&mut self, stats: &impl serde::Serialize) {
        let results = &mut self.buffers.results;
        if self.style.output == Output::Data(Format::Json) && results.ends_with(b"}\n") {
            results.truncate(results.len() - 2);
            results.extend(b",\"stats\":");
            write_json(stats, results).expect("results serialise");
            results.extend(b"}\n");
        }
    }
}
