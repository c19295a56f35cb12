#include <cgif.h>

#include <algorithm>
#include <array>
#include <climits>
#include <new>
#include <unordered_map>
#include <utility>

#include "export/handout.hpp"
#include "export/picture.hpp"
#include "export/steps.hpp"
#include "render/text.hpp"

namespace mazestep {
namespace {

/// The theme's colours, and their blends into the three that things are drawn on. So no dithering is needed.
std::vector<std::uint8_t> paletteOf(const Theme& theme) {
    const std::array grounds{theme.paper, theme.floor, theme.wall};
    const std::array colours{theme.paper, theme.ink,  theme.faintInk, theme.floor, theme.gridLine, theme.wall,
                             theme.pit,   theme.tail, theme.cycle,    theme.robot, theme.good,     theme.bad};
    constexpr int blendSteps = 7;
    std::vector<std::uint8_t> palette;
    const auto add = [&](const QColor& colour) {
        for (const int channel : {colour.red(), colour.green(), colour.blue()})
            palette.push_back(static_cast<std::uint8_t>(channel));
    };
    add(Qt::white);  // around a board that stands alone
    for (const QColor& colour : colours) {
        add(colour);
        for (const QColor& ground : grounds)
            for (int step = 1; step < blendSteps; ++step)
                add(blend(ground, colour, static_cast<double>(step) / blendSteps));
    }
    return palette;
}

int appendBytes(void* bytes, const std::uint8_t* data, std::size_t count) {
    try {
        static_cast<std::string*>(bytes)->append(reinterpret_cast<const char*>(data), count);
        return 0;
    } catch (const std::bad_alloc&) {
        return -1;  // an exception must not pass through C
    }
}

/// Encodes a looping GIF in memory. Throws std::bad_alloc.
class GifWriter {
public:
    GifWriter(QSize size, const Theme& theme);
    GifWriter(const GifWriter&) = delete;
    GifWriter& operator=(const GifWriter&) = delete;
    ~GifWriter();

    void add(const QImage& frame, int centiseconds);
    std::string finish() &&;

private:
    std::uint8_t nearest(QRgb colour);

    std::vector<std::uint8_t> palette_;  ///< red, green and blue of each entry
    std::unordered_map<QRgb, std::uint8_t> nearest_;
    std::string bytes_;
    CGIF* gif_ = nullptr;
};

GifWriter::GifWriter(QSize size, const Theme& theme) : palette_(paletteOf(theme)) {
    CGIF_Config config{};
    config.pGlobalPalette = palette_.data();
    config.numGlobalPaletteEntries = static_cast<std::uint16_t>(palette_.size() / 3);
    config.attrFlags = CGIF_ATTR_IS_ANIMATED;
    config.width = static_cast<std::uint16_t>(size.width());
    config.height = static_cast<std::uint16_t>(size.height());
    config.pWriteFn = appendBytes;
    config.pContext = &bytes_;
    gif_ = cgif_newgif(&config);
    if (gif_ == nullptr) throw std::bad_alloc();
}

GifWriter::~GifWriter() {
    if (gif_ != nullptr) cgif_close(gif_);
}

std::uint8_t GifWriter::nearest(QRgb colour) {
    const auto [known, isNew] = nearest_.try_emplace(colour);
    int least = INT_MAX;
    for (std::size_t at = 0; isNew && at < palette_.size(); at += 3) {
        const int red = palette_[at] - qRed(colour);
        const int green = palette_[at + 1] - qGreen(colour);
        const int blue = palette_[at + 2] - qBlue(colour);
        const int distance = 2 * red * red + 4 * green * green + blue * blue;
        if (distance < least) known->second = static_cast<std::uint8_t>(at / 3);
        least = std::min(least, distance);
    }
    return known->second;
}

void GifWriter::add(const QImage& frame, int centiseconds) {
    const auto* pixels = reinterpret_cast<const QRgb*>(frame.constBits());
    std::vector<std::uint8_t> indices(static_cast<std::size_t>(frame.width()) * frame.height());
    for (std::size_t at = 0; at < indices.size(); ++at)
        indices[at] = at > 0 && pixels[at] == pixels[at - 1] ? indices[at - 1] : nearest(pixels[at]);
    CGIF_FrameConfig config{};
    config.pImageData = indices.data();
    config.genFlags = CGIF_FRAME_GEN_USE_TRANSPARENCY | CGIF_FRAME_GEN_USE_DIFF_WINDOW;
    config.delay = static_cast<std::uint16_t>(centiseconds);
    if (cgif_addframe(gif_, &config) != CGIF_OK) throw std::bad_alloc();
}

std::string GifWriter::finish() && {
    if (cgif_close(std::exchange(gif_, nullptr)) != CGIF_OK) throw std::bad_alloc();
    return std::move(bytes_);
}

std::string encodeGif(const Handout& handout, std::span<const HandoutCase> cases,
                      const ExportMonitor& monitor) {
    const DrawableCase drawable = handout.drawableOf(cases.front(), monitor);
    if (monitor.isStopped()) return {};
    const ExportStyle style = handout.style();
    const std::vector<GifFrame> frames =
        gifFrames(drawable.animation->timeline(), {.hidesAnswer = handout.choices.hidesAnswers,
                                                   .isLesson = handout.choices.view == ExportView::Explain});
    std::vector<std::uint64_t> steps;
    for (const GifFrame& frame : frames)
        if (steps.empty() || steps.back() != frame.position.step) steps.push_back(frame.position.step);
    const Picture picture(drawable, style, steps);
    Snapshot snapshot(drawable.animation, {});
    GifWriter writer(picture.at(snapshot).size.toSize(), *style.theme);
    for (std::size_t index = 0; index < frames.size(); ++index) {
        if (monitor.isStopped()) return {};
        const Position position = frames[index].position;
        if (position.step != snapshot.position.step) snapshot = Snapshot(drawable.animation, position);
        snapshot.position = position;
        writer.add(imageOf(picture.at(snapshot), style.ratio, false), frames[index].centiseconds);
        monitor.part(index, frames.size()).onProgress(1);
    }
    return std::move(writer).finish();
}

}  // namespace

constinit const ExportFormat gifFormat{.extension = "gif",
                                       .title = [] { return Text::tr("GIF animation"); },
                                       .isAnimated = true,
                                       .encode = encodeGif};

}  // namespace mazestep
