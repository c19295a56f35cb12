#pragma once

#include <QString>
#include <cstdint>
#include <optional>
#include <string_view>

namespace mazestep {

enum class PictureFormat : std::uint8_t { Png, Svg, Gif, Pdf };

enum class ExportView : std::uint8_t { Watch, Explain, Filmstrip };

/// Paper carries the title, the captions and the legend. On the other two the board stands alone.
enum class Backdrop : std::uint8_t { Paper, White, Transparent };

/// What the dialog and the command line let the user choose.
struct ExportChoices {
    PictureFormat format = PictureFormat::Png;
    ExportView view = ExportView::Watch;
    Backdrop backdrop = Backdrop::Paper;
    bool takesAllCases = false;
    bool hidesAnswers = false;
    bool isDark = false;
    /// Without it a still shows the step of the answer, or the start if that is hidden.
    std::optional<std::uint64_t> step;

    bool isBoardOnly() const { return backdrop != Backdrop::Paper; }
    bool isWorksheet() const { return format == PictureFormat::Pdf && !isBoardOnly(); }
    bool makesFilePerCase() const { return takesAllCases && format != PictureFormat::Pdf; }
};

/// Goes by the name's ending.
std::optional<PictureFormat> formatOf(const QString& path);
/// It is in small letters, with no dot.
QString suffixOf(PictureFormat format);

/// Says, in the terms of the command line, why the choices make no sense together. It is empty if they do.
std::string_view conflictIn(const ExportChoices& choices);

}  // namespace mazestep
