//! How a hint's words are laid out.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use sparkdoku::ui::{
    canvas::{Canvas, Layer, to_egui},
    layout::Layout,
};

use crate::{player::*, widgets::*};

#[test]
fn where_to_look_next_stands_under_the_proof_with_a_caption() {
    for window in [PHONE, DESKTOP] {
        let mut game = TestGame::with_panels(puzzle(PUZZLE), window);
        game.hint("? ?");
        assert!(!game.shows("Where to look next"));
        game.hint("?");
        let widgets = game.widgets();
        let at = widgets.iter().position(|it| it.name == "Where to look next").unwrap();
        let proof = &widgets[at - 1];
        assert!(
            !proof.name.contains("Then ") && game.widget("Then ").area.min.y > proof.area.max.y
        );
        game.assert_tidy(window);
    }
}

#[test]
fn a_long_text_is_in_paragraphs_and_leaves_the_buttons_in_place() {
    let text = Vec::from_iter((1..=12).map(|number| format!("Paragraph {number}."))).join("\n");
    let said = [String::new(), "Heading".into(), text];
    let show = move |mut canvas: Canvas| {
        canvas.panel("long", |widgets, layout| {
            let row = widgets.card(to_egui(layout.card_area()), &said);
            widgets.blank_button(
                row,
                "end",
                "Last button",
                sparkdoku::ui::widgets::ButtonStyle::Plain,
            );
        })
    };
    let mut game = TestGame::with_panels(puzzle(PUZZLE), PHONE);
    game.app.add_systems(EguiPrimaryContextPass, show.in_set(Layer::Notice));
    let [first, second, last, button] =
        ["Paragraph 1.", "Paragraph 2.", "Paragraph 12.", "Last button"]
            .map(|it| game.widget(it).area);
    assert!(second.min.y >= first.max.y + 4.0 && last.min.y > button.max.y);
    assert!(game.get::<Layout>().card_area().contains(button.max));
}
