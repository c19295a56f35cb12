// Recognises a program's source, in no language in particular.
#pragma once

#include <string_view>

#include "reader/row.hpp"

namespace mazestep {

bool isCodeLine(std::string_view line);

struct Listing {
    LineSpan lines;  ///< It is empty if the text has no program.
    const char* start = nullptr;
};

Listing findListing(const Input& input);

}  // namespace mazestep
