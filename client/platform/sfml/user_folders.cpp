
#include <cstdlib>
#include <stdexcept>

#include "client/platform/sfml/desktop.hpp"

namespace bankshot {
namespace {

using std::filesystem::path;

#ifdef _WIN32

path folder(const char* /*xdg_variable*/, const char* /*under_home*/) {
    const wchar_t* roaming = _wgetenv(L"APPDATA");
    if (roaming == nullptr) throw std::runtime_error{"APPDATA is not set"};
    return path{roaming} / "Bankshot";
}

#else

path home() {
    const char* home = std::getenv("HOME");
    if (home == nullptr || *home == '\0') throw std::runtime_error{"HOME is not set"};
    return home;
}

path folder([[maybe_unused]] const char* xdg_variable, [[maybe_unused]] const char* under_home) {
#ifdef __APPLE__
    return home() / "Library/Application Support/Bankshot";
#else
    // The XDG standard has a relative path ignored.
    const char* chosen = std::getenv(xdg_variable);
    return (chosen != nullptr && path{chosen}.is_absolute() ? path{chosen} : home() / under_home) /
           "bankshot";
#endif
}

#endif

}  // namespace

Storage user_storage() {
    return {.config_folder = folder("XDG_CONFIG_HOME", ".config"),
            .data_folder = folder("XDG_DATA_HOME", ".local/share"),
            .user_can_browse = true};
}

}  // namespace bankshot
