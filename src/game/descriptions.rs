//! Games and cells, in words.

use jiff::civil::Date;
use sparkdoku_draw::{Direction, PenMark, Side};
use sparkdoku_engine::{DigitSet, Level, Rule, Size, Variant};

use crate::{
    app::settings::{NoteStyle, Settings},
    game::{
        hand_off::BadLink,
        play::{Assistance, CellsItem, Game, GameKind, Paint, PuzzleChoice, Sight, Standing},
        saved::StoredGame,
        spoken_rules,
    },
    platform::Text,
    ui::labels,
};

/// `9×9 Hard`, `Killer, Hard`, or `Daily, 25 Dec, Hard`.
pub fn kind_of_game(
    kind: GameKind,
    size: Size,
    level: Option<Level>,
    daily: Option<Date>,
) -> String {
    with_rules((kind, &[]), size, level, daily)
}

/// The same for the game on the board, where a mix is named by its rules.
pub fn game(game: &Game, daily: Option<Date>) -> String {
    with_rules((game.kind, game.rules().list()), game.size(), game.level, daily)
}

pub fn stored_game(game: &StoredGame) -> String {
    with_rules((game.kind(), &game.setup.rules), game.setup.size(), game.level, game.daily)
}

fn with_rules(
    (kind, rules): (GameKind, &[Rule]),
    size: Size,
    level: Option<Level>,
    daily: Option<Date>,
) -> String {
    let level = labels::level_of(kind, level);
    match (daily, kind) {
        (Some(day), _) => {
            let puzzle = if kind.is_classic() { level.into() } else { labels::kind(kind) };
            tr!("kind-of-daily", day = day.day(), month = day.month(), puzzle = puzzle)
        }
        (None, GameKind::Classic) => tr!("kind-of-game", size = labels::size(size), level = level),
        (None, _) => tr!("kind-of-variant", kind = kind_and_size(kind, rules, size), level = level),
    }
}

/// `Killer`, or `Killer + Thermo`. Without its rules, a mix is only called mixed.
pub fn kind(kind: GameKind, rules: &[Rule]) -> String {
    let is_short = |mix: &Vec<Variant>| (2..=PuzzleChoice::MOST_MIXED).contains(&mix.len());
    let mix = Variant::of(rules).filter(|mix| kind == GameKind::Mixed && is_short(mix));
    mix.map_or_else(|| labels::kind(kind), |mix| labels::mix(&mix))
}

/// `9×9`, `Killer`, or `6×6 Killer + Thermo`.
pub fn kind_and_size(kind: GameKind, rules: &[Rule], size: Size) -> String {
    let name = self::kind(kind, rules);
    match (kind, size) {
        (GameKind::Classic, _) => labels::size(size),
        (_, Size::Nine) => name,
        _ => tr!("sized-variant", size = labels::size(size), kind = name),
    }
}

/// Why a game's time is not ranked, or is ranked apart.
pub fn standing(standing: Standing) -> [Option<String>; 2] {
    let assistance = match standing.assistance {
        Assistance::None => None,
        Assistance::Notes => Some(tr!("standing-automatic-notes").into()),
        Assistance::Help => Some(tr!("standing-helped").into()),
    };
    [assistance, standing.is_unranked.then(|| tr!("standing-unranked").into())]
}

pub fn bad_link(cause: BadLink) -> &'static Text {
    match cause {
        BadLink::Newer => tr!("from-newer"),
        BadLink::Damaged => tr!("link-damaged"),
    }
}

pub fn paint(paint: Paint) -> &'static Text {
    match paint {
        Paint::Orange => tr!("paint-orange"),
        Paint::Turquoise => tr!("paint-turquoise"),
        Paint::Green => tr!("paint-green"),
        Paint::Yellow => tr!("paint-yellow"),
        Paint::Violet => tr!("paint-violet"),
        Paint::Pink => tr!("paint-pink"),
        Paint::Grey => tr!("paint-grey"),
        Paint::Lime => tr!("paint-lime"),
        Paint::Blue => tr!("paint-blue"),
    }
}

fn pen_mark(mark: PenMark, colour: Paint) -> String {
    let towards = |direction| match direction {
        Direction::Up => tr!("pen-up"),
        Direction::UpRight => tr!("pen-up-right"),
        Direction::Right => tr!("pen-right"),
        Direction::DownRight => tr!("pen-down-right"),
        Direction::Down => tr!("pen-down"),
        Direction::DownLeft => tr!("pen-down-left"),
        Direction::Left => tr!("pen-left"),
        Direction::UpLeft => tr!("pen-up-left"),
    };
    let edge = |side| match side {
        Side::Top => tr!("pen-top-edge"),
        Side::Right => tr!("pen-right-edge"),
        Side::Bottom => tr!("pen-bottom-edge"),
        Side::Left => tr!("pen-left-edge"),
    };
    let colour = paint(colour);
    match mark {
        PenMark::Circle => tr!("pen-circle", colour = colour),
        PenMark::Cross => tr!("pen-cross", colour = colour),
        PenMark::Line(way) => tr!("pen-line", colour = colour, direction = towards(way)),
        PenMark::Edge(side) => tr!("pen-edge-line", colour = colour, edge = edge(side)),
        PenMark::EdgeCross(side) => tr!("pen-edge-cross", colour = colour, edge = edge(side)),
    }
}

/// What a screen reader says of the cell that was reached last, out of `selected` cells.
pub fn cell(cell: &CellsItem, sight: &Sight, settings: &Settings, selected: usize) -> String {
    let (rules, size) = (sight.rules(), sight.rules().size());
    let symbols = settings.symbols_for(size);
    let notes = |digits: DigitSet| {
        let list = Vec::from_iter(digits.iter().map(|digit| symbols.text(digit))).join(" ");
        Some(list).filter(|list| cell.value.0.is_none() && !list.is_empty())
    };
    let is_grid = settings.note_style == NoteStyle::Grid;
    let facts = [
        Some(cell.value.0.map_or(tr!("cell-empty").into(), |digit| symbols.text(digit).into())),
        (!sight.lit.contains(cell.at.0)).then(|| tr!("cell-in-fog").into()),
        cell.given.then(|| tr!("cell-given").into()),
        notes(cell.notes.all())
            .filter(|_| is_grid)
            .map(|digits| tr!("cell-notes", digits = digits)),
        notes(cell.notes.corner)
            .filter(|_| !is_grid)
            .map(|digits| tr!("cell-corner-notes", digits = digits)),
        notes(cell.notes.centre)
            .filter(|_| !is_grid)
            .map(|digits| tr!("cell-centre-notes", digits = digits)),
        cell.feedback.wrong.then(|| tr!("cell-wrong").into()),
        cell.feedback.clashing.then(|| tr!("cell-clashing").into()),
    ];
    let facts = (facts.into_iter())
        .chain(cell.paints.iter().map(|colour| Some(paint(colour).into())))
        .chain(cell.pen.iter().map(|(mark, colour)| Some(pen_mark(mark, colour))))
        .chain([(selected > 1).then(|| tr!("cells-selected", count = selected))]);
    let coloured = cell.notes.all().iter().filter(|_| cell.value.0.is_none()).map(|digit| {
        let colour = paint(cell.note_colours.0[digit.index()]?);
        Some(tr!("cell-note-colour", digit = symbols.text(digit), colour = colour))
    });
    let marks = spoken_rules::at(cell.at.0, rules, symbols).into_iter().map(Some);
    labels::spoken_cell(cell.at.0, size, facts.chain(coloured).chain(marks))
}
