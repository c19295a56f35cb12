#include "models/model_solution.hpp"

#include <algorithm>
#include <utility>

#include "judge/problem.hpp"
#include "judge/source_text.hpp"

namespace mazestep {
namespace {

using namespace std::string_view_literals;

/// The build writes each file's name and text here.
constexpr auto storedSolutions = std::to_array<std::pair<std::string_view, std::string_view>>({
#include "stored_solutions.inc"
});

/// A comment that starts with @ is a mark, and is not part of the program. The starter leaves out the lines
/// from @begin to @instead, and has the text after each @instead. Any other mark names its line.
ModelSolution parsed(std::string_view text, std::string_view comment) {
    const std::string markStart = std::string(comment) + '@';
    ModelSolution solution;
    bool isInHeart = false;
    while (!text.empty()) {
        const std::string_view line = takeLfLine(text);
        const std::size_t at = std::min(line.find(markStart), line.size());
        const std::string_view mark = line.substr(std::min(at + markStart.size(), line.size()));
        const std::string_view code = line.substr(0, at);
        if (constexpr std::string_view instead = "instead "; mark.starts_with(instead)) {
            solution.starter.push_back(std::string(code).append(mark.substr(instead.size())));
            isInHeart = false;
        } else if (mark == "begin") {
            solution.firstOfHeart = solution.lines.size() - 1;
            isInHeart = true;
        } else {
            if (!mark.empty()) solution.anchors.emplace(mark, solution.lines.size());
            solution.lines.emplace_back(code.substr(0, code.find_last_not_of(' ') + 1));
            if (!mark.empty()) solution.endOfHeart = solution.lines.size();
            if (!isInHeart) solution.starter.push_back(solution.lines.back());
        }
    }
    return solution;
}

}  // namespace

std::optional<Language> languageNamed(std::string_view id) {
    const auto found = std::ranges::find(languages, id, &LanguageNames::id);
    return found == languages.end() ? std::nullopt : std::optional(found->language);
}

const ModelSolution& modelSolution(Kind kind, Language language) {
    static const auto solutions = [] {
        std::map<std::string_view, ModelSolution> byName;
        for (const auto& [name, text] : storedSolutions)
            byName[name] = parsed(text, name.ends_with(".py") ? "#" : "//");
        return byName;
    }();
    return solutions.at(std::string(problemOf(kind).name).append(".").append(namesOf(language).extension));
}

std::string programText(const std::vector<std::string>& lines) {
    std::string text;
    for (const std::string& line : lines) text += line + '\n';
    return text;
}

}  // namespace mazestep
