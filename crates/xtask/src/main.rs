//! Build chores, run as `cargo xtask`.

mod daily;
mod serve;
mod web;

use std::path::PathBuf;

use anyhow::Result;
use clap::Parser;

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Chore {
    /// Make a table of daily puzzles, as `assets/daily.bin` was made
    Daily {
        /// A file that does not exist yet
        output: PathBuf,
    },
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
    match Chore::parse() {
        Chore::Daily { output } => daily::make(&output),
        Chore::Web { options, serve, port } => {
            let site = web::build(options)?;
            println!("Built {}", site.display());
            if serve { serve::serve(&site, port) } else { Ok(()) }
        }
    }
}
