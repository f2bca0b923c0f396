#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "server/dedicated/options.hpp"

namespace bankshot {

struct ConfigSources {
    std::map<std::string, std::string> flags;      // by key, with `config` for the file
    std::map<std::string, std::string> variables;  // the whole environment
    std::filesystem::path default_data_dir;
};

struct Configuration {
    DedicatedConfig config;
    std::filesystem::path file;               // empty: none was read
    std::optional<std::uint16_t> given_port;  // none: no source names one
    std::vector<std::string> warnings;
};

// Flags override BANKSHOT_* variables, which override the file: the one named, or else server.toml in the
// data folder. Throws std::runtime_error with one line that says where the fault is, and holds no secret.
[[nodiscard]] Configuration load_configuration(const ConfigSources& sources);

}  // namespace bankshot
