//! Pictures: one drawing in SVG, which resvg and krilla turn into outlines, pixels or pages.

mod booklet;
mod drawing;
mod svg;

use std::sync::{Arc, LazyLock};

pub use booklet::{Booklet, Paper};
use krilla_svg::{SurfaceExt, SvgSettings};
use resvg::{tiny_skia, usvg};
use svg::Svg;

use crate::Error;
use crate::puzzle::{Grid, Puzzle};

/// What one picture shows.
pub struct Figure {
    pub puzzle: Puzzle,
    /// The clues, and any digits solved or entered.
    pub digits: Grid,
    pub name: Option<String>,
    pub level: Option<String>,
}

/// The fonts are built in, so none is needed on the machine.
static FONTS: LazyLock<Arc<usvg::fontdb::Database>> = LazyLock::new(|| {
    let mut fonts = usvg::fontdb::Database::new();
    for font in [dejavu::sans::regular(), dejavu::sans::bold()] {
        fonts.load_font_source(usvg::fontdb::Source::Binary(Arc::new(font)));
    }
    Arc::new(fonts)
});

fn failed(cause: impl std::fmt::Debug) -> Error {
    Error::Refused(format!("cannot draw the picture: {cause:?}"))
}

fn tree(svg: Svg) -> Result<usvg::Tree, Error> {
    usvg::Tree::from_str(
        &svg.finish(),
        &usvg::Options { fontdb: FONTS.clone(), ..Default::default() },
    )
    .map_err(failed)
}

/// An SVG whose digits are outlines, so that it looks the same everywhere.
pub fn svg(figure: &Figure) -> Result<Vec<u8>, Error> {
    let text = tree(drawing::alone(figure))?
        .to_string(&usvg::WriteOptions { coordinates_precision: 2, ..Default::default() });
    let (opening, rest) = text.split_once('>').ok_or_else(|| failed("no root element"))?;
    let side = drawing::side_alone(figure);
    let title = figure
        .name
        .as_deref()
        .map_or(String::new(), |name| format!("\n    <title>{}</title>", svg::escaped(name)));
    Ok(format!("{opening} viewBox=\"0 0 {side} {side}\">{title}{rest}").into_bytes())
}

pub fn png(figure: &Figure) -> Result<Vec<u8>, Error> {
    // Whole multiples keep every line on the pixel grid.
    let scale = if figure.puzzle.size() <= 25 { 2 } else { 1 };
    let side = scale * drawing::side_alone(figure);
    let mut pixels = tiny_skia::Pixmap::new(side, side).ok_or_else(|| failed("no room"))?;
    let transform = tiny_skia::Transform::from_scale(scale as f32, scale as f32);
    resvg::render(&tree(drawing::alone(figure))?, transform, &mut pixels.as_mut());
    pixels.encode_png().map_err(failed)
}

pub fn pdf(booklet: &Booklet) -> Result<Vec<u8>, Error> {
    let (width, height) = booklet.paper.points();
    let size = krilla::geom::Size::from_wh(width as f32, height as f32)
        .ok_or_else(|| failed("no room"))?;
    let mut document = krilla::Document::new();
    for page in booklet.pages() {
        let tree = tree(page)?;
        let mut page = document.start_page_with(krilla::page::PageSettings::new(size));
        page.surface()
            .draw_svg(&tree, size, SvgSettings::default())
            .ok_or_else(|| failed("a page was refused"))?;
    }
    document.finish().map_err(failed)
}
