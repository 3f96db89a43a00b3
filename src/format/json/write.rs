//! Writing JSON objects that start with their puzzle.

use serde::ser::{Serialize, SerializeMap, Serializer};

use crate::format::Record;
use crate::puzzle::{Cell, Digit, Grid, Mark};

/// A line of JSON under construction. Keys keep the order in which they are added.
pub struct JsonObject<'a> {
    out: &'a mut Vec<u8>,
}

impl<'a> JsonObject<'a> {
    /// An object with only a name so far.
    pub fn named(name: Option<&str>, out: &'a mut Vec<u8>) -> JsonObject<'a> {
        out.extend(b"{\"name\":");
        JsonObject { out }.value(name)
    }

    /// An object that holds a record.
    pub fn of(record: &Record, out: &'a mut Vec<u8>) -> JsonObject<'a> {
        let puzzle = &record.puzzle;
        JsonObject::named(record.name.as_deref(), out)
            .key("rules", puzzle.rules().name())
            .key("digits", Json(puzzle.clues()))
            .key("black", puzzle.black().rows().collect::<Vec<_>>())
            .key_if(!record.entries.is_empty(), "entries", Json(&record.entries[..]))
            .key_if(!record.pencil.is_empty(), "pencil", Json(&record.pencil[..]))
            .key_if(record.level.is_some(), "level", &record.level)
    }

    fn value(self, value: impl Serialize) -> Self {
        serde_json::to_writer(&mut *self.out, &value)
            .expect("these values serialise, and a vector takes any write");
        self
    }

    pub fn key(self, key: &'static str, value: impl Serialize) -> Self {
        self.out.extend([b",\"", key.as_bytes(), b"\":"].into_iter().flatten());
        self.value(value)
    }

    pub fn key_if(self, wanted: bool, key: &'static str, value: impl Serialize) -> Self {
        if wanted { self.key(key, value) } else { self }
    }

    pub fn finish(self) {
        self.out.extend(b"}\n");
    }
}

/// The JSON form of a grid, a cell, a mark, or a slice of them.
pub struct Json<'a, T: ?Sized>(pub &'a T);

impl Serialize for Json<'_, Grid> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.0.rows().map(Json))
    }
}

impl Serialize for Json<'_, Option<Digit>> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u8(Digit::or_zero(*self.0))
    }
}

impl Serialize for Json<'_, Cell> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self.0)
    }
}

impl Serialize for Json<'_, Mark> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(Some(2))?;
        map.serialize_entry("cell", &Json(&self.0.cell))?;
        map.serialize_entry("digit", &self.0.digit.get())?;
        map.end()
    }
}

impl<'a, T> Serialize for Json<'a, [T]>
where
    Json<'a, T>: Serialize,
{
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.iter().map(Json))
    }
}
