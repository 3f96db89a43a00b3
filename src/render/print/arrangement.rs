//! Where things stand on a page. Lengths are in points.

use std::ops::RangeInclusive;

use super::Booklet;
use super::paper::POINTS_PER_MILLIMETRE;

/// The margin as a share of the paper's shorter side: 15 mm on A4, and 11 mm on A5.
const MARGIN: f64 = 0.072;
/// The font size of running heads and page numbers as a share of the shorter side, and its minimum
/// in points.
const FONT_SIZE: (f64, f64) = (0.018, 8.0);
/// How much larger that is in large print: 16 points on A4.
const LARGE_PRINT: f64 = 1.5;
/// As multiples of that font size: the size of a heading, the room for it, and the room for a page
/// number.
pub const HEADING: f64 = 1.8;
const HEAD: f64 = 3.4;
const FOOT: f64 = 2.0;
/// The font size of a caption as a share of its grid's side: 20 points for one to an A4 page.
const CAPTION_SIZE: f64 = 0.04;
/// Beside a small grid a caption has the page's font size, up to this share of the grid's side.
const SMALL_CAPTION: f64 = 0.085;
/// The height of a caption, and the least and the most room between two grids, in its font size.
const CAPTION: f64 = 1.5;
const GAPS: RangeInclusive<f64> = 1.2..=4.0;
/// The least room between two columns, which keeps their captions apart.
const COLUMN_GAP: f64 = 2.2;

/// The part of a page that is printed on.
#[derive(Clone, Copy)]
pub struct PrintArea {
    pub left: f64,
    pub top: f64,
    pub width: f64,
    pub height: f64,
    /// The font size of the running head and the page number.
    pub font_size: f64,
}

impl PrintArea {
    /// The area of the page with this number, from 1.
    pub fn new(booklet: &Booklet, page: usize) -> PrintArea {
        let (width, height) = booklet.paper.points();
        let (margin, gutter) = (MARGIN * width.min(height), booklet.gutter * POINTS_PER_MILLIMETRE);
        let usual = (FONT_SIZE.0 * width.min(height)).max(FONT_SIZE.1.min(margin / 2.0));
        PrintArea {
            left: margin + if page % 2 == 1 { gutter } else { 0.0 },
            top: margin,
            width: width - 2.0 * margin - gutter,
            height: height - 2.0 * margin,
            font_size: if booklet.is_large_print() { LARGE_PRINT * usual } else { usual },
        }
    }

    /// The part between the heading and the page number.
    pub fn body(self) -> PrintArea {
        let (head, foot) = (HEAD * self.font_size, FOOT * self.font_size);
        PrintArea { top: self.top + head, height: self.height - head - foot, ..self }
    }
}

/// How grids with their captions are arranged in some room.
#[derive(Clone, Copy)]
pub struct GridArrangement {
    pub count: usize,
    columns: usize,
    rows: usize,
    room: (f64, f64),
    /// The side of a grid.
    pub side: f64,
    /// The font size of a caption.
    pub caption_size: f64,
}

impl GridArrangement {
    /// The arrangement that makes so many grids largest.
    pub fn new(count: usize, room: (f64, f64), font_size: f64) -> GridArrangement {
        let arrangements = (1..=count).map(|columns| {
            let rows = count.div_ceil(columns);
            let rough = (room.0 / columns as f64).min(room.1 / rows as f64);
            let small = font_size.min(SMALL_CAPTION * rough);
            let caption_size = small.max(CAPTION_SIZE * rough);
            let share = |length: f64, parts: usize, gap: f64| {
                (length - gap * caption_size * (parts - 1) as f64) / parts as f64
            };
            let height = share(room.1, rows, *GAPS.start()) - CAPTION * caption_size;
            let side = share(room.0, columns, COLUMN_GAP).min(height);
            GridArrangement { count, columns, rows, room, side, caption_size }
        });
        arrangements
            .max_by(|a, b| a.side.total_cmp(&b.side))
            .expect("a page holds at least one grid")
    }

    pub fn caption_height(&self) -> f64 {
        CAPTION * self.caption_size
    }

    /// The height that is left over when the grids are as close as they may be.
    pub fn spare_height(&self) -> f64 {
        let gaps = GAPS.start() * self.caption_size * (self.rows - 1) as f64;
        self.room.1 - (self.side + self.caption_height()) * self.rows as f64 - gaps
    }

    /// The same grids in room of another height.
    pub fn in_height(self, height: f64) -> GridArrangement {
        GridArrangement { room: (self.room.0, height), ..self }
    }

    /// The top left corner of a grid's caption. Spare room goes between the grids, and then evenly
    /// around them.
    pub fn corner(&self, index: usize) -> (f64, f64) {
        let place = |room: f64, extent: f64, parts: usize, part: usize| {
            let (spare, gaps) = (room - extent * parts as f64, (parts - 1) as f64);
            let gap = (spare / gaps.max(1.0)).min(GAPS.end() * self.caption_size);
            (spare - gap * gaps) / 2.0 + (extent + gap) * part as f64
        };
        (
            place(self.room.0, self.side, self.columns, index % self.columns),
            place(self.room.1, self.side + self.caption_height(), self.rows, index / self.columns),
        )
    }
}
