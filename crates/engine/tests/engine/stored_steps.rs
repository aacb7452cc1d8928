//! Steps, hints and exercises that an earlier release serialised.

use serde::Deserialize;
use sparkdoku_engine::{Exercise, Hint, Step, Symbols, Technique};

/// Written by release 0.1.0: a step of each technique, a hint and an exercise, each with its wording.
const RELEASED: &str = include_str!("../fixtures/steps-0.1.0.jsonl");

#[derive(Deserialize)]
struct Sample {
    step: Option<Step>,
    hint: Option<Hint>,
    exercise: Option<Exercise>,
    reason: String,
    links: Vec<String>,
}

impl Sample {
    fn step(&self) -> Step {
        let hint = self.hint.clone().or(self.exercise.as_ref().map(Exercise::example));
        hint.map(|hint| hint.step().clone()).or(self.step.clone()).unwrap()
    }
}

fn samples() -> Vec<Sample> {
    RELEASED.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn what_the_release_wrote_loads_with_the_same_wording() {
    let samples = samples();
    assert!(samples.iter().any(|sample| sample.hint.is_some()));
    assert!(samples.iter().any(|sample| sample.exercise.is_some()));
    for sample in samples {
        let step = sample.step();
        assert_eq!(step.reason(Symbols::FromOne), sample.reason);
        let links = step.links().iter().map(|link| step.link_reason(link, Symbols::FromOne));
        assert_eq!(links.collect::<Vec<_>>(), sample.links);
    }
}

#[test]
fn a_released_hint_has_no_board_and_so_gives_the_steps_reason() {
    let hint = samples().into_iter().find_map(|sample| sample.hint).unwrap();
    let symbols = Symbols::FromOne;
    assert_eq!(hint.reason_message(symbols).id(), hint.step().reason_message(symbols).id());
    assert!(hint.nudge_message(symbols).to_string().starts_with("Look "));
    assert_eq!((hint.blockers(), hint.next_message(symbols)), (Vec::new(), None));
}

#[test]
fn a_loaded_step_is_the_same_after_it_is_written_again() {
    for step in samples().iter().map(Sample::step) {
        let json = serde_json::to_string(&step).unwrap();
        assert_eq!(serde_json::from_str::<Step>(&json).unwrap(), step);
    }
}

#[test]
fn a_step_that_lacks_a_part_is_refused() {
    let at = samples().iter().position(|sample| sample.step().technique() == Technique::XyWing);
    let line = RELEASED.lines().nth(at.unwrap()).unwrap();
    let mut sample: serde_json::Value = serde_json::from_str(line).unwrap();
    sample["step"]["deduction"]["parts"].as_array_mut().unwrap().pop();
    let error = Step::deserialize(&sample["step"]).unwrap_err();
    assert_eq!(error.to_string(), "the step's parts do not fit its technique");
}
