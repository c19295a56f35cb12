// Splits source code into tokens, in no language in particular.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "reader/row.hpp"

namespace mazestep {

struct Token {
    enum class Sort : std::uint8_t {
        String,
        RawString,
        Item,  ///< an item of a list that has no quotes, as in [1, 0] or [#, O]
        Word,
        Sign,
        Comment,
        LineEnd
    };

    Sort sort = Sort::LineEnd;
    std::string_view text;
    std::string_view content;  ///< without quotes or comment marks

    bool isLiteral() const { return sort <= Sort::Item; }
    bool isSign(std::string_view signs) const {
        return sort == Sort::Sign && signs.find(text[0]) != std::string_view::npos;
    }
    const char* end() const { return text.data() + text.size(); }
};

/// The first and the last token are empty line ends, so that every other has two neighbours.
std::vector<Token> tokensOf(const Input& input);

}  // namespace mazestep
