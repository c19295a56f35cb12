#include "cli/commands/line_writer.hpp"

namespace mazestep {

void LineWriter::add(std::string_view line) {
    constexpr std::size_t mostBytes = std::size_t{1} << 16;
    constexpr std::chrono::milliseconds longestWait(50);
    // Reading the clock takes as long as making a line of a trace.
    constexpr std::size_t linesAClockReading = 8;
    hold(line);
    if (held_.size() >= mostBytes || (++linesAdded_ % linesAClockReading == 0 &&
                                      std::chrono::steady_clock::now() - lastFlush_ > longestWait))
        flush();
}

void LineWriter::flush() {
    if (held_.empty()) return;
    stream_.write(held_);
    held_.clear();
    lastFlush_ = std::chrono::steady_clock::now();
}

void LineWriter::finish() {
    flush();
    stream_.finish();
}

}  // namespace mazestep
