#include "text/unicode.hpp"

#include <algorithm>

namespace mazestep {
namespace {

constexpr char32_t replacementCharacter = 0xFFFD;

struct Character {
    char32_t code;
    std::size_t bytes;
};

Character firstCharacter(std::string_view text) {
    const auto lead = static_cast<unsigned char>(text.front());
    if (lead < 0x80) return {lead, 1};
    // A lone A0 is the no-break space of the Windows and Latin-1 code pages.
    const Character stray{lead == 0xA0 ? char32_t{0xA0} : replacementCharacter, 1};
    const std::size_t bytes =
        2 + static_cast<std::size_t>(lead >= 0xE0) + static_cast<std::size_t>(lead >= 0xF0);
    if (lead < 0xC2 || lead > 0xF4 || text.size() < bytes) return stray;
    char32_t code = lead & (0x7FU >> bytes);
    for (std::size_t at = 1; at < bytes; ++at) {
        const auto next = static_cast<unsigned char>(text[at]);
        if ((next & 0xC0) != 0x80) return stray;
        code = (code << 6) | (next & 0x3FU);
    }
    const bool overlong = (bytes == 3 && code < 0x800) || (bytes == 4 && code < 0x10000);
    if (overlong || (code >= 0xD800 && code < 0xE000) || code > 0x10FFFF) return stray;
    return {code, bytes};
}

void appendUtf8(std::string& text, char32_t code) {
    if (code < 0x80) {
        text += static_cast<char>(code);
        return;
    }
    const int following = 1 + static_cast<int>(code >= 0x800) + static_cast<int>(code >= 0x10000);
    text += static_cast<char>((0xFF80U >> following) | (code >> (6 * following)));
    for (int at = following - 1; at >= 0; --at) text += static_cast<char>(0x80 | ((code >> (6 * at)) & 0x3F));
}

std::string utf16ToUtf8(std::string_view bytes, bool bigEndian) {
    const auto unitAt = [&](std::size_t at) -> char32_t {
        if (at + 1 >= bytes.size()) return replacementCharacter;
        const char32_t first = static_cast<unsigned char>(bytes[at]);
        const char32_t second = static_cast<unsigned char>(bytes[at + 1]);
        return bigEndian ? (first << 8) | second : (second << 8) | first;
    };
    std::string text;
    text.reserve(bytes.size() / 2);
    for (std::size_t at = 0; at < bytes.size(); at += 2) {
        char32_t code = unitAt(at);
        if (at + 1 == bytes.size() && bytes[at] == '\x1A') code = 0x1A;  // `copy` appends a single byte
        if ((code & 0xFC00) == 0xD800 && (unitAt(at + 2) & 0xFC00) == 0xDC00) {
            at += 2;
            code = 0x10000 + ((code & 0x3FF) << 10) + (unitAt(at) & 0x3FF);
        } else if ((code & 0xF800) == 0xD800) {
            code = replacementCharacter;
        }
        appendUtf8(text, code);
    }
    return text;
}

bool hasUtf16Mark(std::string_view bytes) {
    return bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF");
}

bool isVisibleAscii(char byte) {
    return byte > ' ' && byte <= '~';
}

bool isSpace(char32_t code) {
    return code == ' ' || code == '\t' || code == 0xA0 || (code >= 0x2000 && code <= 0x200B) ||
           code == 0x202F || code == 0x3000 || code == 0xFEFF;
}

/// Control characters, and those that break lines or reorder the text around them.
bool isUnsafe(char32_t code) {
    return code < 0x20 || (code >= 0x7F && code < 0xA0) || (code >= 0x2028 && code <= 0x202E) ||
           (code >= 0x2066 && code <= 0x2069) || code == 0xFFFE || code == 0xFFFF;
}

}  // namespace

std::string_view decodeText(std::string_view bytes, std::string& storage) {
    if (hasUtf16Mark(bytes)) {
        storage = utf16ToUtf8(bytes.substr(2), bytes.front() == '\xFE');
        bytes = storage;
    } else if (bytes.starts_with("\xEF\xBB\xBF")) {
        bytes.remove_prefix(3);
    }
    const std::size_t last = bytes.find_last_not_of(" \t\r\n");
    return last != std::string_view::npos && bytes[last] == '\x1A' ? bytes.substr(0, last) : bytes;
}

bool looksBinary(std::string_view start) {
    return !hasUtf16Mark(start) && start.find('\0') != std::string_view::npos;
}

std::size_t characterBytes(std::string_view text) {
    return firstCharacter(text).bytes;
}

std::size_t countCharacters(std::string_view text) {
    std::size_t count = 0;
    for (; !text.empty(); text.remove_prefix(characterBytes(text))) ++count;
    return count;
}

std::size_t spaceBytes(std::string_view text) {
    if (isVisibleAscii(text.front())) return 0;
    const Character first = firstCharacter(text);
    return isSpace(first.code) ? first.bytes : 0;
}

std::string_view takeToken(std::string_view& text) {
    const auto gapBytes = [](std::string_view rest) {
        return rest.front() == '\n' || rest.front() == '\r' ? 1 : spaceBytes(rest);
    };
    while (!text.empty() && gapBytes(text) > 0) text.remove_prefix(gapBytes(text));
    auto length = static_cast<std::size_t>(std::ranges::find_if_not(text, isVisibleAscii) - text.begin());
    while (length < text.size() && gapBytes(text.substr(length)) == 0)
        length += characterBytes(text.substr(length));
    const std::string_view token = text.substr(0, length);
    text.remove_prefix(length);
    return token;
}

std::string printable(std::string_view text, std::size_t maxCharacters) {
    std::string shown;
    for (std::size_t count = 0; !text.empty(); ++count) {
        if (count == maxCharacters) return shown + "…";
        const Character next = firstCharacter(text);
        if (next.code == '\t')
            shown += ' ';
        else
            appendUtf8(shown, isUnsafe(next.code) ? replacementCharacter : next.code);
        text.remove_prefix(next.bytes);
    }
    return shown;
}

std::string printableLines(std::string_view text, std::size_t maxLines) {
    const auto count =
        static_cast<std::size_t>(std::ranges::count(text, '\n')) + (text.ends_with('\n') ? 0 : 1);
    std::string shown;
    for (std::size_t number = 0; !text.empty(); ++number) {
        std::string_view line = text.substr(0, text.find('\n'));
        text.remove_prefix(std::min(line.size() + 1, text.size()));
        if (line.ends_with('\r')) line.remove_suffix(1);
        if (count <= maxLines || number < maxLines / 2 || number >= count - maxLines / 2)
            shown += printable(line, 200) + '\n';
        else if (number == maxLines / 2)
            shown += "…\n";
    }
    return shown;
}

}  // namespace mazestep
