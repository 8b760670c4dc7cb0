//! The command line. This is the only place that starts processes.

#[cfg(not(target_arch = "wasm32"))]
mod cli;

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    cli::main()
}

/// `wasm-pack test` builds every target, this one too.
#[cfg(target_arch = "wasm32")]
fn main() {}
