#include "runner/warnings.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <set>

#include "judge/source_text.hpp"
#include "mazestep/phrase.hpp"
#include "mazestep/printable.hpp"

namespace mazestep {
namespace {

using Weight = CompilerWarning::Weight;

/// The option and the words of a message. The first that fits decides.
struct KnownWarning {
    std::string_view option;
    Weight weight = Weight::Bug;
    std::string_view words;
};

constexpr auto knownWarnings = std::to_array<KnownWarning>({
    {"return-type", Weight::Doubt, "control"},
    {"return-type"},
    {"uninitialized"},
    {"maybe-uninitialized", Weight::MaybeUnset},
    {"sometimes-uninitialized", Weight::MaybeUnset},
    {"format="},
    {"format]"},
    {"overflow"},
    {"shift-count-overflow"},
    {"div-by-zero"},
    {"return-local-addr"},
    {"memset-"},
    {"sizeof-"},
    {"sequence-point"},
    {"aggressive-loop-optimizations"},
    {"array-bounds", Weight::Doubt},
    {"stringop-overflow", Weight::Doubt},
    {"parentheses", Weight::Doubt, "assignment"},
    {"parentheses", Weight::Doubt, "comparison"},
    {"bool-compare", Weight::Doubt},
    {"tautological-compare", Weight::Doubt},
    {"unused-value", Weight::Doubt, "no effect"},
});

}  // namespace

std::vector<CompilerWarning> warningsIn(std::string_view log, const std::vector<OwnFile>& files) {
    std::vector<CompilerWarning> warnings;
    std::set<std::string> seen;
    while (!log.empty()) {
        // Such a line is "FILE:LINE:COLUMN: warning: MESSAGE [-WOPTION]", in the user's language.
        const std::string_view line = takeLfLine(log);
        const std::size_t placeEnd = line.find(": ");
        const std::size_t tag = line.rfind(" [-W");
        if (tag == std::string_view::npos || placeEnd > tag) continue;
        const std::size_t wordEnd = line.find(": ", placeEnd + 2);
        if (wordEnd > tag) continue;
        const std::string_view message = line.substr(wordEnd + 2, tag - wordEnd - 2);
        const auto known = std::ranges::find_if(knownWarnings, [&](const KnownWarning& warning) {
            return line.substr(tag + 4).starts_with(warning.option) &&
                   message.find(warning.words) != std::string_view::npos;
        });
        const std::optional<OwnLine> own = ownLineIn(line.substr(0, placeEnd), files);
        if (known == knownWarnings.end() || !own ||
            !seen.insert(own->file + std::to_string(own->number) + std::string(known->option)).second)
            continue;
        warnings.push_back({known->weight,
                            {Phrase::tr("The compiler warns of line %1 of %2: %3.")
                                 .with(own->number, own->file, printable(message, 200))}});
    }
    std::ranges::stable_sort(warnings, {}, &CompilerWarning::weight);
    return warnings;
}

}  // namespace mazestep
