// The keeper's side: it starts a program, holds it to its limits, and ends all that it started.
#include <fcntl.h>
#include <poll.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __linux__
#include <sys/prctl.h>
#endif

#include <algorithm>
#include <chrono>
#include <csignal>
#include <tuple>

#include "platform/capture.hpp"
#include "platform/posix/calls.hpp"
#include "platform/posix/descendants.hpp"
#include "platform/posix/keeper_channel.hpp"

namespace mazestep {
namespace {

int childEndedWriter = -1;

void onChildEnded(int /*signal*/) {
    const int savedError = errno;
    std::ignore = write(childEndedWriter, "!", 1);
    errno = savedError;
}

/// The stack that a program gets when it asks for so much.
rlimit stackLimitFor(std::uint64_t bytes) {
    rlimit stack{};
    getrlimit(RLIMIT_STACK, &stack);
    if (bytes > 0) stack.rlim_cur = std::min<rlim_t>(bytes, stack.rlim_max);
    return stack;
}

/// Runs in the child. It returns only if the program cannot start.
void becomeProgram(KeeperOrder& order) {
    setpgid(0, 0);
#ifdef __linux__
    prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
    for (int signal = 1; signal < NSIG; ++signal) std::signal(signal, SIG_DFL);
    const rlimit stack = stackLimitFor(order.limits.stackBytes);
    setrlimit(RLIMIT_STACK, &stack);
    const rlimit noCore{};
    setrlimit(RLIMIT_CORE, &noCore);
    for (int stream = 0; stream < 3; ++stream) dup2(descriptorOf(order.streams[stream]), stream);
    if (!order.folder.empty() && chdir(order.folder.c_str()) != 0) return;
    execve(order.program.c_str(), pointersTo(order.arguments).data(), pointersTo(order.environment).data());
}

pid_t startProgram(KeeperOrder& order) {
    Pipe failure = makePipe();
    const pid_t program = checked(fork());
    if (program == 0) {
        becomeProgram(order);
        const int error = errno;
        std::ignore = write(descriptorOf(failure.writer), &error, sizeof error);
        _exit(127);
    }
    failure.writer.close();
    order.streams = {};
    int error = 0;
    if (uninterrupted([&] { return read(descriptorOf(failure.reader), &error, sizeof error); }) <= 0)
        return program;
    uninterrupted([&] { return waitpid(program, nullptr, 0); });
    throw std::system_error(error, std::generic_category());
}

/// It is left unreaped, so that its number cannot go to another process before its group is killed.
bool hasEnded(pid_t program) {
    siginfo_t info{};
    return waitid(P_PID, static_cast<id_t>(program), &info, WEXITED | WNOHANG | WNOWAIT) != 0 ||
           info.si_pid != 0;
}

/// Returns the child's wait status, and adds what it used to the report.
int killAndCount(pid_t child, KeeperReport& report) {
    kill(child, SIGKILL);
    int status = 0;
    rusage usage{};
    uninterrupted([&] { return wait4(child, &status, 0, &usage); });
    for (const timeval time : {usage.ru_utime, usage.ru_stime})
        report.processorSeconds += static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6;
#ifdef __APPLE__
    constexpr std::uint64_t peakUnit = 1;
#else
    constexpr std::uint64_t peakUnit = 1024;
#endif
    report.peakMemoryBytes =
        std::max(report.peakMemoryBytes, static_cast<std::uint64_t>(usage.ru_maxrss) * peakUnit);
    return status;
}

void endDescendants(pid_t program, KeeperReport& report) {
    kill(-program, SIGKILL);
    report.waitStatus = killAndCount(program, report);
    // Each death hands the next generation to us.
    for (auto orphans = childrenOf(getpid()); !orphans.empty(); orphans = childrenOf(getpid()))
        for (const pid_t orphan : orphans) killAndCount(orphan, report);
}

KeeperReport superviseProgram(KeeperOrder& order, const NativeFile& channel, const NativeFile& childEnded) {
    constexpr int sampleMilliseconds = 10;
    const auto start = std::chrono::steady_clock::now();
    const pid_t program = startProgram(order);
    KeeperReport report;
    DescendantsSample last;
    std::uint64_t peakBesideStack = 0;
    while (report.end == ProcessResult::End::Exited) {
        std::array<pollfd, 2> events{{{.fd = descriptorOf(channel), .events = POLLIN, .revents = 0},
                                      {.fd = descriptorOf(childEnded), .events = POLLIN, .revents = 0}}};
        poll(events.data(), events.size(), sampleMilliseconds);
        std::array<char, 64> wakeUps{};
        std::ignore = read(descriptorOf(childEnded), wakeUps.data(), wakeUps.size());
        report.wallSeconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
        if (hasEnded(program)) break;

        last = sampleDescendants();
        report.peakMemoryBytes = std::max(report.peakMemoryBytes, last.memoryBytes);
        report.peakStackBytes = std::max(report.peakStackBytes, last.stackBytes);
        peakBesideStack =
            std::max(peakBesideStack, last.memoryBytes - std::min(last.memoryBytes, last.stackBytes));
        const ProcessUsage usage{.wallSeconds = report.wallSeconds,
                                 .processorSeconds = last.processorSeconds,
                                 .memoryBytes = last.memoryBytes};
        report.end = exceededLimit(usage, order.limits).value_or(report.end);
        // The other side hangs up to stop the program, and also by dying.
        if (events[0].revents != 0) report.end = ProcessResult::End::Stopped;
    }
    endDescendants(program, report);
    report.processorSeconds = std::max(report.processorSeconds, last.processorSeconds);

    // A program may pass a limit and end between two samples.
    const ProcessUsage total{.processorSeconds = report.processorSeconds,
                             .memoryBytes = report.peakMemoryBytes};
    if (report.end == ProcessResult::End::Exited)
        report.end = exceededLimit(total, order.limits).value_or(report.end);
    // Likewise the stack may fill up unseen, and then shows only as memory that nothing else explains.
    const std::uint64_t stack = std::max(report.peakStackBytes, report.peakMemoryBytes - peakBesideStack);
    report.hasFilledStack = stack >= stackLimitFor(order.limits.stackBytes).rlim_cur / 4 * 3;
    return report;
}

void serveOrders() {
    const NativeFile channel = NativeFile::adopt(STDIN_FILENO);
    const Pipe childEnded = makePipe();
    makeNonBlocking(childEnded.reader);
    makeNonBlocking(childEnded.writer);
    childEndedWriter = descriptorOf(childEnded.writer);
    std::signal(SIGCHLD, onChildEnded);

    while (std::optional<KeeperOrder> order = receiveOrder(channel)) {
        KeeperReport report;
        try {
            report = superviseProgram(*order, channel, childEnded.reader);
        } catch (const std::system_error& error) {
            report.startError = error.code().value();
        }
        order.reset();
        sendReport(channel, report);
    }
}

}  // namespace

void runKeeper() {
    // In a session of its own it is out of reach of the terminal's Ctrl+C.
    setsid();
    for (const int signal : {SIGINT, SIGQUIT, SIGTERM, SIGHUP, SIGPIPE}) std::signal(signal, SIG_IGN);
    constexpr int mostInherited = 1024;
    for (int inherited = STDERR_FILENO + 1; inherited < mostInherited; ++inherited) close(inherited);
    adoptOrphans();
    try {
        serveOrders();
    } catch (const std::exception&) {
        _exit(1);
    }
    _exit(0);
}

}  // namespace mazestep
