#include "runner/run_program.hpp"

#include <poll.h>
#include <sys/wait.h>

#include <array>
#include <cerrno>
#include <chrono>
#include <mutex>

#include "platform/child_process.hpp"
#include "platform/signals.hpp"

namespace mazestep {
namespace {

using End = ProgramRun::End;

constexpr std::size_t floodBytes = std::size_t{8} << 20;
constexpr std::size_t keptErrorBytes = std::size_t{16} << 10;

/// Returns whether it read anything.
bool collect(Descriptor& stream, std::string& text) {
    if (!stream.isOpen()) return false;
    std::array<char, 1 << 16> chunk;
    const ssize_t count = read(stream.number(), chunk.data(), chunk.size());
    if (count > 0) text.append(chunk.data(), static_cast<std::size_t>(count));
    if (count == 0 || (count < 0 && errno != EAGAIN && errno != EINTR)) stream.close();
    return count > 0;
}

void feed(Descriptor& stream, std::string_view& input) {
    if (!stream.isOpen()) return;
    const ssize_t count = write(stream.number(), input.data(), input.size());
    if (count > 0) input.remove_prefix(static_cast<std::size_t>(count));
    if (input.empty() || (count < 0 && errno != EAGAIN && errno != EINTR)) stream.close();
}

/// Of standard error it keeps the end, which has the cause of a crash.
bool collectBoth(ChildProcess& child, ProgramRun& run) {
    const bool gotOutput = collect(child.output, run.output);
    const bool gotErrors = collect(child.errors, run.errors);
    if (run.errors.size() > keptErrorBytes) run.errors.erase(0, run.errors.size() - keptErrorBytes);
    return gotOutput || gotErrors;
}

}  // namespace

ProgramRun runProgram(const std::vector<std::string>& command, std::string_view input, double timeoutSeconds,
                      const std::stop_token& stop) {
    // One at a time: a child that ends takes every newer child of this process with it.
    static std::mutex turn;
    const std::scoped_lock lock(turn);
    const DeferredInterrupts interrupts;
    const auto start = std::chrono::steady_clock::now();
    const std::size_t mostOutput = floodBytes + input.size();
    ChildProcess child(command);
    ProgramRun run;
    while (run.end == End::Exited && !child.hasExited()) {
        std::array<pollfd, 3> streams{{{child.input.number(), POLLOUT, 0},
                                       {child.output.number(), POLLIN, 0},
                                       {child.errors.number(), POLLIN, 0}}};
        const timespec wait{0, child.output.isOpen() ? 10'000'000 : 200'000};
        ppoll(streams.data(), streams.size(), &wait, nullptr);
        feed(child.input, input);
        collectBoth(child, run);
        run.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
        if (run.seconds > timeoutSeconds) run.end = End::TimedOut;
        if (run.output.size() > mostOutput) run.end = End::Flooded;
        if (stop.stop_requested() || DeferredInterrupts::isPending()) run.end = End::Stopped;
    }
    const int status = child.finish();
    if (run.end != End::Exited) return run;
    while (run.output.size() <= mostOutput && collectBoth(child, run)) {
    }
    run.end = WIFSIGNALED(status) ? End::Signalled : End::Exited;
    run.code = WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status);
    return run;
}

}  // namespace mazestep
