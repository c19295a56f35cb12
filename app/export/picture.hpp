#pragma once

#include <cstdint>
#include <vector>

#include "export/layout/board_drawing.hpp"
#include "export/subject.hpp"

namespace mazestep {

/// The title, the question and the answer, and any note on the limits.
Drawing headline(const Subject& subject, const Look& look, double width);

/// The whole board with all that explains it: title, answer, step, aside, caption and legend.
class Picture {
public:
    /// It is large enough for the caption of each of `steps`, so that an animation keeps one size.
    Picture(Subject subject, Look look, const std::vector<std::uint64_t>& steps = {});

    /// The shot is one of the subject's run.
    Drawing at(const Shot& shot) const;
    /// The board, its aside and its caption, with no backdrop.
    Drawing scene(const Shot& shot) const;

private:
    Drawing boardAndAside(const Shot& shot) const;
    Drawing letterStrip(std::uint64_t step) const;

    Subject subject_;
    Look look_;
    BoardFit fit_;
    double width_ = 0;
    double captionHeight_ = 0;
};

}  // namespace mazestep
