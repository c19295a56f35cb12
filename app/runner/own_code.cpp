#include "runner/own_code.hpp"

#include <algorithm>
#include <charconv>
#include <map>

#include "mazestep/printable.hpp"

namespace mazestep {
namespace {

std::optional<OwnLine> lineOf(const OwnFile& file, std::string_view digits) {
    std::size_t number = 0;
    std::from_chars(digits.data(), digits.data() + digits.size(), number);
    std::string_view text = file.text;
    for (std::size_t skipped = 1; skipped < number && !text.empty(); ++skipped)
        text.remove_prefix(std::min(text.find('\n'), text.size() - 1) + 1);
    if (number == 0 || text.empty()) return std::nullopt;
    std::string line(text.substr(0, text.find_first_of("\r\n")));
    std::ranges::replace(line, '\t', ' ');
    return {{printable(file.shownName), number, printable(line.erase(0, line.find_first_not_of(' ')), 100)}};
}

/// Returns each mention of a file that `separator` and a line's number follow, by its place in the report.
std::map<std::size_t, OwnLine> mentionsIn(std::string_view report, const std::vector<OwnFile>& files,
                                          std::string_view separator) {
    std::map<std::size_t, OwnLine> mentions;
    for (const OwnFile& file : files) {
        const std::string mention = file.name + std::string(separator);
        for (std::size_t at = report.find(mention); at != std::string_view::npos;
             at = report.find(mention, at + 1))
            if (at == 0 || std::string_view("/\\ (\"\n").find(report[at - 1]) != std::string_view::npos)
                if (std::optional<OwnLine> line = lineOf(file, report.substr(at + mention.size())))
                    mentions.emplace(at, std::move(*line));
    }
    return mentions;
}

}  // namespace

std::optional<OwnLine> ownLineIn(std::string_view report, const std::vector<OwnFile>& files) {
    // Debug output comes before the report, and may be long.
    constexpr std::size_t mostBytes = 1 << 18;
    report = report.substr(report.size() - std::min(report.size(), mostBytes));
    // Python alone prints the innermost call last.
    if (const auto mentions = mentionsIn(report, files, "\", line "); !mentions.empty())
        return mentions.rbegin()->second;
    if (const auto mentions = mentionsIn(report, files, ":"); !mentions.empty())
        return mentions.begin()->second;
    return std::nullopt;
}

}  // namespace mazestep
