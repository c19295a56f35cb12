// Small aids for calling Windows.
#pragma once

#ifndef NOMINMAX
#define NOMINMAX
#endif
#include <windows.h>

#include <string>
#include <string_view>

#include "platform/native_file.hpp"

namespace mazestep {

/// Throws GetLastError() as a std::system_error.
[[noreturn]] void throwLastError();

inline void checked(BOOL succeeded) {
    if (!succeeded) throwLastError();
}

/// Takes over any kind of handle. Throws if the call that should have made it failed.
NativeFile adoptHandle(HANDLE handle);

inline HANDLE handleOf(const NativeFile& file) {
    return reinterpret_cast<HANDLE>(file.handle());
}

HANDLE handleOf(StandardStream stream);

std::wstring toWide(std::string_view text);
std::string fromWide(std::wstring_view text);

/// Empty if it is not set.
std::wstring environmentVariable(const wchar_t* name);

}  // namespace mazestep
