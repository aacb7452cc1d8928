//! The command-line tool, run as a script would run it.

mod book;
mod collections;
mod commands;
mod examples;
mod exports;
mod grammar;
mod languages;
mod newspaper;
mod output_file;
mod photos;
mod pictures;
mod printing;
mod public_data;
mod published;
mod setting;
mod short_links;
mod timeout;
mod variants;

const SMALL: &str = "...3..4114..3...\n";

/// Returns the exit status, standard output and standard error.
fn run(arguments: &[&str], input: impl Into<Vec<u8>>) -> (i32, String, String) {
    let output = assert_cmd::cargo::cargo_bin_cmd!("sparkdoku-cli")
        .args(arguments)
        .write_stdin(input)
        .output()
        .unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}
