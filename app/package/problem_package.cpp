#include "package/problem_package.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <utility>

#include "judge/problem.hpp"
#include "mazestep/input.hpp"
#include "mazestep/output.hpp"
#include "models/model_solution.hpp"
#include "platform/paths.hpp"

namespace mazestep {
namespace {

using namespace std::string_view_literals;

/// The build writes the path and the bytes of each file of resources/package here.
constexpr auto storedPackageFiles = std::to_array<std::pair<std::string_view, std::string_view>>({
#include "stored_package.inc"
});

/// A wrong submission: the model solution with one passage replaced.
struct Mutation {
    Kind kind;
    std::string_view path;
    std::string_view right;
    std::string_view wrong;
};

/// The samples catch each of these, so a package is sound whatever its secret data.
constexpr std::array<Mutation, 7> mutations{{
    {Kind::Robot, "wrong_answer/heading_at_cycle_entry", "tail + offset;",
     "offset == period - 1 && tail > 0 ? tail - 1 : tail + offset;"},
    {Kind::Robot, "wrong_answer/32_bit_moves", "long long rest =", "unsigned rest ="},
    {Kind::Robot, "wrong_answer/forgets_tail", "rest = L - tail;", "rest = L;"},
    {Kind::Robot, "time_limit_exceeded/subtracts_laps", "int offset = rest % period;",
     "volatile long long left = rest;\n  while (left >= period) left = left - period;\n  int offset = left;"},
    {Kind::Tilt, "wrong_answer/limit_of_nine", "path.size() == 10", "path.size() == 9"},
    {Kind::Tilt, "wrong_answer/limit_of_eleven", "path.size() == 10", "path.size() == 11"},
    {Kind::Tilt, "wrong_answer/no_reversal", "Balls after = roll(",
     "if (!path.empty() && path.back() == LETTERS[tilt ^ 1]) continue;\n      Balls after = roll("},
}};

void addSubmissions(FolderFiles& files, Kind kind) {
    const std::string model = programText(modelSolution(kind, Language::Cpp).lines);
    files["submissions/accepted/model.cpp"] = model;
    for (const Mutation& mutation : mutations)
        if (mutation.kind == kind)
            files[fmt::format("submissions/{}.cpp", mutation.path)] =
                std::string(model).replace(model.find(mutation.right), mutation.right.size(), mutation.wrong);
}

void addTest(FolderFiles& files, const std::string& stem, Kind kind, std::span<const Maze> cases) {
    files[stem + ".in"] = fileText(kind, cases);
    std::string& answers = files[stem + ".ans"];
    for (const Maze& maze : cases) answers += rightAnswer(kind, maze, {}) + '\n';
}

/// The format allows few characters in a name. The number keeps the order, and keeps two names apart.
std::string secretName(std::size_t index, std::size_t count, const std::string& ownName) {
    constexpr std::size_t longest = 60;
    std::string name = fmt::format("{:0{}}-", index + 1, std::to_string(count).size());
    for (const char byte : ownName.substr(0, std::min(ownName.rfind('.'), longest))) {
        const bool isPlain = (byte >= '0' && byte <= '9') || ((byte | ' ') >= 'a' && (byte | ' ') <= 'z');
        if (isPlain || !name.ends_with('-')) name += isPlain ? byte : '-';
    }
    return name.substr(0, name.find_last_not_of('-') + 1);
}

/// A judge knows a problem by its UUID, so the same files get the same one. Version 8 is for such own
/// schemes.
std::string uuidOf(const FolderFiles& files) {
    std::uint64_t hash = 0;
    for (const auto& [name, bytes] : files)
        for (const char byte : bytes) hash = Random(hash + static_cast<unsigned char>(byte)).next();
    const std::string digits = fmt::format("{:016x}{:016x}", hash, Random(hash).next());
    return fmt::format("{}-{}-8{}-8{}-{}", digits.substr(0, 8), digits.substr(8, 4), digits.substr(13, 3),
                       digits.substr(17, 3), digits.substr(20));
}

}  // namespace

FolderFiles problemPackage(Kind kind, std::uint64_t seed, std::span<const TestFile> ownTests) {
    const Problem& problem = problemOf(kind);
    FolderFiles files;
    for (const auto& [path, bytes] : storedPackageFiles) {
        if (!path.starts_with(std::string(problem.name) + '/')) continue;
        const std::string name(path.substr(problem.name.size() + 1));
        if (name.ends_with(".in"))
            addTest(files, name.substr(0, name.rfind('.')), kind, readMazes(bytes).cases);
        else
            files[name] = bytes;
    }
    for (std::size_t index = 0; index < ownTests.size(); ++index)
        addTest(files, "data/secret/" + secretName(index, ownTests.size(), ownTests[index].name), kind,
                ownTests[index].cases);
    for (std::size_t index = 0; ownTests.empty() && index < builtInTestCount(kind); ++index) {
        const TestFile test = builtInTest(kind, index, seed);
        addTest(files, "data/secret/" + test.name, kind, test.cases);
    }
    addSubmissions(files, kind);
    // This version of the format has no key for the time limit.
    files["domjudge-problem.ini"] = fmt::format("timelimit = {}\n", problem.seconds);
    const std::string uuid = uuidOf(files);
    files["problem.yaml"] +=
        fmt::format("uuid: {}\nvalidation: custom\nlimits:\n  memory: {}\n", uuid, problem.memoryMib);
    return files;
}

bool isPackageName(const std::string& path) {
    const std::filesystem::path folder = toPath(absolutePath(path));
    const std::string name = fromPath((folder.has_filename() ? folder : folder.parent_path()).filename());
    return name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789") == std::string::npos;
}

}  // namespace mazestep
