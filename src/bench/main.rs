fn main() -> std::process::ExitCode {
    parlor::bench::run()
}
