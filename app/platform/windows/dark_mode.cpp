#include "platform/dark_mode.hpp"

#include "platform/windows/calls.hpp"

namespace mazestep {

std::optional<bool> systemPrefersDark() {
    DWORD isLight = 1;
    DWORD size = sizeof isLight;
    RegGetValueW(HKEY_CURRENT_USER, LR"(Software\Microsoft\Windows\CurrentVersion\Themes\Personalize)",
                 L"AppsUseLightTheme", RRF_RT_REG_DWORD, nullptr, &isLight, &size);
    return isLight == 0;
}

}  // namespace mazestep
