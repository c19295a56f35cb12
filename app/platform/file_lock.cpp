#include "platform/file_lock.hpp"

#include <system_error>

#include "platform/paths.hpp"

namespace mazestep {

std::unique_ptr<FileLock> FileLock::tryToTake(const std::string& path) {
    try {
        while (true) {
            NativeFile file(toPath(path), NativeFile::Mode::Journal);
            if (!file.tryLock()) return nullptr;
            const FileStamp locked = file.stamp();
            if (!locked.isRegular()) return nullptr;
            // The last holder may have removed the file after we opened it.
            if (locked.isSameRegularFile(stampOf(path)))
                return std::unique_ptr<FileLock>(new FileLock(path, std::move(file)));
        }
    } catch (const std::system_error&) {
        return nullptr;
    }
}

FileLock::~FileLock() {
    std::error_code ignored;
    std::filesystem::remove(toPath(path_), ignored);
}

}  // namespace mazestep
