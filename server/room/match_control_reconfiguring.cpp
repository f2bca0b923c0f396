#include <utility>

#include "server/room/match_control.hpp"

namespace bankshot {
namespace {

// Each setting that the host has changed takes its new value, unless the owner has chosen another and may.
template <typename Owner>
Owner with_hosts_changes(Owner room, const Owner& before, const Owner& now, bool overrules_owner) {
    for (const Setting<Owner>& setting : settings_of<Owner>()) {
        const auto old = setting.get(before);
        if (setting.get(now) != old && (overrules_owner || setting.get(room) == old))
            setting.set(room, setting.get(now));
    }
    return room;
}

}  // namespace

void MatchControl::reconfigure(const ConfiguredSettings& before, const ConfiguredSettings& now) {
    const bool fixed = config_.welcome.fixed_rules;
    // A cup's mode of handicaps stays in the settings, and the room's own is the one that waits.
    MatchSettings settings = config_.settings();
    if (cup_handicaps.lined_up) std::swap(settings.handicaps, cup_handicaps.waiting);
    settings = fixed ? now.match : with_hosts_changes(settings, before.match, now.match, false);
    if (cup_handicaps.lined_up) std::swap(settings.handicaps, cup_handicaps.waiting);

    const bool started = countdown.started();
    // The rules are fixed against the owner, and not against the host who fixed them.
    config_.welcome.fixed_rules = false;
    set_match(settings);
    set_options(with_hosts_changes(config_.options, before.options, now.options, fixed));
    config_.welcome.fixed_rules = fixed;
    if (started) countdown.start();
}

}  // namespace bankshot
