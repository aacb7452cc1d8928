//! The words of a review.

use sparkdoku_engine::{Assessment, Hint, Symbols};

use super::{
    Review,
    findings::{Finding, FindingKind, StallCause},
};
use crate::{
    game::descriptions,
    game::play::Action,
    platform::{Text, translate},
    ui::labels,
};

pub(super) fn move_number(moment: usize, last: usize) -> String {
    tr!("move-number", number = moment, count = last)
}

/// What a screen reader says of the board.
pub(super) fn move_made(review: &Review, symbols: Symbols) -> String {
    let (timeline, moment) = (&review.timeline, review.moment_shown());
    let Some(Action::Enter { cells, digit, .. }) = timeline.moments[moment].action else {
        return move_number(moment, timeline.last());
    };
    let cells = labels::cells(cells.iter(), timeline.clues.size());
    tr!(
        "move-made",
        number = moment,
        count = timeline.last(),
        digit = symbols.text(digit),
        cells = cells
    )
}

/// The card's caption, heading and text.
pub(super) fn card(review: &Review, symbols: Symbols) -> [String; 3] {
    let Some((at, finding)) = review.shown.zip(review.finding()) else { return overview(review) };
    let [heading, text] = about(finding, review, symbols);
    [tr!("finding-number", number = at + 1, count = review.findings.len()), heading, text]
}

fn overview(review: &Review) -> [String; 3] {
    if review.is_examining() {
        return [name(review), tr!("review-examining").into(), String::new()];
    }
    let count = |is_of_kind: fn(&FindingKind) -> bool| {
        review.findings.iter().filter(|finding| is_of_kind(&finding.kind)).count()
    };
    let is_partial = review
        .timeline
        .moments
        .iter()
        .any(|moment| matches!(moment.action, Some(Action::Begin(_))));
    let sentences = [
        tr!(
            "review-beyond-singles",
            count = count(|kind| matches!(kind, FindingKind::BeyondSingles(..)))
        ),
        tr!("review-stalls", count = count(|kind| matches!(kind, FindingKind::Stall { .. }))),
        if is_partial { tr!("review-partial") } else { tr!("review-drag") }.into(),
    ];
    [name(review), tr!("review-mistakes", count = review.mistakes), sentences.join(" ")]
}

fn about(finding: &Finding, review: &Review, symbols: Symbols) -> [String; 2] {
    let size = review.timeline.clues.size();
    let with_step = |text: &Text, hint: &Hint| {
        text.format([
            ("technique", translate(&hint.step().technique().name_message()).into()),
            ("reason", translate(&hint.reason_message(symbols)).into()),
        ])
    };
    match finding.kind {
        FindingKind::Stall { lasted_ms, ref cause, .. } => [
            tr!("finding-stall", time = labels::clock_ms(lasted_ms)),
            match *cause {
                StallCause::Step(ref easiest) => with_step(tr!("finding-easiest-step"), easiest),
                StallCause::WrongDigit(cell, digit) => tr!(
                    "finding-wrong-digit",
                    digit = symbols.text(digit),
                    cell = labels::cell(cell, size)
                ),
                StallCause::LostNote(cell, digit) => tr!(
                    "finding-lost-note",
                    digit = symbols.text(digit),
                    cell = labels::cell(cell, size)
                ),
            },
        ],
        FindingKind::BeyondSingles(cell, digit, ref hardest) => [
            tr!(
                "finding-beyond-singles",
                digit = symbols.text(digit),
                cell = labels::cell(cell, size)
            ),
            with_step(tr!("finding-hardest-step"), hardest),
        ],
        FindingKind::Mistake(cell, digit, ref against) => [
            tr!("finding-mistake", digit = symbols.text(digit), cell = labels::cell(cell, size)),
            match against {
                &Assessment::Clash(peer) => {
                    tr!(
                        "finding-clash",
                        digit = symbols.text(digit),
                        peer = labels::cell(peer, size),
                        house = labels::shared_house(cell, peer, review.timeline.rules.shape())
                    )
                }
                Assessment::RuledOut(hint) => with_step(tr!("finding-ruled-out"), hint),
                _ => tr!("finding-guess").into(),
            },
        ],
    }
}

fn name(&Review { kind: (kind, size, level, daily), .. }: &Review) -> String {
    descriptions::kind_of_game(kind, size, level, daily)
}
