// The outline that every format shares: text, an optional count, the cases, an optional end mark, text.
// Every function here throws InputError at a fault.
#pragma once

#include <cstdint>

#include "reader/placed_grid.hpp"

namespace mazestep {

/// What one format makes of the input.
struct Outline {
    MazeFile file;
    bool hasHeaders = false;
    bool hasBlankFloor = false;
    bool isUnwrapped = false;  ///< The cases lie in lines that the format has changed.

    /// Notes the text before and after the lines that were used, and refuses any part of a maze in it.
    void account(Rows page, Rows used, Rows after);
    /// Builds grids whose kind and L no header gives. Unless `size` has a source, each grid shows its own.
    void buildWithoutHeaders(const std::vector<PlacedGrid>& grids, const Claim& size = {});
};

/// Whether the rows start with a header that has something like a row below it.
bool headsRows(Rows rows);

/// Whether the row is a count, and not the last of a column of line numbers.
bool isCount(const Row& row, Rows page);

/// Reads the cases that have a header each. Returns false if the page has no header.
bool readHeadedCases(Rows page, Outline& outline);

/// Reads the grids of a page that has no header.
void readBareGrids(Rows page, const Input& input, Outline& outline);

/// Refuses the first grid in other characters, and names the characters.
void rejectForeignGrid(Rows page);

Message extraCaseCause(std::uint64_t declared);
Message wrongCountCause(std::uint64_t declared, std::uint64_t count);
[[noreturn]] void failExtraRow(const Row& row, std::uint64_t height);
[[noreturn]] void failMovesNeeded(const Row& row);

}  // namespace mazestep
