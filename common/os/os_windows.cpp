#include <csignal>
#include <cstdlib>
#include <cwctype>
#include <fstream>
#include <memory>
#include <random>
#include <string_view>
#include <system_error>

// clang-format off
#include <windows.h>
#include <sddl.h>
// clang-format on

#include "common/os/file_lock.hpp"
#include "common/os/files.hpp"
#include "common/os/local_time.hpp"
#include "common/os/process.hpp"

namespace bankshot {
namespace {

constexpr std::size_t max_line_bytes = 4096;

std::atomic<bool> stop = false;
std::atomic<bool> forced = false;
std::filesystem::path crash_file;

BOOL WINAPI note_request(DWORD event) {
    const bool closing = event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT;
    forced = stop.exchange(true) || closing;
    // When its console closes, a program ends as soon as this returns, and otherwise has five seconds.
    if (closing) Sleep(INFINITE);
    return TRUE;
}

std::string to_utf8(std::wstring_view text) {
    std::string bytes(text.size() * 3, '\0');
    const int size = WideCharToMultiByte(CP_UTF8, 0, text.data(), static_cast<int>(text.size()), bytes.data(),
                                         static_cast<int>(bytes.size()), nullptr, nullptr);
    bytes.resize(static_cast<std::size_t>(size));
    return bytes;
}

// `read` gives one letter, or fails.
template <typename Letter>
std::optional<std::basic_string<Letter>> read_line(auto read) {
    std::basic_string<Letter> line;
    for (Letter letter{}; letter != '\n';) {
        DWORD count = 0;
        if (read(GetStdHandle(STD_INPUT_HANDLE), &letter, 1, &count, nullptr) == FALSE || count == 0) {
            if (GetLastError() != ERROR_OPERATION_ABORTED)
                return line.empty() ? std::nullopt : std::optional{line};
            SetLastError(0);  // that was Ctrl+C
        } else if (letter != '\r' && letter != '\n' && line.size() < max_line_bytes) {
            line += letter;
        }
    }
    return line;
}

using LocalMemory = std::unique_ptr<void, decltype(&LocalFree)>;
using OwnedHandle = std::unique_ptr<void, decltype(&CloseHandle)>;

void require(BOOL done) {
    if (done == FALSE) throw std::system_error{static_cast<int>(GetLastError()), std::system_category()};
}

// It names the user, because the owner of what an elevated program makes is the administrators' group.
LocalMemory access_for_this_user_alone() {
    HANDLE token = nullptr;
    require(OpenProcessToken(GetCurrentProcess(), TOKEN_QUERY, &token));
    const OwnedHandle token_owner{token, &CloseHandle};
    struct {
        TOKEN_USER user;
        BYTE room_for_id[SECURITY_MAX_SID_SIZE];
    } answer{};
    DWORD size = 0;
    require(GetTokenInformation(token, TokenUser, &answer, sizeof answer, &size));
    wchar_t* id = nullptr;
    require(ConvertSidToStringSidW(answer.user.User.Sid, &id));
    const LocalMemory id_owner{id, &LocalFree};

    const std::wstring inherit_nothing_and_allow = std::wstring{L"D:P(A;;FA;;;"} + id + L")";
    PSECURITY_DESCRIPTOR access = nullptr;
    require(ConvertStringSecurityDescriptorToSecurityDescriptorW(inherit_nothing_and_allow.c_str(),
                                                                 SDDL_REVISION_1, &access, nullptr));
    return {access, &LocalFree};
}

void write_new_private_file(const std::filesystem::path& file, std::string_view text, Outlasts outlasts) {
    const LocalMemory access = access_for_this_user_alone();
    SECURITY_ATTRIBUTES security{sizeof security, access.get(), FALSE};
    const HANDLE handle =
        CreateFileW(file.c_str(), GENERIC_WRITE, 0, &security, CREATE_NEW, FILE_ATTRIBUTE_NORMAL, nullptr);
    require(handle != INVALID_HANDLE_VALUE);
    const OwnedHandle owner{handle, &CloseHandle};
    DWORD written = 0;
    require(WriteFile(handle, text.data(), static_cast<DWORD>(text.size()), &written, nullptr));
    if (outlasts == Outlasts::PowerCut) require(FlushFileBuffers(handle));
}

}  // namespace

const std::atomic<bool>& stop_requested() {
    [[maybe_unused]] static const BOOL listening = SetConsoleCtrlHandler(note_request, TRUE);
    return stop;
}

bool stop_forced() {
    return forced;
}

void count_crashes_in(const std::filesystem::path& file) {
    crash_file = file;
    SetUnhandledExceptionFilter([](EXCEPTION_POINTERS*) -> LONG {
        count_crash();
        return EXCEPTION_CONTINUE_SEARCH;
    });
    std::signal(SIGABRT, [](int) { count_crash(); });
}

void count_crash() {
    std::ofstream{crash_file, std::ios::app} << 'x';
}

std::tm local_time(std::time_t time) {
    std::tm local{};
    localtime_s(&local, &time);
    return local;
}

// Sockets are not numbered with the streams here, and a broken pipe only fails the write.
void guard_standard_streams() {
    SetConsoleOutputCP(CP_UTF8);
}

std::optional<std::string> read_terminal_line() {
    // A console gives anything beyond ASCII only as UTF-16.
    DWORD mode = 0;
    if (GetConsoleMode(GetStdHandle(STD_INPUT_HANDLE), &mode) == FALSE) return read_line<char>(ReadFile);
    const auto line = read_line<wchar_t>(ReadConsoleW);
    return line ? std::optional{to_utf8(*line)} : std::nullopt;
}

std::map<std::string, std::string> environment() {
    const std::unique_ptr<wchar_t, decltype(&FreeEnvironmentStringsW)> block{GetEnvironmentStringsW(),
                                                                             &FreeEnvironmentStringsW};
    std::map<std::string, std::string> variables;
    for (const wchar_t* entry = block.get(); *entry != 0;) {
        const std::wstring_view text = entry;
        entry += text.size() + 1;
        const std::size_t sign = text.find(L'=', 1);
        if (sign == std::wstring_view::npos) continue;
        // Names have no case here.
        std::wstring name{text.substr(0, sign)};
        for (wchar_t& letter : name) letter = static_cast<wchar_t>(std::towupper(letter));
        variables.emplace(to_utf8(name), to_utf8(text.substr(sign + 1)));
    }
    return variables;
}

std::filesystem::path default_data_dir() {
    const wchar_t* roaming = _wgetenv(L"APPDATA");
    return std::filesystem::path{roaming != nullptr ? roaming : L""} / "Bankshot" / "server";
}

void replace_private_file(const std::filesystem::path& file, std::string_view text, Outlasts outlasts) {
    // A symbolic link stays one.
    const auto target = std::filesystem::weakly_canonical(std::filesystem::absolute(file));
    std::filesystem::create_directories(target.parent_path());
    const auto draft = std::filesystem::path{target} += "." + std::to_string(std::random_device{}());
    try {
        write_new_private_file(draft, text, outlasts);
        require(
            MoveFileExW(draft.c_str(), target.c_str(), MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH));
    } catch (const std::system_error&) {
        DeleteFileW(draft.c_str());
        throw;
    }
}

FileLock::FileLock(const std::filesystem::path& file, IfTaken if_taken) {
    std::filesystem::create_directories(std::filesystem::absolute(file).parent_path());
    const HANDLE handle = CreateFileW(file.c_str(), GENERIC_READ | GENERIC_WRITE,
                                      FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr,
                                      OPEN_ALWAYS, FILE_ATTRIBUTE_NORMAL, nullptr);
    require(handle != INVALID_HANDLE_VALUE);
    handle_ = reinterpret_cast<std::intptr_t>(handle);
    OVERLAPPED from_start{};
    const DWORD patience = if_taken == IfTaken::Wait ? 0 : LOCKFILE_FAIL_IMMEDIATELY;
    held_ = LockFileEx(handle, LOCKFILE_EXCLUSIVE_LOCK | patience, 0, 1, 0, &from_start) != FALSE;
}

FileLock::~FileLock() {
    CloseHandle(reinterpret_cast<HANDLE>(handle_));
}

std::filesystem::path program_path() {
    std::wstring path(32768, L'\0');
    path.resize(GetModuleFileNameW(nullptr, path.data(), static_cast<DWORD>(path.size())));
    return path;
}

}  // namespace bankshot
