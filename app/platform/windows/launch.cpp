#include "platform/windows/launch.hpp"

#include "platform/windows/calls.hpp"
// This needs windows.h before it.
#include <psapi.h>

#include <algorithm>
#include <cstddef>
#include <map>
#include <vector>

namespace mazestep {
namespace {

/// Quotes a word so that the C runtime reads it back. Backslashes are doubled only before a quote.
std::wstring quotedWord(const std::wstring& word) {
    if (!word.empty() && word.find_first_of(L" \t\n\v\"*?") == std::wstring::npos) return word;
    std::wstring text = L"\"";
    std::size_t backslashes = 0;
    for (const wchar_t character : word) {
        if (character == L'"') text.append(backslashes + 1, L'\\');
        backslashes = character == L'\\' ? backslashes + 1 : 0;
        text += character;
    }
    return text.append(backslashes, L'\\') + L'"';
}

std::wstring commandLineOf(const std::string& path, const std::vector<std::string>& command) {
    std::wstring line = L'"' + toWide(path) + L'"';
    for (std::size_t index = 1; index < command.size(); ++index)
        line += L' ' + quotedWord(toWide(command[index]));
    return line;
}

std::wstring environmentBlockOf(const std::string& path, const ProcessRequest& request) {
    const auto isBefore = [](const std::wstring& first, const std::wstring& second) {
        return CompareStringOrdinal(first.c_str(), -1, second.c_str(), -1, TRUE) == CSTR_LESS_THAN;
    };
    std::map<std::wstring, std::wstring, decltype(isBefore)> variables(isBefore);
    wchar_t* ours = GetEnvironmentStringsW();
    for (std::wstring_view entry = ours; !entry.empty(); entry = entry.data() + entry.size() + 1) {
        // A name may itself start with an equals sign.
        const std::size_t equals = entry.find(L'=', 1);
        if (equals != std::wstring_view::npos)
            variables.emplace(entry.substr(0, equals), entry.substr(equals + 1));
    }
    FreeEnvironmentStringsW(ours);
    // The parts of a compiler that is not on the PATH would miss the DLLs beside it.
    variables[L"PATH"] += L';' + std::filesystem::path(toWide(path)).parent_path().native();
    for (const auto& [name, value] : request.environment) variables[toWide(name)] = toWide(value);

    std::wstring block;
    for (const auto& [name, value] : variables) block += name + L'=' + value + L'\0';
    return block;
}

NativeFile makeJob() {
    NativeFile job = adoptHandle(CreateJobObjectW(nullptr, nullptr));
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags =
        JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
    checked(
        SetInformationJobObject(handleOf(job), JobObjectExtendedLimitInformation, &limits, sizeof limits));
    return job;
}

/// Hands a child these three handles and no other, such as those of a run on another thread.
class InheritedStreams {
public:
    explicit InheritedStreams(const std::array<NativeFile, 3>& streams)
        : handles_{handleOf(streams[0]), handleOf(streams[1]), handleOf(streams[2])} {
        for (HANDLE handle : handles_)
            checked(SetHandleInformation(handle, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT));
        SIZE_T size = 0;
        InitializeProcThreadAttributeList(nullptr, 1, 0, &size);
        attributes_.resize(size);
        startup_.lpAttributeList = reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(attributes_.data());
        checked(InitializeProcThreadAttributeList(startup_.lpAttributeList, 1, 0, &size));
        checked(UpdateProcThreadAttribute(startup_.lpAttributeList, 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST,
                                          handles_.data(), sizeof handles_, nullptr, nullptr));
        startup_.StartupInfo.cb = sizeof startup_;
        startup_.StartupInfo.dwFlags = STARTF_USESTDHANDLES;
        startup_.StartupInfo.hStdInput = handles_[0];
        startup_.StartupInfo.hStdOutput = handles_[1];
        startup_.StartupInfo.hStdError = handles_[2];
    }
    InheritedStreams(const InheritedStreams&) = delete;
    InheritedStreams& operator=(const InheritedStreams&) = delete;
    ~InheritedStreams() { DeleteProcThreadAttributeList(startup_.lpAttributeList); }

    STARTUPINFOW* startup() { return &startup_.StartupInfo; }

private:
    std::array<HANDLE, 3> handles_;
    std::vector<std::byte> attributes_;
    STARTUPINFOEXW startup_{};
};

std::vector<NativeFile> processesOf(const NativeFile& job) {
    struct {
        DWORD assigned;
        DWORD listed;
        std::array<ULONG_PTR, 256> ids;
    } list{};
    QueryInformationJobObject(handleOf(job), JobObjectBasicProcessIdList, &list, sizeof list, nullptr);
    std::vector<NativeFile> processes;
    for (DWORD index = 0; index < list.listed; ++index) {
        constexpr DWORD access = PROCESS_QUERY_INFORMATION | PROCESS_VM_READ | SYNCHRONIZE;
        if (HANDLE process = OpenProcess(access, FALSE, static_cast<DWORD>(list.ids[index])))
            processes.push_back(adoptHandle(process));
    }
    return processes;
}

/// Windows starts one for the program's hidden console. It is no part of the program.
bool isConsoleHost(const NativeFile& process) {
    std::array<wchar_t, MAX_PATH> path{};
    auto size = static_cast<DWORD>(path.size());
    return QueryFullProcessImageNameW(handleOf(process), 0, path.data(), &size) &&
           std::wstring_view(path.data()).ends_with(L"\\conhost.exe");
}

PROCESS_MEMORY_COUNTERS memoryOf(const NativeFile& process) {
    PROCESS_MEMORY_COUNTERS counters{};
    GetProcessMemoryInfo(handleOf(process), &counters, sizeof counters);
    return counters;
}

}  // namespace

LaunchedProgram::LaunchedProgram(const std::string& path, const ProcessRequest& request,
                                 const std::array<NativeFile, 3>& streams)
    : job_(makeJob()) {
    // The program inherits this, so that a crash or a missing DLL ends it and opens no dialog.
    SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX | SEM_NOOPENFILEERRORBOX);
    InheritedStreams inherited(streams);
    std::wstring commandLine = commandLineOf(path, request.command);
    std::wstring environment = environmentBlockOf(path, request);
    const std::wstring folder = toWide(request.folder);
    PROCESS_INFORMATION started{};
    // It starts suspended, so that it can start nothing before it is in the job.
    checked(CreateProcessW(
        toWide(path).c_str(), commandLine.data(), nullptr, nullptr, TRUE,
        CREATE_SUSPENDED | CREATE_NO_WINDOW | CREATE_UNICODE_ENVIRONMENT | EXTENDED_STARTUPINFO_PRESENT,
        environment.data(), folder.empty() ? nullptr : folder.c_str(), inherited.startup(), &started));
    process_ = adoptHandle(started.hProcess);
    const NativeFile thread = adoptHandle(started.hThread);
    if (!AssignProcessToJobObject(handleOf(job_), started.hProcess)) {
        const DWORD cause = GetLastError();
        TerminateProcess(started.hProcess, 1);
        SetLastError(cause);
        throwLastError();
    }
    ResumeThread(started.hThread);
}

bool LaunchedProgram::wait(unsigned milliseconds) const {
    return WaitForSingleObject(handleOf(process_), milliseconds) != WAIT_TIMEOUT;
}

ProcessUsage LaunchedProgram::usage() const {
    std::uint64_t memory = 0;
    for (const NativeFile& process : processesOf(job_))
        if (!isConsoleHost(process)) memory += memoryOf(process).WorkingSetSize;
    JOBOBJECT_BASIC_ACCOUNTING_INFORMATION total{};
    QueryInformationJobObject(handleOf(job_), JobObjectBasicAccountingInformation, &total, sizeof total,
                              nullptr);
    return {.processorSeconds =
                static_cast<double>(total.TotalUserTime.QuadPart + total.TotalKernelTime.QuadPart) / 1e7,
            .memoryBytes = std::max<std::uint64_t>(memory, memoryOf(process_).PeakWorkingSetSize)};
}

std::uint32_t LaunchedProgram::finish() {
    const std::vector<NativeFile> processes = processesOf(job_);
    TerminateJobObject(handleOf(job_), 1);
    // Until they are gone, they hold their files and their folder.
    for (const NativeFile& process : processes) WaitForSingleObject(handleOf(process), 5000);
    DWORD code = 0;
    GetExitCodeProcess(handleOf(process_), &code);
    return code;
}

}  // namespace mazestep
