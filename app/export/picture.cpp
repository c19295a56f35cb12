#include "export/picture.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "render/text.hpp"

namespace mazestep {
namespace {

double pictureCell(const Run& run, const Look& look) {
    constexpr double usualSide = 520;
    constexpr double longestSmallSide = 800;  // in an animation, or beside an aside
    constexpr double longestStillSide = 2000;
    const bool isSmall = look.ratio == 1 || !run.asideSize().isEmpty();
    const double longest = std::max(run.size().width(), run.size().height());
    const double cell = std::floor(std::clamp(usualSide / longest, 16.0, 64.0));
    return std::min(cell, (isSmall ? longestSmallSide : longestStillSide) / longest);
}

}  // namespace

Drawing headline(const Subject& subject, const Look& look, double width) {
    std::vector<Drawing> lines{
        look.text(subject.title, width, {.pixels = 15, .isBold = true, .mostLines = 2})};
    for (const QString& line : subject.run->summary())
        lines.push_back(look.text(line, width, {.colour = &Theme::faintInk}));
    lines.push_back(look.text(subject.limitsNote, width, {.colour = &Theme::bad}));
    return stacked(std::move(lines), 1);
}

Picture::Picture(Subject subject, Look look, const std::vector<std::uint64_t>& steps)
    : subject_(std::move(subject)), look_(std::move(look)), fit_{.cell = pictureCell(*subject_.run, look_)} {
    constexpr double narrowest = 560;
    width_ = std::max(boardAndAside({subject_.run, {}}).width(), narrowest);
    for (const std::uint64_t step : steps)
        captionHeight_ =
            std::max(captionHeight_, look_.text(subject_.run->frameAt(step)->caption(), width_).height());
}

Drawing Picture::boardAndAside(const Shot& shot) const {
    return sideBySide({boardDrawing(shot, fit_, look_), asideDrawing(shot, look_)}, 8, Qt::AlignVCenter);
}

/// If the letters are too many for the line, only those around the step are shown.
Drawing Picture::letterStrip(std::uint64_t step) const {
    const std::string_view letters = subject_.run->stepLetters();
    if (letters.empty()) return {};
    constexpr double height = 22;
    const double pitch = std::clamp(std::floor(width_ / static_cast<double>(letters.size())), 13.0, 24.0);
    const std::size_t count = std::min(letters.size(), static_cast<std::size_t>(width_ / pitch));
    const auto done = static_cast<std::size_t>(step);
    const std::size_t first = std::min(done - std::min(done, count / 2), letters.size() - count);
    std::vector<Drawing> boxes;
    for (std::size_t index = first; index < first + count; ++index) {
        const bool isCut =
            (index == first && first > 0) || (index + 1 == first + count && index + 1 < letters.size());
        const bool isCurrent = index + 1 == done;
        const Drawing letter = boxed(look_.text(isCut ? QString("…") : toText(letters[index]), pitch,
                                                {.colour = isCurrent ? &Theme::floor : &Theme::ink}),
                                     {pitch, height}, Qt::AlignBottom);
        boxes.push_back(isCurrent ? filled(letter, look_.theme->cycle) : letter);
    }
    return sideBySide(std::move(boxes));
}

Drawing Picture::scene(const Shot& shot) const {
    return stacked({boardAndAside(shot),
                    look_.text(shot.frame->title(shot.position.step), width_, {.isBold = true}),
                    boxed(look_.text(shot.frame->caption(), width_), {width_, captionHeight_})});
}

Drawing Picture::at(const Shot& shot) const {
    if (look_.isBoardOnly()) return look_.mounted(boardDrawing(shot, fit_, look_));
    return look_.mounted(stacked({headline(subject_, look_, width_), letterStrip(shot.position.step),
                                  scene(shot), look_.legend(subject_.run->legend(), width_)},
                                 5));
}

}  // namespace mazestep
