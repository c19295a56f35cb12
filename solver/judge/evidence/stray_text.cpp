#include "judge/evidence/stray_text.hpp"

#include <algorithm>
#include <string>
#include <vector>

#include "judge/problem.hpp"
#include "judge/source_text.hpp"

namespace mazestep {
namespace {

constexpr std::string_view blanks = " \t\r";

/// Removes the line's last tokens, and returns them with single spaces.
std::string takeLastTokens(std::string_view& line, int count) {
    std::string tokens;
    for (; count > 0 && !line.empty(); --count) {
        const std::size_t start = line.find_last_of(blanks) + 1;
        tokens.insert(0, std::string(line.substr(start)) + (tokens.empty() ? "" : " "));
        line = line.substr(0, line.substr(0, start).find_last_not_of(blanks) + 1);
    }
    return tokens;
}

}  // namespace

std::optional<StrayText> strayTextIn(const Tester& tester, const JudgedRun& judged) {
    constexpr std::size_t mostBytes = 1 << 16;
    if (judged.verdict != Verdict::WrongAnswer || judged.run.output.size() > mostBytes) return std::nullopt;
    const Problem& problem = problemOf(tester.kind());
    std::vector<std::string_view> strays;
    std::size_t answered = 0;
    bool isPrompt = false;
    for (std::string_view rest = judged.run.output; !rest.empty() && !tester.isStopped();) {
        std::string_view line = takeLfLine(rest);
        line = line.substr(0, line.find_last_not_of(blanks) + 1);
        if (answered < judged.cases.size()) {
            const Maze& maze = judged.cases[answered];
            std::string_view before = line;
            const std::string answer = takeLastTokens(before, problem.answerTokens(maze));
            if (!answer.empty() &&
                checkAnswer(tester.kind(), maze, answer, tester.options().check).mark == Mark::Right) {
                ++answered;
                line = before;
            }
            isPrompt |= !line.empty() && !problem.looksLikeAnswer(line);
        }
        if (!line.empty()) strays.push_back(line);
    }
    if (answered < judged.cases.size() || strays.empty()) return std::nullopt;
    const Phrase phrase =
        strays.size() == 1
            ? Phrase::tr("Its output holds every right answer, and extra text on 1 line: '%1'.")
            : Phrase::tr(
                  "Its output holds every right answer, and extra text on %2 lines. The first is '%1'.");
    return {{.fact = {phrase.with(quotable(strays.front()), strays.size())}, .isPrompt = isPrompt}};
}

}  // namespace mazestep
