#include "runner/compile.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <filesystem>
#include <map>

#include "mazestep/phrase.hpp"
#include "mazestep/printable.hpp"
#include "platform/folders.hpp"
#include "platform/input_file.hpp"
#include "platform/output_file.hpp"
#include "platform/paths.hpp"
#include "platform/process.hpp"
#include "runner/build_cache.hpp"
#include "runner/program_files.hpp"

namespace mazestep {
namespace {

using Placeholders = std::map<std::string, std::string>;

/// The values are not searched for placeholders themselves, since a file's name may hold braces.
std::string filledIn(std::string_view word, const Placeholders& values) {
    std::string filled;
    while (!word.empty()) {
        const auto found =
            std::ranges::find_if(values, [&](const auto& entry) { return word.starts_with(entry.first); });
        filled += found == values.end() ? word.substr(0, 1) : std::string_view(found->second);
        word.remove_prefix(found == values.end() ? 1 : found->first.size());
    }
    return filled;
}

std::vector<std::string> commandFrom(const std::vector<std::string>& words, const Recipe& recipe,
                                     const CompileOptions& options, Placeholders values) {
    values["{memory}"] = std::to_string(options.memoryMib);
    std::vector<std::string> command;
    for (const std::string& word : words) {
        if (word == "{sanitize}" && options.sanitize)
            command.insert(command.end(), recipe.sanitize.begin(), recipe.sanitize.end());
        if (word != "{sanitize}" && (options.memoryMib > 0 || word.find("{memory}") == std::string::npos))
            command.push_back(filledIn(word, values));
    }
    return command;
}

/// Returns where the recipe's program is. A program that the recipe builds itself is not looked for.
std::string requireInstalled(const std::vector<std::string>& words, const Recipe& recipe) {
    if (words.empty() || words.front().find('{') != std::string::npos) return "";
    if (std::optional<std::string> path = findProgram(words.front())) return *path;
    const Phrase phrase = recipe.package.empty()
                              ? Phrase::tr("%1 needs %2, which was not found")
                              : Phrase::tr("%1 needs %2, which was not found; install the package %3");
    throw CompileError(
        phrase.with(printable(recipe.language), printable(words.front()), printable(recipe.package)));
}

/// The first error is the one to fix, and the later ones often follow from it.
std::string firstLinesOf(std::string_view log) {
    constexpr std::size_t mostLines = 60;
    std::size_t end = 0;
    for (std::size_t line = 0; line < mostLines && end < log.size(); ++line)
        end = std::min(log.find('\n', end), log.size() - 1) + 1;
    return printableLines(log.substr(0, end), mostLines) + (end < log.size() ? "…\n" : "");
}

/// One run of the compiler.
struct Compilation {
    ProcessResult result;

    Compilation(const std::vector<std::string>& command, const std::string& folder,
                const std::stop_token& stop)
        : result(runProcess({.command = command,
                             .folder = folder,
                             .limits = {.wallSeconds = 120, .memoryBytes = std::uint64_t{4} << 30}},
                            stop)) {}

    bool hasWorked() const { return result.end == ProcessResult::End::Exited && result.code == 0; }
    bool wasCutShort() const {
        return result.end != ProcessResult::End::Exited && result.end != ProcessResult::End::Crashed;
    }

    void requireSuccess(const std::string& path) const {
        if (hasWorked()) return;
        const Phrase phrase = wasCutShort() ? Phrase::tr("the compiler was stopped before it finished %1")
                                            : Phrase::tr("%1 does not compile");
        throw CompileError(phrase.with(displayName(path)), firstLinesOf(result.errors + result.output));
    }
};

struct CppStandard {
    std::string_view name;
    std::string_view option;
};

/// Old compilers, such as the GCC 6 of MinGW.org, know C++17 only as 1z.
constexpr std::array<CppStandard, 3> cppStandards{
    {{"C++20", "-std=gnu++20"}, {"C++17", "-std=gnu++1z"}, {"C++14", "-std=gnu++14"}}};

std::string contentsOrNothing(const std::string& path) {
    return stampOf(path).isRegular() ? std::string(InputFile(path, InputFile::Access::Copy).bytes()) : "";
}

/// A compiler that does not know the standard has said nothing about the source.
std::size_t errorsIn(std::string_view log, std::string_view option) {
    if (log.substr(0, log.find('\n')).find(option) != std::string_view::npos) return std::string_view::npos;
    std::size_t count = 0;
    for (std::size_t at = log.find("error:"); at != std::string_view::npos; at = log.find("error:", at + 1))
        ++count;
    return count;
}

/// A build that has worked.
struct Build {
    std::string standard;  ///< The C++ standard that worked, if there was a choice.
    std::string log;
};

/// Tries each standard, starting with the one that last worked for this path, and returns the one that works.
/// If none does, the log with the fewest errors is thrown, since the others also complain about valid code.
Build compileInSomeStandard(std::vector<std::string> command, const std::string& folder,
                            const std::string& path, const std::stop_token& stop) {
    const std::string memo =
        fmt::format("{}/{}", cacheFolder("standards"), std::hash<std::string>()(absolutePath(path)));
    const std::string remembered = contentsOrNothing(memo);
    std::array standards = cppStandards;
    std::ranges::stable_partition(standards,
                                  [&](const CppStandard& standard) { return standard.name == remembered; });

    const auto option = std::ranges::find(command, cppStandards.front().option);
    std::optional<Compilation> best;
    std::size_t fewestErrors = 0;
    for (const CppStandard& standard : standards) {
        *option = standard.option;
        Compilation compilation(command, folder, stop);
        if (compilation.hasWorked()) {
            if (best) writePrivateFile(memo, standard.name);
            return {std::string(standard.name), compilation.result.errors};
        }
        if (compilation.wasCutShort()) compilation.requireSuccess(path);
        if (const std::size_t errors = errorsIn(compilation.result.errors, standard.option);
            !best || errors < fewestErrors) {
            best = std::move(compilation);
            fewestErrors = errors;
        }
    }
    best->requireSuccess(path);
    return {};
}

void copyInto(const std::string& folder, const SourceFile& file) {
    const std::filesystem::path copy = toPath(folder) / toPath(file.name);
    makePrivateFolder(fromPath(copy.parent_path()));
    if (!stampOf(fromPath(copy)).exists()) writePrivateFile(fromPath(copy), file.text);
}

Build buildIn(const std::string& folder, const std::string& path, const Source& source,
              const std::vector<std::string>& compile, const std::stop_token& stop) {
    copyInto(folder, source);
    if (std::ranges::count(compile, cppStandards.front().option) > 0)
        return compileInSomeStandard(compile, folder, path, stop);
    // A neighbour called Queue.java must not take the place of Java's own class in a program that needs no
    // other file.
    if (source.isJava && !source.modules.empty() && !compile.empty() &&
        Compilation(compile, folder, stop).hasWorked())
        return {};
    for (const SourceFile& file : source.modules) copyInto(folder, file);
    if (compile.empty()) return {};
    const Compilation compilation(compile, folder, stop);
    compilation.requireSuccess(path);
    return {.log = compilation.result.errors};
}

}  // namespace

CompiledSource compileSource(const std::string& path, const Source& source, const Recipe& recipe,
                             const CompileOptions& options) {
    const std::string compiler = requireInstalled(recipe.compile, recipe);
    requireInstalled(recipe.run, recipe);

    const auto placeholdersIn = [&](const std::filesystem::path& folder) {
        return Placeholders{{"{source}", fromPath(folder / toPath(source.name))},
                            {"{program}", fromPath(folder / ("program" + std::string(programSuffix)))},
                            {"{folder}", folder.empty() ? "." : fromPath(folder)},
                            {"{origin}", fromPath(std::filesystem::absolute(toPath(path)).parent_path())},
                            {"{class}", source.mainClass}};
    };
    // The compiler runs in the build's folder with short names, so that its messages are short too.
    const std::vector<std::string> compile = commandFrom(recipe.compile, recipe, options, placeholdersIn({}));
    std::error_code ignored;
    const auto compilerTime =
        std::filesystem::last_write_time(toPath(compiler), ignored).time_since_epoch().count();
    std::string key = fmt::format("{}\n{}\n{}\n{}\n{}\n{}", compiler, static_cast<std::int64_t>(compilerTime),
                                  fmt::join(compile, "\n"), source.modules.size(), source.name, source.text);
    // A change to one of the user's own headers or modules counts as a change to the source.
    for (const std::string& header : ownHeadersOf(path))
        key += InputFile(header, InputFile::Access::Copy).bytes();
    for (const SourceFile& file : source.modules) key += '\n' + file.name + '\n' + file.text;

    const std::string built = cachedBuild(key, [&](const std::string& folder) {
        const Build build = buildIn(folder, path, source, compile, options.stop);
        if (!build.standard.empty()) writePrivateFile(folder + "/.standard", build.standard);
        if (!build.log.empty()) writePrivateFile(folder + "/.log", build.log);
    });
    const std::string standard = contentsOrNothing(built + "/.standard");
    return {.language = standard.empty() ? recipe.language : standard,
            .log = contentsOrNothing(built + "/.log"),
            .command = [recipe, sanitize = options.sanitize,
                        values = placeholdersIn(toPath(built))](std::uint64_t memoryMib) {
                return commandFrom(recipe.run, recipe, {.sanitize = sanitize, .memoryMib = memoryMib},
                                   values);
            }};
}

}  // namespace mazestep
