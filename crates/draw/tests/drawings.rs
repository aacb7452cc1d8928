//! A setter's drawings, and fog. After a change of look, run with `UPDATE_SNAPSHOTS=1`.

use std::{env, fs};

use sparkdoku_draw::{BoardView, DrawnShape, Geometry, Palette, Pos2, Rect, Rgb, rules_text, svg};
use sparkdoku_engine::{
    Anchor, CageStyle, Cell, CellSet, Colour, Drawing, Fog, Grid, Layer, Point, Rule, RuleKind,
    Rules, Setup, Size, Stroke, Subpath,
};

const BLACK: Colour = Colour([0, 0, 0, 255]);
const WHITE: Colour = Colour([255; 4]);
const RED: Colour = Colour([230, 38, 31, 255]);
const YELLOW: Colour = Colour([247, 208, 56, 255]);
const CLEAR_BLUE: Colour = Colour([52, 187, 230, 128]);

fn cell(at: usize) -> Cell {
    Size::Four.shape().cells().nth(at).unwrap()
}

fn cells(places: &[usize]) -> CellSet {
    places.iter().map(|&at| cell(at)).collect()
}

fn points(places: &[[f32; 2]]) -> Vec<Point> {
    places.iter().map(|&[x, y]| Point::new(x, y)).collect()
}

fn stroke(colour: Colour, width: f32) -> Stroke {
    Stroke { colour, width: Point::length(width), dashes: None }
}

fn line(places: &[[f32; 2]], stroke: Stroke) -> Drawing {
    let subpaths = vec![Subpath { points: points(places), is_closed: false }];
    Drawing::Path {
        layer: Layer::Lines,
        subpaths,
        stroke: Some(stroke),
        fill: None,
        is_even_odd: false,
    }
}

fn square(layer: Layer, [x, y]: [f32; 2], [side, radius]: [f32; 2], fill: Colour) -> Drawing {
    Drawing::Rectangle {
        layer,
        centre: Point::new(x, y),
        size: [Point::length(side); 2],
        radius: Point::length(radius),
        angle: 0,
        border: (fill == WHITE).then(|| stroke(BLACK, 0.03)),
        fill: Some(fill),
    }
}

fn text(text: &str, [x, y]: [f32; 2], angle: i16) -> Drawing {
    Drawing::Text {
        layer: Layer::Overlay,
        at: Point::new(x, y),
        text: text.into(),
        size: Point::length(0.3),
        angle,
        anchor: Anchor::Middle,
        colour: BLACK,
        halo: Some(WHITE),
    }
}

fn cage(places: &[usize], label: &str, style: CageStyle) -> Drawing {
    Drawing::Cage {
        cells: cells(places),
        label: label.into(),
        style,
        outline: None,
        label_colour: None,
    }
}

fn published(rules: Vec<Rule>, drawings: Vec<Drawing>, lit: Option<&[usize]>) -> Rules {
    let mut setup = Setup::new(Grid::empty(Size::Four), rules);
    setup.published_mut().drawings = drawings;
    setup.published_mut().fog = lit.map(|lit| Fog { lit: cells(lit), ..Fog::default() });
    setup.prepare().unwrap()
}

fn view(rules: &Rules) -> BoardView<'_> {
    let mut view = BoardView::empty(Size::Four);
    view.rules = rules;
    view
}

fn geometry(rules: &Rules) -> Geometry {
    Geometry::for_screen(rules, [0, 0], 360, 1.0)
}

fn picture(view: &BoardView, palette: &Palette) -> String {
    svg(&view.shapes(&geometry(view.rules), palette), geometry(view.rules).bounds())
}

/// The fills of the areas, with their extents.
fn areas(view: &BoardView, palette: &Palette) -> Vec<(Rgb, Rect)> {
    let area = |shape| match shape {
        DrawnShape::Area { rings, fill, .. } => Some((fill, Rect::from_points(&rings.concat()))),
        _ => None,
    };
    view.shapes(&geometry(view.rules), palette).into_iter().filter_map(area).collect()
}

fn every_kind() -> Vec<Drawing> {
    let ring = |places: &[[f32; 2]]| Subpath { points: points(places), is_closed: true };
    let arrow = |places: &[[f32; 2]], is_head_filled| Drawing::Arrow {
        layer: Layer::Lines,
        points: points(places),
        stroke: stroke(BLACK, 0.04),
        head_length: Point::length(0.25),
        head_angle: 70,
        is_head_filled,
    };
    let dashes = Some([0.1, 0.15].map(Point::length));
    vec![
        square(Layer::Underlay, [3.5, 0.5], [1.0, 0.0], YELLOW),
        line(&[[0.5, 0.5], [1.5, 1.5], [1.5, 0.5], [0.5, 1.5]], stroke(CLEAR_BLUE, 0.3)),
        line(&[[2.5, 0.5], [2.5, 1.5], [3.5, 1.5]], Stroke { dashes, ..stroke(RED, 0.06) }),
        Drawing::Path {
            layer: Layer::Underlay,
            subpaths: vec![
                ring(&[[0.1, 2.1], [0.9, 2.1], [0.9, 2.9], [0.5, 2.7], [0.1, 2.9]]),
                ring(&[[0.3, 2.3], [0.7, 2.3], [0.5, 2.5]]),
            ],
            stroke: None,
            fill: Some(RED),
            is_even_odd: true,
        },
        Drawing::Rectangle {
            layer: Layer::Overlay,
            centre: Point::new(1.5, 2.5),
            size: [0.7, 0.4].map(Point::length),
            radius: 0,
            angle: 30,
            border: Some(stroke(BLACK, 0.03)),
            fill: Some(CLEAR_BLUE),
        },
        square(Layer::Overlay, [1.0, 3.5], [0.3, 0.15], WHITE),
        square(Layer::Overlay, [2.0, 3.5], [0.3, 0.15], BLACK),
        arrow(&[[-0.7, 0.3], [-0.1, 0.9]], false),
        arrow(&[[-0.7, 1.5], [-0.1, 1.5]], true),
        text("two\nlines", [-0.5, 2.5], -90),
        text("↗◯⇩↻", [2.0, -0.4], 0),
        cage(&[10, 11], "<10", CageStyle::Killer),
        cage(&[15], "A", CageStyle::Border),
    ]
}

#[test]
fn every_kind_of_drawing() {
    let lit = [0, 1, 2, 3, 4, 9, 10];
    for (name, palette, lit) in [
        ("drawings", Palette::LIGHT, None),
        ("drawings-dark", Palette::DARK, None),
        ("drawings-fog", Palette::LIGHT, Some(&lit[..])),
    ] {
        let rules = published(Vec::new(), every_kind(), lit);
        let mut view = view(&rules);
        (view[cell(3)].wrong, view[cell(5)].selected) = (true, true);
        let picture = picture(&view, &palette).replace("><", ">\n<") + "\n";
        let path = format!("{}/tests/snapshots/{name}.svg", env!("CARGO_MANIFEST_DIR"));
        if env::var_os("UPDATE_SNAPSHOTS").is_some() {
            fs::write(&path, &picture).unwrap();
        }
        assert!(
            fs::read_to_string(&path).unwrap().lines().eq(picture.lines()),
            "{name} has changed"
        );
    }
}

#[test]
fn puzzles_that_differ_only_under_fog_have_one_picture_and_one_text() {
    let lit = Some(&[0, 1][..]);
    let shared = || vec![line(&[[0.5, 0.5], [1.5, 0.5]], stroke(RED, 0.2))];
    let secrets = [
        line(&[[0.5, 2.5], [3.5, 3.5]], stroke(CLEAR_BLUE, 0.3)),
        // Its bounds reach over the lit cells.
        line(&[[0.5, 1.5], [2.5, 1.5], [2.5, 0.5]], stroke(RED, 0.3)),
        square(Layer::Underlay, [0.5, 1.5], [1.0, 0.0], YELLOW),
        square(Layer::Overlay, [3.0, 2.5], [0.3, 0.15], WHITE),
        text("secret ↗", [2.0, 2.5], 45),
        cage(&[2, 3], "17", CageStyle::Killer),
    ];
    let killer = vec![Rule::cage([cell(8), cell(9)], Some(7))];
    let [bare, full] = [(Vec::new(), shared()), (killer, [shared(), secrets.into()].concat())]
        .map(|(rules, drawings)| published(rules, drawings, lit));
    let noted = |rules, lit| {
        let mut view = view(rules);
        view.lit = lit;
        for at in [2, 8] {
            view[cell(at)].corner_notes = Size::Four.shape().digits();
        }
        view[cell(5)].wrong = true;
        picture(&view, &Palette::LIGHT)
    };
    assert_eq!(noted(&full, None), noted(&bare, None));
    assert_eq!(rules_text(&full, 10.0, 300.0), rules_text(&bare, 10.0, 300.0));
    let answer = noted(&full, Some(Size::Four.shape().cells().collect()));
    assert!(answer.contains(">17<") && answer.contains(">7<"));
}

#[test]
fn a_line_and_a_text_end_at_the_edge_of_the_fog() {
    let drawings =
        vec![line(&[[0.5, 0.5], [3.5, 0.5]], stroke(RED, 0.2)), text("2345", [1.0, 0.5], 0)];
    let rules = published(Vec::new(), drawings, Some(&[0]));
    let (view, edge) = (view(&rules), geometry(&rules).cell_rect(cell(0)).right() + 0.5);
    let [(_, extent)] = areas(&view, &Palette::LIGHT)[..] else { panic!("one area") };
    assert_eq!(extent.right(), edge);
    let picture = picture(&view, &Palette::LIGHT);
    assert_eq!(
        [">2<", ">3<", "4<", "5<"].map(|it| picture.contains(it)),
        [true, true, false, false]
    );
}

#[test]
fn a_circle_of_digits_shows_only_those_over_lit_cells() {
    let circle = Rule::new(RuleKind::Quadruple, [0, 1, 4, 5].map(cell), [1, 2, 3, 4]);
    let rules = published(vec![circle], Vec::new(), Some(&[0]));
    let picture = picture(&view(&rules), &Palette::LIGHT);
    assert_eq!(
        ["1<", "2<", "3<", "4<"].map(|it| picture.contains(it)),
        [true, false, false, false]
    );
}

#[test]
fn a_dot_at_a_cells_centre_is_at_ours_however_wide_the_lines() {
    for (at, place) in [(0, [0.5, 0.5]), (6, [2.5, 1.5]), (15, [3.5, 3.5])] {
        let rules = published(Vec::new(), vec![square(Layer::Lines, place, [0.6, 0.3], RED)], None);
        let centre: Pos2 = areas(&view(&rules), &Palette::LIGHT)[0].1.center();
        assert!(centre.distance(geometry(&rules).cell_rect(cell(at)).center()) < 0.1);
    }
}

#[test]
fn on_a_dark_board_digits_stand_out_from_every_cell_colour_and_a_white_dot_is_light() {
    let luminance = |colour: Rgb| {
        let [red, green, blue] = colour.channels().map(|it| (f32::from(it) / 255.0).powf(2.2));
        0.2126 * red + 0.7152 * green + 0.0722 * blue
    };
    let fill_of = |sizes, fill| {
        let rules =
            published(Vec::new(), vec![square(Layer::Underlay, [0.5; 2], sizes, fill)], None);
        luminance(areas(&view(&rules), &Palette::DARK)[0].0)
    };
    for at in 0..64_u8 {
        let colour = Colour([at % 4 * 85, at / 4 % 4 * 85, at / 16 * 85, 255]);
        let contrast = (luminance(Palette::DARK.ink) + 0.05) / (fill_of([1.0, 0.0], colour) + 0.05);
        assert!(contrast > 4.5, "{colour:?}: {contrast}");
    }
    assert!(fill_of([0.3, 0.15], WHITE) > 0.8 && fill_of([0.3, 0.15], BLACK) < 0.05);
}

#[test]
fn the_room_outside_is_on_the_drawings_side_and_has_a_bound() {
    let room = |from| {
        let drawings = vec![line(&[[from, 0.5], [0.5, 0.5]], stroke(RED, 0.1))];
        geometry(&published(Vec::new(), drawings, None)).outside
    };
    assert_eq!(room(0.0), [0.0; 4]);
    assert!(matches!(room(-1.5), [1.55..1.7, 0.0, 0.0, 0.0]));
    assert_eq!(room(60.0), [0.0, 0.0, 4.0, 0.0]);
}

#[test]
fn a_setters_text_stays_text() {
    let drawings = vec![text("<b>&\u{1}", [2.0, 2.0], 0), cage(&[0], "</text>", CageStyle::Hidden)];
    let picture = picture(&view(&published(Vec::new(), drawings, None)), &Palette::LIGHT);
    assert!(
        picture.contains(">&lt;b&gt;&amp;</text>") && picture.contains(">&lt;/text&gt;</text>")
    );
}

#[test]
fn prose_takes_the_place_of_our_words() {
    let mut setup =
        Setup::new(Grid::empty(Size::Four), vec![Rule::cage([cell(0), cell(1)], Some(3))]);
    setup.published_mut().prose = "Cages lie.\n\nBy one.".into();
    assert_eq!(rules_text(&setup.prepare().unwrap(), 10.0, 300.0), ["Cages lie.", "By one."]);
}

#[test]
fn a_line_with_millions_of_dashes_is_solid() {
    let dashed = Stroke { dashes: Some([0, 1]), ..stroke(RED, 0.1) };
    let rules = published(Vec::new(), vec![line(&[[-60.0, 0.5], [60.0, 0.5]], dashed)], None);
    assert_eq!(picture(&view(&rules), &Palette::LIGHT).matches("z\"").count(), 1);
    assert!(picture(&view(&rules), &Palette::LIGHT).len() < 5_000);
}

#[test]
fn a_white_clue_above_the_fog_is_in_ink_until_the_fog_lifts() {
    let mut clue = text("7", [2.5, 2.5], 0);
    if let Drawing::Text { layer, colour, halo, .. } = &mut clue {
        (*layer, *colour, *halo) = (Layer::AboveFog, WHITE, None);
    }
    for palette in [Palette::LIGHT, Palette::DARK] {
        for (lit, expected) in [(0, palette.ink), (10, palette.cell)] {
            let rules = published(Vec::new(), vec![clue.clone()], Some(&[lit]));
            let shapes = view(&rules).shapes(&geometry(&rules), &palette);
            let is_clue =
                |it: &_| matches!(*it, DrawnShape::Label { colour, .. } if colour == expected);
            assert!(shapes.iter().any(is_clue));
        }
    }
}

#[test]
fn notes_have_a_halo_only_where_a_setters_line_is_in_sight() {
    let drawings = vec![line(&[[0.5, 0.5], [3.5, 3.5]], stroke(RED, 0.2))];
    let rules = published(Vec::new(), drawings, Some(&[0, 1, 4, 5]));
    let mut view = view(&rules);
    for cell in Size::Four.shape().cells() {
        view[cell].corner_notes = Size::Four.shape().digits().iter().take(1).collect();
    }
    let shapes = view.shapes(&geometry(&rules), &Palette::LIGHT);
    let haloed = shapes.into_iter().filter_map(|shape| match shape {
        DrawnShape::Halo { centre, .. } => geometry(&rules).cell_at(centre),
        _ => None,
    });
    assert_eq!(Vec::from_iter(haloed), [0, 5].map(cell));
}
