fn main() -> std::process::ExitCode {
    parlor::run()
}
