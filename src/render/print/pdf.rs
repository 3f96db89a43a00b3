//! A booklet's sheets as the pages of a PDF.

use pdf_writer::{Content, Filter, Pdf, Rect, Ref, Str, TextStr};

use super::embedding::{EmbeddedFont, deflated};
use super::front::ContentsLine;
use super::pages::Pages;
use super::{Booklet, RenderError};
use crate::deadline::Cancel;
use crate::render::sheet::{Colour, Shape, Sheet};
use crate::text::excerpt;

/// The most characters of a title or a heading in the PDF's metadata and bookmarks.
const MAX_LABEL: usize = 200;
/// A glyph is placed to within one part in this many of a point. It is a power of two, so that a
/// viewer can add up the moves from glyph to glyph without rounding errors.
const PRECISION: f64 = 256.0;

impl Booklet {
    /// A PDF with its font embedded.
    pub fn pdf(&self) -> Result<Vec<u8>, RenderError> {
        let book = Pages::new(self)?;
        let (mut pdf, mut next) = (Pdf::new(), Ref::new(1));
        let [catalog, tree, regular, bold] = [(); 4].map(|()| next.bump());
        let (mut fonts, mut pages) = ([false, true].map(EmbeddedFont::new), Vec::new());
        for sheet in book.sheets() {
            if self.cancel.as_ref().is_some_and(Cancel::is_cancelled) {
                return Err(RenderError::Cancelled);
            }
            let [page, content] = [(); 2].map(|()| next.bump());
            pdf.stream(content, &deflated(&drawn(&sheet, &mut fonts))).filter(Filter::FlateDecode);
            let paper = Rect::new(0.0, 0.0, sheet.width as f32, sheet.height as f32);
            pdf.page(page)
                .parent(tree)
                .media_box(paper)
                .trim_box(paper)
                .contents(content)
                .resources()
                .fonts()
                .pairs(fonts.iter().map(EmbeddedFont::resource_name).zip([regular, bold]));
            pages.push(page);
        }
        fonts
            .iter()
            .zip([regular, bold])
            .for_each(|(font, id)| font.write(id, &mut next, &mut pdf));
        let outline = bookmarks(&book.plan.contents, &pages, &mut next, &mut pdf);
        if let Some(title) = self.running_head() {
            pdf.document_info(next.bump()).title(TextStr(&excerpt(title, MAX_LABEL)));
        }
        pdf.pages(tree).count(pages.len() as i32).kids(pages);
        pdf.catalog(catalog).pages(tree).outlines(outline).lang(TextStr(self.language.name()));
        Ok(pdf.finish())
    }
}

/// Writes the contents as a viewer lists them beside the pages.
fn bookmarks(contents: &[ContentsLine], pages: &[Ref], next: &mut Ref, pdf: &mut Pdf) -> Ref {
    let (outline, items) = (next.bump(), Vec::from_iter(contents.iter().map(|_| next.bump())));
    for (index, line) in contents.iter().enumerate() {
        let mut item = pdf.outline_item(items[index]);
        item.parent(outline).title(TextStr(&excerpt(&line.heading, MAX_LABEL)));
        items[..index].last().map(|&before| item.prev(before));
        items.get(index + 1).map(|&after| item.next(after));
        item.dest().page(pages[line.page - 1]).fit();
    }
    let mut root = pdf.outline(outline);
    if let Some((&first, &last)) = items.first().zip(items.last()) {
        root.first(first).last(last).count(items.len() as i32);
    }
    outline
}

/// The operators that draw a sheet. A PDF's y axis points up.
fn drawn(sheet: &Sheet, fonts: &mut [EmbeddedFont; 2]) -> Vec<u8> {
    // The colour and the font hold until they are set anew.
    let (mut content, mut ink, mut type_face) = (Content::new(), None, None);
    let mut set_colour = |content: &mut Content, colour: Colour| {
        let [red, green, blue] = colour.map(|part| f32::from(part) / 255.0);
        match colour {
            _ if ink.replace(colour) == Some(colour) => content,
            // A press prints grey with black ink alone.
            _ if red == green && green == blue => content.set_fill_gray(red),
            _ => content.set_fill_rgb(red, green, blue),
        };
    };
    // Inside a text object, the place of the last glyph. The next is placed relative to it: in a grid
    // those moves repeat, so they compress far better than positions do.
    let mut pen: Option<[f64; 2]> = None;
    for shape in &sheet.shapes {
        match *shape {
            Shape::Rectangle { corner: (x, y), extent: (width, height), colour } => {
                if pen.take().is_some() {
                    content.end_text();
                }
                set_colour(&mut content, colour);
                let bottom = sheet.height - y - height;
                content.rect(x as f32, bottom as f32, width as f32, height as f32).fill_nonzero();
            }
            Shape::Text { at: (x, y), ref text, style } => {
                let font = &mut fonts[usize::from(style.bold)];
                set_colour(&mut content, style.colour);
                let pen = pen.get_or_insert_with(|| {
                    content.begin_text();
                    [0.0; 2]
                });
                if type_face.replace((style.bold, style.size)) != Some((style.bold, style.size)) {
                    content.set_font(font.resource_name(), style.size as f32);
                }
                let shaped = font.set(text);
                let left = x - style.anchor * style.size * shaped.width;
                for glyph in &shaped.glyphs {
                    let (x, y) =
                        (left + style.size * glyph.right, sheet.height - y + style.size * glyph.up);
                    let [x, y] = [x, y].map(|at| (at * PRECISION).round() / PRECISION);
                    content.next_line((x - pen[0]) as f32, (y - pen[1]) as f32);
                    *pen = [x, y];
                    content.show(Str(&glyph.id.to_be_bytes()));
                }
            }
        }
    }
    if pen.is_some() {
        content.end_text();
    }
    content.finish().into_vec()
}
