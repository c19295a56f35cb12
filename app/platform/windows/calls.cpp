#include "platform/windows/calls.hpp"

#include <system_error>

namespace mazestep {

void throwLastError() {
    const DWORD code = GetLastError();
    // The standard libraries do not agree on these.
    if (code == ERROR_NO_DATA) throw std::system_error(std::make_error_code(std::errc::broken_pipe));
    if (code == ERROR_INVALID_NAME)
        throw std::system_error(std::make_error_code(std::errc::invalid_argument));
    if (code == ERROR_BAD_EXE_FORMAT || code == ERROR_BAD_FORMAT)
        throw std::system_error(std::make_error_code(std::errc::executable_format_error));
    throw std::system_error(static_cast<int>(code), std::system_category());
}

NativeFile adoptHandle(HANDLE handle) {
    if (handle == nullptr || handle == INVALID_HANDLE_VALUE) throwLastError();
    return NativeFile::adopt(reinterpret_cast<std::intptr_t>(handle));
}

HANDLE handleOf(StandardStream stream) {
    if (stream == StandardStream::Input) return GetStdHandle(STD_INPUT_HANDLE);
    return GetStdHandle(stream == StandardStream::Output ? STD_OUTPUT_HANDLE : STD_ERROR_HANDLE);
}

std::wstring toWide(std::string_view text) {
    std::wstring wide(text.size(), L'\0');
    const int size = static_cast<int>(text.size());
    wide.resize(MultiByteToWideChar(CP_UTF8, 0, text.data(), size, wide.data(), size));
    return wide;
}

std::string fromWide(std::wstring_view text) {
    std::string narrow(3 * text.size(), '\0');
    const int size = static_cast<int>(text.size());
    narrow.resize(
        WideCharToMultiByte(CP_UTF8, 0, text.data(), size, narrow.data(), 3 * size, nullptr, nullptr));
    return narrow;
}

std::wstring environmentVariable(const wchar_t* name) {
    std::wstring value(GetEnvironmentVariableW(name, nullptr, 0), L'\0');
    value.resize(GetEnvironmentVariableW(name, value.data(), static_cast<DWORD>(value.size())));
    return value;
}

}  // namespace mazestep
