#include "platform/process.hpp"

#include <algorithm>
#include <array>
#include <chrono>
#include <random>
#include <sstream>

#include "mazestep/phrase.hpp"
#include "mazestep/printable.hpp"
#include "platform/capture.hpp"
#include "platform/failure.hpp"
#include "platform/windows/calls.hpp"
#include "platform/windows/launch.hpp"

namespace mazestep {
namespace {

/// A regular file that Windows deletes with its last handle, so that nothing is left of it however we end.
NativeFile vanishingFileOf(std::string_view bytes) {
    std::random_device random;
    const std::string name = "mazestep-" + std::to_string(random()) + "-" + std::to_string(random()) + ".in";
    NativeFile file = adoptHandle(CreateFileW(
        (std::filesystem::temp_directory_path() / name).c_str(), GENERIC_READ | GENERIC_WRITE,
        FILE_SHARE_READ, nullptr, CREATE_NEW, FILE_ATTRIBUTE_TEMPORARY | FILE_FLAG_DELETE_ON_CLOSE, nullptr));
    file.write(bytes);
    file.seek(0);
    return file;
}

/// Returns the program's end.
NativeFile connectPipe(NativeFile& ours) {
    // The pipe is emptied only every few milliseconds, so it must hold much.
    constexpr DWORD capacity = 4 << 20;
    HANDLE reader = nullptr;
    HANDLE writer = nullptr;
    checked(CreatePipe(&reader, &writer, nullptr, capacity));
    ours = adoptHandle(reader);
    return adoptHandle(writer);
}

std::string readWaiting(NativeFile& pipe) {
    DWORD waiting = 0;
    if (!PeekNamedPipe(handleOf(pipe), nullptr, 0, nullptr, &waiting, nullptr) || waiting == 0) return {};
    std::string bytes(waiting, '\0');
    bytes.resize(pipe.read(bytes));
    return bytes;
}

/// A program that dies of an exception exits with that exception's code.
void nameException(std::uint32_t code, ProcessResult& result) {
    struct KnownException {
        std::uint32_t code;
        const char* name;
        CrashKind kind = CrashKind::Other;
    };
    constexpr auto known =
        std::to_array<KnownException>({{0xC0000005, "ACCESS_VIOLATION", CrashKind::BadAccess},
                                       {0xC00000FD, "STACK_OVERFLOW", CrashKind::StackOverflow},
                                       {0xC0000094, "INTEGER_DIVIDE_BY_ZERO", CrashKind::Arithmetic},
                                       {0xC0000095, "INTEGER_OVERFLOW", CrashKind::Arithmetic},
                                       {0xC000001D, "ILLEGAL_INSTRUCTION", CrashKind::IllegalInstruction},
                                       {0x80000003, "BREAKPOINT", CrashKind::IllegalInstruction},
                                       {0xC0000374, "HEAP_CORRUPTION", CrashKind::BadAccess},
                                       {0xC0000409, "STACK_BUFFER_OVERRUN", CrashKind::Abort},
                                       {0xC0000017, "NO_MEMORY"},
                                       {0xC0000135, "DLL_NOT_FOUND"},
                                       {0xC0000139, "ENTRYPOINT_NOT_FOUND"}});
    const auto entry = std::ranges::find(known, code, &KnownException::code);
    if (entry == known.end() && code >> 28 != 0xC) return;
    std::ostringstream name;
    name << "0x" << std::hex << std::uppercase << code;
    if (entry != known.end()) {
        name << ' ' << entry->name;
        result.crash = entry->kind;
    }
    result.end = ProcessResult::End::Crashed;
    result.crashName = name.str();
}

ProcessResult runInJob(const std::string& path, const ProcessRequest& request, const std::stop_token& stop) {
    NativeFile output;
    NativeFile errors;
    const std::array streams{vanishingFileOf(request.input), connectPipe(output), connectPipe(errors)};
    LaunchedProgram program(path, request, streams);
    const auto start = std::chrono::steady_clock::now();
    Capture capture(request.limits);
    ProcessResult result;
    for (bool hasEnded = false; !hasEnded && result.end == ProcessResult::End::Exited;) {
        hasEnded = program.wait(10);
        ProcessUsage usage = program.usage();
        usage.wallSeconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
        result.wallSeconds = usage.wallSeconds;
        // Wine counts no processor time for another process, so there the clock stands in.
        if (usage.processorSeconds == 0) usage.processorSeconds = usage.wallSeconds;
        result.processorSeconds = usage.processorSeconds;
        result.peakMemoryBytes = std::max(result.peakMemoryBytes, usage.memoryBytes);
        result.end = exceededLimit(usage, request.limits).value_or(result.end);
        if (!hasEnded && (stop.stop_requested() || request.ownStop.stop_requested()))
            result.end = ProcessResult::End::Stopped;
        if (!capture.addOutput(readWaiting(output))) result.end = ProcessResult::End::Flooded;
        capture.addErrors(readWaiting(errors));
    }
    const std::uint32_t code = program.finish();
    result.hasReadInput = streams[0].position() > 0;
    capture.addOutput(readWaiting(output));
    capture.addErrors(readWaiting(errors));
    if (result.end == ProcessResult::End::Exited) {
        result.code = static_cast<int>(code);
        nameException(code, result);
    }
    capture.moveInto(result);
    return result;
}

}  // namespace

// A job object does the work of a keeper.
void serveIfKeeper() {}

ProcessResult runProcess(const ProcessRequest& request, const std::stop_token& stop) {
    const std::string& name = request.command.at(0);
    // Windows users expect a program in the current folder to be found by its bare name.
    std::optional<std::string> path = findProgram(name);
    if (!path) path = findProgram("./" + name);
    try {
        return runInJob(path.value_or(name), request, stop);
    } catch (const std::system_error& error) {
        if (error.code() == std::errc::executable_format_error)
            throw Failure(
                Phrase::tr("cannot start %1: it is not a program; compile it or name its interpreter first")
                    .with(printable(name)));
        throw Failure(Phrase::tr("cannot start %1: %2").with(printable(name), causeOf(error)));
    }
}

}  // namespace mazestep
