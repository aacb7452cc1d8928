//! Compiling a package to WebAssembly, with the JavaScript that loads it.

use std::path::Path;

use anyhow::{Context, Result};
use cargo_metadata::Metadata;
use wasm_bindgen_cli_support::Bindgen;

use super::{Files, Renderer, arrange, read_folder};
use crate::shell;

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

    pub fn build(&self, workspace: &Metadata) -> Result<Files> {
        self.compile(workspace)?;
        let built = workspace
            .target_directory
            .as_std_path()
            .join(TARGET)
            .join(if self.profile == "dev" { "debug" } else { self.profile });
        let bound = built.join("bound").join(self.name);
        let (wasm, name) = (
            built.join(self.package.replace('-', "_")).with_extension("wasm"),
            format!("sparkdoku-{}", self.name),
        );
        // Binding an unoptimised game takes a minute or two.
        let changed = |path: &Path| path.metadata().and_then(|file| file.modified()).ok();
        if changed(&bound.join(&name).with_extension("js")) <= changed(&wasm) {
            Bindgen::new()
                .input_path(wasm)
                .out_name(&name)
                .web(true)?
                .remove_name_section(self.profile == "dev")
                .generate(&bound)?;
        }
        let mut files = read_folder(&bound)?;
        if let Some(wasm) =
            files.get_mut(&format!("{name}_bg.wasm")).filter(|_| self.profile != "dev")
        {
            *wasm = arrange::by_name(wasm)?;
        }
        Ok(files)
    }

    fn compile(&self, workspace: &Metadata) -> Result<()> {
        let mut cargo = shell::cargo();
        cargo.args([
            "build",
            "--package",
            self.package,
            "--target",
            TARGET,
            "--profile",
            self.profile,
        ]);
        if self.name != Self::ENGINE.name {
            cargo.args(["--no-default-features", "--features", self.name]);
        }
        if self.profile != "dev" {
            // With SIMD, egui's glyph rasteriser leaves out its large scalar fallback.
            let simd = format!("target.{TARGET}.rustflags = ['-Ctarget-feature=+simd128']");
            cargo.args(["--config", &simd]);
        }
        if self.profile == "web" {
            let inventory = workspace.workspace_root.join("web/empty-inventory");
            cargo.args(["--config", &format!("paths = {}", serde_json::json!([inventory]))]);
        }
        shell::output_of(&mut cargo).map(drop).with_context(|| {
            format!("the build failed; if the target is missing, run `rustup target add {TARGET}`")
        })
    }
}
