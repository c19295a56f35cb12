#pragma once

#include <QPainter>
#include <optional>

#include "puzzles/tilt/explain/search_graph.hpp"
#include "render/legend.hpp"
#include "render/theme.hpp"

namespace mazestep {

/// `picked` is a set that the user has clicked.
void paintSearchGraph(QPainter& painter, const SearchGraph& graph, const GraphCamera& camera,
                      Position position, const Theme& theme, std::optional<std::size_t> picked = {});

std::vector<LegendItem> searchGraphLegend(bool hasWinningPath);

}  // namespace mazestep
