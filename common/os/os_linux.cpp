#include <sys/auxv.h>

#include "common/os/files.hpp"
#include "common/os/process.hpp"

namespace bankshot {

std::filesystem::path default_data_dir() {
    const std::filesystem::path data = environment()["XDG_DATA_HOME"];
    const std::filesystem::path home = environment()["HOME"];
    return (data.empty() ? home / ".local/share" : data) / "bankshot/server";
}

// Not /proc/self/exe, which a server in a chroot does not have.
std::filesystem::path program_path() {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): the kernel hands every value over as a number
    return std::filesystem::weakly_canonical(reinterpret_cast<const char*>(getauxval(AT_EXECFN)));
}

}  // namespace bankshot
