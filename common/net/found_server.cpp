#include "common/net/found_server.hpp"

#include <fmt/format.h>

namespace bankshot {

std::string version_mismatch(std::uint32_t oldest, std::uint32_t newest, std::uint32_t own) {
    if (own >= oldest && own <= newest) return {};
    return fmt::format("Version mismatch: this game speaks protocol {} and the server protocol {}. {}", own,
                       newest, own > newest ? "The host must update the server." : "Update your game.");
}

}  // namespace bankshot
