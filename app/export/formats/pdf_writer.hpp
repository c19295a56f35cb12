#pragma once

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>
#include <string>

#include "export/layout/drawing.hpp"

namespace mazestep {

/// Encodes a PDF in memory, with its text as text.
class PdfWriter {
public:
    explicit PdfWriter(const QString& title);

    /// The page takes the drawing's size, at 96 pixels an inch.
    void addPage(const Drawing& page);
    std::string finish() &&;

private:
    QBuffer buffer_;
    QPdfWriter writer_{&buffer_};
    QPainter painter_;
};

}  // namespace mazestep
