//! The `baghchal` program.

fn main() -> std::process::ExitCode {
    baghchal::run()
}
