//! Slow and obvious solvers, which share nothing with the engine, to check it against.

use sparkdoku_engine::{Grid, Level};

/// Zero is a blank.
fn values(grid: &Grid) -> Vec<u8> {
    grid.cells().map(|cell| grid[cell].map_or(0, |digit| digit.get())).collect()
}

fn houses(side: usize) -> Vec<Vec<usize>> {
    let high = (1..=side.isqrt()).rfind(|&high| side.is_multiple_of(high)).unwrap();
    let wide = side / high;
    let house = |n: usize, place: &dyn Fn(usize, usize) -> usize| {
        (0..side).map(|at| place(n, at)).collect()
    };
    let boxed =
        |n: usize, at: usize| (n / high * high + at / wide) * side + n % high * wide + at % wide;
    (0..side)
        .flat_map(|n| {
            [house(n, &|n, at| n * side + at), house(n, &|n, at| at * side + n), house(n, &boxed)]
        })
        .collect()
}

fn peers(side: usize) -> Vec<Vec<usize>> {
    let houses = houses(side);
    let of = |cell| {
        houses
            .iter()
            .filter(|h| h.contains(&cell))
            .flatten()
            .copied()
            .filter(|&p| p != cell)
            .collect()
    };
    (0..side * side).map(of).collect()
}

fn options(values: &[u8], peers: &[usize]) -> Vec<u8> {
    let mut free = [true; 17];
    peers.iter().for_each(|&peer| free[usize::from(values[peer])] = false);
    (1..=values.len().isqrt() as u8).filter(|&value| free[usize::from(value)]).collect()
}

/// The digits for a cell, or the places for a digit in a house, whichever are fewest.
fn narrowest_choice(values: &[u8], peers: &[Vec<usize>]) -> Option<Vec<(usize, u8)>> {
    let (side, blanks) =
        (values.len().isqrt(), (0..values.len()).filter(|&cell| values[cell] == 0));
    let entries =
        |cell: usize| options(values, &peers[cell]).into_iter().map(move |value| (cell, value));
    let mut choices: Vec<Vec<_>> = blanks.map(|cell| entries(cell).collect()).collect();
    if choices.iter().all(|choice| choice.len() > 1) {
        for house in houses(side) {
            let open: Vec<_> = house
                .iter()
                .filter(|&&cell| values[cell] == 0)
                .flat_map(|&cell| entries(cell))
                .collect();
            let missing =
                (1..=side as u8).filter(|&value| house.iter().all(|&cell| values[cell] != value));
            choices.extend(
                missing
                    .map(|value| open.iter().copied().filter(|entry| entry.1 == value).collect()),
            );
        }
    }
    choices.into_iter().min_by_key(Vec::len)
}

pub fn count_solutions(grid: &Grid, limit: u64) -> u64 {
    fn count(values: &mut Vec<u8>, peers: &[Vec<usize>], limit: u64) -> u64 {
        let Some(entries) = narrowest_choice(values, peers) else { return 1 };
        let mut total = 0;
        for (cell, value) in entries {
            if total < limit {
                values[cell] = value;
                total += count(values, peers, limit - total);
                values[cell] = 0;
            }
        }
        total
    }
    let (mut values, peers) = (values(grid), peers(grid.size().side()));
    let clashes =
        |cell: usize| values[cell] != 0 && peers[cell].iter().any(|&p| values[p] == values[cell]);
    if (0..values.len()).any(clashes) { 0 } else { count(&mut values, &peers, limit) }
}

/// The first toolkit that finishes the grid, for sizes up to 9.
pub fn level(grid: &Grid) -> Option<Level> {
    [Level::Easy, Level::Medium, Level::Hard].into_iter().find(|&toolkit| finishes(grid, toolkit))
}

fn finishes(grid: &Grid, toolkit: Level) -> bool {
    let side = grid.size().side();
    let (mut values, houses, peers) = (values(grid), houses(side), peers(side));
    let mut notes: Vec<Vec<u8>> = vec![(1..=side as u8).collect(); side * side];
    loop {
        let before = (values.clone(), notes.clone());
        for cell in 0..values.len() {
            let allowed = options(&values, &peers[cell]);
            notes[cell].retain(|note| values[cell] == 0 && allowed.contains(note));
        }
        for house in &houses {
            for digit in 1..=side as u8 {
                let places: Vec<usize> =
                    house.iter().copied().filter(|&c| notes[c].contains(&digit)).collect();
                if house.iter().any(|&cell| values[cell] == digit) {
                    continue;
                }
                if let [only] = places[..] {
                    values[only] = digit;
                }
                for other in houses.iter().filter(|other| places.iter().all(|c| other.contains(c)))
                {
                    for &cell in other
                        .iter()
                        .filter(|cell| toolkit >= Level::Medium && !house.contains(cell))
                    {
                        notes[cell].retain(|&note| note != digit);
                    }
                }
            }
            for &cell in house.iter().filter(|_| toolkit >= Level::Medium) {
                if let [only] = notes[cell][..] {
                    values[cell] = only;
                }
            }
            if toolkit >= Level::Hard {
                strike_subsets(house, &mut notes);
            }
        }
        if before == (values.clone(), notes.clone()) {
            return !values.contains(&0);
        }
    }
}

/// Naked subsets of every size. In a house of nine, that takes in every hidden subset too.
fn strike_subsets(house: &[usize], notes: &mut [Vec<u8>]) {
    let open: Vec<usize> = house.iter().copied().filter(|&cell| !notes[cell].is_empty()).collect();
    for group in 1..1u32 << open.len() {
        let inside = |at: usize| group >> at & 1 == 1;
        let mut digits: Vec<u8> = (0..open.len())
            .filter(|&at| inside(at))
            .flat_map(|at| notes[open[at]].clone())
            .collect();
        digits.sort_unstable();
        digits.dedup();
        if digits.len() == group.count_ones() as usize {
            for at in (0..open.len()).filter(|&at| !inside(at)) {
                notes[open[at]].retain(|note| !digits.contains(note));
            }
        }
    }
}
