#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "client/controls/action.hpp"
#include "client/platform/keys.hpp"
#include "client/platform/pads.hpp"

namespace bankshot {

// A way to play. Two people can share a keyboard, one with the mouse and one without.
enum class Scheme : std::uint8_t { Mouse, Keys, Pad, Touch };

// Those whose controls can be chosen.
inline constexpr std::array bindable_schemes{Scheme::Mouse, Scheme::Keys, Scheme::Pad};
inline constexpr std::array<std::string_view, 4> scheme_labels{"Keyboard and mouse", "Keyboard alone", "Pad",
                                                               "Touch"};

// A button on a touch screen is known by the action that it stands for.
using KeyOrButton = std::variant<Key, PadButton, Action>;

// Any of these does the action.
using Binding = std::vector<KeyOrButton>;
inline constexpr std::size_t max_controls_per_action = 2;

struct ActionWords {
    std::string_view key;  // in the settings file
    std::string_view label;
};

[[nodiscard]] const ActionWords& words_of(Action action);

// Firefox opens its menu for Shift with a right click, and no page can prevent it. So a browser's keys do
// without Shift.
enum class DefaultKeys : std::uint8_t { Desktop, Browser };

class Bindings {
public:
    Bindings();

    // Restores the defaults of the pad, or of both keyboard schemes.
    void reset(Scheme scheme, DefaultKeys keys = DefaultKeys::Desktop);

    // The two keyboard schemes share all but the skater's actions.
    [[nodiscard]] const Binding& of(Scheme scheme, Action action) const;
    [[nodiscard]] bool binds(Scheme scheme, Action action, KeyOrButton control) const;
    void set(Scheme scheme, Action action, Binding binding);

    // Puts a control in one of an action's places, or removes it if it is there already. Returns the actions
    // that lose it, because they would have fired together with this one.
    std::vector<Action> rebind(Scheme scheme, Action action, std::size_t place, KeyOrButton control);

    // An action that has no key or no button, although the way back to Settings needs it.
    [[nodiscard]] std::optional<Action> stranded() const;
    // Gives each such action its default again.
    void restore_stranded();

    bool operator==(const Bindings&) const = default;

private:
    std::map<std::pair<Scheme, Action>, Binding> table_;
};

// As the settings file spells it.
[[nodiscard]] std::string name_of_control(KeyOrButton control);
// `name` is in lower case.
[[nodiscard]] std::optional<KeyOrButton> control_named(Scheme scheme, std::string_view name);
// As the screen shows it.
[[nodiscard]] std::string label_of(KeyOrButton control);

}  // namespace bankshot
