//! Compiling a package to WebAssembly, with the JavaScript that loads it.

use std::{env, path::Path, process::Command};

use anyhow::{Context, Result, ensure};
use wasm_bindgen_cli_support::Bindgen;

use super::{Files, Renderer, read_folder};

const TARGET: &str = "wasm32-unknown-unknown";

pub struct Bundle {
    package: &'static str,
    /// What its files are called after `sparkdoku-`, and for the game its Cargo feature.
    name: &'static str,
    profile: &'static str,
}

impl Bundle {
    pub const ENGINE: Self =
        Self { package: "sparkdoku-worker", name: "engine", profile: "worker" };

    pub(super) fn game(renderer: Renderer, dev: bool) -> Self {
        let name = match renderer {
            Renderer::Webgl2 => "webgl2",
            Renderer::Webgpu => "webgpu",
        };
        Self { package: "sparkdoku", name, profile: if dev { "dev" } else { "web" } }
    }

    pub fn build(&self, target_folder: &Path) -> Result<Files> {
        self.compile()?;
        let built = target_folder.join(TARGET).join(if self.profile == "dev" {
            "debug"
        } else {
            self.profile
        });
        let bound = built.join("bound").join(self.name);
        Bindgen::new()
            .input_path(built.join(self.package.replace('-', "_")).with_extension("wasm"))
            .out_name(&format!("sparkdoku-{}", self.name))
            .web(true)?
            .remove_name_section(true)
            .generate(&bound)?;
        read_folder(&bound)
    }

    fn compile(&self) -> Result<()> {
        let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
        cargo.args([
            "build",
            "--package",
            self.package,
            "--target",
            TARGET,
            "--profile",
            self.profile,
        ]);
        if self.name == Self::ENGINE.name {
            cargo.args([
                "--config",
                &format!("target.{TARGET}.rustflags = ['-Ctarget-feature=+simd128']"),
            ]);
        } else {
            cargo.args(["--no-default-features", "--features", self.name]);
        }
        ensure!(
            cargo.status().context("cannot run cargo")?.success(),
            "the build failed; if the target is missing, run `rustup target add {TARGET}`"
        );
        Ok(())
    }
}
