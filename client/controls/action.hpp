#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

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

inline constexpr std::size_t action_count = static_cast<std::size_t>(Action::Back) + 1;

constexpr auto all_actions() {
    std::array<Action, action_count> actions{};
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
