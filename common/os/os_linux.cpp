#include <cstdlib>

#include <sys/auxv.h>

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

// Not /proc/self/exe, which a server in a chroot does not have.
std::filesystem::path program_path() {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): the kernel hands every value over as a number
    return std::filesystem::weakly_canonical(reinterpret_cast<const char*>(getauxval(AT_EXECFN)));
}

}  // namespace bankshot
