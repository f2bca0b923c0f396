// A library for LD_PRELOAD that makes one folder a slow disk, and notes who uses it.
//
//   SLOW_DISK_FOLDER   the folder, as a path with no links in it
//   SLOW_DISK_RULE     a file of one line, "MILLISECONDS TEXT". Each call whose line "FUNCTION PATH"
//                      holds the text waits so long, or until the file says otherwise
//   SLOW_DISK_CALLS    a file that gets each call's line, after "main" or "other" for its thread
#include <cerrno>
#include <chrono>
#include <cstdint>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <string>
#include <thread>

#include <dlfcn.h>
#include <unistd.h>

namespace {

// This library's own calls come back to it.
thread_local bool inside = false;

std::string variable(const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr ? value : "";
}

std::chrono::milliseconds delay_for(const std::string& call) {
    std::ifstream rule{variable("SLOW_DISK_RULE")};
    int milliseconds = 0;
    std::string text;
    std::getline(rule >> milliseconds >> std::ws, text);
    return std::chrono::milliseconds{call.find(text) != std::string::npos ? milliseconds : 0};
}

std::string by_path(void* first, void* /*second*/) {
    return first != nullptr ? static_cast<const char*>(first) : "";
}

std::string by_descriptor(void* first, void* /*second*/) {
    const auto descriptor = static_cast<int>(reinterpret_cast<std::intptr_t>(first));
    std::error_code none;
    return std::filesystem::read_symlink("/proc/self/fd/" + std::to_string(descriptor), none);
}

std::string by_both(void* first, void* second) {
    return std::filesystem::path{by_descriptor(first, nullptr)} / by_path(second, nullptr);
}

void watch(const char* function, std::string (*path_of)(void*, void*), void* first, void* second) {
    if (inside) return;
    inside = true;
    const int earlier_error = errno;
    const std::string folder = variable("SLOW_DISK_FOLDER");
    if (const std::string path = path_of(first, second); !folder.empty() && path.starts_with(folder)) {
        const std::string call = std::string{function} + " " + path;
        std::ofstream{variable("SLOW_DISK_CALLS"), std::ios::app}
            << (gettid() == getpid() ? "main " : "other ") + call + "\n";
        const auto began = std::chrono::steady_clock::now();
        while (std::chrono::steady_clock::now() < began + delay_for(call))
            std::this_thread::sleep_for(std::chrono::milliseconds{5});
    }
    errno = earlier_error;
    inside = false;
}

}  // namespace

// On 64-bit Linux, each of these functions has its arguments and its result in the same registers.
using Forwarded = void* (*)(void*, void*, void*, void*, void*);
#define WATCH(function, path_of)                                                                         \
    extern "C" void* watched_##function(void* a, void* b, void* c, void* d, void* e) __asm__(#function); \
    void* watched_##function(void* a, void* b, void* c, void* d, void* e) {                              \
        static const auto real = reinterpret_cast<Forwarded>(dlsym(RTLD_NEXT, #function));               \
        watch(#function, path_of, a, b);                                                                 \
        return real(a, b, c, d, e);                                                                      \
    }

// clang-format off
WATCH(open, by_path) WATCH(open64, by_path) WATCH(fopen, by_path) WATCH(fopen64, by_path)
WATCH(stat, by_path) WATCH(stat64, by_path) WATCH(lstat, by_path) WATCH(lstat64, by_path)
WATCH(access, by_path) WATCH(realpath, by_path) WATCH(opendir, by_path) WATCH(mkdir, by_path)
WATCH(mkstemp, by_path) WATCH(mkstemp64, by_path) WATCH(rename, by_path) WATCH(truncate, by_path)
WATCH(unlink, by_path) WATCH(remove, by_path)
WATCH(openat, by_both) WATCH(fstatat, by_both) WATCH(statx, by_both) WATCH(unlinkat, by_both)
WATCH(read, by_descriptor) WATCH(pread, by_descriptor) WATCH(pread64, by_descriptor)
WATCH(write, by_descriptor) WATCH(writev, by_descriptor) WATCH(pwrite, by_descriptor)
WATCH(pwrite64, by_descriptor) WATCH(fsync, by_descriptor) WATCH(fdatasync, by_descriptor)
WATCH(ftruncate, by_descriptor) WATCH(flock, by_descriptor) WATCH(close, by_descriptor)
    // clang-format on
