//! One weight of the font in a PDF: the glyphs that its pages use, and no others.

use std::collections::{BTreeMap, HashMap};

use itertools::Itertools;
use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Filter, Name, Pdf, Rect, Ref, Str};
use subsetter::GlyphRemapper;

use super::shaping::{Shaped, shape};
use crate::render::font;
use crate::text::stable_hash;

const IDENTITY: SystemInfo =
    SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };

pub fn deflated(bytes: &[u8]) -> Vec<u8> {
    let level = miniz_oxide::deflate::CompressionLevel::DefaultLevel;
    miniz_oxide::deflate::compress_to_vec_zlib(bytes, level as u8)
}

pub struct EmbeddedFont {
    bold: bool,
    subset: GlyphRemapper,
    /// The characters that each glyph of the subset stands for.
    glyph_texts: BTreeMap<u16, String>,
    /// Texts that have been shaped, with the subset's numbers for their glyphs.
    shaped_texts: HashMap<String, Shaped>,
}

impl EmbeddedFont {
    pub fn new(bold: bool) -> EmbeddedFont {
        EmbeddedFont {
            bold,
            subset: GlyphRemapper::new(),
            glyph_texts: BTreeMap::new(),
            shaped_texts: HashMap::new(),
        }
    }

    /// The name by which a page refers to this weight.
    pub fn resource_name(&self) -> Name<'static> {
        Name(if self.bold { b"Bold" } else { b"Regular" })
    }

    /// The font's name behind a tag of six capitals, which is a hash of the subset's glyphs. A tool
    /// that merges PDFs takes fonts of one name for the same, so different subsets need different tags.
    fn tagged_name(&self) -> String {
        let name = if self.bold { "DejaVuSans-Bold" } else { "DejaVuSans" };
        let hash = stable_hash(&format!("{name} {}", self.subset.remapped_gids().format(" ")));
        let capital = |place| char::from(b'A' + (hash / 26u64.pow(place) % 26) as u8);
        format!("{}+{name}", String::from_iter((0..6).map(capital)))
    }

    /// Shapes a text, and adds its glyphs to the subset.
    pub fn set(&mut self, text: &str) -> &Shaped {
        self.shaped_texts.entry(text.into()).or_insert_with(|| {
            let mut shaped = shape(text, self.bold);
            for glyph in &mut shaped.glyphs {
                glyph.id = self.subset.remap(glyph.id);
                // Glyph 0 is the box for every character that the font lacks.
                if glyph.id != 0 && !glyph.text.is_empty() {
                    self.glyph_texts.entry(glyph.id).or_insert_with(|| glyph.text.clone());
                }
            }
            shaped
        })
    }

    /// Writes the font as the object `id`, and its parts under numbers from `next`.
    pub fn write(&self, id: Ref, next: &mut Ref, pdf: &mut Pdf) {
        let (face, name) = (font::face(self.bold), self.tagged_name());
        let name = Name(name.as_bytes());
        let [glyphs, descriptor, file, unicode] = [(); 4].map(|()| next.bump());
        // A PDF measures glyphs in thousandths of the font size.
        let metrics = face.metrics().scaled_f32(1000.0);
        let glyph_metrics = face.glyph_metrics().scaled_f32(1000.0);
        let width = |old: u16| glyph_metrics.h_advance(old.into());

        pdf.type0_font(id)
            .base_font(name)
            .encoding_predefined(Name(b"Identity-H"))
            .descendant_font(glyphs)
            .to_unicode(unicode);
        pdf.cid_font(glyphs)
            .subtype(CidFontType::Type2)
            .base_font(name)
            .system_info(IDENTITY)
            .font_descriptor(descriptor)
            .cid_to_gid_map_predefined(Name(b"Identity"))
            .widths()
            .consecutive(0, self.subset.remapped_gids().map(width));
        let (bounds, line) =
            (metrics.bounds(), metrics.h_line().expect("the built-in font is sound"));
        // The font states no cap height, so it is measured at the top of the H.
        let capital =
            face.charmap().map_unicode('H').and_then(|glyph| glyph_metrics.extents(glyph));
        pdf.font_descriptor(descriptor)
            .name(name)
            .flags(FontFlags::SYMBOLIC)
            .bbox(Rect::new(bounds.x_min, bounds.y_min, bounds.x_max, bounds.y_max))
            .italic_angle(0.0)
            .ascent(line.ascender)
            .descent(line.descender)
            .cap_height(capital.expect("the built-in font has an H").y_bearing)
            // The key is required, and 0 says that the thickness of stems is not known.
            .stem_v(0.0)
            .font_file2(file);

        let subset = subsetter::subset(font::file(self.bold), 0, &self.subset)
            .expect("the built-in font is sound");
        pdf.stream(file, &deflated(&subset))
            .filter(Filter::FlateDecode)
            .pair(Name(b"Length1"), subset.len() as i32);
        let mut map = UnicodeCmap::new(Name(b"Custom"), IDENTITY);
        self.glyph_texts
            .iter()
            .for_each(|(&glyph, text)| map.pair_with_multiple(glyph, text.chars()));
        pdf.cmap(unicode, &map.finish());
    }
}
