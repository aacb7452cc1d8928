//! Whether a game is solved, given up or ranked, which every screen must agree on.

use jiff::civil::{Date, date};
use sparkdoku::{
    app::{screens::Screen, settings::ShowMistakes},
    features::{
        daily::{self, Calendar, DailyPuzzle::Classic, Today, load_daily},
        my_games,
    },
    game::{
        autosave::CurrentSave,
        load::LoadGame,
        play::{Ending, Move, Standing},
        saved::Outcome,
    },
};
use sparkdoku_engine::Level;

use crate::{player::*, widgets::*};

const DAY: Date = date(2026, 3, 1);

impl TestGame {
    fn open_daily(&mut self) {
        self.show(Screen::BOARD);
        self.load(load_daily(DAY, Classic(Level::Easy)));
    }

    fn remove_daily(&mut self) {
        self.load(LoadGame::to_classic(SMALL.parse().unwrap()));
        self.with_storage(|storage| {
            let daily = storage.games().into_iter().find(|game| game.daily.is_some());
            Outcome::remove_game(&daily.unwrap(), storage);
        });
    }

    fn standing(&mut self) -> Standing {
        let id = self.get::<CurrentSave>().id.clone();
        self.outcomes().iter().find(|outcome| outcome.id == id).unwrap().standing()
    }

    fn streak(&mut self) -> usize {
        Calendar::of(&self.outcomes()).streak(DAY)
    }
}

#[test]
fn a_daily_that_was_removed_can_be_solved_but_is_unranked() {
    for moves in [vec![], vec![Move::Bookmark]] {
        let mut game = TestGame::start(PUZZLE);
        game.open_daily();
        game.think(3);
        game.play(moves.clone());
        game.remove_daily();
        assert_eq!(game.outcomes().len(), moves.len(), "only a game with a move was played");
        game.open_daily();
        game.finish();
        assert!(game.standing().is_solved() && !game.standing().is_ranked());
        assert_eq!(game.streak(), 1);
    }
}

#[test]
fn a_daily_that_was_given_up_stays_given_up() {
    let mut game = TestGame::with_panels(puzzle(PUZZLE), DESKTOP);
    game.open_daily();
    let steps: [fn(&mut TestGame); 3] =
        [|it| it.play([Move::GiveUp]), |it| it.play([Move::Undo]), TestGame::finish];
    for step in steps {
        step(&mut game);
        game.show(my_games::SCREEN);
        game.press("My games: Unfinished");
        assert!(!game.shows("Daily, 1 Mar"));
        game.press("My games: Finished");
        assert!(game.shows("Given up"));
        game.app.insert_resource(Today(DAY));
        game.jump(2);
        game.show(daily::SCREEN);
        assert!(game.shows(", Given up"));
        game.show(Screen::BOARD);
    }
    game.open_daily();
    game.finish();
    assert_eq!((game.standing().ending, game.streak()), (Ending::GivenUp, 0));
}

#[test]
fn showing_more_mistakes_in_mid_game_unranks_it_even_while_another_game_is_open() {
    use ShowMistakes::*;
    let cases = [(OnCheck, AtOnce, false), (OnCheck, Clashes, false), (AtOnce, OnCheck, true)];
    for (before, after, is_ranked) in cases {
        for leaves in [false, true] {
            let mut game = TestGame::start(PUZZLE);
            game.set(|settings| settings.show_mistakes = before);
            game.enter("r1c2", 4);
            if leaves {
                game.load(LoadGame::to_classic(SMALL.parse().unwrap()));
            }
            game.set(|settings| settings.show_mistakes = after);
            game.load(LoadGame::to_classic(PUZZLE.parse().unwrap()));
            game.set(|settings| settings.show_mistakes = before.max(after));
            game.finish();
            assert_eq!(game.standing().is_ranked(), is_ranked, "{before:?} to {after:?}");
        }
    }
}

#[test]
fn changing_show_mistakes_with_no_digit_between_or_after_the_win_costs_nothing() {
    let mut game = TestGame::start(PUZZLE);
    game.set(|settings| settings.show_mistakes = ShowMistakes::OnCheck);
    game.set(|settings| settings.show_mistakes = ShowMistakes::Clashes);
    game.enter("r1c2", 7);
    game.set(|settings| settings.show_mistakes = ShowMistakes::OnCheck);
    game.set(|settings| settings.show_mistakes = ShowMistakes::Clashes);
    game.finish();
    let won = game.with_storage(|storage| storage.games()).remove(0);
    game.load(LoadGame::to_classic(SMALL.parse().unwrap()));
    game.set(|settings| settings.show_mistakes = ShowMistakes::AtOnce);
    game.load(LoadGame::Resume(won.into()));
    assert!(game.standing().is_ranked());
}

#[test]
fn a_press_just_after_midnight_opens_the_daily_that_was_shown() {
    for (screen, button) in [(daily::SCREEN, "Easy, Play"), (Screen::BOARD, "Play today")] {
        let mut game = TestGame::with_panels(puzzle(PUZZLE), DESKTOP);
        game.app.insert_resource(Today(DAY));
        game.show(screen);
        let at = game.widget(button).area.center();
        game.app.insert_resource(Today(DAY.tomorrow().unwrap()));
        game.tap(at);
        game.await_board();
        assert_eq!(game.get::<CurrentSave>().daily, Some(DAY), "{button}");
    }
}
