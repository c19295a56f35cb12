#include "export/formats/pdf_writer.hpp"

#include <QPageSize>
#include <cmath>

namespace mazestep {

PdfWriter::PdfWriter(const QString& title) {
    buffer_.open(QIODevice::WriteOnly);
    writer_.setTitle(title);
    writer_.setCreator("mazestep");
    writer_.setResolution(96);
}

void PdfWriter::addPage(const Drawing& page) {
    constexpr double pointsInPixel = 0.75;
    const QSizeF points(std::floor(page.width() * pointsInPixel), std::floor(page.height() * pointsInPixel));
    writer_.setPageLayout(
        {QPageSize(points, QPageSize::Point, {}, QPageSize::ExactMatch), QPageLayout::Portrait, {}});
    if (painter_.isActive())
        writer_.newPage();
    else
        painter_.begin(&writer_);
    painter_.setRenderHint(QPainter::LosslessImageRendering);  // or boards would become JPEG
    page.paintAt(painter_, {});
}

std::string PdfWriter::finish() && {
    painter_.end();
    return buffer_.data().toStdString();
}

}  // namespace mazestep
