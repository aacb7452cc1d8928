//! Runs the examples of the docs and of `--help`.
#![cfg(unix)]

use std::{env, fs, path::Path, process::Command};

use tempfile::TempDir;

use crate::{SMALL, run};

/// Both outputs, and whether it succeeded.
fn shell(line: &str) -> (String, bool) {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("puzzles.sdm"), "0003004114003000\n").unwrap();
    let programs = Path::new(env!("CARGO_BIN_EXE_sparkdoku-cli")).parent().unwrap();
    let output = Command::new("sh")
        .args(["-c", &format!("exec 2>&1; {line}")])
        .env("PATH", format!("{}:{}", programs.display(), env::var("PATH").unwrap()))
        .current_dir(&folder)
        .output()
        .unwrap();
    (String::from_utf8(output.stdout).unwrap(), output.status.success())
}

fn blocks(page: &str, language: &str) -> Vec<String> {
    let text =
        fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("../../docs").join(page))
            .unwrap();
    let blocks: Vec<_> = text
        .split("```")
        .filter_map(|block| block.strip_prefix(language))
        .map(String::from)
        .collect();
    assert!(!blocks.is_empty());
    blocks
}

#[test]
fn each_command_in_the_docs_prints_what_follows_it() {
    for block in ["cli.md", "formats.md", "printing.md", "variants.md"]
        .map(|page| blocks(page, "console"))
        .concat()
    {
        for example in block.split("\n$ ").skip(1) {
            let (line, expected) = example.split_once('\n').unwrap_or((example, ""));
            assert_eq!(shell(line).0.trim_end(), expected.trim_end(), "{line}");
        }
    }
}

#[test]
fn each_sample_in_the_page_of_formats_is_the_one_puzzle() {
    for sample in blocks("formats.md", "sudoku") {
        let line = (0, SMALL.into(), String::new());
        assert_eq!(run(&["convert", "--to", "line"], sample.clone()), line, "{sample}");
    }
}

#[test]
fn every_help_page_has_examples_that_work() {
    for command in [
        "help",
        "solve",
        "count",
        "rate",
        "explain",
        "candidates",
        "check",
        "generate",
        "convert",
        "print",
        "book",
        "dedupe",
        "completions",
    ] {
        let (_, help, _) =
            if command == "help" { run(&["--help"], "") } else { run(&[command, "--help"], "") };
        let (_, examples) = help.split_once("\nExample").unwrap();
        for line in examples.lines().skip(1).take_while(|line| !line.is_empty()) {
            let (output, succeeded) = shell(line);
            assert!(succeeded, "{line}: {output}");
        }
    }
}
