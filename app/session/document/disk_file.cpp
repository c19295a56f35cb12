#include "session/document/disk_file.hpp"

#include "mazestep/input.hpp"
#include "platform/input_file.hpp"

namespace mazestep {
namespace {

bool holdsOnlyReadFormat(std::string_view bytes) {
    try {
        return !isWritable(readMazes(bytes, {.moves = 1, .acceptsNoRobot = true}).format);
    } catch (const InputError& error) {
        // The judge's format always shows its kind. Any other fault may be a damaged file of that format.
        return error.fault().problem == InputProblem::KindNeeded;
    }
}

}  // namespace

std::optional<DiskFile> examineFile(const std::string& path, const std::optional<FileVersion>& writable) {
    const FileStamp stamp = stampOf(path);
    if (!stamp.isRegular()) return std::nullopt;
    try {
        const InputFile input(path, InputFile::Access::Copy);
        const FileVersion version = FileVersion::of(input.bytes());
        return DiskFile{.version = version,
                        .isOnlyRead = version != writable && holdsOnlyReadFormat(input.bytes())};
    } catch (const Failure&) {
        // A file that cannot be read matches no version that was, so the user is asked about it.
        return DiskFile{
            .version = {.size = stamp.size, .digest = static_cast<std::uint64_t>(stamp.modifiedNanoseconds)}};
    }
}

}  // namespace mazestep
