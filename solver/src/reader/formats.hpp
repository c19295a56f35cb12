// One reader a format. Each throws InputError at a fault in text that is written in its syntax.
#pragma once

#include "reader/outline.hpp"

namespace mazestep {

// Each returns the lines that the format shows, or none if no row is written in its syntax.
// It passes on the other lines as they are, so that all are accounted for.
Page htmlPage(const Input& input);
Page markdownPage(const Input& input);
Page sourceCodePage(const Input& input);
Page spreadsheetPage(const Input& input);

/// Reads a .map file of the Moving AI benchmarks. Returns false if the text does not start like one.
bool readMovingAiMap(const Input& input, Outline& outline);

/// The cases at the start of a text that are just as the judge writes them.
struct CleanStart {
    std::optional<Kind> kind;
    std::optional<std::uint64_t> declared;
    std::uint64_t count = 0;
    std::string_view fromLastCase;  ///< the text from the last case's header on
    std::size_t lastLine = 0;
    bool isWholeText = false;
};

/// The quick way, which passes each case on as it is read. It stops at anything else, faults included.
CleanStart readCleanStart(const Input& input, const CaseTaker& take);

}  // namespace mazestep
