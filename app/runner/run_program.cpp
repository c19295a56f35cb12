#include "runner/run_program.hpp"

#include "platform/process.hpp"

namespace mazestep {

ProgramRun runProgram(const std::vector<std::string>& command, std::string_view input, double timeoutSeconds,
                      const std::stop_token& stop) {
    constexpr std::size_t floodBytes = std::size_t{8} << 20;
    ProcessResult result = runProcess({.command = command,
                                       .input = input,
                                       .limits = {.wallSeconds = timeoutSeconds,
                                                  .outputBytes = floodBytes + input.size(),
                                                  .keptErrorBytes = std::size_t{32} << 10}},
                                      stop);
    ProgramRun run{.code = result.code,
                   .output = std::move(result.output),
                   .errors = std::move(result.errors),
                   .seconds = result.wallSeconds};
    if (result.end == ProcessResult::End::Crashed) run.end = ProgramRun::End::Signalled;
    if (result.end == ProcessResult::End::TimedOut) run.end = ProgramRun::End::TimedOut;
    if (result.end == ProcessResult::End::Flooded) run.end = ProgramRun::End::Flooded;
    if (result.end == ProcessResult::End::Stopped) run.end = ProgramRun::End::Stopped;
    return run;
}

}  // namespace mazestep
