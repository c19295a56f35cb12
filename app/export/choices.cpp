#include "export/choices.hpp"

#include <array>

namespace mazestep {
namespace {

constexpr std::array formatSuffixes{"png", "svg", "gif", "pdf"};

}  // namespace

std::optional<PictureFormat> formatOf(const QString& path) {
    for (std::size_t index = 0; index < formatSuffixes.size(); ++index)
        if (path.endsWith(QString(".") + formatSuffixes[index], Qt::CaseInsensitive))
            return static_cast<PictureFormat>(index);
    return std::nullopt;
}

QString suffixOf(PictureFormat format) {
    return formatSuffixes[static_cast<std::size_t>(format)];
}

std::string_view conflictIn(const ExportChoices& choices) {
    const bool isFilmstrip = choices.view == ExportView::Filmstrip;
    const bool isGif = choices.format == PictureFormat::Gif;
    if (isFilmstrip && isGif) return "--view filmstrip is a still: write it as .png, .svg or .pdf";
    if (isFilmstrip && choices.step) return "--at picks one step, but --view filmstrip shows many";
    if (isFilmstrip && choices.hidesAnswers)
        return "--view filmstrip shows the answer, so it cannot go with --hide-answers";
    if (choices.view == ExportView::Explain && choices.hidesAnswers)
        return "--view explain shows the answer, so it cannot go with --hide-answers";
    if (choices.isWorksheet() && choices.step)
        return "--at picks a step, but a worksheet shows each maze at its start; a PDF takes it with "
               "--board-only";
    if (isGif && choices.backdrop == Backdrop::Transparent)
        return "--transparent needs .png, .svg or .pdf: a GIF cannot hold smooth transparent edges";
    return {};
}

}  // namespace mazestep
