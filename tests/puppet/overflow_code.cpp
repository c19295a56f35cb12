// Windows ends a program whose stack overflows with that exception's code. Wine 8 runs out of stack on the
// way there and ends it with 0, so the programs that tests overflow do it themselves.
#ifdef _WIN32
#include <windows.h>

namespace {

LONG WINAPI endOnOverflow(EXCEPTION_POINTERS* exception) {
    const DWORD code = exception->ExceptionRecord->ExceptionCode;
    if (code == EXCEPTION_STACK_OVERFLOW) TerminateProcess(GetCurrentProcess(), code);
    return EXCEPTION_CONTINUE_SEARCH;
}

[[maybe_unused]] void* const overflowHandler = AddVectoredExceptionHandler(1, endOnOverflow);

}  // namespace
#endif
