#include "common/os/files.hpp"
#include "common/os/process.hpp"

namespace bankshot {

std::filesystem::path default_data_dir() {
    return std::filesystem::path{environment()["HOME"]} / "Library/Application Support/Bankshot/server";
}

}  // namespace bankshot
