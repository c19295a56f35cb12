#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "text/unwrap/rewriter.hpp"

namespace mazestep {

/// The quote with which a string starts, and the one that will end it.
struct Quotes {
    std::size_t openingBytes = 1;
    std::string closing;
};

/// The text starts with a quote mark. `isRaw` says that the R of C++ stands before it.
Quotes quotesAt(std::string_view text, bool isRaw);

std::size_t findClosingQuote(std::string_view text, std::string_view closing);

/// Turns the escapes of line ends and tabs into what they stand for.
void unescape(Rewriter& out, std::string_view content);

}  // namespace mazestep
