#include <cstdlib>

#include "common/os/files.hpp"

namespace bankshot {

std::filesystem::path default_data_dir() {
    const auto variable = [](const char* name) {
        const char* value = std::getenv(name);
        return std::filesystem::path{value != nullptr ? value : ""};
    };
    const std::filesystem::path data = variable("XDG_DATA_HOME");
    return (data.empty() ? variable("HOME") / ".local/share" : data) / "bankshot/server";
}

std::filesystem::path program_path() {
    return std::filesystem::read_symlink("/proc/self/exe");
}

}  // namespace bankshot
