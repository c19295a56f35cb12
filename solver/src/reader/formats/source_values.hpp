#pragma once

#include <string_view>
#include <vector>

#include "reader/formats/source_tokens.hpp"
#include "reader/page.hpp"

namespace mazestep {

/// One expression, and the rows that its literals spell.
struct Value {
    const Token* start = nullptr;
    const Token* end = nullptr;
    const Token* name = nullptr;     ///< of the variable that it is given to
    const Token* culprit = nullptr;  ///< the first token that may change the rows
    bool isDeclared = false;
    std::size_t brackets = 0;
    Page rows = {};
};

/// Fills in the value's rows, its brackets and its culprit.
void readLiterals(Value& value, const Input& input);

/// Whether a function or a method of this name hands rows on as they are.
bool leavesRowsAlone(std::string_view name);

/// Whether a comment or a piece of code has a row in it, with or without quotes.
bool hidesRow(std::string_view code, const Input& input);

}  // namespace mazestep
