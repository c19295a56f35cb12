#include "judge/evidence/size_features.hpp"

#include <algorithm>

namespace mazestep {

std::vector<Feature> sizeFeatures(const Grid& grid) {
    const int height = grid.height();
    const int width = grid.width();
    return {
        trait(width > height, Phrase::tr("that are wider than high"),
              Phrase::tr("that are no wider than high")),
        trait(height > width, Phrase::tr("that are higher than wide"),
              Phrase::tr("that are no higher than wide")),
        trait(height != width, Phrase::tr("that are not square"), Phrase::tr("that are square")),
        amount(height, Phrase::tr("whose height is at least %1"), Phrase::tr("whose height is at most %1")),
        amount(width, Phrase::tr("whose width is at least %1"), Phrase::tr("whose width is at most %1")),
        amount(std::max(height, width), Phrase::tr("whose longer side is at least %1")),
        amount(std::min(height, width), Phrase::tr("whose shorter side is at least %1"),
               Phrase::tr("whose shorter side is at most %1")),
        amount(height * width, Phrase::tr("that have at least %1 cells")),
    };
}

}  // namespace mazestep
