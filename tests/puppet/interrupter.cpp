// Does to the process with the given id what Ctrl+C in its terminal would do.
#include <cstdlib>

#ifdef _WIN32
#include <windows.h>
#else
#include <csignal>
#endif

int main(int argc, char** argv) {
    if (argc != 2) return 2;
    const int id = std::atoi(argv[1]);
#ifdef _WIN32
    // The event goes to all who share the console, so this process joins it and ignores the event.
    FreeConsole();
    const bool isSent = AttachConsole(static_cast<DWORD>(id)) && SetConsoleCtrlHandler(nullptr, TRUE) &&
                        GenerateConsoleCtrlEvent(CTRL_C_EVENT, 0);
#else
    const bool isSent = id > 0 && kill(id, SIGINT) == 0;
#endif
    return isSent ? 0 : 1;
}
