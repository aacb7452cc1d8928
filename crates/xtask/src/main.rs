//! Build chores, run as `cargo xtask`.

mod daily;
mod diagrams;
mod dist;
mod exercises;
mod licences;
mod output;
mod serve;
mod shell;
mod train;
mod web;

use std::path::PathBuf;

use anyhow::Result;
use cargo_metadata::MetadataCommand;
use clap::Parser;

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Chore {
    /// Make a table of daily puzzles, as `assets/daily.bin` was made
    Daily {
        /// A file that does not exist yet
        output: PathBuf,

        /// Make the variants of the day instead, as in `assets/daily-variants.txt`
        #[arg(long)]
        variants: bool,
    },
    /// Draw the small diagrams of Learn, from the examples of its lessons
    Diagrams,
    /// Find the positions that Practice has for rare techniques, which takes some minutes
    Exercises,
    /// List the third-party licences that About shows, with cargo-about
    Licences {
        /// Only check that the list is up to date, which needs no cargo-about
        #[arg(long)]
        check: bool,
    },
    /// Train the networks that read pictures, which takes half an hour
    #[command(disable_help_flag = true)]
    Train {
        #[arg(allow_hyphen_values = true)]
        arguments: Vec<String>,
    },
    /// Make the packages for Linux or macOS, and the zipped site
    Dist(dist::Options),
    /// Build the browser game as a static site
    Web {
        #[command(flatten)]
        options: web::Options,

        /// Then serve the site on this computer only
        #[arg(long)]
        serve: bool,

        /// The port to serve on
        #[arg(long, default_value_t = 8080, requires = "serve")]
        port: u16,
    },
}

fn main() -> Result<()> {
    let (chore, workspace) = (Chore::parse(), MetadataCommand::new().no_deps().exec()?);
    let root = workspace.workspace_root.as_std_path();
    match chore {
        Chore::Diagrams => diagrams::make(&root.join("assets/diagrams.tsv")),
        Chore::Exercises => exercises::make(&root.join("crates/engine/src/practice/positions.tsv")),
        Chore::Licences { check: false } => licences::make(&workspace),
        Chore::Licences { check: true } => licences::check(root),
        Chore::Train { arguments } => train::run(root, &arguments),
        Chore::Dist(options) => dist::make(options, &workspace),
        Chore::Daily { output, variants: false } => daily::make(&output),
        Chore::Daily { output, variants: true } => daily::make_variants(&output),
        Chore::Web { options, serve, port } => {
            let site = web::build(options, &workspace)?;
            println!("Built {}", site.display());
            if serve { serve::serve(&site, port) } else { Ok(()) }
        }
    }
}
