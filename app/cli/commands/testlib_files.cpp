#include "cli/commands/testlib_files.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <vector>

#include "mazestep/input.hpp"
#include "platform/output_file.hpp"

namespace mazestep {
namespace {

/// The text of each case. In a valid file, the lines that start with a digit are those that are not rows.
std::vector<std::string_view> caseTexts(std::string_view text, const Problem& problem) {
    if (problem.lastLine.empty())
        text.remove_prefix(text.find('\n') + 1);
    else
        text.remove_suffix(problem.lastLine.size() + 1);
    std::vector<std::string_view> cases;
    while (!text.empty()) {
        cases.push_back(text.substr(0, text.find_first_of("0123456789", text.find('\n'))));
        text.remove_prefix(cases.back().size());
    }
    return cases;
}

/// Says of each number in the headers whether some case has its least value, and whether one has its most.
std::string overviewLog(const std::vector<std::string_view>& cases, const Problem& problem) {
    std::vector<std::string_view> unread = cases;
    std::vector<std::string> lines;
    for (const HeaderField& field : problem.header) {
        bool hitsLeast = false;
        bool hitsMost = false;
        for (std::string_view& text : unread) {
            const std::string_view number = text.substr(0, text.find_first_of(" \n"));
            hitsLeast |= parseCount(number) == field.least;
            hitsMost |= parseCount(number) == field.most;
            text.remove_prefix(number.size() + 1);
        }
        lines.push_back(fmt::format("\"{}\":{}{}\n", field.name, hitsLeast ? " min-value-hit" : "",
                                    hitsMost ? " max-value-hit" : ""));
    }
    std::ranges::sort(lines);
    std::string log;
    for (const std::string& line : lines) log += line;
    return log;
}

/// The input with a mark before each case. A valid input has none of the characters that need escaping.
std::string markedUp(std::string_view text, const std::vector<std::string_view>& cases) {
    std::string markup = "MU\xF3\x01";
    for (std::size_t index = 0; index < cases.size(); ++index) {
        const auto before = static_cast<std::size_t>(cases[index].data() - text.data());
        markup += fmt::format("{}!c{};", text.substr(0, before), index + 1);
        text.remove_prefix(before);
    }
    return markup.append(text);
}

}  // namespace

bool TestlibFiles::takeOption(const std::string& word, SystemWords& words) {
    if (word == "--testOverviewLogFileName")
        overviewPath_ = words.valueOf(word);
    else if (word == "--testMarkupFileName")
        markupPath_ = words.valueOf(word);
    else if (word == "--testCaseFileName")
        casePath_ = words.valueOf(word);
    else if (word == "--testCase")
        caseNumber_ = countArgument(words.valueOf(word), 1);
    else if (isTestlibLabel(word))
        words.valueOf(word);
    else
        return false;
    return true;
}

void TestlibFiles::write(const std::string& inputPath, std::string_view validText,
                         const Problem& problem) const {
    if (overviewPath_.empty() && markupPath_.empty() && caseNumber_ == 0) return;
    const auto writeTo = [&](const std::string& name, std::string_view text) {
        const std::string path = name == "stdout" || name == "stderr" ? "/dev/" + name : name;
        refuseToOverwrite(inputPath, path);
        writeFile(path, text);
    };
    const std::vector<std::string_view> cases = caseTexts(validText, problem);
    if (!overviewPath_.empty()) writeTo(overviewPath_, overviewLog(cases, problem));
    if (!markupPath_.empty()) writeTo(markupPath_, markedUp(validText, cases));
    if (caseNumber_ >= 1 && caseNumber_ <= cases.size())
        writeTo(casePath_.empty() ? "stdout" : casePath_, cases[caseNumber_ - 1]);
}

}  // namespace mazestep
