//! What the messages of `steps.ftl` claim.

use super::reading::{Candidate, Reading};
use crate::{CellSet, ChainLink, Digit, DigitSet, board::HouseKind};

/// `None` for a message of another file.
pub(super) fn claim(it: &Reading) -> Option<bool> {
    let (position, step) = (it.position, it.step);
    let targets = || it.cells("targets");
    Some(match it.id() {
        "step-title" => it.digits("digits") == step.digits(),
        "step-nudge-digit" => it.digits("digit") == step.digits(),
        "step-nudge-houses" => shows_the_step(it, it.area("houses")),
        "step-elimination" => targets().iter().all(|cell| {
            it.digits("removed")
                .iter()
                .all(|digit| step.eliminations().any(|gone| gone == (cell, digit)))
        }),
        "step-trial-and-error" => it.blanks(it.cells("cell")).len() == 1,

        "step-link-weak" => {
            let (from, digit) = (it.cells("from"), it.digit("from-digit"));
            it.cells("to").iter().all(|to| it.rules_out(from, digit, (to, it.digit("to-digit"))))
        }
        "step-link-two-places" => {
            it.digits("from-digit") == it.digits("to-digit")
                && it.fits_only(
                    it.area("house"),
                    it.digit("to-digit"),
                    it.cells("from") | it.cells("to"),
                )
        }
        "step-link-two-candidates" => {
            it.cells("from") == it.cells("to")
                && position.digits(it.cell("to")) == it.digits("from-digit") | it.digits("to-digit")
        }
        "step-link-earlier-links" => {
            let (cell, digit) = (it.cell("to"), it.digit("to-digit"));
            let nodes = || step.links().iter().flat_map(|link| [link.from(), link.to()]);
            let is_linked = |(cell, digit): Candidate| nodes().any(|it| it == (cell.into(), digit));
            let all_linked =
                |house| it.places(house, digit).iter().all(|at| is_linked((at, digit)));
            position.digits(cell).iter().all(|other| is_linked((cell, other)))
                || it.usual_houses().filter(|house| house.contains(cell)).any(all_linked)
        }

        "step-last-cell" => {
            let kinds =
                [("row", HouseKind::Row), ("column", HouseKind::Column), ("box", HouseKind::Box)];
            let (_, kind) = kinds.into_iter().find(|kind| kind.0 == it.text("kind"))?;
            let house =
                it.shape().members(it.shape().house(kind, it.number("number") as usize - 1));
            it.blanks(house) == it.cells("cell")
                && (kind != HouseKind::Box || !it.shape().is_jigsaw())
        }
        "step-hidden-single" => it.fits_only(it.area("house"), it.digit("digit"), it.cells("cell")),
        "step-naked-single" => position.digits(it.cell("cell")) == it.digits("digit"),
        "step-locked-candidates" => {
            let places = it.cells("places");
            it.fits_only(it.area("first-house"), it.digit("digit"), places)
                && (places | targets()).is_within(it.area("second-house"))
                && !places.overlaps(targets())
        }
        "step-naked-subset" => {
            let (cells, digits) = (it.cells("cells"), it.digits("digits"));
            position.digits_in(cells) == digits
                && cells.len() == digits.len()
                && cells.is_within(it.area("house"))
                && it.each_removed(|(cell, digit)| {
                    it.area("house").contains(cell)
                        && digits.contains(digit)
                        && it.all_see(cells, cell.into())
                })
        }
        "step-hidden-subset" => is_hidden_subset(it, it.area("house"), it.digits("digits")),

        "step-fish" | "step-finned-fish" => {
            let fins = if it.id() == "step-fish" { CellSet::default() } else { it.cells("fins") };
            let (digit, bases, covers) = (it.digit("digit"), it.area("bases"), it.area("covers"));
            it.houses("bases").len() == it.houses("covers").len()
                && !it.placed(bases).contains(digit)
                && it.places(bases, digit) - covers == fins
                && targets().is_within(covers - bases)
                && it.all_see(targets(), fins)
        }
        "step-turbot-fish" => {
            let (joined, ends) = (it.cells("joined"), it.cells("ends"));
            let pairs = ["first-house", "second-house"]
                .map(|name| it.places(it.area(name), it.digit("digit")));
            pairs
                .iter()
                .all(|&pair| pair.len() == 2 && pair.overlaps(joined) && pair.overlaps(ends))
                && it.any_see(joined, joined)
                && it.all_see(targets(), ends)
        }
        "step-empty-rectangle" => {
            let (digit, places) = (it.digit("digit"), it.cells("places"));
            it.fits_only(it.area("line"), digit, it.cells("far") | it.cells("near"))
                && it.all_see(it.places(it.area("box"), digit) - places, it.cells("near"))
                && it.all_see(targets(), places | it.cells("far"))
        }
        "step-colour-wrap" | "step-colour-wrap-by-rule" | "step-colour-trap" => {
            let (first, second) = (it.cells("first"), it.cells("second"));
            are_colours(it, first, second)
                && match it.id() {
                    "step-colour-trap" => sees_both(it, first, second),
                    "step-colour-wrap" => first.pairs().any(|(a, b)| it.share_house(a, b)),
                    _ => it.any_see(first, first),
                }
        }
        "step-multi-colour-wrap" | "step-multi-colour-trap" => {
            let [a, not_a, b, not_b] =
                ["first", "first-opposite", "second", "second-opposite"].map(|name| it.cells(name));
            are_colours(it, a, not_a)
                && are_colours(it, b, not_b)
                && it.any_see(a, b)
                && if it.id().ends_with("wrap") {
                    it.any_see(a, not_b)
                } else {
                    sees_both(it, not_a, not_b)
                }
        }

        "step-xy-wing" => {
            let [pivot, first, second] = ["pivot", "first", "second"].map(|name| it.cells(name));
            let [x, y, z] = ["x", "y", "z"].map(|name| it.digits(name));
            position.digits_in(pivot) == it.digits("pivot-digits")
                && position.digits_in(pivot) - z == x | y
                && [first, second].map(|cell| position.digits_in(cell)) == [x | z, y | z]
                && it.all_see(pivot, first | second)
                && it.all_see(targets(), it.places(pivot | first | second, it.digit("z")))
        }
        "step-w-wing" => {
            let ends = it.cells("ends");
            ends.iter().all(|end| position.digits(end) == it.digits("digits"))
                && it
                    .places(it.area("house"), it.digit("x"))
                    .iter()
                    .all(|at| it.any_see(ends, at.into()))
                && it.all_see(targets(), ends)
        }
        "step-remote-pair" => {
            let (first, second) = (it.cells("first"), it.cells("second"));
            (first | second).iter().all(|cell| position.digits(cell) == it.digits("digits"))
                && alternate(first, second, |pair| it.any_see(pair, pair))
                && sees_both(it, first, second)
        }

        "step-rectangle-extras"
        | "step-rectangle-subset"
        | "step-rectangle-confined"
        | "step-avoidable-rectangle" => rectangle(it),
        "step-bug" => {
            let mut without = position.clone();
            without.eliminate(it.cell("cell"), it.digit("digit"), &mut |_| ());
            let has_two =
                |house, digit| [0, 2].contains(&(without.cells_with(digit) & house).len());
            without.cells_with_count(2).len() == without.blanks()
                && it
                    .usual_houses()
                    .all(|house| it.shape().digits().iter().all(|digit| has_two(house, digit)))
        }

        "step-chain" => {
            let ends = [("from", "from-digit"), ("to", "to-digit")]
                .map(|(cells, digit)| (it.cells(cells), it.digit(digit)));
            chain_ends(step.links()) == Some(ends)
                && it.each_removed(|gone| {
                    ends.iter().all(|&(cells, digit)| it.rules_out(cells, digit, gone))
                })
        }
        "step-chain-to-own-cell" => {
            chain_ends(step.links()) == Some([(it.cells("cell"), it.digit("digit")); 2])
        }
        "step-chain-to-own-group" => {
            chain_ends(step.links()) == Some([(it.cells("group"), it.digit("digit")); 2])
                && it.all_see(targets(), it.cells("group"))
        }
        "step-loop" => {
            let closes = |gone, link: &ChainLink| {
                !link.is_strong()
                    && [link.from(), link.to()]
                        .iter()
                        .all(|&(cells, digit)| it.rules_out(cells, digit, gone))
            };
            chain_ends(step.links())
                .is_some_and(|[from, to]| from == to && from.0 == it.cells("from"))
                && it.each_removed(|gone| step.links().iter().any(|link| closes(gone, link)))
        }
        "step-medusa-wrap" | "step-medusa-trap" => {
            let colours = ["first", "second"].map(|name| it.candidates(name));
            let rules_out = |colour: &[Candidate], gone| {
                colour.iter().any(|&(cell, digit)| it.rules_out(cell.into(), digit, gone))
            };
            colours
                .iter()
                .any(|colour| colour.iter().all(|&(cell, digit)| it.solution[cell] == Some(digit)))
                && match it.id() {
                    "step-medusa-wrap" => colours[0].iter().any(|&own| rules_out(&colours[0], own)),
                    _ => {
                        it.each_removed(|gone| colours.iter().all(|colour| rules_out(colour, gone)))
                    }
                }
        }

        "step-sue-de-coq" => {
            let [crossing, in_line, in_box] =
                ["crossing", "line-cells", "box-cells"].map(|name| it.cells(name));
            let is_used_up = |cells: CellSet, digits: DigitSet| {
                digits.iter().all(|digit| cells.iter().any(|cell| it.solution[cell] == Some(digit)))
            };
            (crossing | in_line).is_within(it.area("line"))
                && (crossing | in_box).is_within(it.area("box"))
                && is_used_up(crossing | in_line, it.digits("line-digits"))
                && is_used_up(crossing | in_box, it.digits("box-digits"))
                && it.says("in the box") != it.shape().is_jigsaw()
        }
        "step-als-xz" | "step-als-xz-doubly-linked" => {
            let [Some(a), Some(b)] = ["a-", "b-"].map(|name| almost_locked(it, name)) else {
                return Some(false);
            };
            let is_seen = |group, (cell, digit): Candidate| {
                !it.places(group, digit).is_empty()
                    && it.all_see(it.places(group, digit), cell.into())
            };
            it.digits("restricted").iter().all(|digit| is_restricted(it, a, b, digit))
                && it.each_removed(|gone| {
                    match it.id() == "step-als-xz" || it.digits("restricted").contains(gone.1) {
                        true => is_seen(a, gone) && is_seen(b, gone),
                        false => is_seen(a, gone) || is_seen(b, gone),
                    }
                })
        }
        "step-als-xy-wing" => {
            let [Some(a), Some(b), Some(c)] =
                ["a-", "b-", "c-"].map(|name| almost_locked(it, name))
            else {
                return Some(false);
            };
            is_restricted(it, a, c, it.digit("x"))
                && is_restricted(it, b, c, it.digit("y"))
                && sees_every_place(it, a | b)
        }
        "step-als-chain-first" | "step-als-chain-next" => almost_locked(it, "").is_some(),
        "step-als-chain" => {
            let groups =
                Vec::from_iter(it.each().filter(|part| part.id().starts_with("step-als-chain-")));
            groups.windows(2).all(|two| {
                is_restricted(
                    it,
                    two[0].cells("cells"),
                    two[1].cells("cells"),
                    two[1].digit("lost"),
                )
            }) && sees_every_place(it, groups[0].cells("cells") | groups.last()?.cells("cells"))
        }

        "step-cell-forcing-places" | "step-cell-forcing-removes" => {
            position.digits(it.cell("case-cells")) == it.digits("case-digits")
                && links_reach_conclusion(it)
        }
        "step-house-forcing-places" | "step-house-forcing-removes" => {
            it.fits_only(it.area("house"), it.digit("case-digits"), it.cells("case-cells"))
                && links_reach_conclusion(it)
        }
        "step-contradiction-places" | "step-contradiction-removes" => {
            let clash = (it.cells("clash-cell"), it.digit("clash-digit"));
            let ending = |is_true| {
                step.links().iter().any(|link| link.to() == clash && link.is_strong() == is_true)
            };
            let is_supposed = step.links()[0].from() == clash;
            step.links()[0].from().0 == changed(it)
                && if is_supposed {
                    ending(true) || ending(false)
                } else {
                    ending(true) && ending(false)
                }
        }
        _ => return None,
    })
}

/// The cells that the step fills or takes candidates from.
pub(super) fn changed(it: &Reading) -> CellSet {
    it.step.placements().chain(it.step.eliminations()).map(|(cell, _)| cell).collect()
}

/// Whether the area has some of the step's cells, or is all the houses that it argues from.
pub(super) fn shows_the_step(it: &Reading, area: CellSet) -> bool {
    area.overlaps(it.step.cells() | changed(it))
        || area == it.step.houses().flat_map(|house| it.shape().cells_in(house)).collect()
}

pub(super) fn is_hidden_subset(it: &Reading, house: CellSet, digits: DigitSet) -> bool {
    let places: CellSet = digits.iter().flat_map(|digit| it.places(house, digit).iter()).collect();
    places == it.cells("cells")
        && places.len() == digits.len()
        && (it.placed(house) & digits).is_empty()
}

/// Whether the two sets hang together by pairs of one cell from each.
fn alternate(first: CellSet, second: CellSet, is_pair: impl Fn(CellSet) -> bool) -> bool {
    let mut reached: CellSet = first.iter().take(1).collect();
    let joins =
        |a, b| first.contains(a) != first.contains(b) && is_pair(CellSet::from_iter([a, b]));
    while let Some(next) =
        ((first | second) - reached).iter().find(|&a| reached.iter().any(|b| joins(a, b)))
    {
        reached.insert(next);
    }
    reached == first | second
}

fn are_colours(it: &Reading, first: CellSet, second: CellSet) -> bool {
    alternate(first, second, |pair| {
        it.usual_houses().any(|house| it.places(house, it.digit("digit")) == pair)
    })
}

fn sees_both(it: &Reading, first: CellSet, second: CellSet) -> bool {
    it.each_removed(|(cell, _)| it.any_see(first, cell.into()) && it.any_see(second, cell.into()))
}

fn rectangle(it: &Reading) -> bool {
    let (corners, pair, position) = (it.cells("corners"), it.digits("pair"), it.position);
    let houses = it.usual_houses().filter(|house| house.overlaps(corners));
    let (roof, extras) = (it.cells("roof"), it.digits("extras"));
    houses.map(|house| (house & corners).len()).eq([2; 6])
        && position.rules().is_classic()
        && corners.is_within(position.entered() | it.blanks(corners))
        && (corners - roof).iter().all(|cell| (position.options(cell) - pair).is_empty())
        && match it.id() {
            "step-rectangle-confined" => it
                .houses("houses")
                .iter()
                .all(|&house| it.places(house, it.digit("confined")).is_within(corners)),
            "step-rectangle-subset" => {
                let (subset, digits) = (it.cells("subset"), it.digits("subset-digits"));
                position.digits_in(subset) | extras == digits
                    && digits.len() == subset.len() + 1
                    && it.all_see(changed(it), subset | roof)
            }
            _ => roof.iter().any(|cell| extras.contains(it.solution[cell].unwrap())),
        }
}

/// `None` unless each link starts where the last one ends, strong and weak in turn.
fn chain_ends(links: &[ChainLink]) -> Option<[(CellSet, Digit); 2]> {
    let follows = |two: &[ChainLink]| {
        two[0].to() == two[1].from() && two[0].is_strong() != two[1].is_strong()
    };
    (links[0].is_strong() && links.windows(2).all(follows))
        .then_some([links[0].from(), links.last()?.to()])
}

fn links_reach_conclusion(it: &Reading) -> bool {
    let mut conclusions = it.step.placements().chain(it.step.eliminations());
    // Where a single is left on the board, it is the only case and needs no link.
    it.cells("case-cells").len() * it.digits("case-digits").len() == 1
        || conclusions.all(|(cell, digit)| {
            it.step.links().iter().any(|link| link.to() == (cell.into(), digit))
        })
}

/// The group's cells, if they share a house and have one digit to spare.
fn almost_locked(it: &Reading, group: &str) -> Option<CellSet> {
    let (cells, digits) =
        (it.cells(&format!("{group}cells")), it.digits(&format!("{group}digits")));
    let is_locked = it.position.digits_in(cells) == digits && digits.len() == cells.len() + 1;
    (is_locked && it.usual_houses().any(|house| cells.is_within(house))).then_some(cells)
}

fn is_restricted(it: &Reading, a: CellSet, b: CellSet, digit: Digit) -> bool {
    it.all_see(it.places(a, digit), it.places(b, digit))
}

fn sees_every_place(it: &Reading, cells: CellSet) -> bool {
    it.each_removed(|(cell, digit)| it.all_see(it.places(cells, digit), cell.into()))
}
