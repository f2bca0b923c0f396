#pragma once

#include <optional>
#include <string>

#include "client/play/settings_file.hpp"

namespace bankshot {

// Decides when the settings of a running game are saved.
class SettingsKeeper {
public:
    // `name_for_now`, unless empty, stands in for the stored name, and is not saved.
    SettingsKeeper(std::filesystem::path path, std::string name_for_now);

    [[nodiscard]] Settings first_settings() const;
    [[nodiscard]] const std::vector<std::string>& problems() const { return file_.problems(); }

    // Once a frame: saves changes that have stood for a moment. Returns a sentence if that failed.
    [[nodiscard]] std::optional<std::string> keep_when_settled(const Settings& settings, double seconds);
    // Saves any change now. Throws std::runtime_error with a sentence for the user.
    void keep(Settings settings);

private:
    SettingsFile file_;
    std::string name_for_now_;
    Settings latest_;
    std::optional<double> seconds_to_save_;
};

}  // namespace bankshot
