#include "runner/folder_contents.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <filesystem>
#include <utility>

#include "judge/guarantees.hpp"
#include "judge/validate.hpp"
#include "mazestep/input.hpp"
#include "mazestep/output.hpp"
#include "mazestep/phrase.hpp"
#include "platform/failure.hpp"
#include "platform/input_file.hpp"
#include "platform/paths.hpp"
#include "platform/process.hpp"
#include "runner/recipes.hpp"

namespace mazestep {
namespace {

/// Returns the regular files that the iterator finds, in the order of their names.
template <typename Iterator>
std::vector<std::filesystem::path> filesIn(const std::string& folder) {
    std::vector<std::filesystem::path> files;
    try {
        for (const std::filesystem::directory_entry& entry : Iterator(toPath(folder))) {
            // macOS puts such a companion beside each file that it zips or copies to another system.
            if (fromPath(entry.path().filename()).starts_with("._")) continue;
            if (stampOf(fromPath(entry.path())).isRegular()) files.push_back(entry.path());
        }
    } catch (const std::filesystem::filesystem_error& error) {
        throw Failure(Phrase::tr("cannot read the folder %1: %2").with(displayName(folder), causeOf(error)));
    }
    std::ranges::sort(files);
    return files;
}

TestFault faultAt(const std::string& path, const InputFault& fault) {
    return {fmt::format("{}:{}:{}", displayName(path), fault.line, fault.column), fault.cause};
}

std::optional<TestFault> judgesFault(const std::string& path, std::string_view bytes, Kind kind) {
    try {
        validateFile(bytes, kind);
        return std::nullopt;
    } catch (const InputError& error) {
        return faultAt(path, error.fault());
    }
}

std::optional<TestFault> faultIn(const std::string& path, std::string_view bytes, const MazeFile& file) {
    std::optional<TestFault> fault = judgesFault(path, bytes, file.kind);
    if (!fault || bytes == fileText(file.kind, file.cases)) return fault;
    // The first fault may be one of layout, and hide a worse one.
    for (std::size_t index = 0; index < file.cases.size(); ++index)
        if (std::optional<BrokenGuarantee> broken = brokenGuarantee(file.kind, file.cases[index]))
            return {{fmt::format("{}, case {}", displayName(path), index + 1), std::move(broken->cause)}};
    fault->isMended = true;
    return fault;
}

}  // namespace

bool isFolder(const std::string& path) {
    std::error_code ignored;
    return std::filesystem::is_directory(toPath(path), ignored);
}

std::vector<std::string> sourcesIn(const std::string& folder) {
    const std::vector<Recipe> recipes = loadRecipes();
    std::vector<std::string> sources;
    for (const std::filesystem::path& file : filesIn<std::filesystem::directory_iterator>(folder))
        if (recipeFor(recipes, fromPath(file)) != nullptr) sources.push_back(fromPath(file));
    if (sources.empty()) throw Failure(Phrase::tr("the folder %1 holds no source").with(displayName(folder)));
    return sources;
}

bool TestFolder::isUsable() const {
    return std::ranges::all_of(faults, &TestFault::isMended);
}

TestFolder readTestFolder(const std::string& folder, std::optional<Kind> kind) {
    TestFolder read{.kind = kind};
    for (const std::filesystem::path& file : filesIn<std::filesystem::recursive_directory_iterator>(folder)) {
        if (file.extension() != ".in") continue;
        const std::string path = fromPath(file);
        const InputFile input(path, InputFile::Access::Copy);
        try {
            MazeFile mazes = readMazes(input.bytes(), {.kind = read.kind});
            read.kind = mazes.kind;
            if (std::optional<TestFault> fault = faultIn(path, input.bytes(), mazes))
                read.faults.push_back(std::move(*fault));
            std::string name = fromPath(file.lexically_relative(toPath(folder)));
            if (isWindows) std::ranges::replace(name, '\\', '/');
            read.tests.push_back({std::move(name), std::move(mazes.cases)});
            read.paths.push_back(path);
        } catch (const InputError& error) {
            read.faults.push_back(faultAt(path, error.fault()));
        }
    }
    if (read.tests.empty() && read.faults.empty())
        throw Failure(Phrase::tr("the folder %1 holds no *.in file").with(displayName(folder)));
    return read;
}

}  // namespace mazestep
