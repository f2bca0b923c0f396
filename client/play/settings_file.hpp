#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "client/play/settings.hpp"

namespace bankshot {

// The settings as TOML. Nothing in the file is lost to us: not a key that we do not know, not a value that
// we cannot use, and not a file that we cannot parse.
class SettingsFile {
public:
    // Whatever is missing or wrong keeps its default.
    explicit SettingsFile(std::filesystem::path path);

    [[nodiscard]] const Settings& stored() const { return stored_; }
    // What was wrong with the file, as sentences for the user.
    [[nodiscard]] const std::vector<std::string>& problems() const { return problems_; }

    // Writes what differs from stored() into the file as it is now, in one step. A broken file is first
    // copied to a name of its own. Throws std::runtime_error with a sentence for the user.
    void save(const Settings& settings);

private:
    std::filesystem::path path_;
    Settings stored_;
    std::vector<std::string> problems_;
};

}  // namespace bankshot
