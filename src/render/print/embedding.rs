//! One weight of the font in a PDF: the glyphs that its pages use, and no others.

use std::collections::{BTreeMap, HashMap};

use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Filter, Name, Pdf, Rect, Ref, Str};
use subsetter::GlyphRemapper;
use ttf_parser::GlyphId;

use super::shaping::{Shaped, shape};
use crate::render::font;

const IDENTITY: SystemInfo =
    SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };

pub fn deflated(bytes: &[u8]) -> Vec<u8> {
    let level = miniz_oxide::deflate::CompressionLevel::DefaultLevel;
    miniz_oxide::deflate::compress_to_vec_zlib(bytes, level as u8)
}

pub struct Embedded {
    bold: bool,
    subset: GlyphRemapper,
    /// The characters that each glyph of the subset stands for.
    meanings: BTreeMap<u16, String>,
    /// Texts that have been shaped, with the subset's numbers for their glyphs.
    known: HashMap<String, Shaped>,
}

impl Embedded {
    pub fn new(bold: bool) -> Embedded {
        Embedded {
            bold,
            subset: GlyphRemapper::new(),
            meanings: BTreeMap::new(),
            known: HashMap::new(),
        }
    }

    /// A subset's name starts with six capitals of its maker's choice.
    pub fn name(&self) -> Name<'static> {
        Name(if self.bold { b"STRBLD+DejaVuSans-Bold" } else { b"STRREG+DejaVuSans" })
    }

    /// Shapes a text, and adds its glyphs to the subset.
    pub fn set(&mut self, text: &str) -> &Shaped {
        self.known.entry(text.into()).or_insert_with(|| {
            let mut shaped = shape(text, self.bold);
            for glyph in &mut shaped.glyphs {
                glyph.id = self.subset.remap(glyph.id);
                // Glyph 0 is the box for every character that the font lacks.
                if glyph.id != 0 && !glyph.text.is_empty() {
                    self.meanings.entry(glyph.id).or_insert_with(|| glyph.text.clone());
                }
            }
            shaped
        })
    }

    /// Writes the font as the object `id`, and its parts under numbers from `next`.
    pub fn write(&self, id: Ref, next: &mut Ref, pdf: &mut Pdf) {
        let (face, name) = (font::face(self.bold), self.name());
        let [glyphs, descriptor, file, unicode] = [(); 4].map(|()| next.bump());
        let thousandths = |units: f32| 1000.0 * units / f32::from(face.units_per_em());
        let length = |units: i16| thousandths(units.into());
        let width = |old| thousandths(face.glyph_hor_advance(GlyphId(old)).unwrap_or(0).into());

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
        let ttf_parser::Rect { x_min, y_min, x_max, y_max } = face.global_bounding_box();
        pdf.font_descriptor(descriptor)
            .name(name)
            .flags(FontFlags::SYMBOLIC)
            .bbox(Rect::new(length(x_min), length(y_min), length(x_max), length(y_max)))
            .italic_angle(0.0)
            .ascent(length(face.ascender()))
            .descent(length(face.descender()))
            .cap_height(length(face.capital_height().unwrap_or(face.ascender())))
            // The key is required, and 0 says that the thickness of stems is not known.
            .stem_v(0.0)
            .font_file2(file);

        let subset = subsetter::subset(face.raw_face().data, 0, &self.subset)
            .expect("the built-in font is sound");
        pdf.stream(file, &deflated(&subset))
            .filter(Filter::FlateDecode)
            .pair(Name(b"Length1"), subset.len() as i32);
        let mut map = UnicodeCmap::new(Name(b"Custom"), IDENTITY);
        self.meanings.iter().for_each(|(&glyph, text)| map.pair_with_multiple(glyph, text.chars()));
        pdf.cmap(unicode, &map.finish());
    }
}
