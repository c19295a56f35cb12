#include "text/lines.hpp"

#include <utility>

#include "mazestep/phrase.hpp"
#include "text/ascii.hpp"
#include "text/unicode.hpp"

namespace mazestep {

InputError::InputError(InputFault fault)
    : std::runtime_error(std::to_string(fault.line) + ":" + std::to_string(fault.column) + ": " +
                         fault.cause.text()),
      fault_(std::move(fault)) {}

InputFault faultAt(const Line& line, std::size_t offset, Message cause, InputProblem problem) {
    constexpr std::size_t shownBefore = 50;
    constexpr std::size_t shownInAll = 72;
    const std::size_t before = countCharacters(line.text.substr(0, offset));
    const std::size_t hidden = before > shownBefore ? before - shownBefore : 0;
    std::string_view shown = line.text;
    for (std::size_t count = 0; count < hidden; ++count) shown.remove_prefix(characterBytes(shown));
    return {.problem = problem,
            .line = line.number,
            .column = before + 1,
            .cause = std::move(cause),
            .excerpt = (hidden > 0 ? "…" : "") + printable(shown, shownInAll),
            .excerptColumn = before - hidden + (hidden > 0 ? 2 : 1)};
}

void failAt(const Line& line, std::size_t offset, Message cause, InputProblem problem) {
    throw InputError(faultAt(line, offset, std::move(cause), problem));
}

void failAt(const Line& line, Message cause, InputProblem problem) {
    failAt(line, 0, std::move(cause), problem);
}

std::optional<Line> Lines::next() {
    if (rest_.empty()) return std::nullopt;
    const auto isText = [](char byte) { return byte != '\n' && byte != '\r' && byte != '\0'; };
    const std::size_t end = ascii::leading(rest_, isText).size();
    const Line line{.text = rest_.substr(0, end), .number = number_++};
    rest_.remove_prefix(end);
    if (rest_.starts_with('\0'))
        failAt(line, end, Phrase::tr("this is a binary file, not maze text: it holds a NUL byte"),
               InputProblem::NotText);
    if (rest_.starts_with('\r')) rest_.remove_prefix(1);
    if (rest_.starts_with('\n')) rest_.remove_prefix(1);
    return line;
}

void Lines::skip(std::size_t bytes, std::size_t lines) {
    rest_.remove_prefix(bytes);
    number_ += lines;
}

}  // namespace mazestep
