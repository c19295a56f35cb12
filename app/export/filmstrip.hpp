// A run frame by frame, on one sheet.
#pragma once

#include <cstddef>
#include <memory>
#include <vector>

#include "export/layout/look.hpp"
#include "export/subject.hpp"

namespace mazestep {

struct FilmSize {
    double cell = 20;
    double smallestMark = 14;
    double narrowestFrame = 170;  ///< which its caption needs
    double widestRow = 1500;
    bool evensRows = true;  ///< makes 4 and 4 of eight frames, and not 6 and 2
    int textPixels = 12;
    std::size_t mostFrames = 24;  ///< a run that needs more is sampled
};

struct Film {
    std::vector<Drawing> rows;  ///< all of one width
    std::vector<LegendItem> legend;
};

/// Each frame has its step and its caption.
Film filmOf(const std::shared_ptr<const Run>& run, const FilmSize& size, const Look& look);

/// The frames with the headline and the legend, on their backdrop.
Drawing filmstrip(const Subject& subject, const Look& look);

}  // namespace mazestep
