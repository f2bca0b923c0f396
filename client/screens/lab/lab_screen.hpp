#pragma once

#include <optional>

#include "client/screens/lab/checks_panel.hpp"
#include "client/screens/lab/preset_panel.hpp"
#include "client/ui/screen.hpp"
#include "client/view/sound/soundtrack.hpp"

namespace bankshot {

// The Shot Lab: one shooter and one goalie in a lane, on the engine that matches use.
class LabScreen : public Screen {
public:
    explicit LabScreen(RuleSet rule_set) : setup_{.rule_set = rule_set} {}

    void show(Frame& frame) override;
    // Nothing beneath it shows.
    bool draw(Canvas& /*canvas*/) override { return true; }

    [[nodiscard]] const Trial& trial() const { return trial_; }

private:
    enum class Tab : std::uint8_t { Shots, Preset, Checks };

    void show_header(Frame& frame, Box& page);
    void show_shots(Frame& frame, Box box);
    void show_controls(Frame& frame, Box box);
    void follow_setup();
    void play_sounds(Frame& frame, Events events);

    Tab tab_ = Tab::Shots;
    LabSetup setup_;
    Trial trial_{setup_.request()};
    HeatMap heat_{setup_.request()};
    std::optional<PresetPanel> preset_;
    std::optional<ChecksPanel> checks_;
    Soundtrack soundtrack_;
};

}  // namespace bankshot
