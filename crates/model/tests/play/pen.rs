//! The pen, and how its marks and a cell's colours are stored.

use bevy_math::{Vec2, vec2};
use sparkdoku_draw::{BoardView, Direction, PenMark, Side};
use sparkdoku_engine::{Code, Setup};
use sparkdoku_model::{
    controller::{Move, PenMove, Pointer, PointerEvent},
    game::{Action, Log, Marks, Mode, Paint, Replay},
    hand_off::HandOff,
    plain_game::Input,
    settings::Settings,
};

use crate::player::*;

const FINGER: Pointer = Pointer::Finger(0);

fn with_pen() -> TestGame {
    let mut game = TestGame::start(PUZZLE);
    game.play([Move::WantPen(true)]);
    game
}

impl TestGame {
    /// The place so many cells from the board's top left corner.
    fn pixel(&self, [x, y]: [f32; 2]) -> [f32; 2] {
        let board = self.layout.board.outline().as_rect();
        Vec2::into(board.min + vec2(x, y) * board.size() / 9.0)
    }

    fn hold(&mut self, pointer: Pointer, path: &[[f32; 2]]) {
        self.send(Input::Pointer(PointerEvent::Land(pointer, self.pixel(path[0]), self.modifiers)));
        for &at in path {
            self.send(Input::Pointer(PointerEvent::Move(pointer, self.pixel(at))));
        }
    }

    fn trace(&mut self, pointer: Pointer, path: &[[f32; 2]]) {
        self.hold(pointer, path);
        self.send(Input::Pointer(PointerEvent::Lift(pointer)));
    }

    fn pen(&self, cell: &str) -> Vec<PenMark> {
        self.marks(cell).pen.iter().map(|(mark, _)| mark).collect()
    }

    fn all_marks(&self) -> Vec<Marks> {
        replayed(self, &self.log())
    }

    fn pen_count(&self) -> usize {
        self.all_marks().iter().map(|marks| marks.pen.iter().count()).sum()
    }

    /// The version of the link's moves, and the log that it brings.
    fn through_link(&self, longest: usize) -> (u8, Log) {
        let game = HandOff { log: self.log(), ..HandOff::bare(self.puzzle().setup()) };
        let link = game.link(self.puzzle().solution(), None, longest);
        let (setup, attachment) = Code::read(&link.text).unwrap().unwrap();
        (attachment[0], HandOff::of_code(setup, &attachment).unwrap().log)
    }
}

fn replayed(game: &TestGame, log: &Log) -> Vec<Marks> {
    let replay = Replay::of_log(game.puzzle().clues(), log);
    game.puzzle().clues().cells().map(|cell| replay.marks(cell)).collect()
}

#[test]
fn the_pen_is_offered_only_when_asked_for_with_the_habits_or_in_a_published_puzzle() {
    let has_pen = |game: &mut TestGame| {
        game.type_keys("b");
        let by_letter = game.controller().mode == Mode::Pen;
        game.type_keys("v Space");
        assert_eq!(game.controller().mode == Mode::Pen, by_letter);
        by_letter
    };
    let mut game = TestGame::start(PUZZLE);
    assert!(!has_pen(&mut game));
    game.set(|settings| settings.set_sudokupad_habits(true));
    assert!(has_pen(&mut game));
    game.set(|settings| settings.set_sudokupad_habits(false));
    assert_eq!(game.controller().mode, Mode::Digit);
    game.play([Move::WantPen(true)]);
    assert!(has_pen(&mut game));
    game.type_keys("Enter");
    game.play([Move::WantPen(false)]);
    assert!(!has_pen(&mut game) && has_pen(&mut game.reopen()));
    let mut setup = Setup::classic(PUZZLE.parse().unwrap());
    setup.published_mut().win_message = "Well done".into();
    assert!(has_pen(&mut TestGame::of(setup.check().unwrap())));
}

#[test]
fn a_drag_between_centres_is_one_undo_and_going_over_a_line_again_removes_it() {
    for pointer in [Pointer::Mouse, FINGER] {
        let mut game = with_pen();
        game.trace(pointer, &[[0.6, 0.4], [2.5, 0.7], [3.6, 1.5], [2.5, 2.4]]);
        assert_eq!(game.pen("r1c3"), [Direction::DownRight, Direction::Left].map(PenMark::Line));
        assert_eq!(game.pen("r3c3"), [PenMark::Line(Direction::UpRight)]);
        assert_eq!((game.pen_count(), game.log().0.len()), (8, 1));
        game.trace(pointer, &[[1.5, 0.5], [0.5, 0.5]]);
        assert_eq!((game.pen("r1c1"), game.pen_count()), (vec![], 6));
        game.trace(pointer, &[[5.5, 5.5], [7.5, 5.5], [6.5, 5.5]]);
        assert_eq!((game.pen("r6c8"), game.pen_count()), (vec![], 8));
        game.type_keys("Ctrl+z Ctrl+z Ctrl+z");
        assert_eq!(game.pen_count(), 0);
    }
}

#[test]
fn a_drag_between_corners_follows_the_edges_all_round_the_board() {
    let mut game = with_pen();
    game.trace(Pointer::Mouse, &[[-0.05, -0.05], [9.3, -0.2], [9.1, 9.2], [0.0, 9.0], [0.0, 0.0]]);
    assert_eq!(game.pen("r1c1"), [Side::Top, Side::Left].map(PenMark::Edge));
    assert_eq!(game.pen("r9c9"), [Side::Right, Side::Bottom].map(PenMark::Edge));
    assert_eq!(game.pen_count(), 36);
    game.trace(FINGER, &[[3.1, 2.9], [4.0, 3.1], [5.0, 4.0]]);
    assert_eq!(game.pen("r3c4"), [PenMark::Edge(Side::Bottom)]);
    assert_eq!((game.pen("r4c4"), game.pen_count()), (vec![PenMark::Edge(Side::Top)], 38));
}

#[test]
fn taps_cycle_a_circle_and_a_cross_and_toggle_a_small_cross_on_an_edge() {
    let mut game = with_pen();
    for expected in [vec![PenMark::Circle], vec![PenMark::Cross], vec![]] {
        game.tap(game.at("r1c1"));
        assert_eq!(game.pen("r1c1"), expected);
    }
    game.click(game.pixel([1.05, 0.5]));
    assert_eq!(game.pen("r1c1"), [PenMark::EdgeCross(Side::Right)]);
    game.click(game.pixel([0.95, 0.5]));
    game.click(game.pixel([2.0, 2.0]));
    assert_eq!(game.pen_count(), 0);
}

#[test]
fn a_drag_shows_while_it_lasts_and_leaves_nothing_if_it_becomes_a_pinch() {
    let mut game = with_pen();
    let shown = |game: &TestGame| {
        let mut view = BoardView::of_clues(game.puzzle().clues());
        game.controller().show_trace(&mut view);
        view[game.cell("r1c2")].pen[PenMark::Line(Direction::Left).index()]
    };
    game.hold(FINGER, &[[0.5, 0.5], [1.5, 0.5]]);
    assert_eq!(shown(&game), Some(Paint::Green as u8));
    game.trace(Pointer::Finger(1), &[[4.5, 4.5], [6.5, 4.5]]);
    game.send(Input::Pointer(PointerEvent::Lift(FINGER)));
    assert_eq!((shown(&game), game.log().0.len()), (None, 0));
}

#[test]
fn keys_draw_every_mark_and_choose_the_colour() {
    let mut game = with_pen();
    game.type_keys("Shift+Up 9 Shift+PageDown Enter Ctrl+Left Ctrl+Shift+Down");
    let marks = [
        PenMark::Circle,
        PenMark::Line(Direction::UpLeft),
        PenMark::Edge(Side::Left),
        PenMark::EdgeCross(Side::Bottom),
    ];
    assert_eq!(Vec::from(game.marks("r2c3").pen), marks.map(|mark| (mark, Paint::Blue)));
    assert_eq!((game.log().0.len(), game.pen_count()), (4, 7));
    game.type_keys("1 Shift+Home");
    assert_eq!(
        Vec::from(game.marks("r1c2").pen),
        [(PenMark::Line(Direction::DownRight), Paint::Orange)]
    );
}

#[test]
fn erase_clears_all_that_touches_the_cell_first_with_the_pen_and_otherwise_last() {
    let mut game = with_pen();
    game.type_keys("z 7 b Shift+Right Shift+Right Left Left Ctrl+Down Delete");
    assert_eq!((game.value("r1c2"), game.pen_count()), (Some(7), 2));
    game.type_keys("Ctrl+z z Delete");
    assert_eq!((game.value("r1c2"), game.pen_count()), (None, 6));
    game.type_keys("Delete b");
    assert_eq!(game.pen_count(), 2);
    game.play([Move::Pen(PenMove::EraseAll)]);
    assert_eq!(game.pen_count(), 0);
}

#[test]
fn marks_survive_a_bookmark_a_restart_a_save_and_a_link() {
    let mut game = with_pen();
    game.type_keys("Left Enter Shift+Down 8 Ctrl+Left Ctrl+Shift+Right v 1 2 3 4 5 6 7 8 9");
    let marks = game.all_marks();
    game.play([Move::Bookmark, Move::Restart]);
    assert_eq!(game.pen_count(), 0);
    game.play([Move::Undo]);
    assert_eq!(game.all_marks(), marks);
    game.play([Move::Restart, Move::ReturnToBookmark]);
    assert_eq!(game.all_marks(), marks);
    for longest in [usize::MAX, 0] {
        let (version, log) = game.through_link(longest);
        assert_eq!((version, matches!(log.0[0].action, Action::Begin(_))), (4, longest == 0));
        let saved: Log = serde_json::from_str(&serde_json::to_string(&log).unwrap()).unwrap();
        assert_eq!(replayed(&game, &saved), marks);
    }
}

#[test]
fn a_link_is_at_version_4_only_if_it_needs_to_be() {
    for (keys, version) in [
        ("v 6", 1),
        ("v 1 1 2", 1),
        ("v 7", 4),
        ("v 1 2", 4),
        ("x 7 v v 7 6", 2),
        ("x 7 v v 7 8", 4),
    ] {
        let mut game = TestGame::start(PUZZLE);
        game.type_keys(keys);
        assert_eq!([usize::MAX, 0].map(|it| game.through_link(it).0), [version; 2], "{keys}");
    }
}

#[test]
fn an_earlier_log_has_one_colour_in_a_cell() {
    let text = r#"[{"at_ms":0,"move":{"kind":"begin","marks":[
        [1,{"value":null,"notes":{"corner":[],"centre":[]},"paint":"blue","ruled_out":[]}],
        [2,{"value":null,"notes":{"corner":[],"centre":[]},"paint":"green","ruled_out":[]}],
        [3,{"value":4,"notes":{"corner":[],"centre":[]},"paint":null,"ruled_out":[]}]
        ],"mistakes":0,"hints":0,"helped":false}},
        {"at_ms":1,"move":{"kind":"paint","cells":[2],"paint":"sky"}}]"#;
    let log: Log = serde_json::from_str(text).unwrap();
    assert_eq!(serde_json::to_string(&log).unwrap(), String::from_iter(text.split_whitespace()));
    let game = TestGame::open(TestGame::start(PUZZLE).puzzle().clone(), log, Settings::default());
    let colours = ["r1c2", "r1c3", "r1c4"].map(|cell| game.colours(cell));
    assert_eq!(colours, [vec![Paint::Violet], vec![Paint::Turquoise], vec![]]);
}
