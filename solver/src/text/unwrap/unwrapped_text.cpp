#include "text/unwrap/unwrapped_text.hpp"

#include <algorithm>
#include <utility>

#include "text/unwrap/steps.hpp"

namespace mazestep {

template <typename Step, typename... Arguments>
bool UnwrappedText::apply(const Step& step, Arguments&... arguments) {
    Rewriter out(text_);
    step(out, arguments...);
    if (!out.hasChanged()) return false;
    Rewriter::Result result = std::move(out).finish();
    storage_ = std::move(result.text);
    text_ = storage_;
    offsets_.insert(offsets_.begin(), std::move(result.offsets));
    return true;
}

UnwrappedText::UnwrappedText(Lines source, const Alphabet& alphabet) : source_(source), text_(source.rest()) {
    if (text_.find('\0') != std::string_view::npos)
        while (source.next()) {
        }  // This throws at the line that holds it.

    Wrapping wrapping;
    apply(unifyLineEnds);
    bool isWrapped = apply(removeMarkup, alphabet);
    apply(simplifyCharacters, alphabet);
    isWrapped |= apply(removeMarkdown, alphabet);
    isWrapped |= apply(removeCode, alphabet, wrapping);
    apply(unifySeparators, alphabet, wrapping);
    const bool hadGaps = apply(fillGaps, alphabet, wrapping);
    if (wrapping.hasSeparatedCells && !isWrapped)
        format_ = TextFormat::Spreadsheet;
    else if (isWrapped || hadGaps)
        format_ = TextFormat::Wrapped;
}

Place UnwrappedText::placeOf(const char* byte) const {
    auto offset = static_cast<std::size_t>(byte - text_.data());
    for (const OffsetMap& map : offsets_) offset = map.before(offset);
    const char* target = source_.rest().data() + offset;
    Lines lines = source_;
    Line line = lines.next().value_or(Line{});
    while (!lines.rest().empty() && lines.rest().data() <= target) line = *lines.next();
    return {.line = line,
            .offset = std::min(static_cast<std::size_t>(target - line.text.data()), line.text.size())};
}

}  // namespace mazestep
