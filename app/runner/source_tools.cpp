#include "runner/source_tools.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "judge/source_text.hpp"
#include "runner/source.hpp"

namespace mazestep {
namespace {

bool anyHolds(const std::vector<OwnFile>& files, std::initializer_list<std::string_view> words) {
    return std::ranges::any_of(files, [&](const OwnFile& file) { return containsAny(file.text, words); });
}

std::optional<std::string_view> traceStatementIn(const std::string& name) {
    const std::string extension = extensionOfSource(name);
    if (isCOrCpp(extension))
        return R"(fprintf(stderr, "%lld %d %d %c\n", (long long)step, row + 1, column + 1, "NESW"[heading]);)";
    if (isPython(extension))
        return R"(import sys; print(step, row + 1, column + 1, "NESW"[heading], file=sys.stderr))";
    constexpr auto statements = std::to_array<std::pair<std::string_view, std::string_view>>(
        {{".java",
          R"(System.err.println(step + " " + (row + 1) + " " + (column + 1) + " " + "NESW".charAt(heading));)"},
         {".kt", R"(System.err.println("$step ${row + 1} ${column + 1} ${"NESW"[heading]}"))"},
         {".rs",
          R"(eprintln!("{} {} {} {}", step, row + 1, column + 1, b"NESW"[heading as usize] as char);)"},
         {".go", R"(println(step, row+1, column+1, string("NESW"[heading])))"},
         {".js", R"(console.error(`${step} ${row + 1} ${column + 1} ${"NESW"[heading]}`);)"}});
    for (const auto& [ending, statement] : statements)
        if (extension == ending) return statement;
    return std::nullopt;
}

}  // namespace

SourceTools toolsFor(std::vector<OwnFile> files, std::string_view compilerLog, SanitizedRunner runSanitized) {
    SourceTools tools;
    if (files.empty()) return tools;
    tools.likelyKind = anyHolds(files, {"XHAE"}) ? Kind::Tilt : Kind::Robot;
    tools.mayOpenFiles = anyHolds(files, {"open", "Open", "File", "fstream"});
    tools.traceStatement = traceStatementIn(files.front().name).value_or(tools.traceStatement);
    std::vector<CompilerWarning> warnings = warningsIn(compilerLog, files);
    for (const CompilerWarning& warning : warnings)
        if (warning.weight == CompilerWarning::Weight::Bug && tools.warnings.size() < 3)
            tools.warnings.push_back(warning.fact);
    tools.inspect = Inspector{std::move(files), std::move(warnings), std::move(runSanitized)};
    return tools;
}

bool mayReadUnseen(const std::vector<OwnFile>& files) {
    return anyHolds(files, {"/dev/stdin", "/dev/fd/", "mmap"});
}

}  // namespace mazestep
