#include "reader/row.hpp"

#include <algorithm>
#include <utility>

#include "mazestep/phrase.hpp"
#include "text/ascii.hpp"
#include "text/unicode.hpp"

namespace mazestep {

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
    append(part);
}

void Row::push(std::string_view letters, const char* source) {
    if (text.empty()) start_ = source;
    if (!offsets_.empty() || std::cmp_not_equal(source - start_, text.size())) {
        while (offsets_.size() < text.size() + letters.size()) {
            const std::size_t at = offsets_.size();
            const char* byte = at < text.size() ? start_ + at : source + (at - text.size());
            offsets_.push_back(static_cast<std::uint32_t>(byte - input->text.data()));
        }
    }
    std::array<std::uint32_t, static_cast<std::size_t>(Symbol::Foreign) + 1> counts{};
    for (const char letter : letters) ++counts[static_cast<std::size_t>(input->alphabet.of(letter))];
    const auto [north, east, south, west, free, wall, hole, blank, other] = counts;
    if (blank < letters.size()) {
        if (written == 0) first = static_cast<std::uint32_t>(text.size() + letters.find_first_not_of(" \t"));
        end = static_cast<std::uint32_t>(text.size() + letters.find_last_not_of(" \t") + 1);
    }
    text += letters;
    written += static_cast<std::uint32_t>(letters.size()) - blank;
    robots += north + east + south + west;
    floors += free;
    walls += wall;
    holes += hole;
    foreign += other;
}

void Row::append(std::string_view piece, const char* escape) {
    while (!piece.empty()) {
        input->checkStop();
        // The last plain character may have a modifier after it.
        const std::size_t plain = ascii::leading(piece.substr(0, 65536), [](char byte) {
                                      return byte >= ' ' && byte <= '~';
                                  }).size();
        if (const std::string_view run = ascii::take(piece, plain > 1 ? plain - 1 : 0); !run.empty())
            push(run, &run.front());
        const Spelling next = input->alphabet.spell(piece);
        if (escape != nullptr && !ascii::isAscii(next.letter)) input->decoded[escape] = piece;
        for (std::size_t count = 0; count < next.repeats; ++count)
            push({&next.letter, 1}, escape != nullptr ? escape : &piece.front());
        piece.remove_prefix(next.bytes);
    }
}

void Row::append(const Row& other, std::size_t from, std::size_t size) {
    const std::string_view letters =
        std::string_view(other.text).substr(std::min(from, other.text.size()), size);
    const std::size_t step = other.offsets_.empty() ? letters.size() : 1;
    for (std::size_t at = 0; at < letters.size(); at += step)
        push(letters.substr(at, step), other.sourceAt(from + at));
}

Row Row::part(std::size_t from, std::size_t size) const {
    Row row(*input, input->from(sourceAt(from)).substr(0, 0), style);
    row.append(*this, from, size);
    return row;
}

Row Row::gap() const {
    return {*input, input->from(sourceAt(text.size())).substr(0, 0), LineStyle::Break};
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
    return at == within || input->from(source).empty() ? source
                                                       : source + characterBytes(input->from(source));
}

std::string Row::glyphAt(std::size_t at) const {
    if (ascii::isAscii(text[at])) return printable(text.substr(at, 1));
    const auto decoded = input->decoded.find(sourceAt(at));
    const std::string_view source = input->from(sourceAt(at));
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
