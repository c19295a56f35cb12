// The steps that take the wrapping off a text, in the order in which they run.
// A step leaves what it does not understand, so that the reader can refuse it.
#pragma once

#include <string_view>

#include "text/alphabet.hpp"
#include "text/unwrap/rewriter.hpp"

namespace mazestep {

/// What the steps have found out about the text.
struct Wrapping {
    bool hasSeparatedCells = false;
    bool hasQuotedRows = false;  ///< quotes show where rows begin and end, so no space is a margin
};

/// Makes every line end an LF.
void unifyLineEnds(Rewriter& out);

/// Turns HTML tags into the line ends and tabs that they stand for, and decodes entities and \u escapes.
void removeMarkup(Rewriter& out, const Alphabet& alphabet);

/// Writes the legend's glyphs as one byte each, and undoes what a word processor or an input method did.
void simplifyCharacters(Rewriter& out, const Alphabet& alphabet);

/// Removes Markdown's quote marks, bullets and escapes, and fences that share a line with a row.
void removeMarkdown(Rewriter& out, const Alphabet& alphabet);

/// Of source code, keeps the strings as lines and the lists of cells as lines with tabs.
void removeCode(Rewriter& out, const Alphabet& alphabet, Wrapping& wrapping);

/// Turns the commas, semicolons and bars between cells into tabs, and removes the quotes around cells.
void unifySeparators(Rewriter& out, const Alphabet& alphabet, Wrapping& wrapping);

/// Whether the line is cells or a header's numbers with separators between them.
bool isTableLine(std::string_view line, const Alphabet& alphabet);

/// Writes out the floor that is shown by spaces or by empty cells.
void fillGaps(Rewriter& out, const Alphabet& alphabet, Wrapping& wrapping);

}  // namespace mazestep
