#include "judge/check.hpp"

#include <algorithm>
#include <utility>

#include "judge/problem.hpp"
#include "judge/source_text.hpp"
#include "mazestep/phrase.hpp"
#include "mazestep/printable.hpp"
#include "text/unicode.hpp"

namespace mazestep {
namespace {

/// The six characters that the Kattis format and C's isspace() count.
constexpr std::string_view asciiWhitespace = " \t\n\v\f\r";

std::string_view takeAsciiToken(std::string_view& text) {
    text.remove_prefix(std::min(text.find_first_not_of(asciiWhitespace), text.size()));
    const std::string_view token = text.substr(0, text.find_first_of(asciiWhitespace));
    text.remove_prefix(token.size());
    return token;
}

/// Names a character that no answer has, and that may not show in a quotation.
std::optional<Message> encodingFaultIn(std::string_view text) {
    const auto has = [text](std::string_view bytes) { return text.find(bytes) != std::string_view::npos; };
    if (hasUtf16Mark(text)) return Phrase::tr("the output is in UTF-16, but a judge takes only plain ASCII");
    if (has("\xEF\xBB\xBF"))
        return Phrase::tr("the output has a byte-order mark, which a judge takes for part of an answer");
    if (has("\xC2\xA0"))
        return Phrase::tr("the output has a no-break space, which a judge takes for part of an answer");
    if (has("\x1A")) return Phrase::tr("the output has a Ctrl+Z, which a judge takes for part of an answer");
    if (std::ranges::any_of(text, [](char byte) { return byte < ' ' || byte > '~'; }))
        return Phrase::tr("'%1' is not plain ASCII, which is all that a judge takes").with(quotable(text));
    return std::nullopt;
}

}  // namespace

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
      unreadTokens_(options_.toleratesEncoding ? decodeText(output, converted_).value_or(output) : output),
      unreadLines_(unreadTokens_) {}

CaseCheck OutputChecker::checkNext(const Maze& maze) {
    const int tokens = problemOf(kind_).answerTokens(maze);
    std::string answer;
    for (int count = 0; count < tokens; ++count)
        if (const std::string_view token = takeWord(unreadTokens_); !token.empty())
            answer.append(count > 0 ? " " : "").append(token);
    if (tokens > 0 && answer.empty())
        return {.mark = Mark::Malformed, .reason = Phrase::tr("the output ends before this case's answer")};
    if (!layout_) checkLayout(answer);
    if (std::optional<Message> fault = encodingFaultIn(answer))
        return {.mark = Mark::Malformed, .given = answer, .reason = std::move(*fault)};
    return checkAnswer(kind_, maze, answer, options_);
}

std::string_view OutputChecker::takeWord(std::string_view& text) const {
    return options_.toleratesEncoding ? takeToken(text) : takeAsciiToken(text);
}

void OutputChecker::checkLayout(std::string_view answer) {
    ++lineNumber_;
    std::string_view line = takeLfLine(unreadLines_);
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
    const std::string_view extra = takeWord(rest);
    if (extra.empty()) return std::nullopt;
    if (std::optional<Message> fault = encodingFaultIn(extra)) return fault;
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

std::string spacingOf(std::string_view text) {
    std::string spacing;
    for (const char byte : text)
        if (asciiWhitespace.find(byte) != std::string_view::npos)
            spacing += byte;
        else if (!spacing.ends_with('x'))
            spacing += 'x';
    return spacing;
}

std::string quotable(std::string_view text) {
    return printable(text, 60);
}

}  // namespace mazestep
