// The file formats of an export. The command line and the dialog are made from this table.
#pragma once

#include <QString>
#include <span>
#include <string>

namespace mazestep {

struct ExportMonitor;
struct Handout;
struct HandoutCase;

struct ExportFormat {
    /// In small letters, with no dot.
    const char* extension = "";
    /// Returns the name in the dialog, in the current language.
    QString (*title)() = nullptr;

    /// It plays the whole animation. The others show one step, or a filmstrip.
    bool isAnimated = false;
    /// One file holds many cases, and can be a worksheet. The others make a file for each case.
    bool hasPages = false;
    bool hasTransparency = false;

    /// Returns the bytes of one file. `cases` is a single case unless the format has pages. The bytes are
    /// invalid once a stop is requested.
    std::string (*encode)(const Handout& handout, std::span<const HandoutCase> cases,
                          const ExportMonitor& monitor) = nullptr;

    QString name() const { return QString(extension).toUpper(); }
};

extern const ExportFormat pngFormat, svgFormat, gifFormat, pdfFormat;

/// Returns every format, in the order in which they are offered.
std::span<const ExportFormat* const> exportFormats();

/// Returns the format that the path's extension names, or null.
const ExportFormat* formatOf(const QString& path);

/// Lists the extensions of the formats that pass the test, as in ".png, .svg or .pdf".
std::string extensionList(const char* conjunction, bool (*test)(const ExportFormat&) = nullptr);

}  // namespace mazestep
