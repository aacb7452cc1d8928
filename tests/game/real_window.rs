//! The real program. The ignored tests need an X display, `xdotool` and ImageMagick:
//! `xvfb-run cargo test --workspace real_window -- --ignored --test-threads 1`.

use std::{
    fs::{self, File},
    process::{Child, Command, Output},
    thread,
    time::{Duration, Instant},
};

use bevy::prelude::*;
use sparkdoku::{tr, ui::layout::Layout};
use sparkdoku_engine::{Code, Grid, Setup, Size};
use tempfile::TempDir;

use crate::{
    pictures::picture_of,
    player::{PUZZLE, SMALL, TestGame, digit, puzzle},
    saving::files,
    widgets::DESKTOP,
};

const SMALL_SOLUTION: &str = "4123234114323214";

fn game(folder: &TempDir) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_sparkdoku"));
    command.arg("--data-dir").arg(folder.path());
    command
}

fn refusal(command: &mut Command) -> (Option<i32>, String) {
    let Output { status, stderr, .. } = command.output().unwrap();
    (status.code(), String::from_utf8(stderr).unwrap())
}

#[test]
fn a_bad_puzzle_is_refused_before_any_window_opens() {
    let folder = TempDir::new().unwrap();
    let with = |puzzle| refusal(game(&folder).args(["--puzzle", puzzle]));
    assert_eq!(
        with("123....4........"),
        (Some(1), "That puzzle cannot be played: it has no solution.\n".into())
    );
    assert_eq!(
        with("1..............."),
        (Some(1), "That puzzle cannot be played: it has multiple solutions.\n".into())
    );
    let (status, message) = with("1..1............");
    assert!(status == Some(2) && message.contains("row 1 has two 1s"), "{message}");
}

#[test]
#[cfg(target_os = "linux")]
fn no_display_is_one_sentence() {
    let folder = TempDir::new().unwrap();
    let said = refusal(game(&folder).env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY"));
    assert_eq!(said, (Some(1), format!("{}\n", tr!("no-display"))));
}

#[test]
#[cfg(target_os = "linux")]
fn a_published_puzzle_is_not_refused_for_what_its_clues_alone_allow() {
    let (folder, mut setup) = (TempDir::new().unwrap(), Setup::classic(Grid::empty(Size::Four)));
    setup.published_mut().prose = "Digits spell the setter's birthday.".into();
    setup.published_mut().solution = SMALL_SOLUTION.parse().ok();
    let mut command = game(&folder);
    command.args(["--puzzle", &Code::new(&setup, &[]).link(None)]);
    let (_, said) = refusal(command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY"));
    assert_eq!(said, format!("{}\n", tr!("no-display")));
}

#[test]
#[ignore = "needs a display"]
fn no_gpu_is_one_sentence() {
    let folder = TempDir::new().unwrap();
    let said = refusal(game(&folder).env("VK_ICD_FILENAMES", "absent.json"));
    assert_eq!(said, (Some(1), format!("{}\n", tr!("no-gpu"))));
}

#[test]
#[ignore = "needs a display"]
fn keys_play_a_4x4_through_to_the_fireworks() {
    let window = RealWindow::open();
    window.xdotool(
        "key 4 Right 1 Right 2 Down Left 3 Left 2 Down Right Right 3 Right 2 Down 4 Left 1 Left 2",
    );
    window.expect_show();
    window.xdotool("key Return");
    wait_for("a key to skip the show", || window.sparks() < 50);
    window.xdotool("key n");
    wait_for("New game to dim the page", || {
        window.count_pixels(|pixel| pixel == [0xF6, 0xF4, 0xEF]) < 1000
    });
    window.xdotool("key Return");
    wait_for("the next game", || {
        files(window.folder.path()).iter().any(|text| text.contains(r#""solved":false"#))
    });
    window.expect_clean_log();
}

#[test]
#[ignore = "needs a display"]
fn the_mouse_plays_a_4x4_through_to_the_fireworks() {
    let window = RealWindow::open();
    let layout = Layout::new(uvec2(1200, 780), 1.0, Size::Four, &default());
    let blanks = Size::Four.shape().cells().filter(|cell| SMALL.as_bytes()[cell.index()] == b'.');
    for (done, cell) in blanks.enumerate() {
        let key = layout.keypad.key(digit(SMALL_SOLUTION.as_bytes()[cell.index()] - b'0'));
        for at in [layout.board.cell_rect(cell).center(), key.center().as_ivec2()] {
            window.xdotool(&format!("mousemove --window {} {} {} click 1", window.id, at.x, at.y));
        }
        wait_for("the entry", || {
            files(window.folder.path()).concat().matches("at_ms\"").count() > done + 1
        });
    }
    window.expect_show();
    window.xdotool("click 1");
    wait_for("a click to skip the show", || window.sparks() < 50);
    window.expect_clean_log();
}

#[test]
#[ignore = "needs a display"]
fn a_picture_that_was_drawn_in_parts_is_the_same_as_a_whole_one() {
    let window = RealWindow::open_with(&[("settings.json", r#"{"version":1,"show_clock":false}"#)]);
    let at_first = window.still_picture();
    for key in ["4", "Right", "shift+2", "m", "Escape", "Down", "3", "BackSpace", "1"] {
        window.xdotool(&format!("key {key} sleep 0.3"));
    }
    wait_for("the entries", || files(window.folder.path()).concat().contains(r#""board":"4..3.1"#));
    let in_parts = window.still_picture();
    // A new size has everything drawn anew.
    for width in [1100, 1200] {
        window.xdotool(&format!("windowsize --sync {} {width} 780", window.id));
        window.still_picture();
    }
    let whole = window.still_picture();
    assert!(in_parts != at_first && in_parts.len() == whole.len());
    assert_eq!(in_parts.iter().zip(whole).filter(|(a, b)| a.abs_diff(*b) > 1).count(), 0);
    window.expect_clean_log();
}

#[test]
#[ignore = "needs a display"]
fn a_button_that_is_held_for_a_while_is_still_pressed() {
    let window = RealWindow::open();
    let key =
        Layout::new(uvec2(1200, 780), 1.0, Size::Four, &default()).keypad.key(digit(4)).center();
    window.xdotool(&format!("mousemove --window {} {:.0} {:.0}", window.id, key.x, key.y));
    window.xdotool("mousedown 1 sleep 2 mouseup 1");
    wait_for("the entry", || files(window.folder.path()).concat().contains(r#""board":"4"#));
    window.expect_clean_log();
}

#[test]
#[ignore = "needs a display"]
fn undo_works_on_the_russian_layout_with_caps_lock_as_ctrl() {
    let window = RealWindow::open();
    let set_layout = |arguments: &[&str]| {
        assert!(Command::new("setxkbmap").args(arguments).status().unwrap().success())
    };
    // The first key moves the X server to xdotool's keyboard, which resets the layout.
    window.xdotool("key 4");
    wait_for("the entry", || files(window.folder.path()).concat().contains(r#""board":"4"#));
    set_layout(&["ru", "-option", "ctrl:swapcaps"]);
    // The codes of Caps Lock and Z.
    window.xdotool("keydown 66 key 52 keyup 66");
    wait_for("the undo", || files(window.folder.path()).concat().contains(r#""kind":"undo""#));
    set_layout(&["us", "-option", ""]);
    window.expect_clean_log();
}

#[test]
#[ignore = "needs a display"]
fn a_render_error_saves_the_game_and_says_what_happened() {
    let mut window = RealWindow::open();
    window.xdotool("key 4");
    // Wider than any GPU's largest texture.
    window.xdotool(&format!("windowsize {} 32700 400", window.id));
    wait_for("the exit", || window.process.try_wait().unwrap().is_some());
    let log = fs::read_to_string(&window.log).unwrap();
    assert!(log.contains("the graphics device failed") && !log.contains("panicked"), "{log}");
    assert!(files(window.folder.path()).concat().contains(r#""board":"4"#));
}

#[test]
#[ignore = "needs a display"]
fn the_clipboard_takes_a_puzzle_out_and_brings_another_in() {
    let window = RealWindow::open();
    window.xdotool("key ctrl+c");
    let xclip = || {
        let mut command = Command::new("xclip");
        command.args(["-selection", "clipboard"]);
        command
    };
    wait_for("the copy", || xclip().arg("-out").output().unwrap().stdout == SMALL.as_bytes());

    let other = tempfile::NamedTempFile::new().unwrap();
    fs::write(&other, PUZZLE).unwrap();
    let mut owner = xclip().arg("-quiet").arg(other.path()).spawn().unwrap();
    wait_for("the other copy", || {
        xclip().arg("-out").output().unwrap().stdout == PUZZLE.as_bytes()
    });
    window.xdotool("key ctrl+v");
    wait_for("the paste", || files(window.folder.path()).concat().contains(PUZZLE));
    owner.kill().and_then(|()| owner.wait()).unwrap();
    window.expect_clean_log();
}

#[test]
#[ignore = "needs a display"]
fn a_pasted_picture_is_shown_beside_what_was_read_and_enter_plays_it() {
    let window = RealWindow::open();
    let picture = tempfile::NamedTempFile::new().unwrap();
    fs::write(&picture, picture_of(PUZZLE)).unwrap();
    let xclip = || {
        let mut command = Command::new("xclip");
        command.args(["-selection", "clipboard", "-target", "image/png"]);
        command
    };
    let mut owner = xclip().arg("-quiet").arg(picture.path()).spawn().unwrap();
    wait_for("the copy", || xclip().arg("-out").output().unwrap().stdout.starts_with(b"\x89PNG"));
    window.xdotool("key ctrl+v");
    wait_for("the draft", || files(window.folder.path()).concat().contains(PUZZLE));
    // The game's own ink is not this black.
    wait_for("the photo", || window.count_pixels(|pixel| pixel.iter().all(|&it| it < 20)) > 500);
    wait_for("the game", || {
        window.xdotool("key Return");
        files(window.folder.path()).concat().contains(&format!(r#""board":"{PUZZLE}"#))
    });
    owner.kill().and_then(|()| owner.wait()).unwrap();
    window.expect_clean_log();
}

#[test]
#[cfg(target_os = "linux")]
fn the_locales_variables_override_each_other_as_in_other_programs() {
    for (variables, is_german) in [
        ("LANG=de_DE.UTF-8", true),
        ("LANG=de_DE.UTF-8 LC_ALL=C", false),
        ("LANG=de_DE.UTF-8 LC_ALL=C.UTF-8 LANGUAGE=de", false),
        ("LANG=de_DE.UTF-8 LC_MESSAGES=POSIX", false),
        ("LANG=de_DE.UTF-8 LC_ALL=ko_KR.UTF-8", false),
        ("LANG=C LC_ALL= LC_MESSAGES=de_AT@euro", true),
        ("LANG=zh_TW.UTF-8 LANGUAGE=zh_TW:zh:de", true),
    ] {
        let mut command = game(&TempDir::new().unwrap());
        command.env_clear().envs(variables.split(' ').flat_map(|it| it.split_once('=')));
        let (_, said) = refusal(command.args(["--puzzle", "1..............."]));
        let start = if is_german { "Dieses Rätsel" } else { "That puzzle" };
        assert!(said.starts_with(start), "{variables}: {said}");
    }
}

#[test]
#[ignore = "needs a display"]
fn a_text_field_takes_a_paste_and_gives_a_copy() {
    let window = RealWindow::open();
    let clipboard =
        || Command::new("xclip").args(["-selection", "clipboard", "-out"]).output().unwrap().stdout;
    window.xdotool("key ctrl+c");
    wait_for("the copy", || clipboard() == SMALL.as_bytes());
    // The same game with no window says where the widgets are.
    let mut twin = TestGame::with_panels(puzzle(SMALL), DESKTOP);
    for name in ["Menu", "Share", "Share: Print", "Print: Book", "Title"] {
        let widget = twin.widgets().into_iter().rfind(|widget| widget.name == name).unwrap();
        let IVec2 { x, y } = widget.area.center().as_ivec2();
        window.xdotool(&format!("mousemove --window {} {x} {y} click 1 sleep 3", window.id));
        twin.press(name);
    }
    window.xdotool("key a ctrl+v");
    wait_for("the title", || {
        window.xdotool("sleep 1 key ctrl+a ctrl+c End");
        clipboard() == format!("a{SMALL}").as_bytes()
    });
    window.expect_clean_log();
}

#[test]
#[ignore = "needs a display"]
#[cfg(target_os = "linux")]
fn having_no_file_dialog_brings_a_notice() {
    let empty = TempDir::new().unwrap();
    let window = RealWindow::open_as(&[], |command| {
        let bus = format!("unix:path={}/absent", empty.path().display());
        command.env("PATH", empty.path()).env("DBUS_SESSION_BUS_ADDRESS", bus);
    });
    let accent = || window.count_pixels(|pixel| pixel == [0x17, 0x50, 0xB8]);
    let before = accent();
    window.xdotool("key ctrl+o");
    wait_for("the notice's button", || accent() > before + 1500);
}

#[test]
fn the_manual_page_has_every_flag() {
    let folder = TempDir::new().unwrap();
    let said = |flag| String::from_utf8(game(&folder).arg(flag).output().unwrap().stdout).unwrap();
    assert_eq!(said("--version").trim(), concat!("sparkdoku ", env!("CARGO_PKG_VERSION")));
    let (help, page) =
        (said("--help"), include_str!("../../packaging/sparkdoku.6").replace(r"\-", "-"));
    let flags: Vec<_> = help.split_whitespace().filter(|word| word.starts_with("--")).collect();
    assert!(flags.len() > 2 && flags.iter().all(|flag| page.contains(flag)), "{flags:?}");
}

#[test]
#[ignore = "needs a display"]
fn the_window_has_an_icon_and_remembers_its_size() {
    let stored = include_str!("../fixtures/v1/window.json");
    let window = RealWindow::open_with(&[("window.json", stored)]);
    assert!(window.xdotool(&format!("getwindowgeometry {}", window.id)).contains("900x640"));
    let icon = Command::new("xprop")
        .args(["-id", &window.id, "-len", "16", "32c", "_NET_WM_ICON"])
        .output()
        .unwrap();
    assert!(String::from_utf8(icon.stdout).unwrap().contains("256, 256"));
    window.xdotool(&format!("windowsize {} 700 500", window.id));
    wait_for("the new size", || {
        files(window.folder.path()).concat().contains(r#""width":700,"height":500"#)
    });
    window.expect_clean_log();
}

struct RealWindow {
    process: Child,
    folder: TempDir,
    log: tempfile::NamedTempFile,
    id: String,
}

impl RealWindow {
    fn open() -> Self {
        Self::open_with(&[])
    }

    fn open_with(stored: &[(&str, &str)]) -> Self {
        Self::open_as(stored, |_| {})
    }

    fn open_as(stored: &[(&str, &str)], prepare: impl FnOnce(&mut Command)) -> Self {
        let (folder, log) = (TempDir::new().unwrap(), tempfile::NamedTempFile::new().unwrap());
        stored.iter().for_each(|(name, text)| fs::write(folder.path().join(name), text).unwrap());
        let mut command = game(&folder);
        command
            .args(["--puzzle", SMALL])
            .env("WINIT_X11_SCALE_FACTOR", "1")
            .stderr(File::create(&log).unwrap());
        prepare(&mut command);
        let mut window = Self { process: command.spawn().unwrap(), folder, log, id: String::new() };
        wait_for("the board", || files(window.folder.path()).concat().contains(SMALL));
        let search =
            format!("search --sync --all --pid {} --name ^Sparkdoku$", window.process.id());
        window.id = window.xdotool(&search).trim().into();
        window.xdotool(&format!("windowfocus --sync {}", window.id));
        wait_for("the first picture", || {
            window.count_pixels(|pixel| pixel == [0x17, 0x50, 0xB8]) > 5000
        });
        assert!(window.sparks() < 50, "the board alone must not pass for fireworks");
        window
    }

    fn xdotool(&self, arguments: &str) -> String {
        let output = Command::new("xdotool").args(arguments.split(' ')).output().unwrap();
        assert!(output.status.success(), "xdotool {arguments}");
        String::from_utf8(output.stdout).unwrap()
    }

    fn picture(&self) -> Vec<u8> {
        let arguments = ["-window", &self.id, "-depth", "8", "rgb:-"];
        Command::new("import").args(arguments).output().unwrap().stdout
    }

    fn count_pixels(&self, test: impl Fn(&[u8]) -> bool) -> usize {
        self.picture().chunks_exact(3).filter(|pixel| test(pixel)).count()
    }

    /// Waits until the picture has stayed the same for a second.
    fn still_picture(&self) -> Vec<u8> {
        let mut last = Vec::new();
        wait_for("a still picture", || {
            thread::sleep(Duration::from_secs(1));
            std::mem::replace(&mut last, self.picture()) == last
        });
        last
    }

    /// Bright green, which only the show has.
    fn sparks(&self) -> usize {
        self.count_pixels(|pixel| {
            pixel[1] > 170 && pixel[1].saturating_sub(pixel[0].max(pixel[2])) > 40
        })
    }

    fn expect_show(&self) {
        wait_for("the win", || {
            files(self.folder.path()).concat().contains(r#""mistakes":0,"solved":true"#)
        });
        wait_for("particles", || self.sparks() > 1500);
    }

    fn expect_clean_log(mut self) {
        let log = fs::read_to_string(&self.log).unwrap();
        assert!(!log.contains("ERROR") && !log.contains("panicked"), "{log}");
        assert_eq!(self.process.try_wait().unwrap(), None, "{log}");
    }
}

impl Drop for RealWindow {
    fn drop(&mut self) {
        let _ = self.process.kill().and_then(|()| self.process.wait());
    }
}

fn wait_for(what: &str, mut has_happened: impl FnMut() -> bool) {
    let start = Instant::now();
    while !has_happened() {
        assert!(start.elapsed() < Duration::from_secs(90), "gave up waiting for {what}");
        thread::sleep(Duration::from_millis(100));
    }
}
