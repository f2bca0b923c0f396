#include "client/cli/bot_client.hpp"

#include <utility>

namespace bankshot {

BotClient::BotClient(Session session, Hands hands, BotLevel level, std::uint32_t seed)
    : session_{std::move(session)}, hands_{hands}, level_{level}, seed_{seed}, bot_{Bot{0, level, seed}} {
    if (hands == Hands::Light) session_.set_prediction_mode(PredictionMode::Nothing);
}

void BotClient::update(Time now) {
    session_.update(now, [this](OwnSeat seat, const World& world) { return steer(seat, world); });
    if (session_.state() != SessionState::Joined) return;
    last_update_ = now;
    joined_ = joined_.value_or(now);
    const bool new_connection =
        std::exchange(connections_, session_.reconnects() + 1) != session_.reconnects() + 1;
    count_traffic(new_connection);
    // A cup or the queue may bring a bot on after the warm-up has begun.
    const bool warms_up =
        session_.confirmed().match.phase == Phase::WarmUp && !session_.room().own_seats.empty();
    const bool was_warming_up = std::exchange(warming_up_, warms_up);
    if (warms_up && (!was_warming_up || new_connection)) session_.send(SetReady{true});
    for (const Event& event : session_.take_events()) {
        if (event.kind == EventKind::MatchEnd) final_scores_[event.tick] = session_.picture().match.score;
    }
}

// Each connection counts from zero, and its handshake is left out.
void BotClient::count_traffic(bool new_connection) {
    const LinkStats before = std::exchange(counted_, session_.link_stats());
    if (new_connection) return;
    for (const auto total : {&LinkStats::bytes_in, &LinkStats::bytes_out, &LinkStats::snapshots_sent,
                             &LinkStats::snapshots_received})
        traffic_.*total += counted_.*total - before.*total;
}

Input BotClient::steer(OwnSeat seat, const World& world) {
    if (std::exchange(slot_, seat.slot) != seat.slot) {
        if (hands_ == Hands::Stick) {
            bot_.emplace<Bot>(seat.slot, level_, seed_);
        } else if (hands_ == Hands::Thumb) {
            bot_.emplace<ThumbBot>(seat.slot, level_, seed_);
        } else if (hands_ == Hands::Keyboard) {
            bot_.emplace<KeyboardBot>(seat.slot, level_, seed_);
        } else {
            bot_.emplace<MouseBot>(seat.slot, level_, seed_);
        }
    }
    Input input = std::visit([&](auto& bot) { return bot.play(world, session_.rules()); }, bot_);
    input.set(Button::Follow);
    return input;
}

}  // namespace bankshot
