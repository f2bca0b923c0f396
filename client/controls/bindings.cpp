#include "client/controls/bindings.hpp"

#include <algorithm>

namespace bankshot {
namespace {

struct PadWords {
    std::string_view name;
    std::string_view label;
};

// In the order of PadButton.
constexpr std::array<PadWords, 16> pad_words{{
    {"a", "A"},
    {"b", "B"},
    {"x", "X"},
    {"y", "Y"},
    {"back", "Back"},
    {"start", "Start"},
    {"left_stick", "L3"},
    {"right_stick", "R3"},
    {"left_bumper", "LB"},
    {"right_bumper", "RB"},
    {"up", "Up"},
    {"down", "Down"},
    {"left", "Left"},
    {"right", "Right"},
    {"left_trigger", "LT"},
    {"right_trigger", "RT"},
}};

// An action's words, and the controls that do it until the player chooses others.
struct ActionRow {
    ActionWords words;
    Binding with_mouse;
    Binding pad;
    Binding keys_alone;  // only for a skater's actions, and clear of the keys that go with the mouse
};

const ActionRow& action_row(Action action) {
    // In the order of Action.
    static const std::array<ActionRow, action_count> rows{{
        {{"up", "Skate up"}, {Key::W}, {PadButton::Up}, {Key::Up}},
        {{"down", "Skate down"}, {Key::S}, {PadButton::Down}, {Key::Down}},
        {{"left", "Skate left"}, {Key::A}, {PadButton::Left}, {Key::Left}},
        {{"right", "Skate right"}, {Key::D}, {PadButton::Right}, {Key::Right}},
        {{"shoot", "Shoot"}, {Key::MouseLeft}, {PadButton::X, PadButton::RightTrigger}, {Key::L}},
        {{"pass", "Pass, call or switch"}, {Key::MouseRight}, {PadButton::A}, {Key::K}},
        {{"check", "Check"}, {Key::Space}, {PadButton::B}, {Key::J}},
        {{"sprint", "Sprint"}, {Key::LeftShift}, {PadButton::LeftTrigger}, {Key::H, Key::RightShift}},
        {{"bank", "Bank"}, {Key::Space}, {PadButton::LeftBumper}, {Key::J}},
        {{"lift", "Lift"}, {Key::E, Key::MouseBack}, {PadButton::RightBumper}, {Key::N}},
        {{"menu", "Menu"}, {Key::Escape, Key::P}, {PadButton::Start}},
        {{"ready", "Ready"}, {Key::R, Key::Enter}, {PadButton::Y}},
        {{"lobby", "Lobby"}, {Key::Tab}, {}},
        {{"chat", "Chat"}, {Key::T}, {PadButton::RightStick}},
        {{"team_chat", "Team chat"}, {Key::Y}, {}},
        {{"camera", "Camera"}, {Key::C}, {PadButton::Back}},
        {{"hints", "Show controls"}, {Key::F1}, {PadButton::LeftStick}},
        {{"net_graph", "Net graph"}, {Key::F3}, {}},
        {{"full_screen", "Full screen"}, {Key::F11}, {}},
        {{"menu_up", "Menu up"}, {Key::Up, Key::W}, {PadButton::Up}},
        {{"menu_down", "Menu down"}, {Key::Down, Key::S}, {PadButton::Down}},
        {{"menu_left", "Menu left"}, {Key::Left, Key::A}, {PadButton::Left}},
        {{"menu_right", "Menu right"}, {Key::Right, Key::D}, {PadButton::Right}},
        {{"confirm", "Confirm"}, {Key::Enter, Key::Space}, {PadButton::A}},
        {{"back", "Back"}, {Key::Escape}, {PadButton::B}},
    }};
    return rows[static_cast<std::size_t>(action)];
}

std::pair<Scheme, Action> entry_of(Scheme scheme, Action action) {
    return {scheme == Scheme::Keys && !is_skaters(action) ? Scheme::Mouse : scheme, action};
}

bool leads_back(Action action) {
    return action == Action::Menu || action >= Action::MenuUp;
}

// A check needs no puck and these two need one, so one control can serve both.
bool share_well(Action first, Action second) {
    return first == Action::Check && (second == Action::Bank || second == Action::Lift);
}

bool clash(std::pair<Scheme, Action> one, std::pair<Scheme, Action> other) {
    const auto [first, second] = std::minmax(one.second, other.second);
    if (one == other || (one.first == other.first && share_well(first, second))) return false;
    return (works_in_matches(first) && works_in_matches(second)) ||
           (works_in_menus(first) && works_in_menus(second));
}

}  // namespace

const ActionWords& words_of(Action action) {
    return action_row(action).words;
}

Bindings::Bindings() {
    reset(Scheme::Mouse);
    reset(Scheme::Pad);
    for (const Action action : all_actions()) set(Scheme::Touch, action, {action});
}

void Bindings::reset(Scheme scheme, DefaultKeys keys) {
    for (const Action action : all_actions()) {
        const ActionRow& row = action_row(action);
        if (scheme == Scheme::Pad) {
            set(Scheme::Pad, action, row.pad);
        } else {
            set(Scheme::Mouse, action, row.with_mouse);
            if (is_skaters(action)) set(Scheme::Keys, action, row.keys_alone);
        }
    }
    if (scheme == Scheme::Pad || keys == DefaultKeys::Desktop) return;
    set(Scheme::Mouse, Action::Sprint, {Key::Space});
    // One of the two has a finger to spare, whichever way the player is skating.
    for (const Action action : {Action::Check, Action::Bank}) set(Scheme::Mouse, action, {Key::Q, Key::V});
    set(Scheme::Keys, Action::Sprint, {Key::H});
}

std::optional<Action> Bindings::stranded() const {
    for (const Action action : all_actions()) {
        if (leads_back(action) && (of(Scheme::Mouse, action).empty() || of(Scheme::Pad, action).empty()))
            return action;
    }
    return std::nullopt;
}

void Bindings::restore_stranded() {
    while (const auto action = stranded()) {
        const ActionRow& row = action_row(*action);
        const bool pad = of(Scheme::Pad, *action).empty();
        set(pad ? Scheme::Pad : Scheme::Mouse, *action, pad ? row.pad : row.with_mouse);
    }
}

const Binding& Bindings::of(Scheme scheme, Action action) const {
    return table_.at(entry_of(scheme, action));
}

bool Bindings::binds(Scheme scheme, Action action, KeyOrButton control) const {
    return std::ranges::count(of(scheme, action), control) > 0;
}

void Bindings::set(Scheme scheme, Action action, Binding binding) {
    table_[entry_of(scheme, action)] = std::move(binding);
}

std::vector<Action> Bindings::rebind(Scheme scheme, Action action, std::size_t place, KeyOrButton control) {
    const auto entry = entry_of(scheme, action);
    Binding& binding = table_.at(entry);
    const bool occupied = place < binding.size();
    if (const auto own = std::ranges::find(binding, control); own != binding.end()) {
        if (!occupied) return {};
        if (binding[place] != control) {
            std::swap(binding[place], *own);
        } else {
            binding.erase(own);
        }
        return {};
    }

    std::vector<Action> robbed;
    for (auto& [other, others_binding] : table_) {
        if (clash(entry, other) && std::erase(others_binding, control) > 0) robbed.push_back(other.second);
    }
    (occupied ? binding[place] : binding.emplace_back()) = control;
    return robbed;
}

std::string name_of_control(KeyOrButton control) {
    if (const Key* key = std::get_if<Key>(&control)) return row_of(*key).name;
    return std::string{pad_words[static_cast<std::size_t>(std::get<PadButton>(control))].name};
}

std::optional<KeyOrButton> control_named(Scheme scheme, std::string_view name) {
    if (scheme != Scheme::Pad) return find_key(&KeyRow::name, name);
    const auto words = std::ranges::find(pad_words, name, &PadWords::name);
    if (words == pad_words.end()) return std::nullopt;
    return static_cast<PadButton>(words - pad_words.begin());
}

std::string label_of(KeyOrButton control) {
    if (const Key* key = std::get_if<Key>(&control)) return label_of_key(*key);
    if (const Action* action = std::get_if<Action>(&control)) return std::string{words_of(*action).label};
    return std::string{pad_words[static_cast<std::size_t>(std::get<PadButton>(control))].label};
}

}  // namespace bankshot
