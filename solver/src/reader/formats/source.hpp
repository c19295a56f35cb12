// The parts of the reader of source code, which knows no language in particular.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "reader/row.hpp"

namespace mazestep {

/// An Item is a literal with no quotes, as in [1, 0] or [#, O].
enum class Sort : std::uint8_t { String, RawString, Item, Name, Sign, Comment, LineEnd };

/// Both views point into the spelled code.
struct Token {
    Sort sort = Sort::LineEnd;
    std::string_view text;
    std::string_view content;  ///< without quotes

    bool isLiteral() const { return sort <= Sort::Item; }
    bool isSign(std::string_view signs) const {
        return sort == Sort::Sign && signs.find(text[0]) != std::string_view::npos;
    }
};

/// The first and the last token are empty line ends, so that every other has two neighbours.
std::vector<Token> tokensOf(const Row& code);

/// One expression, and the rows that its literals spell.
struct Value {
    const Token* start = nullptr;
    const Token* end = nullptr;
    const Token* name = nullptr;     ///< of the variable that it is given to
    const Token* culprit = nullptr;  ///< the first token that may change the rows
    bool isDeclared = false;
    Page rows = {};
};

/// Fills in the value's rows and its culprit.
void readLiterals(Value& value, const Row& code);

/// Whether a function or a method of this name hands rows on as they are.
bool leavesRowsAlone(std::string_view name);

/// Whether a comment or a piece of code has a row in it, with or without quotes.
bool hidesRow(const Row& code);

}  // namespace mazestep
