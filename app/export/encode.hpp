#pragma once

#include <QImage>
#include <optional>
#include <string>

#include "export/handout.hpp"

namespace mazestep {

/// These two give a file's bytes, or nothing after a stop.
std::optional<std::string> encodePicture(const Handout& handout, const HandoutCase& item,
                                         const ExportMonitor& monitor);
std::optional<std::string> encodePdf(const Handout& handout, const ExportMonitor& monitor);

/// The first case as a PNG holds it. Of a worksheet it is the first page, beside the first of the key.
QImage previewOf(const Handout& handout, const ExportMonitor& monitor);

}  // namespace mazestep
