#include "text/unwrap/rewriter.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

namespace mazestep {

void OffsetMap::add(std::size_t written, std::size_t read) {
    if (anchors_.back().written == written) anchors_.pop_back();
    anchors_.push_back(
        {.written = static_cast<std::uint32_t>(written), .read = static_cast<std::uint32_t>(read)});
}

std::size_t OffsetMap::before(std::size_t written) const {
    const auto next = std::ranges::upper_bound(anchors_, written, {}, &Anchor::written);
    const Anchor& anchor = *std::prev(next);
    const std::size_t read = anchor.read + (written - anchor.written);
    return next == anchors_.end() ? read : std::min<std::size_t>(read, next->read);
}

void Rewriter::copyUpTo(std::string_view part) {
    if (!std::exchange(hasChanged_, true)) result_.text.reserve(text_.size());
    const auto start = static_cast<std::size_t>(part.data() - text_.data());
    result_.text += text_.substr(copied_, start - copied_);
    copied_ = start;
}

void Rewriter::replace(std::string_view part, std::string_view with) {
    if (part == with) return;
    copyUpTo(part);
    result_.text += with;
    copied_ += part.size();
    if (part.size() != with.size()) result_.offsets.add(result_.text.size(), copied_);
}

void Rewriter::breakLines(std::string_view part, std::size_t count) {
    copyUpTo(part);
    const std::string& written = result_.text;
    std::size_t present = 0;
    while (present < count && present < written.size() && written[written.size() - 1 - present] == '\n')
        ++present;
    replace(part, std::string(count - present, '\n'));
}

Rewriter::Result Rewriter::finish() && {
    copyUpTo(text_.substr(text_.size()));
    return std::move(result_);
}

}  // namespace mazestep
