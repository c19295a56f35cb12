#include "platform/process.hpp"

#include <poll.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <cstdlib>
#include <functional>
#include <sstream>

#include "mazestep/phrase.hpp"
#include "mazestep/printable.hpp"
#include "platform/capture.hpp"
#include "platform/failure.hpp"
#include "platform/folders.hpp"
#include "platform/posix/calls.hpp"
#include "platform/posix/keeper_channel.hpp"
#include "platform/posix/keeper_pool.hpp"

namespace mazestep {
namespace {

[[noreturn]] void failToRun(const std::string& program, const std::system_error& error) {
    const std::string name = printable(program);
    const bool exists = stampOf(program).exists();
    const bool isMissing = error.code() == std::errc::no_such_file_or_directory;
    if (isMissing && findProgram(program))
        throw Failure(Phrase::tr("cannot start %1: the interpreter on its #! line is missing").with(name));
    if (isMissing && exists && program.find('/') == std::string::npos)
        throw Failure(
            Phrase::tr("cannot start %1: it is not on the PATH; write ./%1 for the file here").with(name));
    if (error.code() == std::errc::executable_format_error ||
        (error.code() == std::errc::permission_denied && exists))
        throw Failure(
            Phrase::tr("cannot start %1: %2; compile it, make it executable or name its interpreter first")
                .with(name, causeOf(error)));
    throw Failure(Phrase::tr("cannot start %1: %2").with(name, causeOf(error)));
}

/// A regular file that has lost its name, so that nothing is left of it however we end.
NativeFile namelessFileOf(std::string_view bytes) {
    const TemporaryFolder folder;
    const std::string path = folder.path() + "/input";
    NativeFile(path, NativeFile::Mode::Journal).write(bytes);
    return {path, NativeFile::Mode::Read};
}

std::string pathToStart(const std::string& name) {
    if (name.find('/') != std::string::npos) return std::filesystem::absolute(name);
    if (std::optional<std::string> found = findProgram(name)) return *found;
    throw std::system_error(std::make_error_code(std::errc::no_such_file_or_directory));
}

/// Reads what is there, and closes the stream at its end.
std::string_view readAvailable(NativeFile& stream, std::vector<char>& buffer) {
    if (!stream.isOpen()) return {};
    const ssize_t count =
        uninterrupted([&] { return read(descriptorOf(stream), buffer.data(), buffer.size()); });
    if (count == 0 || (count < 0 && errno != EAGAIN)) stream = {};
    return {buffer.data(), static_cast<std::size_t>(std::max<ssize_t>(count, 0))};
}

/// Collects both streams until the keeper has a report and they hold no more.
void collectStreams(Keeper& keeper, NativeFile output, NativeFile errors, Capture& capture,
                    const std::function<bool()>& isStopped) {
    makeNonBlocking(output);
    makeNonBlocking(errors);
    std::vector<char> buffer(std::size_t{1} << 16);
    // A process that could not be killed may write for ever, so only what a pipe can hold is read afterwards.
    for (int readsAfterEnd = 0; readsAfterEnd < 32;) {
        std::array<pollfd, 3> events{{{.fd = descriptorOf(keeper.channel()), .events = POLLIN, .revents = 0},
                                      {.fd = descriptorOf(output), .events = POLLIN, .revents = 0},
                                      {.fd = descriptorOf(errors), .events = POLLIN, .revents = 0}}};
        poll(events.data(), events.size(), 20);
        const bool mayGoOn = capture.addOutput(readAvailable(output, buffer));
        capture.addErrors(readAvailable(errors, buffer));
        if (!mayGoOn || isStopped()) keeper.hangUp();
        if (events[0].revents != 0) ++readsAfterEnd;
        if (events[0].revents != 0 && !output.isOpen() && !errors.isOpen()) break;
    }
}

void nameSignal(int signal, bool hasFilledStack, ProcessResult& result) {
    struct KnownSignal {
        int number;
        const char* name;
        CrashKind kind = CrashKind::Other;
    };
    constexpr auto known = std::to_array<KnownSignal>({{SIGSEGV, "SIGSEGV", CrashKind::BadAccess},
                                                       {SIGBUS, "SIGBUS", CrashKind::BadAccess},
                                                       {SIGABRT, "SIGABRT", CrashKind::Abort},
                                                       {SIGFPE, "SIGFPE", CrashKind::Arithmetic},
                                                       {SIGILL, "SIGILL", CrashKind::IllegalInstruction},
                                                       {SIGTRAP, "SIGTRAP", CrashKind::IllegalInstruction},
                                                       {SIGKILL, "SIGKILL"},
                                                       {SIGTERM, "SIGTERM"},
                                                       {SIGINT, "SIGINT"},
                                                       {SIGPIPE, "SIGPIPE"},
                                                       {SIGALRM, "SIGALRM"},
                                                       {SIGXCPU, "SIGXCPU"},
                                                       {SIGXFSZ, "SIGXFSZ"}});
    result.crashName = "signal " + std::to_string(signal);
    for (const KnownSignal& entry : known) {
        if (entry.number != signal) continue;
        result.crashName = entry.name;
        result.crash =
            entry.kind == CrashKind::BadAccess && hasFilledStack ? CrashKind::StackOverflow : entry.kind;
    }
}

ProcessResult resultFrom(const KeeperReport& report) {
    if (report.startError != 0) throw std::system_error(report.startError, std::generic_category());
    ProcessResult result{.end = report.end,
                         .wallSeconds = report.wallSeconds,
                         .processorSeconds = report.processorSeconds,
                         .peakMemoryBytes = report.peakMemoryBytes,
                         .peakStackBytes = report.peakStackBytes};
    if (report.end != ProcessResult::End::Exited) return result;
    const int status = report.waitStatus;
    result.code = WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status);
    if (WIFSIGNALED(status)) {
        result.end = ProcessResult::End::Crashed;
        nameSignal(result.code, report.hasFilledStack, result);
    }
    return result;
}

ProcessResult runUnderKeeper(const ProcessRequest& request, const std::stop_token& stop) {
    std::error_code noFolder;
    Pipe output = makePipe();
    Pipe errors = makePipe();
    std::unique_ptr<Keeper> keeper = Keeper::take();
    KeeperOrder order{
        .program = pathToStart(request.command.at(0)),
        .folder = std::filesystem::current_path(noFolder) / request.folder,
        .arguments = request.command,
        .environment = environmentWith(request.environment),
        .limits = request.limits,
        .streams = {namelessFileOf(request.input), std::move(output.writer), std::move(errors.writer)}};
    sendOrder(keeper->channel(), order);
    // The pipes end only once our own writers are closed.
    const NativeFile input = std::move(order.streams[0]);
    order.streams = {};
    Capture capture(request.limits);
    collectStreams(*keeper, std::move(output.reader), std::move(errors.reader), capture,
                   [&] { return stop.stop_requested() || request.ownStop.stop_requested(); });
    const KeeperReport report = receiveReport(keeper->channel());
    Keeper::giveBack(std::move(keeper));
    ProcessResult result = resultFrom(report);
    result.hasReadInput = input.position() > 0;
    capture.moveInto(result);
    return result;
}

}  // namespace

ProcessResult runProcess(const ProcessRequest& request, const std::stop_token& stop) {
    try {
        return runUnderKeeper(request, stop);
    } catch (const std::system_error& error) {
        // Ctrl+C also reaches a keeper that has only just started.
        if (stop.stop_requested()) return {.end = ProcessResult::End::Stopped};
        failToRun(request.command.at(0), error);
    }
}

std::optional<std::string> findProgram(const std::string& name) {
    const char* variable = std::getenv("PATH");
    const std::string path = variable == nullptr ? "/usr/bin:/bin" : variable;
    // An empty entry stands for the current folder, which is also where a name with a slash starts.
    std::istringstream folders(name.find('/') == std::string::npos ? path + ":" : ":");
    for (std::string folder; std::getline(folders, folder, ':');) {
        const std::filesystem::path candidate = std::filesystem::path(folder) / name;
        std::error_code error;
        if (stampOf(candidate).isRegular() && access(candidate.c_str(), X_OK) == 0)
            return std::filesystem::absolute(candidate, error).string();
    }
    return std::nullopt;
}

}  // namespace mazestep
