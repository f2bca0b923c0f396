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

using Defaults = std::vector<std::pair<Action, Binding>>;

Defaults mouse_defaults() {
    return {{Action::Up, {Key::W}},
            {Action::Down, {Key::S}},
            {Action::Left, {Key::A}},
            {Action::Right, {Key::D}},
            {Action::Shoot, {Key::MouseLeft}},
            {Action::Pass, {Key::MouseRight}},
            {Action::Check, {Key::Space}},
            {Action::Sprint, {Key::LeftShift}},
            {Action::Bank, {Key::Space}},
            {Action::Lift, {Key::E, Key::MouseBack}},
            {Action::Menu, {Key::Escape, Key::P}},
            {Action::Ready, {Key::R, Key::Enter}},
            {Action::Lobby, {Key::Tab}},
            {Action::Chat, {Key::T}},
            {Action::TeamChat, {Key::Y}},
            {Action::Camera, {Key::C}},
            {Action::Hints, {Key::F1}},
            {Action::NetGraph, {Key::F3}},
            {Action::FullScreen, {Key::F11}},
            {Action::MenuUp, {Key::Up, Key::W}},
            {Action::MenuDown, {Key::Down, Key::S}},
            {Action::MenuLeft, {Key::Left, Key::A}},
            {Action::MenuRight, {Key::Right, Key::D}},
            {Action::Confirm, {Key::Enter, Key::Space}},
            {Action::Back, {Key::Escape}}};
}

// Clear of the other scheme's keys.
Defaults keys_defaults() {
    return {{Action::Up, {Key::Up}},     {Action::Down, {Key::Down}},
            {Action::Left, {Key::Left}}, {Action::Right, {Key::Right}},
            {Action::Shoot, {Key::L}},   {Action::Pass, {Key::K}},
            {Action::Check, {Key::J}},   {Action::Sprint, {Key::H, Key::RightShift}},
            {Action::Bank, {Key::J}},    {Action::Lift, {Key::N}}};
}

Defaults pad_defaults() {
    return {{Action::Up, {PadButton::Up}},
            {Action::Down, {PadButton::Down}},
            {Action::Left, {PadButton::Left}},
            {Action::Right, {PadButton::Right}},
            {Action::Shoot, {PadButton::X, PadButton::RightTrigger}},
            {Action::Pass, {PadButton::A}},
            {Action::Check, {PadButton::B}},
            {Action::Sprint, {PadButton::LeftTrigger}},
            {Action::Bank, {PadButton::LeftBumper}},
            {Action::Lift, {PadButton::RightBumper}},
            {Action::Menu, {PadButton::Start}},
            {Action::Ready, {PadButton::Y}},
            {Action::Lobby, {}},
            {Action::Chat, {PadButton::RightStick}},
            {Action::TeamChat, {}},
            {Action::Camera, {PadButton::Back}},
            {Action::Hints, {PadButton::LeftStick}},
            {Action::NetGraph, {}},
            {Action::FullScreen, {}},
            {Action::MenuUp, {PadButton::Up}},
            {Action::MenuDown, {PadButton::Down}},
            {Action::MenuLeft, {PadButton::Left}},
            {Action::MenuRight, {PadButton::Right}},
            {Action::Confirm, {PadButton::A}},
            {Action::Back, {PadButton::B}}};
}

std::pair<Scheme, Action> entry_of(Scheme scheme, Action action) {
    return {scheme == Scheme::Keys && !is_skaters(action) ? Scheme::Mouse : scheme, action};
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

Bindings::Bindings() {
    reset(Scheme::Mouse);
    reset(Scheme::Pad);
    for (const Action action : all_actions()) set(Scheme::Touch, action, {action});
}

void Bindings::reset(Scheme scheme) {
    const auto restore = [&](Scheme owner, const Defaults& defaults) {
        for (const auto& [action, binding] : defaults) set(owner, action, binding);
    };
    if (scheme == Scheme::Pad) return restore(Scheme::Pad, pad_defaults());
    restore(Scheme::Mouse, mouse_defaults());
    restore(Scheme::Keys, keys_defaults());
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
    if (const Key* key = std::get_if<Key>(&control)) return std::string{name_of_key(*key)};
    return std::string{pad_words[static_cast<std::size_t>(std::get<PadButton>(control))].name};
}

std::optional<KeyOrButton> control_named(Scheme scheme, std::string_view name) {
    if (scheme != Scheme::Pad) return key_named(name);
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
