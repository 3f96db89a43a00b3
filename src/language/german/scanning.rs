//! Why a picture gives no puzzle, in German. The texts have no final full stop.

use crate::scan::{Scan, ScanError};

pub fn scan_error(error: &ScanError) -> String {
    match error {
        ScanError::OtherFormat => "Das ist kein Bild im Format PNG, JPEG, WebP oder GIF. \
             Speichern Sie es in einem davon, oder machen Sie ein Bildschirmfoto"
            .into(),
        ScanError::TooManyBytes => format!(
            "Die Bilddatei ist größer als {} MB. Speichern Sie eine kleinere Kopie",
            Scan::MAX_BYTES / 1_000_000
        ),
        ScanError::TooManyPixels { width, height } => format!(
            "Das Bild ist mit {width}x{height} Pixeln zu groß; die Grenze liegt bei {} Megapixeln. \
             Speichern Sie eine kleinere Kopie",
            Scan::MAX_PIXELS / 1_000_000
        ),
        ScanError::Damaged => {
            "Das Bild ist beschädigt oder unvollständig. Speichern oder senden Sie es noch einmal"
                .into()
        }
        ScanError::NoGrid => {
            "Im Bild fand sich kein Gitter. Nehmen Sie das ganze Rätsel auf, scharf und von oben"
                .into()
        }
        ScanError::NoDigits => {
            "Im Gitter ist keine Ziffer lesbar. Nehmen Sie es näher und schärfer auf".into()
        }
        ScanError::PartOfGrid => "Im Bild fand sich nur ein Teil eines Gitters. \
             Nehmen Sie alle Zeilen und Spalten auf, unverdeckt"
            .into(),
        ScanError::GridTooLarge => {
            "Gitter mit mehr als 9x9 Feldern lassen sich nicht lesen. Tippen Sie es ein".into()
        }
        ScanError::NoBoxes { rules, size } => format!(
            "Das Gitter im Bild hat {size}x{size} Felder und damit keine Blöcke für {}",
            rules.title()
        ),
    }
}
