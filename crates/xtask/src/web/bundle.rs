//! Compiling a package to WebAssembly, with the JavaScript that loads it.

use std::path::Path;

use anyhow::{Context, Result};
use cargo_metadata::Metadata;
use wasm_bindgen_cli_support::Bindgen;

use super::{Files, Renderer, arrange, read_folder};
use crate::shell;

const TARGET: &str = "wasm32-unknown-unknown";

/// The package and the module have one name.
pub const CONVERTER: &str = "sparkdoku-converter";
pub const ENGINE: &str = "sparkdoku-engine";
const PREVIEW: [&str; 3] = ["sparkdoku-preview", "sparkdoku_preview", "sparkdoku-preview"];
/// Every file of the reader of pictures starts with this.
pub const SCAN: &str = "sparkdoku-scan";

/// Packages that are compiled together, and so share their dependencies.
pub struct Bundle {
    /// Each one's name, the name of the file that Cargo makes of it, and its name in the site.
    packages: Vec<[&'static str; 3]>,
    feature: Option<&'static str>,
    profile: &'static str,
}

impl Bundle {
    pub fn engine() -> Self {
        let packages = vec![["sparkdoku-worker", "sparkdoku_worker", ENGINE]];
        Self { packages, feature: None, profile: "worker" }
    }

    /// It is built apart from the game, which must not get its feature `reader`.
    pub fn scan() -> Self {
        Self { packages: vec![[SCAN; 3]], feature: None, profile: "worker" }
    }

    /// The converter and the preview come with it, which leaves only their linking to do.
    pub(super) fn game(renderer: Renderer, dev: bool) -> Self {
        let (feature, name) = match renderer {
            Renderer::Webgl2 => ("webgl2", "sparkdoku-webgl2"),
            Renderer::Webgpu => ("webgpu", "sparkdoku-webgpu"),
        };
        let packages = vec![["sparkdoku", "sparkdoku", name], [CONVERTER; 3], PREVIEW];
        Self { packages, feature: Some(feature), profile: if dev { "dev" } else { "web" } }
    }

    pub fn build(&self, workspace: &Metadata) -> Result<Files> {
        self.compile(workspace)?;
        let mut files = Files::new();
        for [_, file, name] in &self.packages {
            files.extend(self.bind(workspace, file, name)?);
        }
        Ok(files)
    }

    fn bind(&self, workspace: &Metadata, file: &str, name: &str) -> Result<Files> {
        let built = workspace
            .target_directory
            .as_std_path()
            .join(TARGET)
            .join(if self.profile == "dev" { "debug" } else { self.profile });
        let (wasm, bound) =
            (built.join(file).with_extension("wasm"), built.join("bound").join(name));
        // Binding an unoptimised game takes a minute or two.
        let changed = |path: &Path| path.metadata().and_then(|file| file.modified()).ok();
        if changed(&bound.join(name).with_extension("js")) <= changed(&wasm) {
            Bindgen::new()
                .input_path(wasm)
                .out_name(name)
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
        cargo.args(["build", "--target", TARGET, "--profile", self.profile]);
        cargo.args(self.packages.iter().flat_map(|[package, ..]| ["--package", package]));
        if let Some(feature) = self.feature {
            cargo.args(["--no-default-features", "--features", feature]);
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
