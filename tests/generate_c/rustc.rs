//! Compiles the engine to assembly with rustc 1.75.

use std::error::Error;
use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};

/// A pinned compiler makes the output independent of the default toolchain.
const COMPILER_PATH: &str = "target/old-compilers/rust-1.75/bin/rustc";
/// Without `link`, symbols of `core` stay undefined; a staticlib needs no linker.
/// Unrolled loops exceed a judge's size limit, and `opt-level=s` is too slow.
const FLAGS: &str = "--edition 2021 --target x86_64-unknown-linux-gnu \
    --crate-type staticlib --emit asm,link \
    -C opt-level=2 -C llvm-args=-unroll-threshold=0 -C llvm-args=-unroll-partial-threshold=0 \
    -C lto=fat -C panic=abort -C codegen-units=1 -C target-cpu=x86-64";
/// Relative, so that a panic location in the output does not contain the checkout's path.
const SOURCE_PATH: &str = "tests/generate_c/templates/c_entry.rs";

/// The pinned rustc of a checkout.
pub struct Compiler<'a> {
    project_directory: &'a Path,
}

impl Compiler<'_> {
    /// Finds the compiler in `project_directory`, or explains how to install it.
    pub fn find(project_directory: &Path) -> Result<Compiler<'_>, String> {
        if !project_directory.join(COMPILER_PATH).is_file() {
            return Err(format!(
                "{COMPILER_PATH} is missing; to install it, run .ci/install on x86-64 Linux with micromamba"
            ));
        }
        Ok(Compiler { project_directory })
    }

    /// Returns the output of `rustc --version`.
    pub fn query_version(&self) -> Result<String, Box<dyn Error>> {
        Ok(capture_stdout(self.create_command().arg("--version"))?.trim().to_owned())
    }

    /// Returns the assembly of the engine and of the entry point that C calls.
    pub fn compile_engine(&self) -> Result<String, Box<dyn Error>> {
        let output_directory = tempfile::tempdir()?;
        let mut rustc = self.create_command();
        rustc.args(FLAGS.split_whitespace()).arg(SOURCE_PATH);
        capture_stdout(rustc.arg("--out-dir").arg(output_directory.path()))?;
        Ok(fs::read_to_string(output_directory.path().join("c_entry.s"))?)
    }

    fn create_command(&self) -> Command {
        let mut rustc = Command::new(self.project_directory.join(COMPILER_PATH));
        rustc.current_dir(self.project_directory).stderr(Stdio::inherit());
        rustc
    }
}

fn capture_stdout(rustc: &mut Command) -> Result<String, Box<dyn Error>> {
    let output = rustc.output().map_err(|error| format!("cannot run rustc: {error}"))?;
    if !output.status.success() {
        return Err(format!("rustc failed ({})", output.status).into());
    }
    Ok(String::from_utf8(output.stdout)?)
}
