#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "export/formats/formats.hpp"

namespace mazestep {

enum class ExportView : std::uint8_t { Watch, Explain, Filmstrip };

/// Paper carries the title, the captions and the legend. On the other two the board stands alone.
enum class Backdrop : std::uint8_t { Paper, White, Transparent };

enum class Paper : std::uint8_t { A4, Letter };

/// What the dialog and the command line let the user choose.
struct ExportChoices {
    const ExportFormat* format = &pngFormat;
    ExportView view = ExportView::Watch;
    Backdrop backdrop = Backdrop::Paper;
    bool takesAllCases = false;
    bool hidesAnswers = false;
    bool isDark = false;
    /// The step that a still shows. By default it is that of the answer, or the start if that is hidden.
    std::optional<std::uint64_t> step;
    Paper paper = Paper::A4;
    QString title;  ///< If it is empty, a worksheet has the puzzle's own, and a picture the name of the file.

    bool isBoardOnly() const { return backdrop != Backdrop::Paper; }
    bool isWorksheet() const { return format->hasPages && !isBoardOnly(); }
    bool makesFilePerCase() const { return takesAllCases && !format->hasPages; }
};

/// Returns why the choices cannot go together, in the terms of the command line, or an empty string.
std::string conflictIn(const ExportChoices& choices);

}  // namespace mazestep
