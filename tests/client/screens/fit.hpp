#pragma once

#include <cmath>
#include <set>
#include <string>
#include <vector>

#include <fmt/format.h>
#include <gtest/gtest.h>

#include "tests/client/screens/headless_game.hpp"

// What every screen owes to a phone, and to the Text size setting.
namespace bankshot {

[[nodiscard]] inline bool lie_on_each_other(const Box& a, const Box& b) {
    return a.x < b.right() - 1 && b.x < a.right() - 1 && a.y < b.bottom() - 1 && b.y < a.bottom() - 1;
}

// What is wrong with the last frame. Only a name of many Ws, or an invite in a field, may be cut short.
[[nodiscard]] inline std::vector<std::string> misfits_of(HeadlessGame& game) {
    // A mouse needs less, and a monitor is the size that its owner chose.
    const double min_target = game.by_finger ? 44 : 0;
    const double min_text = game.by_finger ? 12 : 0;
    Ui& ui = game.app.ui();
    const Box screen = ui.screen();
    const double units = ui.pixels_per_point() / game.window.density;
    // What lies above or below the window must be within the reach of scrolling.
    const Box reach{0, -ui.scroll(), screen.width, std::max(screen.height, ui.scrolled_height())};
    const auto outside = [&](const Box& box) {
        return !reach.inset(-1, -1).contains(box.top_left()) ||
               !reach.inset(-1, -1).contains(box.bottom_right());
    };
    std::vector<std::string> misfits;
    for (const PaperCanvas::Writing& writing : game.window.paper.writings) {
        if (writing.area.height / cap_height / game.window.density < min_text - 0.01)
            misfits.push_back("too small to read: " + writing.text);
        if (writing.area.x < -1 || writing.area.right() > game.window_size.x + 1)
            misfits.push_back("leaves the window: " + writing.text);
    }
    for (auto one = game.texts.begin(); one != game.texts.end(); ++one) {
        if (outside(one->box)) misfits.push_back("leaves the window: " + one->text);
        const bool waits = one->text.starts_with("Looking") || one->text.starts_with("Calling") ||
                           one->text.starts_with("Asking") || one->text == "asking…";
        if (one->text.ends_with("…") && !waits && !one->text.starts_with("bankshot://") &&
            one->text.find("WW") == std::string::npos)
            misfits.push_back("cut short: " + one->text);
        for (auto other = game.texts.begin(); other != one; ++other) {
            if (lie_on_each_other(one->box, other->box))
                misfits.push_back(one->text + " lies on " + other->text);
        }
    }
    const auto name_of_target = [&](const Box& box) {
        const auto label = std::ranges::find_if(
            game.texts, [&](const auto& shown) { return box.contains(shown.box.centre()); });
        return fmt::format("the target '{}'", label == game.texts.end() ? "" : label->text);
    };
    const std::vector<Box> targets = ui.targets();
    for (auto one = targets.begin(); one != targets.end(); ++one) {
        if (std::min(one->width, one->height) * units < min_target - 0.01)
            misfits.push_back(
                fmt::format("{} is {:.0f} by {:.0f}", name_of_target(*one), one->width, one->height));
        if (outside(*one)) misfits.push_back(name_of_target(*one) + " leaves the window");
        for (auto other = targets.begin(); other != one; ++other) {
            if (lie_on_each_other(*one, *other))
                misfits.push_back(name_of_target(*one) + " lies on " + name_of_target(*other));
        }
    }
    return misfits;
}

// Checks the screen that is showing at each Text size, and names each fault once.
inline void expect_fits(HeadlessGame& game, const std::string& page) {
    double& text_size = game.app.settings().text_size;
    const double chosen = text_size;
    std::set<std::string> named;
    std::string faults;
    for (int percent = min_text_size_pct; percent <= max_text_size_pct; percent += 10) {
        text_size = percent / 100.0;
        // A page finds its height in one frame, and has it in the next. No time passes, so that it stays.
        for (int frames = 0; frames < 2; ++frames) game.frame({}, 0);
        for (const std::string& misfit : misfits_of(game)) {
            if (named.insert(misfit).second) faults += fmt::format("\n  at {}%, {}", percent, misfit);
        }
    }
    text_size = chosen;
    for (int frames = 0; frames < 2; ++frames) game.frame({}, 0);
    EXPECT_TRUE(faults.empty()) << page << ":" << faults;
}

}  // namespace bankshot
