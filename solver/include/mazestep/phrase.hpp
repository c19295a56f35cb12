// Messages that can be collected for translation.
#pragma once

#include <concepts>
#include <string>
#include <string_view>

#include "mazestep/message.hpp"

namespace mazestep {

/// Builds a Message: Phrase::tr("row %1").with(3). It is named tr so that Qt Linguist collects the patterns.
class Phrase {
#ifdef SEEN_ONLY_BY_LUPDATE
    Q_DECLARE_TR_FUNCTIONS(Phrase)  // names the context
#endif
public:
    static Phrase tr(const char* pattern) { return Phrase(pattern); }

    template <typename... Arguments>
    Message with(const Arguments&... arguments) const {
        return {pattern_, {spell(arguments)...}};
    }
    operator Message() const { return with(); }

private:
    explicit Phrase(const char* pattern) : pattern_(pattern) {}

    static std::string spell(std::string_view text) { return std::string(text); }
    static std::string spell(std::integral auto number) { return std::to_string(number); }

    const char* pattern_;
};

}  // namespace mazestep
