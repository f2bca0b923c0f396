#include <csignal>
#include <cstdlib>

#include "server/host/os.hpp"

namespace bankshot {
namespace {

std::atomic<bool> stop = false;

}  // namespace

const std::atomic<bool>& stop_requested() {
    for (const int signal : {SIGINT, SIGTERM}) std::signal(signal, [](int) { stop = true; });
    return stop;
}

std::filesystem::path default_data_dir() {
    const auto variable = [](const char* name) {
        const char* value = std::getenv(name);
        return std::filesystem::path{value != nullptr ? value : ""};
    };
    const std::filesystem::path data = variable("XDG_DATA_HOME");
    return (data.empty() ? variable("HOME") / ".local/share" : data) / "bankshot/server";
}

}  // namespace bankshot
