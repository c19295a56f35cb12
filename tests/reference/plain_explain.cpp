#include "reference/plain_explain.hpp"

#include <algorithm>

namespace plain {

std::vector<std::set<Balls>> layersOf(const Rows& rows, const Balls& start, std::size_t lastDepth) {
    std::set<Balls> seen{start};
    std::vector<std::set<Balls>> layers{seen};
    while (layers.size() <= lastDepth) {
        std::set<Balls> next;
        for (const Balls& balls : layers.back())
            for (const char* tilt : {"L", "R", "U", "D"})
                if (const Balls left = afterTilts(rows, balls, tilt); seen.insert(left).second)
                    next.insert(left);
        layers.push_back(next);
    }
    return layers;
}

bool drainsWithin(const Rows& rows, const Balls& balls, std::size_t tilts) {
    return std::ranges::any_of(layersOf(rows, balls, tilts),
                               [](const std::set<Balls>& layer) { return layer.contains({}); });
}

bool isMinimalWitness(const Rows& rows, const Balls& balls, std::size_t tilts) {
    if (tilts == 0) return balls.empty();
    return !drainsWithin(rows, balls, tilts - 1) && std::ranges::all_of(balls, [&](Place ball) {
        Balls others = balls;
        others.erase(ball);
        return drainsWithin(rows, others, tilts - 1);
    });
}

Balls restingPlaces(const Rows& rows, Place start) {
    Balls places{start};
    for (std::size_t before = 0; before != places.size();) {
        before = places.size();
        for (const char* tilt : {"L", "R", "U", "D"}) places.merge(afterTilts(rows, places, tilt));
    }
    return places;
}

}  // namespace plain
