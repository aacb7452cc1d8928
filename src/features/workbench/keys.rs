//! The workbench's keys.

use bevy::{input::keyboard::Key, prelude::*};
use sparkdoku_model::setting::{Bench, Edit, Tool};

use super::{BenchRequest, RULES, SCREEN};
use crate::{
    app::screens::Screens,
    game::{
        input::{Command, KeyCommand},
        play::{Mode, Move},
    },
};

pub(super) fn read(
    mut keys: MessageReader<KeyCommand>,
    bench: Res<Bench>,
    mut screens: Screens,
    mut requests: MessageWriter<BenchRequest>,
) {
    // One frame may bring several changes of tool.
    let mut tool = bench.at_hand.iter().position(|&it| it == bench.tool).unwrap_or(0);
    for KeyCommand { command, key, .. } in keys.read().filter(|key| key.screen == SCREEN) {
        requests.write(BenchRequest::Edit(match *command {
            Command::Play(Move::Write(digit, _)) => Edit::Digit(digit),
            Command::Numeral(value, _) => Edit::Numeral(value),
            Command::Play(Move::Erase) if *key == Some(Key::Backspace) => Edit::Backspace,
            Command::Play(Move::Erase) if *key == Some(Key::Delete) => Edit::Erase,
            Command::Play(Move::Step { by, extend: true }) => Edit::PickStep(by),
            Command::Play(Move::Step { by, .. }) => Edit::Step(by),
            Command::Play(Move::NextMode) => Edit::Pick,
            Command::Play(Move::Confirm) => Edit::Finish,
            Command::Play(Move::Undo) => Edit::Undo,
            Command::Play(Move::Redo) => Edit::Redo,
            Command::Play(Move::SetMode(Mode::Digit)) => {
                tool = 0;
                Edit::Use(Tool::Digit)
            }
            Command::Play(Move::SetMode(Mode::Note)) => {
                tool = (tool + 1) % bench.at_hand.len();
                Edit::Use(bench.at_hand[tool])
            }
            Command::Play(Move::SetMode(Mode::Colour)) => {
                screens.open_over(RULES, SCREEN);
                continue;
            }
            _ => continue,
        }));
    }
}
