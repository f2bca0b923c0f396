#include "client/play/settings_keeper.hpp"

#include <stdexcept>
#include <utility>

namespace bankshot {

SettingsKeeper::SettingsKeeper(std::filesystem::path path, std::string name_for_now)
    : file_{std::move(path)}, name_for_now_{std::move(name_for_now)}, latest_{first_settings()} {}

Settings SettingsKeeper::first_settings() const {
    Settings settings = file_.stored();
    if (!name_for_now_.empty()) settings.names[0] = name_for_now_;
    return settings;
}

std::optional<std::string> SettingsKeeper::keep_when_settled(const Settings& settings, double seconds) {
    constexpr double settle_seconds = 1;
    if (settings != latest_) {
        latest_ = settings;
        seconds_to_save_ = settle_seconds;
    }
    if (!seconds_to_save_ || (*seconds_to_save_ -= seconds) > 0) return std::nullopt;
    seconds_to_save_.reset();
    try {
        keep(settings);
    } catch (const std::runtime_error& error) {
        return error.what();
    }
    return std::nullopt;
}

void SettingsKeeper::keep(Settings settings) {
    if (!name_for_now_.empty() && settings.names[0] == name_for_now_)
        settings.names[0] = file_.stored().names[0];
    if (settings != file_.stored()) file_.save(settings);
}

}  // namespace bankshot
