//! Which new puzzles `--rating` and `--exclude` let through, and when to stop looking for more.

use std::{collections::HashSet, path::PathBuf};

use clap::Args;
use sparkdoku_engine::{Level, Puzzle, Size};

use super::{Shortfall, exclude::Identity, rating_range::RatingRange};
use crate::arguments::Order;

#[derive(Args)]
pub struct FilterFlags {
    /// Keep to a range of ratings, such as 3.0-4.0; without --level, at any level
    #[arg(long, value_name = "LOW-HIGH")]
    pub rating: Option<RatingRange>,

    /// Make no puzzle that is in this file, nor a shuffled copy of one; may be repeated
    #[arg(long, value_name = "FILE")]
    pub exclude: Vec<PathBuf>,
}

/// Why a new puzzle is not printed.
pub enum Miss {
    Rated(RatingRange),
    Used(Identity),
}

pub fn miss(puzzle: &Puzzle, range: Option<RatingRange>, used: &HashSet<Identity>) -> Option<Miss> {
    if let Some(range) = range
        && let rating = puzzle.rating().into()
        && !range.overlaps(rating)
    {
        return Some(Miss::Rated(rating));
    }
    let identity = (!used.is_empty()).then(|| Identity::of(puzzle))?;
    used.contains(&identity).then_some(Miss::Used(identity))
}

/// The levels to try in turn. A range that none of them reaches is refused before any work.
pub fn levels(order: &Order) -> Result<Vec<Level>, Shortfall> {
    let asked = order.level.or(order.technique.and_then(|it| it.level()));
    let Some(range) = order.filters.rating.filter(|_| !order.minimal) else {
        return Ok(vec![asked.unwrap_or(Level::Easy)]);
    };
    let mut levels = Vec::from(Level::offered(order.size));
    levels.retain(|level| {
        asked.is_none_or(|asked| asked == *level)
            && order.variants.iter().all(|it| it.levels(order.size).contains(level))
    });
    let ratings = |level: &Level| {
        RatingRange::from(match order.variants.is_empty() {
            true => level.classic_ratings(order.size),
            false => level.variant_ratings(),
        })
    };
    // The generator says what is not offered.
    let Some(offered) = levels.iter().map(ratings).reduce(RatingRange::spanning) else {
        return Ok(vec![asked.unwrap_or(Level::Easy)]);
    };
    levels.retain(|level| ratings(level).overlaps(range));
    match levels.is_empty() {
        true if offered.overlaps(range) => Err(Shortfall::BetweenLevels(range)),
        true => Err(Shortfall::OutOfReach { range, offered }),
        false => Ok(levels),
    }
}

/// Counts tries and not time, so that a seed ends alike on any machine.
pub struct Misses {
    pub count: u64,
    /// How many are allowed for each puzzle that is found, and before the first.
    allowance: u64,
    /// Meeting one for the first time counts as a find, so that a seed can be used again.
    used: HashSet<Identity>,
    ratings: Option<RatingRange>,
}

impl Misses {
    pub fn new(order: &Order, levels: &[Level]) -> Self {
        let hardest = levels.iter().copied().max().unwrap_or(Level::Easy);
        // Each is some seconds of work.
        let allowance = match order.size {
            _ if order.technique.is_some() => 100,
            Size::Four | Size::Six if order.variants.is_empty() => 5000,
            Size::Six => 200,
            _ if !order.variants.is_empty() => 40,
            Size::Eight | Size::Nine if hardest <= Level::Expert => 5000,
            Size::Eight | Size::Nine if hardest == Level::Master => 1000,
            Size::Eight | Size::Nine => 200,
            _ if hardest <= Level::Hard => 300,
            _ => 40,
        };
        Self { count: 0, allowance, used: HashSet::new(), ratings: None }
    }

    pub fn add(&mut self, miss: Miss, found: u64) -> Result<(), Shortfall> {
        self.count += 1;
        match miss {
            Miss::Rated(rating) => {
                self.ratings = Some(self.ratings.unwrap_or(rating).spanning(rating))
            }
            Miss::Used(identity) => _ = self.used.insert(identity),
        }
        if self.count < self.allowance * (1 + found + self.used.len() as u64) {
            return Ok(());
        }
        let misses = self.count;
        Err(match self.ratings.filter(|_| self.used.is_empty()) {
            Some(ratings) => Shortfall::RareRating { found, misses, ratings },
            None => Shortfall::OnlyUsed { found, misses },
        })
    }
}
