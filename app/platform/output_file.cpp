#include "platform/output_file.hpp"

#include <chrono>
#include <optional>
#include <thread>
#include <utility>

#include "mazestep/phrase.hpp"
#include "mazestep/printable.hpp"
#include "platform/failure.hpp"
#include "platform/paths.hpp"
#include "platform/replace_file.hpp"

namespace mazestep {
namespace {

std::string outputName(const std::string& path) {
    return path == "-" ? "<stdout>" : printable(path);
}

void asWriteTo(const std::string& path, const auto& action) {
    try {
        action();
    } catch (const std::system_error& error) {
        throw Failure(Phrase::tr("cannot write %1: %2").with(outputName(path), causeOf(error)));
    }
}

std::optional<StandardStream> outputStreamNamed(const std::string& path) {
    if (path == "-" || path == "/dev/stdout") return StandardStream::Output;
    if (path == "/dev/stderr") return StandardStream::Errors;
    return std::nullopt;
}

/// /dev/fd/3 and its like stand for an open file, whose name must not be replaced.
bool namesOpenFile(const std::filesystem::path& path) {
    const std::string text = fromPath(path);
    return text.starts_with("/proc/") || text.starts_with("/dev/fd/");
}

/// Follows symbolic links, even to a file that does not exist yet, so that the links survive.
std::filesystem::path targetOf(std::filesystem::path path) {
    constexpr int mostLinks = 40;
    std::error_code error;
    for (int links = 0; links < mostLinks && !namesOpenFile(path) && is_symlink(path, error); ++links)
        path = path.parent_path() / read_symlink(path, error);
    return path;
}

NativeFile openForItsReader(const std::string& path, const std::stop_token& stop) {
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(10);
    while (std::chrono::steady_clock::now() < deadline) {
        try {
            return {toPath(path), NativeFile::Mode::Append};
        } catch (const std::system_error& error) {
            if (error.code() != std::errc::no_such_device_or_address || !is_fifo(toPath(path))) throw;
        }
        if (stop.stop_requested()) break;
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
    throw Failure(Phrase::tr("cannot write %1: no program reads from this pipe").with(outputName(path)));
}

FileStamp stampOfStream(StandardStream stream) {
    try {
        return NativeFile(stream).stamp();
    } catch (const std::system_error&) {
        return {};
    }
}

}  // namespace

OutputStream::OutputStream(std::string path, std::stop_token stop)
    : path_(std::move(path)), stop_(std::move(stop)) {
    asWriteTo(path_, [this] { open(); });
}

void OutputStream::open() {
    if (const std::optional<StandardStream> stream = outputStreamNamed(path_)) {
        file_ = NativeFile(*stream);
        return;
    }
    const std::filesystem::path target = targetOf(toPath(path_));
    const FileStamp::Type type = stampOf(path_).type;
    if (type == FileStamp::Type::Folder)
        throw std::system_error(std::make_error_code(std::errc::is_a_directory));
    if (type == FileStamp::Type::Other || namesOpenFile(target)) {
        file_ = openForItsReader(path_, stop_);
        return;
    }
    checkReplaceable(target);
    target_ = target;
}

void OutputStream::write(std::string_view bytes) {
    asWriteTo(path_, [&] {
        if (!target_.empty() && !isReplaced_) {
            replaceFile(target_, bytes);
            isReplaced_ = true;
            return;
        }
        if (!file_.isOpen()) file_ = NativeFile(target_, NativeFile::Mode::Append);
        if (target_.empty())
            file_.write(bytes, stop_);
        else
            appendWhole(file_, bytes);
    });
}

void OutputStream::finish() {
    if (!target_.empty() && !isReplaced_) write("");
    asWriteTo(path_, [this] { file_.close(); });
}

void writeFile(const std::string& path, std::string_view bytes, const std::stop_token& stop) {
    OutputStream stream(path, stop);
    stream.write(bytes);
    stream.finish();
}

void appendToFile(const std::string& path, std::string_view bytes) {
    asWriteTo(path, [&] {
        NativeFile file(toPath(path), NativeFile::Mode::Journal);
        appendWhole(file, bytes);
        file.sync();
        file.close();
    });
}

bool isSameFile(const std::string& input, const std::string& output) {
    const FileStamp read = input == "-" ? stampOfStream(StandardStream::Input) : stampOf(input);
    return read.isSameRegularFile(output == "-" ? stampOfStream(StandardStream::Output) : stampOf(output));
}

void refuseToOverwrite(const std::string& input, const std::string& output) {
    if (isSameFile(input, output))
        throw Failure(Phrase::tr("%1 is the maze file itself; choose another name").with(outputName(output)));
}

}  // namespace mazestep
