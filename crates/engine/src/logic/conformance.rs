//! Checks each technique against HoDoKu's regression library, by Bernhard Hobiger. The library may
//! not be copied into the project, so this reads it from `$SPARKDOKU_DATA`.

use std::collections::BTreeSet;

use super::{
    Technique::{self, *},
    found::{self, GO_ON},
};
use crate::{Cell, Digit, Grid, Puzzle, Size, candidates::Candidates};

type Effects = BTreeSet<(Cell, Digit)>;

/// The techniques that do the work of a HoDoKu code, and whether one step must do all of it.
/// HoDoKu's chains and sets differ from ours in length and reach, and some of its steps are two
/// patterns at once, so there any number of our steps may share the work.
fn counterpart(code: &str) -> Option<(&'static [Technique], bool)> {
    Some(match code {
        "0000" => (&[LastCell], true),
        "0002" => (&[HiddenSingle], true),
        "0003" => (&[NakedSingle], true),
        "0100" => (&[Pointing], true),
        "0101" => (&[Claiming], true),
        "0110" => (&[NakedPair], false),
        "0111" => (&[NakedTriple], false),
        "0200" => (&[NakedPair], true),
        "0201" => (&[NakedTriple], true),
        "0202" => (&[NakedQuad], true),
        "0210" => (&[HiddenPair], true),
        "0211" => (&[HiddenTriple], true),
        "0212" => (&[HiddenQuad], true),
        "0300" => (&[XWing], true),
        "0301" => (&[Swordfish], true),
        "0302" => (&[Jellyfish], true),
        "0310" => (&[FinnedXWing], true),
        "0311" => (&[FinnedSwordfish], true),
        "0312" => (&[FinnedJellyfish], true),
        "0320" => (&[SashimiXWing], true),
        "0321" => (&[SashimiSwordfish], true),
        "0322" => (&[SashimiJellyfish], true),
        "03111" | "03211" => (&[FinnedSwordfish, SashimiSwordfish], false),
        "03121" | "03221" => (&[FinnedJellyfish, SashimiJellyfish], false),
        "0400" => (&[Skyscraper], true),
        "0401" => (&[TwoStringKite], true),
        "0402" => (&[EmptyRectangle], true),
        "0403" => (&[Skyscraper, TwoStringKite, TurbotFish], true),
        "0404" => (&[TwoStringKite], false),
        "0405" => (&[EmptyRectangle], false),
        "0500" | "0501" => (&[SimpleColouring], true),
        "0502" | "0503" => (&[MultiColouring], false),
        "0607" | "0608" => (&[AvoidableRectangle], true),
        "0600" => (&[UniqueRectangle1], true),
        "0601" => (&[UniqueRectangle2], true),
        "0602" => (&[UniqueRectangle3], false),
        "0603" => (&[UniqueRectangle4], true),
        "0604" => (&[UniqueRectangle5], true),
        "0605" => (&[UniqueRectangle6], true),
        "0606" => (&[HiddenRectangle], true),
        "0610" => (&[BugPlusOne], true),
        "0701" => (&[XChain], false),
        "0702" => (&[XyChain], false),
        "0703" => (&[RemotePair], false),
        "0706" => (&[InferenceLoop], false),
        "0707" | "0708" => (&[InferenceChain, InferenceLoop], false),
        "0709" | "0710" | "0711" => (&[GroupedChain, GroupedLoop], false),
        "0800" => (&[XyWing], true),
        "0801" => (&[XyzWing], true),
        "0803" => (&[WWing], true),
        "0901" => (&[AlsXz], true),
        "0902" => (&[AlsXyWing], true),
        "0903" => (&[AlsXz, AlsXyWing, AlsChain], false),
        "1101" => (&[SueDeCoq], true),
        _ => return None,
    })
}

/// Grouped chains with an almost locked set for a node, which is not one of our techniques.
const WITH_ALS_NODES: [&str; 5] = ["0709-2", "0710-3", "0710-4", "0711-3", "0711-4"];

fn candidates(field: &str) -> Effects {
    let read = |text: &str| {
        let [digit, row, column] = [0, 1, 2].map(|at| text.as_bytes()[at] - b'0');
        (
            Size::Nine.shape().cell(usize::from(row - 1), usize::from(column - 1)).unwrap(),
            Digit::new(digit).unwrap(),
        )
    };
    field.split_whitespace().map(read).collect()
}

/// What each step does. A placement also eliminates the cell's other candidates.
fn steps(position: &Candidates, techniques: &[Technique], as_placements: bool) -> Vec<Effects> {
    let mut steps = Vec::new();
    for technique in techniques {
        found::each(technique.finder(), position, |step, _| {
            let other_candidates = step.placement.into_iter().flat_map(|(cell, digit)| {
                (position.digits(cell) - digit.into()).iter().map(move |other| (cell, other))
            });
            steps.push(if as_placements {
                step.placement.into_iter().collect()
            } else {
                other_candidates.chain(step.eliminations).collect()
            });
            GO_ON
        });
    }
    steps
}

#[test]
#[ignore = "needs SPARKDOKU_DATA"]
fn public_data_hodokus_cases_pass() {
    let folder = std::env::var("SPARKDOKU_DATA").unwrap();
    let library = std::fs::read(format!("{folder}/techniques/reglib-1.3.txt")).unwrap();
    // Most of its ALS chains are longer than ours may be.
    let (mut passed, mut too_long, mut failures) = (0, 0, Vec::new());
    for case in String::from_utf8_lossy(&library).lines().filter(|line| line.starts_with(':')) {
        let fields: Vec<&str> = case.split(':').collect();
        let (code, variant) = fields[1].split_once('-').unwrap_or((fields[1], ""));
        let Some((techniques, in_one_step)) =
            counterpart(code).filter(|_| !WITH_ALS_NODES.contains(&fields[1]))
        else {
            continue;
        };
        let grid: Grid = fields[3].replace('+', "").parse().unwrap();
        // A digit after a `+` was entered.
        let cells = fields[3].split('+').enumerate().map(|(nth, part)| match nth {
            0 => part.into(),
            _ => format!(".{}", &part[1..]),
        });
        let clues: Grid = cells.collect::<String>().parse().unwrap();
        let mut position = Candidates::new(&grid).unwrap().with_clues(&clues);
        candidates(fields[4])
            .into_iter()
            .for_each(|(cell, digit)| position.eliminate(cell, digit, &mut |_| ()));
        let places = !candidates(fields[6]).is_empty();
        let (expected, steps) =
            (candidates(fields[if places { 6 } else { 5 }]), steps(&position, techniques, places));
        if let Ok(puzzle) = Puzzle::new(grid) {
            let is_true = |&(cell, digit): &(Cell, Digit)| puzzle.solution()[cell] == Some(digit);
            let is_sound = steps.iter().flatten().all(|effect| is_true(effect) == places);
            assert!(is_sound || candidates(fields[4]).iter().any(is_true), "{case}");
        }
        let holds = match variant {
            "x" => steps.is_empty(),
            _ if in_one_step => {
                !expected.is_empty() && steps.iter().any(|step| step.is_superset(&expected))
            }
            _ => !expected.is_empty() && expected.is_subset(&steps.into_iter().flatten().collect()),
        };
        if holds {
            passed += 1;
        } else if code == "0903" {
            too_long += 1;
        } else {
            failures.push(case.to_owned());
        }
    }
    assert!(failures.is_empty(), "{passed} passed, and these failed:\n{}", failures.join("\n"));
    assert_eq!((passed, too_long), (978, 12));
}
