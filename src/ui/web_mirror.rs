//! Describes the board and the panels to the web page, which mirrors them for screen readers.

use std::collections::HashMap;

use bevy::prelude::*;
use bevy_egui::{
    EguiContext, EguiContexts, EguiInput, EguiOutput, EguiPreUpdateSet, PrimaryEguiContext,
    egui::{
        self,
        accesskit::{self, ActionData, ActionRequest, Live, Node, NodeId, Role, Toggled, TreeId},
    },
};
use serde::{Deserialize, Serialize};

use crate::{
    app::{
        screens::{Screen, Screens},
        task_results::TaskResults,
    },
    platform,
    ui::{
        canvas::MenuOverPage,
        focus,
        layout::Layout,
        theme::Colours,
        widgets::{MOST_CHARACTERS, MOST_CHARACTERS_IN_AREA, field_clip},
    },
};

pub(super) fn plugin(app: &mut App) {
    if platform::IS_WEB {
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
struct Mirror<'a> {
    page_colour: String,
    /// The title of the dialog in front, whose widgets are then the only ones.
    dialog: Option<&'a str>,
    widgets: Vec<Widget<'a>>,
    board: Option<&'a SpokenBoard>,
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
    field: Option<Field<'a>>,
}

/// Unlike the other elements, a text field's is seen: the game draws only its ground.
#[derive(Serialize)]
struct Field<'a> {
    text: &'a str,
    if_empty: &'a str,
    has_lines: bool,
    most_characters: usize,
    /// The top and the bottom of the area that it scrolls in, in CSS pixels.
    clip: [i32; 2],
    scale: f32,
    /// Of the text, of `if_empty` and of the focus ring.
    colours: [String; 3],
}

/// The game's board, or `None` while it is hidden.
#[derive(Resource, Default)]
pub struct MirroredBoard(pub Option<SpokenBoard>);

#[derive(Serialize)]
pub struct SpokenBoard {
    pub name: String,
    pub side: usize,
    /// What is said of each, in reading order.
    pub cells: Vec<String>,
    pub cursor: Option<usize>,
    /// Left, top, width and height, in CSS pixels.
    pub place: [i32; 4],
}

/// What the page asks of the game itself.
#[derive(Message)]
pub enum BoardCommand {
    Select(usize),
    /// Back was pressed with no dialog open.
    Cancel,
}

#[derive(Message, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Command {
    Press(String),
    Reveal(String),
    /// A text field's id, and all its text.
    Write(String, String),
    Select(usize),
    /// The browser's Back.
    Close,
}

fn listen(tasks: Res<TaskResults>) {
    let tasks = tasks.clone();
    platform::on_command(move |text| {
        tasks.send(move |world| {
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
    mut input: Single<&mut EguiInput, With<PrimaryEguiContext>>,
    mut screens: Screens,
    mut menu_over_page: ResMut<MenuOverPage>,
    mut to_board: MessageWriter<BoardCommand>,
) {
    let request = |action, id: &str, data| {
        let request = ActionRequest {
            action,
            target_tree: TreeId::ROOT,
            target_node: NodeId(id.parse().ok()?),
            data,
        };
        Some(egui::Event::AccessKitActionRequest(request))
    };
    for command in commands.read() {
        match command {
            Command::Press(id) => input.events.extend(request(accesskit::Action::Click, id, None)),
            Command::Reveal(id) => {
                input.events.extend(request(accesskit::Action::ScrollIntoView, id, None))
            }
            Command::Write(id, text) => {
                let value = ActionData::Value(text.as_str().into());
                input.events.extend(request(accesskit::Action::SetValue, id, Some(value)))
            }
            &Command::Select(at) => _ = to_board.write(BoardCommand::Select(at)),
            Command::Close if screens.current() == Screen::BOARD => {
                _ = to_board.write(BoardCommand::Cancel)
            }
            Command::Close if menu_over_page.0 => menu_over_page.0 = false,
            Command::Close => screens.close(),
        }
    }
}

fn describe(
    egui: Single<(&mut EguiContext, &EguiOutput), With<PrimaryEguiContext>>,
    (layout, palette, board): (Res<Layout>, Res<Colours>, Res<MirroredBoard>),
    mut last: Local<String>,
) -> Result {
    let (mut context, output) = egui.into_inner();
    let Some(tree) = &output.platform_output.accesskit_update else { return Ok(()) };
    let nodes: HashMap<NodeId, &Node> = tree.nodes.iter().map(|(id, node)| (*id, node)).collect();
    let dialog = tree.nodes.iter().find(|(_, node)| node.role() == Role::Dialog);
    let mut unvisited =
        Vec::from_iter(dialog.map(|(id, _)| *id).or(tree.tree.as_ref().map(|tree| tree.root)));
    let mut widgets = Vec::new();
    while let Some((id, node)) = unvisited.pop().and_then(|id| Some((id, nodes.get(&id)?))) {
        let clip = matches!(node.role(), Role::TextInput | Role::MultilineTextInput)
            .then(|| field_clip(context.get_mut(), id));
        let field = clip.flatten().map(|clip| field(node, clip, layout.ui_scale, &palette));
        widgets.extend(widget(id, node, layout.ui_scale).map(|widget| Widget { field, ..widget }));
        unvisited.extend(node.children().iter().rev());
    }
    let view = Mirror {
        page_colour: palette.page.to_string(),
        dialog: dialog.and_then(|(_, node)| node.label()),
        widgets,
        board: board.0.as_ref(),
    };
    let text = serde_json::to_string(&view)?;
    if text != *last {
        platform::mirror(&text);
        *last = text;
    }
    Ok(())
}

fn widget(id: NodeId, node: &Node, ui_scale: f32) -> Option<Widget<'_>> {
    let role = match node.role() {
        // The page has a whole grid instead.
        _ if id == focus::selected_cell().accesskit_id() => return None,
        Role::Button => "button",
        Role::RadioButton => "radio",
        Role::CheckBox => "checkbox",
        Role::TextInput | Role::MultilineTextInput => "textbox",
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
            .map(|points| (points as f32 * ui_scale) as i32),
        field: None,
    })
}

fn field<'a>(node: &'a Node, clip: egui::Rect, scale: f32, palette: &Colours) -> Field<'a> {
    let has_lines = node.role() == Role::MultilineTextInput;
    Field {
        text: node.value().unwrap_or_default(),
        if_empty: node.placeholder().unwrap_or_default(),
        has_lines,
        most_characters: if has_lines { MOST_CHARACTERS_IN_AREA } else { MOST_CHARACTERS },
        clip: [clip.top(), clip.bottom()].map(|points| (points * scale) as i32),
        scale,
        colours: [palette.ink, palette.soft_ink, palette.accent].map(|colour| colour.to_string()),
    }
}
