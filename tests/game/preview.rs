//! The game and the web page's preview must make the same of any input.

use std::time::Duration;

use bevy::{
    ecs::system::RunSystemOnce,
    input::{ButtonState, keyboard::Key, touch::TouchPhase},
    prelude::*,
};
use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IndexedRandom};
use sparkdoku::{
    app::settings::{EntryOrder, NoteStyle, Settings},
    game::play::{Action, Controller, Game, Log, Mode, take_over},
    platform::Launch,
    ui::layout::Layout,
};
use sparkdoku_engine::{Size, Symbols};
use sparkdoku_model::{
    controller::{KeyEvent, Modifiers, Pointer, PointerEvent},
    plain_game::{Input, PlainGame, PlayState},
};

use crate::{player::*, widgets::*};

/// Each position with what it types. The last three are on the Russian layout.
const KEYS: [(KeyCode, &str); 18] = [
    (KeyCode::Digit1, "1"),
    (KeyCode::Numpad1, "1"),
    (KeyCode::Digit2, "2"),
    (KeyCode::Digit4, "4"),
    (KeyCode::Digit7, "7"),
    (KeyCode::Digit0, "0"),
    (KeyCode::Backspace, "Backspace"),
    (KeyCode::Escape, "Escape"),
    (KeyCode::Enter, "Enter"),
    (KeyCode::Space, " "),
    (KeyCode::ArrowRight, "ArrowRight"),
    (KeyCode::ArrowDown, "ArrowDown"),
    (KeyCode::KeyZ, "z"),
    (KeyCode::KeyV, "v"),
    (KeyCode::KeyP, "p"),
    (KeyCode::KeyZ, "я"),
    (KeyCode::KeyX, "ч"),
    (KeyCode::KeyY, "н"),
];

const FIRST_SEED_WITH_PEN: u64 = 8;

/// Gives each input to the preview, and to the game if there is one yet.
struct Players {
    preview: PlainGame,
    layout: Layout,
    game: Option<TestGame>,
}

fn open_game(seed: u64) -> TestGame {
    let size = [Size::Nine, Size::Twelve][seed as usize % 2];
    let launch = Launch { size: Some(size), seed: Some(seed), ..default() };
    let mut game = TestGame::with_panels(launch, DESKTOP);
    game.set(|settings| {
        settings.symbols = Symbols::Numbers;
        settings.entry_order =
            [EntryOrder::CellFirst, EntryOrder::DigitFirst][seed as usize / 4 % 2];
        settings.note_style = [NoteStyle::Grid, NoteStyle::CornerAndCentre][seed as usize / 2 % 2];
        if seed >= FIRST_SEED_WITH_PEN {
            settings.set_sudokupad_habits(true);
        }
    });
    game
}

impl Players {
    fn beside(game: &TestGame) -> Self {
        let (puzzle, settings) =
            (game.get::<Game>().puzzle.clone(), game.get::<Settings>().clone());
        let preview = PlainGame::new(puzzle, &Log::default(), Mode::Digit, settings);
        let mut players = Self { preview, layout: game.get::<Layout>().clone(), game: None };
        players.wait(0);
        players
    }

    /// The progress crosses as it does in the browser.
    fn hand_over(&mut self, mut game: TestGame) {
        let text = serde_json::to_string(&self.preview.progress).unwrap();
        let progress: Option<PlayState> = serde_json::from_str(&text).unwrap();
        game.app.world_mut().run_system_once_with(take_over, progress).unwrap();
        game.settle();
        game.settle();
        self.game = Some(game);
    }

    fn send(&mut self, input: Input, to_game: impl FnOnce(&mut TestGame)) {
        println!("{:?}: {input:?}", self.preview.progress.controller.elapsed);
        self.preview.frame(Duration::ZERO, input, &self.layout, true);
        if let Some(game) = &mut self.game {
            to_game(game);
            game.settle();
            game.app.update();
        }
    }

    fn wait(&mut self, ms: u64) {
        self.preview.frame(Duration::from_millis(ms), Input::Nothing, &self.layout, true);
        self.game.iter_mut().for_each(|game| game.jump_ms(ms));
    }

    fn key(&mut self, (code, text): (KeyCode, &str), modifiers: Modifiers) {
        let (name, key) = (format!("{code:?}"), text.to_string());
        let event = KeyEvent { code: name, key, is_down: true, repeat: false, modifiers };
        let key = match text {
            "Backspace" => Key::Backspace,
            "Escape" => Key::Escape,
            "Enter" => Key::Enter,
            " " => Key::Space,
            "ArrowRight" => Key::ArrowRight,
            "ArrowDown" => Key::ArrowDown,
            "PageDown" => Key::PageDown,
            _ => Key::Character(text.into()),
        };
        self.send(Input::Key(event), |game| {
            game.held = modifiers;
            game.key_event(code, key, ButtonState::Pressed, false);
        });
    }

    fn click(&mut self, from: Vec2, to: Vec2, modifiers: Modifiers) {
        let event = |event| Input::Pointer(event);
        self.send(event(PointerEvent::Land(Pointer::Mouse, from.into(), modifiers)), |game| {
            game.held = modifiers;
            game.mouse_to(from);
            game.mouse_button(MouseButton::Left, ButtonState::Pressed);
        });
        self.send(event(PointerEvent::Move(Pointer::Mouse, to.into())), |game| game.mouse_to(to));
        self.send(event(PointerEvent::Lift(Pointer::Mouse)), |game| {
            game.mouse_button(MouseButton::Left, ButtonState::Released)
        });
    }

    fn tap(&mut self, at: Vec2, ms: u64) {
        let landing = PointerEvent::Land(Pointer::Finger(0), at.into(), default());
        self.send(Input::Pointer(landing), |game| game.touch(0, TouchPhase::Started, at));
        self.wait(ms);
        self.send(Input::Nothing, |_| {});
        let lift = PointerEvent::Lift(Pointer::Finger(0));
        self.send(Input::Pointer(lift), |game| game.touch(0, TouchPhase::Ended, at));
    }

    /// Whether the preview has a button there.
    fn has_button_at(&self, at: Vec2) -> bool {
        let buttons = self.preview.buttons(&self.layout);
        buttons.iter().any(|(area, _)| area.contains(at / self.layout.ui_scale))
    }

    fn act(&mut self, random: &mut StdRng) {
        let (shift, control) = (random.random_ratio(1, 5), random.random_ratio(1, 5));
        let modifiers = Modifiers { shift, control, ..default() };
        let board = self.layout.frame.as_rect();
        let [cell, other] = [(); 2]
            .map(|()| board.min + board.size() * vec2(random.random(), random.random()) / 3.0);
        let button = self.preview.buttons(&self.layout).choose(random).unwrap().0.center()
            * self.layout.ui_scale;
        let at = if random.random() { cell } else { button };
        match random.random_range(0..10) {
            _ if self.preview.progress.controller.paused => {
                self.key((KeyCode::KeyP, "p"), default())
            }
            0 => self.click(cell, other, modifiers),
            4 | 5 if self.preview.settings.has_sudokupad_habits() => {
                self.key((KeyCode::KeyB, "b"), default());
                match random.random_range(0..4) {
                    0 => self.key(
                        (KeyCode::PageDown, "PageDown"),
                        Modifiers { shift: true, ..default() },
                    ),
                    1 => self.key((KeyCode::ArrowRight, "ArrowRight"), modifiers),
                    2 => self.tap(cell, 50),
                    _ => self.click(cell, other, default()),
                }
            }
            1 => self.tap(at, [50, 700][random.random_range(0..2)]),
            2 | 3 => {
                for _ in 0..random.random_range(1..=2) {
                    if at == cell || self.has_button_at(at) {
                        self.click(at, at, modifiers);
                    }
                }
            }
            _ => match *KEYS.choose(random).unwrap() {
                // With Ctrl it would paste, which only the game does.
                key @ (KeyCode::KeyV, _) => self.key(key, default()),
                key => self.key(key, modifiers),
            },
        }
        self.wait([0, 100, 500, 1000][random.random_range(0..4)]);
    }
}

#[test]
fn the_game_takes_over_at_any_moment_and_makes_the_same_log_of_the_same_input() {
    for seed in 0..FIRST_SEED_WITH_PEN + 3 {
        let (game, mut random) = (open_game(seed), StdRng::seed_from_u64(seed));
        let mut players = Players::beside(&game);
        (0..seed * 3).for_each(|_| players.act(&mut random));
        players.wait(500);
        players.hand_over(game);
        for step in 0..50 {
            players.act(&mut random);
            let (game, preview) = (players.game.as_ref().unwrap(), &players.preview.progress);
            let state =
                |it: &Controller| (it.selected, it.mode, it.held, it.target, it.pen, it.elapsed);
            assert_eq!(state(game.get()), state(&preview.controller), "seed {seed}, step {step}");
            assert_eq!(game.get::<Log>().0, preview.entries, "seed {seed}, step {step}");
        }
        assert!(players.preview.progress.entries.len() >= 3, "seed {seed} played too little");
        let entries = players.preview.progress.entries.iter();
        let drawn = entries.filter(|entry| matches!(entry.action, Action::Draw { .. })).count();
        assert!(if seed < FIRST_SEED_WITH_PEN { drawn == 0 } else { drawn >= 3 }, "seed {seed}");
    }
}

#[test]
fn a_12_that_is_typed_across_the_take_over_is_a_12() {
    let game = open_game(1);
    let mut players = Players::beside(&game);
    players.key(KEYS[0], default());
    players.hand_over(game);
    players.key(KEYS[2], default());
    let game = players.game.unwrap();
    assert_eq!((game.value(&game.selected()[0]), game.get::<Log>().0.len()), (Some(12), 1));
}
