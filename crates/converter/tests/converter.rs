//! The converter as a browser uses it, through JSON.

use serde::{Serialize, de::DeserializeOwned};
use sparkdoku_converter::{Conversion, Converted, Fault, Listed, answer, read_plain};
use sparkdoku_engine::{Code, Level, Recipe, Rule, Setup, Size};

const SMALL: &str = "...3..4114..3...";

fn sent<T: Serialize + DeserializeOwned>(value: &T) -> T {
    serde_json::from_str(&serde_json::to_string(value).unwrap()).unwrap()
}

fn read(text: &str) -> Vec<Listed> {
    let Converted::Read(listed) = answer(sent(&Conversion::Read(text.into()))) else { panic!() };
    listed
}

#[test]
fn links_and_lines_are_read_alike_with_the_readers_and_without() {
    let mut killer = Setup::classic(SMALL.parse().unwrap());
    killer.rules.push(Rule::cage(killer.clues.cells().take(2), Some(5)));
    let code = Code::new(&killer, &[]).link(None);
    let mut texts = vec![format!("https://example.org/?a=b#{code}"), format!("#{code}"), code];
    for &size in Size::GENERATED {
        let setup = Recipe::new(size, Level::Easy, 1).generate().unwrap().setup();
        texts.extend([format!(" {}\r\n", setup.clues), Code::new(&setup, &[255]).link(None)]);
        texts.extend((size <= Size::Nine).then(|| setup.clues.to_line().replace('.', "0")));
    }
    for text in texts {
        assert_eq!(Vec::from_iter(read_plain(&text)), read(&text), "{text}");
    }
}

#[test]
fn what_is_doubtful_is_left_to_the_readers() {
    let code = Code::new(&Setup::classic(SMALL.parse().unwrap()), &[]).link(None);
    for text in [
        "33..............",
        &format!("01{}", ".".repeat(254)),
        &format!("AB{}", ".".repeat(254)),
        &format!("{SMALL}\n{SMALL}"),
        &format!("{SMALL}\n#{code}"),
        &format!("{code}\n{code}"),
        &code[..code.len() - 2],
    ] {
        assert_eq!(read_plain(text), None, "{text}");
    }
}

#[test]
fn progress_and_faults_come_through_json() {
    let begun = read("[Puzzle]\n...3\n..41\n14..\n3...\n[State]\n4..3\n..41\n14..\n3...");
    assert!(begun[0].game().unwrap().log.has_moves());
    assert_eq!(sent(&begun), begun);

    let words = |listed: &[Listed]| match listed {
        [Listed::Unreadable(Fault::Text(message, Some(grid)))] => {
            grid.to_line() + &message.format_with(&|id, arguments| format!(" {id} {arguments:?}"))
        }
        other => panic!("{other:?}"),
    };
    let clash = read("33..............");
    assert!(words(&clash).starts_with("33.............. error-clash "));
    assert_eq!(words(&sent(&clash)), words(&clash));
}
