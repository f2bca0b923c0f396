#include <fstream>
#include <random>
#include <sstream>

#include <gmock/gmock.h>

#include "client/play/settings_keeper.hpp"

namespace bankshot {
namespace {

namespace fs = std::filesystem;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class SettingsTest : public testing::Test {
protected:
    void TearDown() override { fs::remove_all(folder); }

    void write(const std::string& text) const {
        fs::create_directories(folder);
        std::ofstream{path, std::ios::binary} << text;
    }

    static std::string read(const fs::path& file) {
        std::ostringstream text;
        text << std::ifstream{file, std::ios::binary}.rdbuf();
        return text.str();
    }

    static void turn_volume_down(SettingsFile& file) {
        Settings settings = file.stored();
        settings.volumes.overall = 0.25;
        file.save(settings);
    }

    fs::path folder = fs::temp_directory_path() / ("bankshot-" + std::to_string(std::random_device{}()));
    fs::path path = folder / "settings.toml";
};

TEST_F(SettingsTest, AFirstStartHasDefaultsAndNoComplaint) {
    const SettingsFile file{path};
    EXPECT_EQ(file.stored(), Settings{});
    EXPECT_THAT(file.problems(), IsEmpty());
}

TEST_F(SettingsTest, EveryChoiceIsFoundAgain) {
    Settings settings{
        .names = {"Zoë \"the wall\"", "Юра", "a\\b", "#4"},
        .volumes = {0.35, 0.5, 0.7},
        .text_size = 1.2,
        .full_screen = true,
        .vertical_sync = false,
        .reduced_motion = true,
        .whole_rink = true,
        .interpolate_others = true,
        .goal_replays = false,
        .keep_replays = false,
        .streamer = true,
        .controls = {.dead_zone = 0.3, .swap_sticks = true, .rumble = false, .keep_to_one_skater = true},
        .quick_play = {.rule_set = RuleSet::Aerial, .team_size = 5, .bots = {BotLevel::Easy, BotLevel::Hard}},
        .hosted = {.ice = Ice::Fresh,
                   .periods = 1,
                   .period_seconds = 45,
                   .overtime_seconds = 0,
                   .goalies = {GoalieLevel::None, GoalieLevel::Elite}},
        .host_port = 4000,
        .last_address = "rink.example:4000",
        .tutorial_seen = true};
    settings.controls.bindings.set(Scheme::Mouse, Action::Up, {Key::Z});
    settings.controls.bindings.set(Scheme::Keys, Action::Lift, {});
    settings.controls.bindings.set(Scheme::Pad, Action::Confirm, {PadButton::LeftTrigger, PadButton::Y});
    SettingsFile{path}.save(settings);

    const SettingsFile again{path};
    EXPECT_THAT(again.problems(), IsEmpty());
    EXPECT_EQ(again.stored(), settings);
    EXPECT_THAT(read(path), HasSubstr("version = 1"));
}

TEST_F(SettingsTest, AFileSavedByNotepadWorks) {
    write(
        "\xEF\xBB\xBFname = \"Zoë\"\r\n[quick_play]\r\nrules = \" Aerial \"\r\n[bindings.pad]\r\nshoot = "
        "\"B\"");
    const SettingsFile file{path};
    EXPECT_THAT(file.problems(), IsEmpty());
    EXPECT_EQ(file.stored().names[0], "Zoë");
    EXPECT_EQ(file.stored().quick_play.rule_set, RuleSet::Aerial);
    EXPECT_EQ(file.stored().controls.bindings.of(Scheme::Pad, Action::Shoot), Binding{PadButton::B});
}

TEST_F(SettingsTest, WhatALaterReleaseWroteSurvives) {
    write("version = 7\nhat = \"toque\"\n[sound]\norgan = true\n[league]\nwins = [3, 1]\n");
    SettingsFile file{path};
    EXPECT_THAT(file.problems(), IsEmpty());
    turn_volume_down(file);
    EXPECT_THAT(read(path),
                AllOf(HasSubstr("version = 7"), HasSubstr("hat = \"toque\""), HasSubstr("organ = true"),
                      HasSubstr("wins = [ 3, 1 ]"), HasSubstr("volume = 25")));
}

TEST_F(SettingsTest, ABrokenFileIsReportedAndKept) {
    const std::string broken = "name = \"Ann\"\n[sound\n";
    write(broken);
    SettingsFile file{path};
    EXPECT_EQ(file.stored(), Settings{});
    EXPECT_THAT(file.problems(), ElementsAre(AllOf(HasSubstr(path.string()), HasSubstr("line 2"))));
    EXPECT_EQ(read(path), broken);

    turn_volume_down(file);
    write("broken again");
    turn_volume_down(file);
    EXPECT_EQ(read(folder / "settings.toml.broken-1"), broken);
    EXPECT_EQ(read(folder / "settings.toml.broken-2"), "broken again");
    EXPECT_EQ(SettingsFile{path}.stored().volumes.overall, 0.25);
}

TEST_F(SettingsTest, OneWrongValueSpoilsNoOtherAndStaysInTheFile) {
    write("name = \"Ann\"\n[pads]\ndead_zone = 900\n[bindings.keyboard]\nready = [\"no such key\"]\n");
    SettingsFile file{path};
    EXPECT_EQ(file.stored().names[0], "Ann");
    EXPECT_EQ(file.stored().controls, ControlSettings{});
    EXPECT_THAT(file.problems(),
                ElementsAre(HasSubstr("line 3: pads.dead_zone must be a whole number from 5 to 60"),
                            HasSubstr("line 5: bindings.keyboard.ready must be")));
    turn_volume_down(file);
    EXPECT_THAT(read(path), AllOf(HasSubstr("dead_zone = 900"), HasSubstr("no such key")));
}

TEST_F(SettingsTest, AValueWhereATableBelongsIsReportedAndKept) {
    write("sound = 30\n");
    SettingsFile file{path};
    EXPECT_THAT(file.problems(), ElementsAre(HasSubstr("line 1: sound must be a table")));
    turn_volume_down(file);
    EXPECT_EQ(read(folder / "settings.toml.broken-1"), "sound = 30\n");
}

TEST_F(SettingsTest, TwoWindowsKeepEachOthersChanges) {
    SettingsFile first{path};
    SettingsFile second{path};
    first.save({.reduced_motion = true});
    turn_volume_down(second);
    EXPECT_EQ(SettingsFile{path}.stored(), (Settings{.volumes = {0.25}, .reduced_motion = true}));
}

TEST_F(SettingsTest, AChangeIsSavedOnceItHasSettledButANameFromTheCommandLineIsNot) {
    write("name = \"Ann\"");
    SettingsKeeper keeper{path, "Guest"};
    Settings settings = keeper.first_settings();
    EXPECT_EQ(settings.names[0], "Guest");
    settings.volumes.overall = 0.5;
    EXPECT_FALSE(keeper.keep_when_settled(settings, 0.1));
    EXPECT_EQ(read(path), "name = \"Ann\"");
    EXPECT_FALSE(keeper.keep_when_settled(settings, 1));
    const Settings stored = SettingsFile{path}.stored();
    EXPECT_EQ(stored.volumes.overall, 0.5);
    EXPECT_EQ(stored.names[0], "Ann");
}

TEST_F(SettingsTest, AHugeFileIsRefused) {
    write(std::string(2 << 20, '#'));
    EXPECT_THAT(SettingsFile{path}.problems(), ElementsAre(HasSubstr("larger than 1 MiB")));
}

TEST_F(SettingsTest, APlaceThatCannotBeWrittenIsNamed) {
    write("");
    SettingsFile file{path / "settings.toml"};
    EXPECT_THAT([&] { turn_volume_down(file); }, testing::ThrowsMessage<std::runtime_error>(
                                                     HasSubstr("could not be saved to " + path.string())));
}

}  // namespace
}  // namespace bankshot
