//! The ends of the `--help` pages. A test runs every example.

pub const OVERVIEW: &str = "\
Examples:
  echo ...3..4114..3... | sparkdoku-cli solve
  sparkdoku-cli generate --level hard --count 6 | sparkdoku-cli print --per-page 6 --output six.pdf

Exit status: 0 done, 1 some puzzle has no solution or several, 2 bad usage, unreadable input or a timeout.";

pub const SOLVE: &str = "\
Examples:
  sparkdoku-cli solve puzzles.sdm
  sparkdoku-cli solve --timeout 5 puzzles.sdm
  echo '[[0,0,0,3],[0,0,4,1],[1,4,0,0],[3,0,0,0]]' | sparkdoku-cli solve";

pub const COUNT: &str = "\
Example:
  echo 1............... | sparkdoku-cli count --limit 1000";

pub const RATE: &str = "\
Examples:
  sparkdoku-cli generate --minimal --count 20 | sparkdoku-cli rate | sort -k2 -n
  sparkdoku-cli rate --csv puzzles.sdm > rated.csv";

pub const EXPLAIN: &str = "\
Examples:
  sparkdoku-cli generate --technique x-wing --seed 1 | sparkdoku-cli explain
  sparkdoku-cli generate --level hard | sparkdoku-cli explain --key-steps --output worked.pdf";

pub const CANDIDATES: &str = "\
Examples:
  printf 'size 4\\nthermo r1c1 r1c2 r1c3\\n' | sparkdoku-cli candidates
  sparkdoku-cli candidates --json puzzles.sdm";

pub const CHECK: &str = "\
Examples:
  sparkdoku-cli generate --size 6 --variant thermo | sparkdoku-cli check
  sparkdoku-cli check --json puzzles.sdm";

pub const GENERATE: &str = "\
Examples:
  sparkdoku-cli generate --size 16 --level expert
  sparkdoku-cli generate --variant killer,diagonal --level medium
  sparkdoku-cli generate --level hard --rating 3.0-4.0 --exclude puzzles.sdm --count 7
  printf 'size 6\\nthermo r1c1-r1c4\\n' | sparkdoku-cli generate --from - --level medium
  sparkdoku-cli generate --minimal --symmetry none --count 1000 --seed 7";

pub const CONVERT: &str = "\
Examples:
  sparkdoku-cli convert --to opensudoku puzzles.sdm
  echo 2x2:c3b4_1_1_4b3c | sparkdoku-cli convert --to grid
  sparkdoku-cli generate --variant arrow | sparkdoku-cli convert --to text
  sparkdoku-cli generate --variant thermo | sparkdoku-cli convert --to sudokupad
  sparkdoku-cli generate --variant killer | sparkdoku-cli convert --to png --output killer.png
  sparkdoku-cli generate --count 7 | sparkdoku-cli convert --to svg --solution --black --width 40mm --output answer.svg";

pub const PRINT: &str = "\
Example:
  sparkdoku-cli generate --count 8 | sparkdoku-cli print --per-page 4 --solutions --output week.pdf";

pub const BOOK: &str = "\
Examples:
  sparkdoku-cli book --title 'Class 3' --section 4x4:easy:6 --section 6x6:easy:8 --name-line --no-qr --output class.pdf
  sparkdoku-cli book --section killer:medium:4 --section 'Our own=puzzles.sdm' --answers key.pdf --output book.pdf
  sparkdoku-cli book --paper 6x9 --greyscale --author 'Ada Quill' --examples --section easy-hard:6 --output graded.pdf";

pub const DEDUPE: &str = "\
Examples:
  sparkdoku-cli dedupe puzzles.sdm
  sparkdoku-cli generate --minimal | sparkdoku-cli dedupe --canonical";

pub const COMPLETIONS: &str = "\
Example:
  sparkdoku-cli completions bash > sparkdoku-cli.bash";
