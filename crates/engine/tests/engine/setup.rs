//! Setups that are built by hand, and as links, saves and jobs carry them.

use serde::{Deserialize, Serialize};
use sparkdoku_engine::{
    BadCode, Code, Grid, NotAGrid, NotAPuzzle, Puzzle, Rule, RuleError, RuleKind, Setup, Size,
    job::{Job, Reply, Request},
};

#[derive(Serialize, Deserialize)]
struct Save {
    #[serde(flatten, serialize_with = "Setup::serialize_saved")]
    #[serde(deserialize_with = "Setup::deserialize_saved")]
    setup: Setup,
}

fn caged() -> Setup {
    let clues: Grid = "..3434..21434321".parse().unwrap();
    let cage = Rule::cage(clues.cells().take(2), Some(3));
    Setup { title: "Two cells".into(), ..Setup::new(clues, vec![cage]) }
}

#[test]
fn a_setup_comes_back_from_its_puzzle_and_its_link() {
    let puzzle = caged().check().unwrap();
    assert_eq!(puzzle.setup(), caged());
    let json = serde_json::to_string(&puzzle).unwrap();
    assert_eq!(serde_json::from_str::<Puzzle>(&json).unwrap(), puzzle);

    let untidy = Setup { title: " Two\n cells\0".into(), ..caged() };
    let link = Code::new(&untidy, &[7]).link(None);
    assert_eq!(Code::read(&format!("Try ({link})")), Some(Ok((caged(), vec![7]))));
    assert_eq!(Code::read(&link[..link.len() - 1]), Some(Err(BadCode::Damaged)));
}

#[test]
fn a_rule_that_does_not_fit_is_refused_with_its_place() {
    let mut setup = caged();
    setup.rules.push(Rule::cage(setup.clues.cells().skip(1).take(5), None));
    let error = RuleError::Misshapen(RuleKind::Cage, Some((0, 1)));
    assert_eq!(setup.check(), Err(NotAPuzzle::BadRules(error)));
    let reply = Job::new(Request::Check(setup.clone())).advance(1);
    assert_eq!(reply, Some(Reply::Checked(Err(NotAPuzzle::BadRules(error)))));
    assert!(
        serde_json::from_str::<Save>(&serde_json::to_string(&Save { setup }).unwrap()).is_err()
    );
}

#[test]
fn each_kind_of_rule_keeps_the_id_and_the_name_that_were_released() {
    let released = "Jigsaw RisingDiagonal FallingDiagonal Windoku DisjointGroups ExtraRegion \
        AntiKnight AntiKing NonConsecutive Cage Clone Odd Even Minimum Maximum Thermometer Whisper \
        Renban Palindrome RegionSum Between Arrow WhiteDot BlackDot NegativeRatio Xv NegativeXv \
        Quadruple LittleKiller Sandwich Candidates";
    for (name, id) in released.split(' ').zip(0..) {
        assert_eq!(serde_json::from_value::<RuleKind>(name.into()).unwrap().id(), id);
    }
    for kind in RuleKind::ALL {
        assert_eq!(RuleKind::ALL.iter().filter(|other| other.id() == kind.id()).count(), 1);
    }
}

#[test]
fn a_released_link_is_written_again_byte_for_byte() {
    for link in include_str!("../../../../assets/daily-variants.txt").lines() {
        let (setup, _) = Code::read(link).unwrap().unwrap();
        assert_eq!(Code::new(&setup, &[]).link(None), link);
    }
}

#[test]
fn the_setup_of_a_released_save_is_written_again_as_it_was() {
    for (text, is_classic) in [
        (include_str!("../../../../tests/fixtures/v3/game.json"), true),
        (include_str!("../../../../tests/fixtures/v3/game-killer.json"), false),
    ] {
        let save: Save = serde_json::from_str(text).unwrap();
        assert_eq!(save.setup.rules.is_empty(), is_classic);
        let mut stored: serde_json::Map<_, _> = serde_json::from_str(text).unwrap();
        stored.retain(|key, _| ["puzzle", "variant"].contains(&key.as_str()));
        assert_eq!(serde_json::to_value(save).unwrap(), serde_json::Value::Object(stored));
    }
}

#[test]
fn a_grid_is_parsed_from_its_one_line_only() {
    assert_eq!("11.0............".parse::<Grid>().unwrap().to_line(), "11..............");
    assert_eq!("5...............".parse::<Grid>(), Err(NotAGrid::Stray('5')));
    assert_eq!("1............... ".parse::<Grid>(), Err(NotAGrid::Length(17)));
}

#[test]
fn combinations_are_listed_from_the_lowest_digit() {
    let sets = Size::Nine.combinations(3, 10);
    let digits =
        Vec::from_iter(sets.iter().map(|set| Vec::from_iter(set.iter().map(|it| it.get()))));
    assert_eq!(digits, [[1, 2, 7], [1, 3, 6], [1, 4, 5], [2, 3, 5]]);
}
