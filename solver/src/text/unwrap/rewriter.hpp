#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace mazestep {

/// Leads from an offset in rewritten text back to the offset in the text that it was made from.
class OffsetMap {
public:
    void add(std::size_t written, std::size_t read);
    std::size_t before(std::size_t written) const;

private:
    struct Anchor {
        std::uint32_t written = 0;
        std::uint32_t read = 0;
    };

    std::vector<Anchor> anchors_{1};
};

/// Makes a changed copy of a text. Each `part` is a view into the text, and lies after the part before it.
/// Nothing is copied until something changes.
class Rewriter {
public:
    explicit Rewriter(std::string_view text) : text_(text) {}

    std::string_view text() const { return text_; }
    bool hasChanged() const { return hasChanged_; }

    void replace(std::string_view part, std::string_view with);
    void erase(std::string_view part) { replace(part, {}); }
    /// Replaces the part by as many line ends as it takes to have `count` in a row.
    /// One ends a row, and two end a grid.
    void breakLines(std::string_view part, std::size_t count);

    struct Result {
        std::string text;
        OffsetMap offsets;
    };
    Result finish() &&;

private:
    void copyUpTo(std::string_view part);

    std::string_view text_;
    std::size_t copied_ = 0;
    bool hasChanged_ = false;
    Result result_;
};

}  // namespace mazestep
