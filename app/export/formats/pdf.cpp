#include <QBuffer>
#include <QPageSize>
#include <QPainter>
#include <QPdfWriter>
#include <cmath>

#include "export/still.hpp"
#include "export/worksheet/worksheet.hpp"
#include "render/text.hpp"

namespace mazestep {
namespace {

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

std::string encodePdf(const Handout& handout, std::span<const HandoutCase> cases,
                      const ExportMonitor& monitor) {
    PdfWriter writer((handout.title() + " " + handout.limitsNote()).trimmed());
    if (handout.choices.isWorksheet()) {
        layWorksheet(handout, monitor, [&writer](const Drawing& page) {
            writer.addPage(page);
            return true;
        });
    } else {
        for (std::size_t index = 0; index < cases.size() && !monitor.isStopped(); ++index) {
            writer.addPage(
                stillOf(handout.drawableOf(cases[index], monitor), handout.choices.view, handout.style()));
            monitor.part(index, cases.size()).onProgress(1);
        }
    }
    if (monitor.isStopped()) return {};
    return std::move(writer).finish();
}

}  // namespace

constinit const ExportFormat pdfFormat{.extension = "pdf",
                                       .title = [] { return Text::tr("PDF worksheet"); },
                                       .hasPages = true,
                                       .hasTransparency = true,
                                       .encode = encodePdf};

}  // namespace mazestep
