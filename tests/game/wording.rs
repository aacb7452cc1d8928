//! What goes wrong is told in the player's words. `assets/locales/tests.rs` reads every message for ours.

use std::io;

use sparkdoku::platform::{cause_of, failure, translate, translate_as_is};
use sparkdoku_engine::Message;

#[test]
fn the_systems_own_text_is_never_the_cause() {
    for (error, cause) in [
        (io::ErrorKind::StorageFull.into(), "the disk is full"),
        (io::ErrorKind::NotFound.into(), "the file or its folder is not there"),
        (io::Error::other("TypeError: Failed to fetch"), "something went wrong on this device"),
        (failure("the clipboard has no text"), "the clipboard has no text"),
    ] {
        assert_eq!(cause_of(&error), cause);
    }
}

#[test]
fn an_error_keeps_its_own_words_only_for_the_terminal() {
    let message = Message::new("error-mix-not-found");
    assert!(translate(&message).ends_with("choose fewer rules or another level"));
    assert!(translate_as_is(&message).ends_with("another level or seed"));
}
