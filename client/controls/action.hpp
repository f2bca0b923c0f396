#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace bankshot {

// Everything that a key or a pad's button can be bound to.
enum class Action : std::uint8_t {
    // A skater's.
    Up,
    Down,
    Left,
    Right,
    Shoot,
    Pass,
    Check,
    Sprint,
    Bank,
    Lift,
    // In a match, for everyone at the machine.
    Menu,
    Ready,
    Lobby,
    Chat,
    TeamChat,
    Camera,
    Hints,
    NetGraph,
    // Anywhere.
    FullScreen,
    // In menus.
    MenuUp,
    MenuDown,
    MenuLeft,
    MenuRight,
    Confirm,
    Back,
};

struct ActionWords {
    std::string_view key;  // in the settings file
    std::string_view label;
};

inline constexpr std::array<ActionWords, 25> action_words{{
    {"up", "Skate up"},
    {"down", "Skate down"},
    {"left", "Skate left"},
    {"right", "Skate right"},
    {"shoot", "Shoot"},
    {"pass", "Pass, call or switch"},
    {"check", "Check"},
    {"sprint", "Sprint"},
    {"bank", "Bank"},
    {"lift", "Lift"},
    {"menu", "Menu"},
    {"ready", "Ready"},
    {"lobby", "Lobby"},
    {"chat", "Chat"},
    {"team_chat", "Team chat"},
    {"camera", "Camera"},
    {"hints", "Show controls"},
    {"net_graph", "Net graph"},
    {"full_screen", "Full screen"},
    {"menu_up", "Menu up"},
    {"menu_down", "Menu down"},
    {"menu_left", "Menu left"},
    {"menu_right", "Menu right"},
    {"confirm", "Confirm"},
    {"back", "Back"},
}};

constexpr const ActionWords& words_of(Action action) {
    return action_words[static_cast<std::size_t>(action)];
}

constexpr auto all_actions() {
    std::array<Action, action_words.size()> actions{};
    for (std::size_t index = 0; index < actions.size(); ++index) actions[index] = static_cast<Action>(index);
    return actions;
}

constexpr bool is_skaters(Action action) {
    return action <= Action::Lift;
}
constexpr bool works_in_matches(Action action) {
    return action <= Action::FullScreen;
}
constexpr bool works_in_menus(Action action) {
    return action >= Action::FullScreen;
}

}  // namespace bankshot
