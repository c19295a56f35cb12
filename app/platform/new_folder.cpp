#include "platform/new_folder.hpp"

#include <filesystem>
#include <random>

#include "mazestep/phrase.hpp"
#include "platform/failure.hpp"
#include "platform/input_file.hpp"
#include "platform/paths.hpp"
#include "platform/staged_file.hpp"

namespace mazestep {
namespace {

bool holdsJust(const std::filesystem::path& folder, const FolderFiles& files) {
    std::size_t matches = 0;
    for (const std::filesystem::directory_entry& entry :
         std::filesystem::recursive_directory_iterator(folder)) {
        if (entry.is_directory()) continue;
        const std::u8string name = entry.path().lexically_relative(folder).generic_u8string();
        const auto file = files.find({name.begin(), name.end()});
        if (file == files.end() || !entry.is_regular_file() || entry.file_size() != file->second.size() ||
            InputFile(fromPath(entry.path()), InputFile::Access::Copy).bytes() != file->second)
            return false;
        ++matches;
    }
    return matches == files.size();
}

/// A hidden folder beside the target. It goes with this object unless it has taken the target's name.
class StagedFolder {
public:
    explicit StagedFolder(const std::filesystem::path& parent) {
        do path_ = parent / (".mazestep-folder-" + std::to_string(std::random_device()()));
        while (!create_directory(path_));
    }
    StagedFolder(const StagedFolder&) = delete;
    StagedFolder& operator=(const StagedFolder&) = delete;
    ~StagedFolder() {
        std::error_code ignored;
        remove_all(path_, ignored);
    }

    void add(const std::string& name, std::string_view bytes) const {
        const std::filesystem::path target = (path_ / toPath(name)).make_preferred();
        create_directories(target.parent_path());
        StagedFile staged(target.parent_path(), Readers::Usual);
        staged.file().write(bytes);
        staged.moveTo(target);
    }

    void moveTo(const std::filesystem::path& target) const {
        // Windows renames onto no folder. Removing one fails if anything has come into it meanwhile.
        if (is_directory(target)) {
            permissions(path_, status(target).permissions());
            remove(target);
        }
        rename(path_, target);
    }

private:
    std::filesystem::path path_;
};

}  // namespace

void writeNewFolder(const std::string& path, const FolderFiles& files) {
    try {
        std::filesystem::path target = weakly_canonical(absolute(toPath(path)));
        if (!target.has_filename()) target = target.parent_path();
        if (exists(target) && !(is_directory(target) && is_empty(target))) {
            if (is_directory(target) && holdsJust(target, files)) return;
            throw Failure(
                Phrase::tr("%1 exists already, with other content; choose another name, or remove it")
                    .with(displayName(path)));
        }
        // The user's shell would be left in the old folder, which has no name any more.
        if (exists(target) && equivalent(target, std::filesystem::current_path()))
            throw Failure(Phrase::tr("%1 is the current folder; name a new one").with(displayName(path)));
        const StagedFolder staged(target.parent_path());
        for (const auto& [name, bytes] : files) staged.add(name, bytes);
        staged.moveTo(target);
    } catch (const std::system_error& error) {
        throw Failure(Phrase::tr("cannot write %1: %2").with(displayName(path), causeOf(error)));
    }
}

}  // namespace mazestep
