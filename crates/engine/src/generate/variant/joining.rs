//! Joins a killer's cages until it is a master puzzle with only a few cases to try.
//!
//! Following a solve costs a hundred times as much as a search, so each join faces the cheapest checks first.

use super::{
    brief::Brief,
    draft::{Draft, Effort},
    flaws::{self, Judged},
};
use crate::{
    Cell, Level,
    logic::BulkSolver,
    random::Random,
    search::{Explorer, freedom},
};

pub fn knob(name: &str, usual: u64) -> u64 {
    std::env::var(name).map_or(usual, |it| it.parse().unwrap())
}
fn now() -> u64 {
    unsafe_free_now()
}
fn unsafe_free_now() -> u64 {
    static START: std::sync::OnceLock<std::time::Instant> = std::sync::OnceLock::new();
    START.get_or_init(std::time::Instant::now).elapsed().as_micros() as u64
}

pub(super) struct Joining {
    brief: Brief,
    draft: Draft,
    walls: Vec<[Cell; 2]>,
    /// How many joins have made the draft too hard.
    misses: u64,
}

enum Verdict {
    NotProven,
    TooEasy,
    Master(Judged),
    TooHard,
}

impl Joining {
    pub fn new(brief: Brief, draft: Draft, random: &mut Random) -> Self {
        if knob("LOG", 0) > 0 { println!("new {} {}", draft.cages().count(), now()); }
        Self { brief, walls: draft.walls(brief.symmetry, random), draft, misses: 0 }
    }

    /// Tries one join. At the end it returns the draft, or `Some(None)` if no join made a master of it.
    pub fn advance(
        &mut self,
        random: &mut Random,
        effort: &mut Effort,
    ) -> Option<Option<(Draft, Judged)>> {
        let Some(wall) = self.walls.pop().filter(|_| self.misses < knob("MISSES", 4)) else {
            if knob("LOG", 0) > 0 { println!("end {} {}", self.draft.cages().count(), now()); }
            return Some(None);
        };
        let joined = self.draft.without_wall(wall, self.brief.symmetry, random)?;
        let mut log = vec![("cages", joined.cages().count() as u64), ("t", now())];
        let verdict = self.judge(&joined, effort, &mut log);
        if knob("LOG", 0) > 0 {
            println!("try {} {} end={}", match verdict { Verdict::NotProven => "np", Verdict::TooEasy => "easy", Verdict::TooHard => "hard", _ => "master" }, log.iter().map(|(a, b)| format!("{a}={b}")).collect::<Vec<_>>().join(" "), now());
        }
        match verdict {
            Verdict::NotProven => {}
            Verdict::TooEasy => self.draft = joined,
            Verdict::Master(judged) => return Some(Some((joined, judged))),
            Verdict::TooHard => self.misses += 1,
        }
        None
    }

    fn judge(&self, draft: &Draft, effort: &mut Effort, log: &mut Vec<(&str, u64)>) -> Verdict {
        let every_cell = draft.rules.shape().all_cells();
        let Some(open) = prove(draft, effort) else { return Verdict::NotProven };
        log.extend([("open", open as u64), ("t1", now())]);
        if draft.cages().count() as u64 > knob("CAGES", 27) || (open as u64) < knob("OPEN0", 0) {
            return Verdict::TooEasy;
        }
        if open as u64 > knob("OPEN1", 9999) {
            return Verdict::TooHard;
        }
        let Some(mut solver) = BulkSolver::with_rules(&draft.rules, &draft.clues) else {
            return Verdict::NotProven;
        };
        let left = |solver: &BulkSolver| freedom(every_cell.iter().map(|it| solver.position().digits(it))) as u64;
        if solver.solve_cells_greedily(every_cell, Level::Hard.toolkit(), &mut effort.0, u64::MAX) {
            return Verdict::TooEasy;
        }
        log.extend([("hardleft", left(&solver)), ("t2", now())]);
        if *solver.position().grid() == draft.clues || left(&solver) > knob("HARD1", 9999) {
            return Verdict::TooHard;
        }
        if left(&solver) < knob("HARD0", 0) {
            return Verdict::TooEasy;
        }
        if knob("GREEDY", 1) > 0 {
            let (before, most) = (effort.0, effort.0 + knob("WORK", 25_000));
            let solved = solver.solve_cells_greedily(every_cell, Level::Expert.toolkit(), &mut effort.0, most);
            log.extend([("work", effort.0 - before), ("expertleft", left(&solver)), ("t3", now())]);
            if solved {
                return Verdict::TooEasy;
            } else if effort.0 > most || left(&solver) > knob("EXPERT1", 9999) {
                return Verdict::TooHard;
            }
        }
        let before = effort.0;
        let judged = flaws::of_solve(self.brief, draft, effort, knob("SOLVE", 100_000));
        log.push(("solve", effort.0 - before));
        match judged {
            Some(judged) if judged.level == Level::Master => Verdict::Master(judged),
            Some(_) => Verdict::TooEasy,
            None => Verdict::TooHard,
        }
    }
}

fn prove(draft: &Draft, effort: &mut Effort) -> Option<u32> {
    let mut explorer = Explorer::new(&draft.rules, &draft.clues)?.strengthened()?;
    let open = explorer.freedom();
    explorer.begin(&[], 2, None);
    let found = (0..knob("SLICES", 1)).find_map(|_| {
        effort.0 += Effort::SLICE;
        explorer.advance()
    });
    (found?.count == 1).then_some(open)
}
