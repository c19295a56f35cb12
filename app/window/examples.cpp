#include "window/examples.hpp"

#include <QResource>

#include "render/text.hpp"

namespace mazestep {

std::vector<Example> examples() {
    const auto text = [](const QString& name) { return QResource(":/examples/" + name).uncompressedData(); };
    return {{Text::tr("Robot: tail and cycle"), text("robot.txt")},
            {Text::tr("Robot: a long lap"), text("robot-long.txt")},
            {Text::tr("Tilt: drop every ball"), text("tilt.txt")},
            {Text::tr("Tilt: two kinds of XHAE"), text("tilt-xhae.txt")}};
}

}  // namespace mazestep
