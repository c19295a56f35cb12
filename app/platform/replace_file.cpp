#include "platform/replace_file.hpp"

#include <algorithm>
#include <random>
#include <string>
#include <system_error>

namespace mazestep {
namespace {

/// A new file beside the target. It is removed with this object unless it has been renamed.
struct DraftFile {
    explicit DraftFile(const std::filesystem::path& target)
        : path(target.parent_path() / (".mazestep-" + std::to_string(std::random_device()()) + ".tmp")),
          file(path, NativeFile::Mode::Create) {}
    DraftFile(const DraftFile&) = delete;
    DraftFile& operator=(const DraftFile&) = delete;
    ~DraftFile() {
        file = {};
        std::error_code ignored;
        std::filesystem::remove(path, ignored);
    }

    std::filesystem::path path;
    NativeFile file;
};

/// The result is not open if there is no such file. A file that may not be written is a failure.
NativeFile openIfPresent(const std::filesystem::path& target) {
    try {
        return {target, NativeFile::Mode::Write};
    } catch (const std::system_error& error) {
        if (error.code() != std::errc::no_such_file_or_directory || !target.has_filename()) throw;
        return {};
    }
}

/// A file that is mounted by itself, or that Windows holds open for another program, cannot be renamed over.
bool forbidsRenaming(const std::error_code& error) {
    return error == std::errc::permission_denied || error == std::errc::operation_not_permitted ||
           error == std::errc::read_only_file_system || error == std::errc::device_or_resource_busy;
}

/// The file grows first, so that a full disk is met before any old byte is overwritten.
void writeInPlace(NativeFile file, std::string_view bytes) {
    const auto overlap = static_cast<std::size_t>(std::min<std::uint64_t>(file.stamp().size, bytes.size()));
    appendWhole(file, bytes.substr(overlap));
    file.seek(0);
    file.write(bytes.substr(0, overlap));
    file.resize(bytes.size());
    file.sync();
    file.close();
}

}  // namespace

void checkReplaceable(const std::filesystem::path& target) {
    if (openIfPresent(target).isOpen()) return;
    const DraftFile trial(target);
}

void replaceFile(const std::filesystem::path& target, std::string_view bytes) {
    NativeFile old = openIfPresent(target);
    const bool exists = old.isOpen();
    try {
        DraftFile draft(target);
        if (exists) draft.file.copyAccessFrom(old);
        old.close();
        draft.file.write(bytes);
        draft.file.sync();
        draft.file.close();
        renameOver(draft.path, target);
    } catch (const std::system_error& error) {
        if (!exists || !forbidsRenaming(error.code())) throw;
        writeInPlace({target, NativeFile::Mode::Write}, bytes);
    }
}

void appendWhole(NativeFile& file, std::string_view bytes) {
    const std::uint64_t size = file.stamp().size;
    file.seek(size);
    try {
        file.write(bytes);
    } catch (const std::system_error&) {
        file.resize(size);
        throw;
    }
}

}  // namespace mazestep
