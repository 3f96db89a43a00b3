//! The `str8ts-sat` program.

fn main() -> std::process::ExitCode {
    str8ts_sat::run_command_line()
}
