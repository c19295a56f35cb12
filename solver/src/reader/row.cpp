#include "reader/row.hpp"

#include <algorithm>
#include <utility>

#include "mazestep/phrase.hpp"
#include "text/ascii.hpp"
#include "text/unicode.hpp"

namespace mazestep {

bool Input::assumes(Reading reading) const {
    return std::ranges::find(options.readings, reading) != options.readings.end();
}

void Input::checkStop() const {
    if (options.stop.stop_requested())
        failAt(Line{}, Phrase::tr("the reading was stopped"), InputProblem::Stopped);
}

Line Input::lineOf(const char* byte) const {
    Lines ahead(text);
    Line line = ahead.next().value_or(Line{.text = text});
    while (!ahead.rest().empty() && ahead.rest().data() <= byte) line = *ahead.next();
    return line;
}

bool Header::isEndMark() const {
    return count == 3 &&
           std::ranges::all_of(numbers, [](std::string_view number) { return parseCount(number) == 0U; });
}

Row::Row(const Input& owner, std::string_view part, LineStyle lineStyle)
    : input(&owner), style(lineStyle), start_(part.data()) {
    append(part, part.data());
}

inline void Row::push(char letter, const char* source) {
    if (text.empty()) start_ = source;
    if (!offsets_.empty() || std::cmp_not_equal(source - start_, text.size())) {
        const auto start = static_cast<std::uint32_t>(start_ - input->text.data());
        while (offsets_.size() < text.size())
            offsets_.push_back(start + static_cast<std::uint32_t>(offsets_.size()));
        offsets_.push_back(static_cast<std::uint32_t>(source - input->text.data()));
    }
    text += letter;
    const Symbol symbol = input->alphabet.of(letter);
    if (symbol == Symbol::Blank) return;
    end = static_cast<std::uint32_t>(text.size());
    if (written++ == 0) first = end - 1;
    walls += symbol == Symbol::Wall ? 1 : 0;
    floors += symbol == Symbol::Free ? 1 : 0;
    holes += symbol == Symbol::Hole ? 1 : 0;
    robots += isRobot(symbol) ? 1 : 0;
    foreign += symbol == Symbol::Foreign ? 1 : 0;
}

void Row::append(std::string_view piece, const char* source) {
    const bool isDecoded = piece.data() != source;
    for (std::size_t at = 0; at < piece.size();) {
        if (at % 4096 == 0) input->checkStop();
        const bool isPlain = piece[at] >= ' ' && ascii::isAscii(piece[at]) &&
                             (at + 1 == piece.size() || ascii::isAscii(piece[at + 1]));
        const Spelling next =
            isPlain ? Spelling{.letter = piece[at]} : input->alphabet.spell(piece.substr(at));
        if (isDecoded && !ascii::isAscii(next.letter)) input->decoded[source] = piece.substr(at, next.bytes);
        for (std::size_t count = 0; count < next.repeats; ++count)
            push(next.letter, isDecoded ? source : source + at);
        at += next.bytes;
    }
}

void Row::append(const Row& other, std::size_t from, std::size_t size) {
    for (std::size_t at = from; at < other.text.size() && at - from < size; ++at)
        push(other.text[at], other.offsets_.empty() ? other.start_ + at : other.sourceAt(at));
}

Row Row::part(std::size_t from, std::size_t size) const {
    Row row(*input, {sourceAt(from), 0}, style);
    row.append(*this, from, size);
    return row;
}

Header Row::header() const {
    Header header;
    for (std::string_view rest = content(); !rest.empty(); rest = ascii::withoutIndent(rest)) {
        const std::size_t sign = ascii::isOneOf(rest[0], "+-") ? 1 : 0;
        if (rest.size() == sign || !ascii::isDigit(rest[sign])) return {};
        const std::string_view word = ascii::take(rest, rest.find_first_of(" \t"));
        // L has many spellings. Whatever starts like one is taken, so that a bad L is an error and not prose.
        if (header.count != 2 && !std::ranges::all_of(word.substr(sign), ascii::isDigit)) return {};
        if (header.count < header.numbers.size()) header.numbers[header.count] = word;
        header.count = std::min(header.count + 1, header.numbers.size() + 1);
    }
    return header;
}

std::optional<std::uint64_t> Row::number() const {
    return std::ranges::all_of(content(), ascii::isDigit) ? parseCount(content()) : std::nullopt;
}

const char* Row::sourceAt(std::size_t at) const {
    if (text.empty()) return start_;
    const std::size_t within = std::min(at, text.size() - 1);
    const char* source = offsets_.empty() ? start_ + within : input->text.data() + offsets_[within];
    const std::string_view rest = input->text.substr(static_cast<std::size_t>(source - input->text.data()));
    return at == within || rest.empty() ? source : source + characterBytes(rest);
}

std::string Row::glyphAt(std::size_t at) const {
    if (ascii::isAscii(text[at])) return printable(text.substr(at, 1));
    const auto decoded = input->decoded.find(sourceAt(at));
    const std::string_view source =
        input->text.substr(static_cast<std::size_t>(sourceAt(at) - input->text.data()));
    return printable(decoded == input->decoded.end() ? firstGlyph(source) : decoded->second, 16);
}

std::size_t Row::line() const {
    return input->lineOf(sourceAt(first)).number;
}

InputFault Row::faultAt(std::size_t at, Message cause, Readings readings) const {
    const Line line = input->lineOf(sourceAt(at));
    const std::size_t offset = std::min<std::size_t>(sourceAt(at) - line.text.data(), line.text.size());
    InputFault fault = mazestep::faultAt(line, offset, std::move(cause), InputProblem::Malformed);
    for (const Reading reading : readings)
        if (!input->assumes(reading)) fault.readings.push_back(reading);
    if (!fault.readings.empty()) fault.problem = InputProblem::Ambiguous;
    return fault;
}

void Row::failAt(std::size_t at, Message cause, Readings readings) const {
    throw InputError(faultAt(at, std::move(cause), readings));
}

void Row::fail(Message cause, InputProblem problem) const {
    InputFault fault = faultAt(first, std::move(cause));
    fault.problem = problem;
    throw InputError(std::move(fault));
}

}  // namespace mazestep
