#include "judge/check.hpp"

#include <algorithm>
#include <utility>

#include "judge/problem.hpp"
#include "mazestep/phrase.hpp"
#include "mazestep/printable.hpp"
#include "text/unicode.hpp"

namespace mazestep {

std::optional<std::size_t> CheckReport::firstRejected() const {
    for (std::size_t index = 0; index < cases.size(); ++index)
        if (isRejected(cases[index].mark)) return index;
    return std::nullopt;
}

Mark CheckReport::mark() const {
    Mark all = Mark::Right;
    for (const CaseCheck& check : cases) all = combined(all, check.mark);
    return surplus ? combined(all, Mark::Malformed) : all;
}

OutputChecker::OutputChecker(Kind kind, std::string_view output, CheckOptions options)
    : kind_(kind),
      options_(std::move(options)),
      unreadTokens_(decodeText(output, converted_).value_or(output)),
      unreadLines_(unreadTokens_) {}

CaseCheck OutputChecker::checkNext(const Maze& maze) {
    const int tokens = problemOf(kind_).answerTokens(maze);
    std::string answer;
    for (int count = 0; count < tokens; ++count)
        if (const std::string_view token = takeToken(unreadTokens_); !token.empty())
            answer.append(count > 0 ? " " : "").append(token);
    if (tokens > 0 && answer.empty())
        return {.mark = Mark::Malformed, .reason = Phrase::tr("the output ends before this case's answer")};
    if (!layout_) checkLayout(answer);
    return checkAnswer(kind_, maze, answer, options_);
}

void OutputChecker::checkLayout(std::string_view answer) {
    ++lineNumber_;
    std::string_view line = unreadLines_.substr(0, unreadLines_.find('\n'));
    unreadLines_.remove_prefix(std::min(line.size() + 1, unreadLines_.size()));
    line = line.substr(0, line.find_last_not_of(" \t\r") + 1);
    if (line == answer) return;
    if (line.empty())
        layout_ = Phrase::tr("line %1 is blank, but each line must hold one answer").with(lineNumber_);
    else if (line.starts_with(answer))
        layout_ = Phrase::tr("line %1 holds more than one answer: '%2'").with(lineNumber_, quotable(line));
    else
        layout_ = Phrase::tr("line %1 must be '%2', on one line with single spaces, but is '%3'")
                      .with(lineNumber_, quotable(answer), quotable(line));
}

std::optional<Message> OutputChecker::surplus() const {
    std::string_view rest = unreadTokens_;
    const std::string_view extra = takeToken(rest);
    if (extra.empty()) return std::nullopt;
    return Phrase::tr("the output goes on after the last answer, with '%1'").with(quotable(extra));
}

CaseCheck checkAnswer(Kind kind, const Maze& maze, std::string_view answer, const CheckOptions& options) {
    CaseCheck check = problemOf(kind).checkAnswer(maze, answer, options);
    check.given = answer;
    return check;
}

CheckReport checkOutput(Kind kind, std::span<const Maze> cases, std::string_view output,
                        const CheckOptions& options) {
    OutputChecker checker(kind, output, options);
    CheckReport report;
    for (const Maze& maze : cases) {
        if (options.stop.stop_requested()) break;
        report.cases.push_back(checker.checkNext(maze));
    }
    report.surplus = checker.surplus();
    report.layout = checker.layout();
    return report;
}

std::string rightAnswer(Kind kind, const Maze& maze, const TiltLimits& limits) {
    return problemOf(kind).rightAnswer(maze, limits);
}

std::string quotable(std::string_view text) {
    return printable(text, 60);
}

}  // namespace mazestep
