// Running another program, with no shell and under limits.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <stop_token>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace mazestep {

/// A limit of zero is no limit. Time and memory are those of the program and all that it starts.
struct ProcessLimits {
    double wallSeconds = 0;
    double processorSeconds = 0;
    /// Each second of processor time that is used adds so much to `wallSeconds`.
    double wallPerProcessorSecond = 0;
    /// Memory in use counts, not address space, since Java and the sanitizers reserve far more than they use.
    std::uint64_t memoryBytes = 0;
    /// Zero keeps the usual stack. Windows ignores this, because there the linker sets a program's stack.
    std::uint64_t stackBytes = 0;
    std::size_t outputBytes = std::size_t{64} << 20;
    /// More than this on standard error does not end the program: the middle is left out.
    std::size_t keptErrorBytes = std::size_t{8} << 20;
};

struct ProcessRequest {
    /// The program and its arguments. The program is found on our PATH or from our folder, not from `folder`.
    std::vector<std::string> command;
    /// Where it runs. Empty means our own folder.
    std::string folder;
    /// Names and values that are added to our environment.
    std::vector<std::pair<std::string, std::string>> environment;
    /// The program gets these bytes as a regular file on its standard input, as it would from a judge.
    std::string_view input;
    ProcessLimits limits;
    /// Ends this run alone, where the token of runProcess() is shared by many.
    std::stop_token ownStop;
};

enum class CrashKind : std::uint8_t {
    Other,
    StackOverflow,
    BadAccess,
    Abort,
    Arithmetic,
    IllegalInstruction
};

struct ProcessResult {
    enum class End : std::uint8_t { Exited, Crashed, TimedOut, OutOfMemory, Flooded, Stopped };
    End end = End::Exited;
    /// The exit code, or for a crash the signal or Windows' exception code.
    int code = 0;
    CrashKind crash = CrashKind::Other;
    /// The system's own name for the crash, such as "SIGSEGV" or "0xC0000005 ACCESS_VIOLATION".
    std::string crashName;

    std::string output;
    /// If it was too long, its first and last whole lines, with the line "[...]" between them.
    std::string errors;
    bool isErrorsCut = false;
    /// Whether it took any bytes from its standard input. Mapping that file or opening it anew does not
    /// count.
    bool hasReadInput = false;

    double wallSeconds = 0;
    double processorSeconds = 0;
    std::uint64_t peakMemoryBytes = 0;
    /// The largest stack seen, or zero. It tells whether endless recursion used up the memory.
    std::uint64_t peakStackBytes = 0;
};

/// Any executable that calls runProcess() must call this first in main(). On POSIX, runProcess() starts
/// copies of the executable as keepers, and in such a copy this never returns.
void serveIfKeeper();

/// Runs the program to its end. Whatever it started is ended too, also if we are killed meanwhile.
/// Several threads may call this at once. Throws Failure, saying why, if the program cannot start.
ProcessResult runProcess(const ProcessRequest& request, const std::stop_token& stop = {});

/// Returns the absolute path of what runProcess() would start for this name, if there is such a program.
std::optional<std::string> findProgram(const std::string& name);

#ifdef _WIN32
inline constexpr bool isWindows = true;
#else
inline constexpr bool isWindows = false;
#endif

/// What the name of a compiled program ends in.
inline constexpr std::string_view programSuffix = isWindows ? ".exe" : "";

}  // namespace mazestep
