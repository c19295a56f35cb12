// Recurses so many frames of 1 KiB deep, or with no argument writes through a null pointer.
// It is built with no sanitizer, which would catch the crash first.
#include <array>
#include <cstdlib>

namespace {

char recurse(long depth) {
    std::array<volatile char, 1024> frame{};
    if (depth > 0) frame[0] = recurse(depth - 1);
    return frame[0];
}

}  // namespace

int main(int argc, char** argv) {
    if (argc > 1) return recurse(std::atol(argv[1]));
    volatile int* volatile nowhere = nullptr;
    *nowhere = 1;
}
