//! Writing a record as a JSON object.

use serde::{Serialize, Serializer};

use crate::format::Record;
use crate::puzzle::{CellMap, Grid, Mark, Rules};

/// The keys of a record, with which every result's object starts.
#[derive(Serialize)]
pub struct RecordKeys<'a> {
    name: Option<&'a str>,
    rules: Rules,
    digits: &'a Grid,
    #[serde(serialize_with = "rows")]
    black: &'a CellMap<bool>,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    entries: &'a [Mark],
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    pencil: &'a [Mark],
    #[serde(skip_serializing_if = "Option::is_none")]
    pub level: Option<&'a str>,
}

fn rows<S: Serializer>(black: &CellMap<bool>, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(black.rows())
}

impl RecordKeys<'_> {
    pub fn of(record: &Record) -> RecordKeys<'_> {
        RecordKeys {
            name: record.name.as_deref(),
            rules: record.puzzle.rules(),
            digits: record.puzzle.clues(),
            black: record.puzzle.black(),
            entries: &record.entries,
            pencil: &record.pencil,
            level: record.level.as_deref(),
        }
    }
}

/// The object of [`Format::Json`](crate::Format::Json).
impl Serialize for Record {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        RecordKeys::of(self).serialize(serializer)
    }
}

pub fn write(record: &Record, out: &mut Vec<u8>) {
    serde_json::to_writer(&mut *out, record)
        .expect("a record serialises, and a vector takes any write");
    out.push(b'\n');
}
