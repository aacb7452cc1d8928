//! The words of a review.

use sparkdoku_engine::{Assessment, Hint, format::Symbols};

use super::{clock_ms, counted, place, shared_house};
use crate::{
    review::{Finding, Remark, Review},
    rules::Action,
};

pub const REVIEW: &str = "Review";
pub const REPLAY: &str = "Replay";
pub const PREVIOUS: &str = "Previous";
pub const NEXT: &str = "Next";
pub const MOVE_ARROWS: [&str; 2] = ["Previous move", "Next move"];
pub const PLOT: &str = "Right digits over time";
pub const NO_REVIEW: &str = "That game is no longer stored, so it cannot be reviewed.";

pub fn move_number(moment: usize, last: usize) -> String {
    format!("Move {moment} of {last}")
}

/// What a screen reader says of the board.
pub fn move_made(review: &Review, symbols: Symbols) -> String {
    let (timeline, number) =
        (&review.timeline, move_number(review.moment_shown(), review.timeline.last()));
    let Some(Action::Enter { cells, digit, .. }) = timeline.moments[review.moment_shown()].action
    else {
        return number;
    };
    let places: Vec<_> = cells.iter().map(|cell| place(cell, timeline.clues.size())).collect();
    format!("{number}: {} in {}", symbols.text(digit), places.join(", "))
}

/// The card's caption, heading and text.
pub fn review(review: &Review, symbols: Symbols) -> [String; 3] {
    let Some((at, finding)) = review.shown.zip(review.finding()) else { return overview(review) };
    let [heading, text] = about(finding, review, symbols);
    [format!("{} of {}", at + 1, review.findings.len()), heading, text]
}

fn overview(review: &Review) -> [String; 3] {
    if review.is_examining() {
        return [review.name.clone(), "Looking through your moves…".into(), String::new()];
    }
    let count = |is_of_kind: fn(&Remark) -> bool| {
        review.findings.iter().filter(|finding| is_of_kind(&finding.remark)).count()
    };
    let stalls = match count(|remark| matches!(remark, Remark::Stall { .. })) {
        0 => "You never stalled.",
        1 => "The band is your longest stall.",
        _ => "The bands are your longest stalls.",
    };
    let mistakes = match review.mistakes {
        0 => "No mistakes".into(),
        count => format!("{} (red dots)", counted(count, "mistake")),
    };
    let beyond = match count(|remark| matches!(remark, Remark::BeyondSingles(..))) {
        0 => "Singles led to every placement.".into(),
        count => format!("{} needed more than singles (rings).", counted(count, "placement")),
    };
    let is_partial = review
        .timeline
        .moments
        .iter()
        .any(|moment| matches!(moment.action, Some(Action::Begin(_))));
    let last = if is_partial {
        "The early moves were made elsewhere, and are left out."
    } else {
        "Drag along the plot to replay."
    };
    [review.name.clone(), mistakes, format!("{beyond} {stalls} {last}")]
}

fn about(finding: &Finding, review: &Review, symbols: Symbols) -> [String; 2] {
    let size = review.timeline.clues.size();
    let entry = |cell, digit| format!("{} in {}", symbols.text(digit), place(cell, size));
    let told =
        |hint: &Hint| format!("{}. {}", hint.step().technique(), hint.step().reason(symbols));
    match finding.remark {
        Remark::Stall { lasted_ms, ref easiest } => [
            format!("A stall of {}", clock_ms(lasted_ms)),
            format!("The easiest step: {}", told(easiest)),
        ],
        Remark::BeyondSingles(cell, digit, ref hardest) => [
            format!("{} needed more than singles", entry(cell, digit)),
            format!("The hardest step before it: {}", told(hardest)),
        ],
        Remark::Mistake(cell, digit, ref against) => [
            format!("A mistake: {}", entry(cell, digit)),
            match against {
                &Assessment::Clash(peer) => {
                    format!(
                        "There was already {}, in the same {}.",
                        entry(peer, digit),
                        shared_house(cell, peer, size)
                    )
                }
                Assessment::RuledOut(hint) => {
                    format!("What ruled it out: {}", told(hint))
                }
                _ => "Nothing simple ruled it out, not even a pair or a triple, so it was a guess."
                    .into(),
            },
        ],
    }
}
