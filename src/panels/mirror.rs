//! Describes the board and the panels to the page, which mirrors them for screen readers.

use std::collections::HashMap;

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts, EguiInput, EguiOutput, EguiPreUpdateSet,
    egui::{
        self,
        accesskit::{self, ActionRequest, Live, Node, NodeId, Role, Toggled, TreeId},
    },
};
use serde::{Deserialize, Serialize};

use super::selected_cell;
use crate::{
    courier::Courier,
    flow::{Dialog, Stage},
    generator::Generator,
    layout::Layout,
    platform,
    rules::{Cells, Cursor, Game, Move},
    settings::Settings,
    theme::Palette,
    words,
};

pub(super) fn plugin(app: &mut App) {
    if platform::HAS_PAGE {
        app.add_message::<Command>()
            .add_systems(Startup, listen)
            .add_systems(
                PreUpdate,
                obey.after(EguiPreUpdateSet::ProcessInput).before(EguiPreUpdateSet::BeginPass),
            )
            .add_systems(Update, ask_for_the_tree.run_if(run_once))
            .add_systems(Last, describe);
    }
}

#[derive(Serialize)]
struct View<'a> {
    page_colour: String,
    /// The title of the dialog in front, whose widgets are then the only ones.
    dialog: Option<&'a str>,
    widgets: Vec<Widget<'a>>,
    board: Option<Board>,
}

#[derive(Serialize)]
struct Widget<'a> {
    /// Too long for a JavaScript number.
    id: String,
    role: &'static str,
    name: &'a str,
    checked: Option<bool>,
    disabled: bool,
    live: bool,
    /// Left, top, width and height, in CSS pixels.
    place: [i32; 4],
}

#[derive(Serialize)]
struct Board {
    name: String,
    side: usize,
    cells: Vec<String>,
    cursor: Option<usize>,
    place: [i32; 4],
}

#[derive(Message, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Command {
    Press(String),
    Reveal(String),
    Select(usize),
    /// The browser's Back.
    Close,
}

fn listen(courier: Res<Courier>) {
    let courier = courier.clone();
    platform::on_command(move |text| {
        courier.send(move |world| {
            _ = world.write_message_batch(serde_json::from_str::<Command>(&text))
        })
    });
}

fn ask_for_the_tree(mut contexts: EguiContexts) -> Result {
    contexts.ctx_mut()?.enable_accesskit();
    Ok(())
}

fn obey(
    mut commands: MessageReader<Command>,
    game: Option<Res<Game>>,
    mut input: Single<&mut EguiInput>,
    mut dialog: ResMut<Dialog>,
    mut generator: ResMut<Generator>,
    mut moves: MessageWriter<Move>,
) {
    let request = |action, id: &str| {
        let request = ActionRequest {
            action,
            target_tree: TreeId::ROOT,
            target_node: NodeId(id.parse().ok()?),
            data: None,
        };
        Some(egui::Event::AccessKitActionRequest(request))
    };
    for command in commands.read() {
        match command {
            Command::Press(id) => input.events.extend(request(accesskit::Action::Click, id)),
            Command::Reveal(id) => {
                input.events.extend(request(accesskit::Action::ScrollIntoView, id))
            }
            Command::Select(at) => {
                _ = moves.write_batch(
                    game.as_ref().and_then(|game| game.shape().cells().nth(*at)).map(Move::Select),
                )
            }
            Command::Close if *dialog == Dialog::None => generator.cancel(),
            Command::Close => *dialog = dialog.behind(),
        }
    }
}

fn describe(
    output: Single<&EguiOutput>,
    (game, stage, cursor): (Option<Res<Game>>, Res<State<Stage>>, Res<Cursor>),
    (layout, settings, palette): (Res<Layout>, Res<Settings>, Res<Palette>),
    cells: Query<Cells>,
    mut last: Local<String>,
) -> Result {
    let Some(tree) = &output.platform_output.accesskit_update else { return Ok(()) };
    let nodes: HashMap<NodeId, &Node> = tree.nodes.iter().map(|(id, node)| (*id, node)).collect();
    let dialog = tree.nodes.iter().find(|(_, node)| node.role() == Role::Dialog);
    let mut unvisited =
        Vec::from_iter(dialog.map(|(id, _)| *id).or(tree.tree.as_ref().map(|tree| tree.root)));
    let mut widgets = Vec::new();
    while let Some((id, node)) = unvisited.pop().and_then(|id| Some((id, nodes.get(&id)?))) {
        widgets.extend(widget(id, node, layout.zoom));
        unvisited.extend(node.children().iter().rev());
    }
    let board = game.filter(|_| *stage.get() != Stage::Paused).map(|game| {
        let in_order = cells.iter_many(game.shape().cells().map(|cell| game.entity(cell)));
        let area = layout.board_area();
        Board {
            name: words::kind_of_game(game.size(), game.level, None),
            side: game.size().side(),
            cells: in_order.map(|cell| words::cell(&cell, game.size(), &settings, 1)).collect(),
            cursor: cursor.0.map(|cell| cell.index()),
            place: [area.min.x, area.min.y, area.width(), area.height()]
                .map(|points| (points * layout.zoom) as i32),
        }
    });
    let view = View {
        page_colour: format!("#{:06x}", palette.page.0),
        dialog: dialog.and_then(|(_, node)| node.label()),
        widgets,
        board,
    };
    let text = serde_json::to_string(&view)?;
    if text != *last {
        platform::mirror(&text);
        *last = text;
    }
    Ok(())
}

fn widget(id: NodeId, node: &Node, zoom: f32) -> Option<Widget<'_>> {
    let role = match node.role() {
        // The page has a whole grid instead.
        _ if id == selected_cell::id().accesskit_id() => return None,
        Role::Button => "button",
        Role::RadioButton => "radio",
        Role::CheckBox => "checkbox",
        Role::Label | Role::Unknown => "paragraph",
        _ => return None,
    };
    let bounds = node.bounds()?;
    Some(Widget {
        id: id.0.to_string(),
        role,
        name: node.label().or(node.value()).filter(|name| !name.is_empty())?,
        checked: node.toggled().map(|state| state == Toggled::True),
        disabled: node.is_disabled(),
        live: node.live() == Some(Live::Polite),
        place: [bounds.x0, bounds.y0, bounds.width(), bounds.height()]
            .map(|points| (points as f32 * zoom) as i32),
    })
}
