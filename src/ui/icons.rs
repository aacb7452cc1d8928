//! The icons, which are glyphs of the Lucide font.

/// Each value is a code point. `assets/fonts/Lucide.ttf` is cut down to these.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Icon {
    Bookmark = 0xE060,
    BookmarkPlus = 0xE23D,
    Calendar = 0xE063,
    Chart = 0xE2A3,
    CircleCheck = 0xE226,
    Close = 0xE1B2,
    DoubleTap = 0xE120,
    Eraser = 0xE28F,
    Eye = 0xE0BA,
    EyeOff = 0xE0BB,
    FastForward = 0xE0BD,
    Flag = 0xE0D1,
    Flame = 0xE0D2,
    Folder = 0xE247,
    Hand = 0xE1D7,
    Help = 0xE082,
    History = 0xE1F5,
    Learn = 0xE234,
    Left = 0xE06E,
    Library = 0xE100,
    Lightbulb = 0xE1C2,
    Menu = 0xE115,
    Mistake = 0xE084,
    More = 0xE0B6,
    Pan = 0xE121,
    Pause = 0xE12E,
    Pen = 0xE130,
    Pencil = 0xE1F9,
    PencilLine = 0xE4F0,
    Play = 0xE13C,
    Plus = 0xE13D,
    Redo = 0xE2A0,
    Restart = 0xE145,
    Reveal = 0xE536,
    Right = 0xE06F,
    Select = 0xE509,
    Settings = 0xE154,
    Share = 0xE156,
    Sparkles = 0xE412,
    Tap = 0xE1E8,
    Trophy = 0xE373,
    Undo = 0xE2A1,
    Zoom = 0xE1B6,
}

impl Icon {
    pub(super) fn glyph(self) -> char {
        char::from_u32(self as u32).unwrap_or_default()
    }
}
