#include "common/wire/settings.hpp"

#include <gmock/gmock.h>

#include "common/wire/messages.hpp"

namespace bankshot {
namespace {

std::optional<MatchSettings> over_the_wire(const MatchSettings& settings) {
    const auto message = decode_client_message(encode(ClientMessage{SetMatch{settings}}));
    return message ? std::optional{std::get<SetMatch>(*message).settings} : std::nullopt;
}

std::optional<RoomOptions> over_the_wire(const RoomOptions& options) {
    const auto message = decode_client_message(encode(ClientMessage{SetOptions{options}}));
    return message ? std::optional{std::get<SetOptions>(*message).options} : std::nullopt;
}

template <typename Owner>
void expect_each_row_to_travel() {
    for (const Setting<Owner>& setting : settings_of<Owner>()) {
        const AllowedValues& allowed = setting.allowed;
        for (const AllowedValues::Value value : {{allowed.min}, {allowed.max}, AllowedValues::Value{}}) {
            if (!allowed.contains(value)) continue;
            Owner owner;
            setting.set(owner, value);
            EXPECT_EQ(setting.get(owner), value) << setting.key;
            EXPECT_EQ(allowed.parse(" " + allowed.spell(value) + "\t"),
                      std::optional<AllowedValues::Value>{value})
                << setting.key;
            EXPECT_EQ(over_the_wire(owner), owner) << setting.key;
            EXPECT_EQ(load_settings<Owner>(store_settings(owner)), owner) << setting.key;
            EXPECT_NE(setting.shown(owner), "") << setting.key;
        }
        for (const int step : setting.steps) EXPECT_TRUE(allowed.contains(step)) << setting.key;
        EXPECT_FALSE(allowed.parse(std::to_string(allowed.max + 1))) << setting.key;
    }
}

TEST(SettingsTable, EachRowIsSpelledSentAndStoredAtBothEndsOfItsRange) {
    expect_each_row_to_travel<MatchSettings>();
    expect_each_row_to_travel<RoomOptions>();
}

TEST(SettingsTable, WhatTheWireRefusesIsStillReadFromStorage) {
    for (const MatchSettings& settings : {MatchSettings{.periods = 12}, MatchSettings{.period_seconds = 7200},
                                          MatchSettings{.score_limit = 150}}) {
        EXPECT_EQ(over_the_wire(settings), std::nullopt);
        EXPECT_EQ(load_settings<MatchSettings>(store_settings(settings)), settings);
    }
}

TEST(SettingsTable, DamagedStorageCannotPassTheLimitsOfTheSimulation) {
    const MatchSettings absurd{.team_size = 40, .periods = 0, .period_seconds = 0};
    const MatchSettings loaded = load_settings<MatchSettings>(store_settings(absurd)).value();
    EXPECT_EQ(loaded, (MatchSettings{.team_size = max_team_size, .periods = 1, .period_seconds = 1}));
    EXPECT_EQ(load_settings<MatchSettings>(Bytes{}), std::nullopt);
    EXPECT_EQ(load_settings<MatchSettings>(Bytes{0x2A, 9, 1}), std::nullopt);
}

}  // namespace
}  // namespace bankshot
