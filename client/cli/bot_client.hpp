#pragma once

#include <map>
#include <optional>
#include <variant>

#include "client/cli/thumb_bot.hpp"
#include "client/sync/session.hpp"
#include "common/bots/mouse_bot.hpp"

namespace bankshot {

enum class Hands : std::uint8_t {
    Stick,     // any direction, held perfectly still
    Thumb,     // any direction, with a thumb that is never still
    Keyboard,  // eight directions, as a person changes them
    Mouse,     // the same, with an aim that moves on every tick
    Light,     // a mouse, and with no prediction
};

// A real client with a bot at the controls, or in the stands. It is always ready.
class BotClient {
public:
    BotClient(Session session, Hands hands, BotLevel level, std::uint32_t seed);

    void update(Time now);

    [[nodiscard]] const Session& session() const { return session_; }
    [[nodiscard]] bool has_joined() const { return joined_.has_value(); }

    // The score on its screen at the end of each match, by the tick on which that match ended.
    [[nodiscard]] const std::map<Tick, PerTeam<std::int32_t>>& final_scores() const { return final_scores_; }

    // Since it joined.
    [[nodiscard]] double seconds() const { return joined_ ? seconds_between(*joined_, last_update_) : 0; }
    [[nodiscard]] const LinkStats& traffic() const { return traffic_; }

private:
    void count_traffic(bool new_connection);
    Input steer(OwnSeat seat, const World& world);

    Session session_;
    Hands hands_;
    BotLevel level_;
    std::uint32_t seed_;
    std::optional<Slot> slot_;
    std::variant<Bot, KeyboardBot, MouseBot, ThumbBot> bot_;
    bool warming_up_ = false;
    std::optional<Time> joined_;
    Time last_update_;
    int connections_ = 0;
    LinkStats counted_;  // of this connection
    LinkStats traffic_;
    std::map<Tick, PerTeam<std::int32_t>> final_scores_;
};

}  // namespace bankshot
