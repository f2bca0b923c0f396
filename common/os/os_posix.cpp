#include <array>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <string_view>
#include <system_error>

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include "common/os/file_lock.hpp"
#include "common/os/files.hpp"
#include "common/os/local_time.hpp"
#include "common/os/process.hpp"

#ifdef __APPLE__
extern char** environ;  // no header declares it there
#endif

namespace bankshot {
namespace {

constexpr std::size_t max_line_bytes = 4096;

std::atomic<bool> stop = false;
std::atomic<bool> forced = false;

constexpr std::array crash_signals{SIGSEGV, SIGBUS, SIGILL, SIGFPE, SIGABRT};
using SignalAction = struct sigaction;
std::array<SignalAction, crash_signals.size()> earlier_actions{};
std::string crash_file;

void stop_counting_crashes() {
    for (std::size_t at = 0; at < crash_signals.size(); ++at)
        sigaction(crash_signals[at], &earlier_actions[at], nullptr);
}

// Returns the error's number, or zero. Any older text is cut off last, so that the file is never empty.
int write_and_close(int descriptor, std::string_view text, Outlasts outlasts) {
    errno = ENOSPC;  // a short write sets none
    const bool whole = write(descriptor, text.data(), text.size()) == std::ssize(text) &&
                       (lseek(descriptor, 0, SEEK_END) == std::ssize(text) ||
                        ftruncate(descriptor, std::ssize(text)) == 0) &&
                       (outlasts == Outlasts::Process || fsync(descriptor) == 0);
    const int fault = whole ? 0 : errno;
    close(descriptor);
    return fault;
}

}  // namespace

const std::atomic<bool>& stop_requested() {
    for (const int signal : {SIGINT, SIGTERM}) std::signal(signal, [](int) { forced = stop.exchange(true); });
    // A terminal that closes may say so twice, which must not force the stop. Under nohup it says nothing.
    if (std::signal(SIGHUP, [](int) { stop = true; }) == SIG_IGN) std::signal(SIGHUP, SIG_IGN);
    return stop;
}

void count_crashes_in(const std::filesystem::path& file) {
    if (!crash_file.empty()) stop_counting_crashes();
    crash_file = file.string();
    SignalAction action{};
    action.sa_handler = [](int signal) {
        count_crash();
        stop_counting_crashes();
        std::raise(signal);
    };
    for (std::size_t at = 0; at < crash_signals.size() && !file.empty(); ++at)
        sigaction(crash_signals[at], &action, &earlier_actions[at]);
}

void count_crash() {
    const int descriptor = open(crash_file.c_str(), O_WRONLY | O_CREAT | O_APPEND, 0600);
    if (descriptor < 0) return;
    [[maybe_unused]] const ssize_t written = write(descriptor, "x", 1);
    close(descriptor);
}

bool stop_forced() {
    return forced;
}

std::tm local_time(std::time_t time) {
    std::tm local{};
    localtime_r(&time, &local);
    return local;
}

void guard_standard_streams() {
    // The lowest free number is the one that open() gives.
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
        if (fcntl(stream, F_GETFD) < 0) open("/dev/null", O_RDWR);
    }
    // SIGTTIN would halt a server that a shell has put in the background.
    for (const int signal : {SIGPIPE, SIGTTIN, SIGXFSZ}) std::signal(signal, SIG_IGN);
}

std::optional<std::string> read_terminal_line() {
    std::string line;
    while (true) {
        char letter = 0;
        const ssize_t count = read(STDIN_FILENO, &letter, 1);
        if (count == 1) {
            if (letter == '\n') return line;
            if (line.size() < max_line_bytes) line += letter;
        } else if (count < 0 && errno == EIO && isatty(STDIN_FILENO) == 1) {
            sleep(1);  // in the background, until `fg`
        } else if (count == 0 || errno != EINTR) {
            return line.empty() ? std::nullopt : std::optional{line};
        }
    }
}

std::map<std::string, std::string> environment() {
    std::map<std::string, std::string> variables;
    for (char** entry = environ; *entry != nullptr; ++entry) {
        const std::string_view text = *entry;
        if (const std::size_t sign = text.find('='); sign != std::string_view::npos)
            variables.emplace(text.substr(0, sign), text.substr(sign + 1));
    }
    return variables;
}

void replace_private_file(const std::filesystem::path& file, std::string_view text, Outlasts outlasts) {
    namespace fs = std::filesystem;
    // A symbolic link stays one. A slow disk is slow to answer each call, so the usual case makes few.
    const fs::path target =
        fs::is_symlink(file) ? fs::weakly_canonical(fs::absolute(file)) : fs::absolute(file);
    std::string draft;
    const auto make_draft = [&] { return mkstemp((draft = target.string() + ".XXXXXX").data()); };
    int descriptor = make_draft();
    if (descriptor < 0 && errno == ENOENT) {
        fs::create_directories(target.parent_path());
        descriptor = make_draft();
    }
    int fault = descriptor < 0 ? errno : write_and_close(descriptor, text, outlasts);
    if (fault == 0 && std::rename(draft.c_str(), target.c_str()) != 0) fault = errno;
    if (fault != 0 && descriptor >= 0) unlink(draft.c_str());
    if (fault == EBUSY || fault == EXDEV || fault == EROFS || fault == EACCES || fault == EPERM) {
        const int in_place = open(target.c_str(), O_WRONLY | O_CLOEXEC);
        if (in_place >= 0 || errno != ENOENT)
            fault = in_place < 0 ? errno : write_and_close(in_place, text, outlasts);
    }
    if (fault != 0) throw std::system_error{fault, std::generic_category()};
}

FileLock::FileLock(const std::filesystem::path& file, IfTaken if_taken) {
    std::filesystem::create_directories(std::filesystem::absolute(file).parent_path());
    const int descriptor = open(file.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    if (descriptor < 0) throw std::system_error{errno, std::generic_category()};
    handle_ = descriptor;
    // A file system that has no locks keeps nobody out.
    held_ = flock(descriptor, if_taken == IfTaken::Wait ? LOCK_EX : LOCK_EX | LOCK_NB) == 0 ||
            errno != EWOULDBLOCK;
}

FileLock::~FileLock() {
    close(static_cast<int>(handle_));
}

}  // namespace bankshot
