#include "runner/run_outcome.hpp"

#include <fmt/core.h>
#include <initializer_list>
#include <string>
#include <string_view>

#include <cmath>
#include <utility>

#include "mazestep/phrase.hpp"
#include "mazestep/printable.hpp"

namespace mazestep {
namespace {

/// The last line that holds the first of the markers that any line holds.
std::string_view lineWith(std::string_view errors, std::initializer_list<std::string_view> markers) {
    for (const std::string_view marker : markers) {
        const std::size_t at = errors.rfind(marker);
        if (at == std::string_view::npos) continue;
        const std::string_view rest = errors.substr(errors.rfind('\n', at) + 1);
        return rest.substr(0, rest.find('\n'));
    }
    return {};
}

Message crashCause(const ProcessResult& result) {
    // Debug output before the runtime's report and a long stack trace after it could both hide this line.
    std::string said = printableLines(runtimeMessageIn(result.errors), 1);
    if (!said.empty()) said = ": " + said.substr(0, said.size() - 1);
    if (result.end == ProcessResult::End::Exited)
        return Phrase::tr("the program ended with exit status %1%2").with(result.code, said);
    switch (result.crash) {
        case CrashKind::StackOverflow:
            return Phrase::tr("the program ran out of stack (%1)").with(result.crashName);
        case CrashKind::BadAccess:
            return Phrase::tr("the program touched memory that is not its own (%1)").with(result.crashName);
        case CrashKind::Arithmetic:
            return Phrase::tr("the program made an arithmetic fault, such as a division by zero (%1)")
                .with(result.crashName);
        case CrashKind::Abort: return Phrase::tr("the program aborted (%1)%2").with(result.crashName, said);
        default: return Phrase::tr("the program was killed by %1%2").with(result.crashName, said);
    }
}

ProgramRun::End endReportedIn(std::string_view errors, bool limitsMemory) {
    const bool isHeapFull =
        !lineWith(errors, {"MemoryError", "std::bad_alloc", "JavaScript heap out of memory",
                           "runtime: out of memory", "memory allocation of "})
             .empty();
    return limitsMemory && isHeapFull ? ProgramRun::End::OverMemory : ProgramRun::End::Crashed;
}

ProgramRun::End endOf(const ProcessResult& result, bool limitsMemory) {
    using End = ProgramRun::End;
    switch (result.end) {
        case ProcessResult::End::TimedOut: return End::TimedOut;
        case ProcessResult::End::OutOfMemory: return End::OverMemory;
        case ProcessResult::End::Flooded: return End::Flooded;
        case ProcessResult::End::Stopped: return End::Stopped;
        default: break;
    }
    if (result.end == ProcessResult::End::Exited && result.code == 0) return End::Finished;
    return endReportedIn(result.errors, limitsMemory);
}

Message timeOutCause(const ProcessResult& result, const RunLimits& limits) {
    const auto shown = [](double seconds) { return fmt::format("{:g}", std::round(seconds * 100) / 100); };
    if (limits.isByClock)
        return Phrase::tr("the program was still running after %1 s").with(shown(limits.seconds));
    if (result.processorSeconds > limits.seconds)
        return Phrase::tr("the program needs more than %1 s of processor time").with(shown(limits.seconds));
    return Phrase::tr("the program sleeps or waits: in %1 s by the clock it used %2 s of processor time")
        .with(shown(result.wallSeconds), shown(result.processorSeconds));
}

/// Java and Python print this, and then exit normally if the thread was not the main one.
constexpr std::string_view threadDied = "Exception in thread ";

}  // namespace

std::string_view runtimeMessageIn(std::string_view errors) {
    const std::string_view line =
        lineWith(errors, {"SUMMARY: AddressSanitizer", ": runtime error: ", "Exception in thread ",
                          "panicked at ", "panic: ", "Assertion ", "what(): ", "Error: "});
    return line.substr(0, line.find('\r'));
}

ProgramRun outcomeOf(ProcessResult result, const RunLimits& limits) {
    ProgramRun run{.end = endOf(result, limits.memoryMib > 0),
                   .wasKilled = result.end == ProcessResult::End::Crashed,
                   .seconds = result.wallSeconds,
                   .processorSeconds = result.processorSeconds,
                   .peakBytes = result.peakMemoryBytes};
    if (run.end == ProgramRun::End::Crashed) run.cause = crashCause(result);
    if (run.end == ProgramRun::End::TimedOut) run.cause = timeOutCause(result, limits);
    if (const std::string_view said = lineWith(result.errors, {threadDied});
        run.end == ProgramRun::End::Finished && said.starts_with(threadDied)) {
        run.threadEnd = endReportedIn(result.errors, limits.memoryMib > 0);
        run.cause = Phrase::tr("a thread of the program died: %1")
                        .with(printable(said.substr(0, said.find('\r')), 200));
    }
    if (run.end == ProgramRun::End::OverMemory || run.threadEnd == ProgramRun::End::OverMemory)
        run.cause = Phrase::tr("the program needs more than %1 MiB of memory").with(limits.memoryMib);
    run.overflowedStack =
        result.crash == CrashKind::StackOverflow ||
        (run.end == ProgramRun::End::OverMemory && result.peakStackBytes > result.peakMemoryBytes / 2) ||
        !lineWith(result.errors,
                  {"java.lang.StackOverflowError", "RecursionError: ", "AddressSanitizer: stack-overflow",
                   "Maximum call stack size exceeded", "goroutine stack exceeds", "has overflowed its stack"})
             .empty();
    run.output = std::move(result.output);
    run.errors = std::move(result.errors);
    return run;
}

}  // namespace mazestep
