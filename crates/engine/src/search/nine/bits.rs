//! Where each cell of a 9×9 lies in a set of 128 bits.
//!
//! Each band of three rows has 32 bits, and each row ten. The tenth is a guard that catches
//! carries, so one addition works on three rows. Within a row the boxes are interleaved:
//!
//! ```text
//! bit     0 1 2 3 4 5 6 7 8 9
//! column  1 4 7 2 5 8 3 6 9 guard
//! ```
//!
//! That makes "the next box" a shift by one and "the box's next column" a shift by three.

pub const BAND: usize = 32;
pub const ROW: u32 = 10;

/// The first bit of each row of a band. Multiplying by it copies one row to all three.
pub const FIRSTS: u32 = 1 | 1 << ROW | 1 << (2 * ROW);
pub const WHOLE_ROW: u32 = 0x1FF;
pub const CELLS: u32 = WHOLE_ROW * FIRSTS;
pub const GUARDS: u32 = FIRSTS << 9;

/// The bit of the cell with this index in reading order.
pub const fn of(cell: usize) -> usize {
    let (row, column) = (cell / 9, cell % 9);
    row / 3 * BAND + row % 3 * ROW as usize + column % 3 * 3 + column / 3
}

/// For each bit, the bits of its cell's peers.
pub static PEERS: [u128; 128] = {
    let mut peers = [0; 128];
    let mut pair = 0;
    while pair < 81 * 81 {
        let (a, b) = (pair / 81, pair % 81);
        let shares_box = a / 27 == b / 27 && a % 9 / 3 == b % 9 / 3;
        if a != b && (a / 9 == b / 9 || a % 9 == b % 9 || shares_box) {
            peers[of(a)] |= 1 << of(b);
        }
        pair += 1;
    }
    peers
};

/// The shuffle that takes a band's 27 bytes from reading order to the order of the bits.
pub const FROM_READING: [u8; BAND] = {
    let (mut shuffle, mut cell) = ([0; BAND], 0);
    while cell < 27 {
        shuffle[of(cell)] = cell as u8;
        cell += 1;
    }
    shuffle
};

/// The shuffle back.
pub const TO_READING: [u8; BAND] = {
    let (mut shuffle, mut cell) = ([0; BAND], 0);
    while cell < 27 {
        shuffle[cell] = of(cell) as u8;
        cell += 1;
    }
    shuffle
};
