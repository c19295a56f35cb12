#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "text/alphabet.hpp"
#include "text/lines.hpp"
#include "text/unwrap/rewriter.hpp"

namespace mazestep {

/// A text with its wrapping taken off: each header and each row has a line of its own, and each cell a byte.
/// Faults in its lines are reported at their place in the source.
class UnwrappedText : public Provenance {
public:
    /// The alphabet must accept stand-ins. Throws InputError at a NUL byte.
    UnwrappedText(Lines source, const Alphabet& alphabet);

    Lines lines() const { return Lines(text_, this); }
    /// Judge unless something came off that the judge's writer would not put back.
    TextFormat format() const { return format_; }

    Place placeOf(const char* byte) const override;

private:
    /// Returns whether the step changed the text.
    template <typename Step, typename... Arguments>
    bool apply(const Step& step, Arguments&... arguments);

    Lines source_;
    std::string_view text_;
    std::string storage_;
    std::vector<OffsetMap> offsets_;  ///< the latest step first

    TextFormat format_ = TextFormat::Judge;
};

}  // namespace mazestep
