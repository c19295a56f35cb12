// Writes a maze in the forms that people save and paste, without the reader's help.
#pragma once

#include <QStringList>

#include "harness/mazes.hpp"

namespace mazestep {

enum class Syntax : std::uint8_t {
    Plain,
    Spaced,
    Commas,
    Semicolons,
    Tabs,
    StringList,
    CellLists,
    LongString,
    JoinedStrings,
    HtmlPre,
    HtmlBreaks,
    HtmlTable,
    MarkdownTable,
    MarkdownQuote,
    MarkdownFence,
    Count
};

struct Specimen {
    Kind kind = Kind::Tilt;
    Rows rows;
    bool isWalled = false;
    Syntax syntax = Syntax::Plain;
    bool hasHeader = false;
    bool hasBlankFloor = false;

    static constexpr std::uint64_t moves = 123'456'789;
    static Specimen random(Random& random);

    bool isTable() const;
    bool isSourceCode() const { return syntax >= Syntax::StringList && syntax <= Syntax::JoinedStrings; }
    /// Whether the rules of docs/formats.md leave only one reading.
    bool isClear() const;
    /// Whether some floor cannot be reached from the edge, so that the rest may count as outside a border.
    bool hasSealedFloor() const;

    /// The header's numbers, if there is one, and then each row's cells.
    std::vector<QStringList> fields() const;
    QStringList lines(const std::vector<QStringList>& fields, Random& random) const;
};

}  // namespace mazestep
