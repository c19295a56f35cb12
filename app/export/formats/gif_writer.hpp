#pragma once

#include <QImage>
#include <cstdint>
#include <string>
#include <unordered_map>
#include <vector>

#include "render/theme.hpp"

struct st_gif;

namespace mazestep {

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
    st_gif* gif_ = nullptr;
};

}  // namespace mazestep
