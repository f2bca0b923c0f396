#include <array>
#include <climits>

#include <mach-o/dyld.h>

#include "common/os/files.hpp"
#include "common/os/process.hpp"

namespace bankshot {

std::filesystem::path default_data_dir() {
    return std::filesystem::path{environment()["HOME"]} / "Library/Application Support/Bankshot/server";
}

std::filesystem::path program_path() {
    std::array<char, PATH_MAX> path{};
    std::uint32_t size = path.size();
    _NSGetExecutablePath(path.data(), &size);
    return std::filesystem::weakly_canonical(path.data());
}

}  // namespace bankshot
