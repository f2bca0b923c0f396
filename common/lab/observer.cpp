#include "common/lab/observer.hpp"

#include <algorithm>

#include "common/game/goalie.hpp"
#include "common/game/step.hpp"
#include "common/physics/flight.hpp"

namespace bankshot {
namespace {

constexpr double longest_shot_seconds = 120;  // the slowest that arrives, on fresh ice, takes about a minute
constexpr double rebound_seconds = 0.6;

double angle_to_boards(Vec2 velocity) {
    return degrees(std::atan2(std::abs(velocity.y), std::abs(velocity.x)));
}

class Observer {
public:
    Observer(const World& world, const Rules& rules, Detail detail)
        : world_{world}, rules_{rules}, detail_{detail}, last_{.puck = world.puck} {}

    Shot run() {
        goalie_before_ = goalie();
        record(0, world_.puck);
        while (!settled_ && now() < longest_shot_seconds) tick();
        const double end = now() + rebound_seconds;
        while (detail_ == Detail::Moments && now() < end) tick();
        return std::move(shot_);
    }

private:
    // The puck at a share of the tick, where one straight piece of its path ends.
    struct Mark {
        double at = 0;
        Puck puck;
    };

    [[nodiscard]] double now() const { return to_seconds(ticks_); }
    [[nodiscard]] const Goalie& goalie() const { return world_.goalies.away; }

    void tick() {
        const Puck start = world_.puck;
        goalie_before_ = goalie();
        PuckTrace trace;
        const Events events = step(world_, {}, rules_, &trace);
        if (detail_ == Detail::Moments) shot_.events.insert(shot_.events.end(), events.begin(), events.end());
        if (goalie_before_.react_ticks == 1 && goalie().react_ticks == 0 && goalie().committed) note_read();

        // Forces act half before the tick's straight moves and half after.
        last_ = {.puck = start};
        half_tick_losses_ = slow_puck(last_.puck, rules_.puck, tick_seconds / 2);
        for (const Contact& contact : trace.contacts) {
            move_to({contact.at, contact.before});
            meet(contact);
            last_.puck = contact.after;
        }
        // A puck that he freezes is moved into his glove.
        Puck end = last_.puck;
        end.position += end.velocity * ((1 - last_.at) * tick_seconds);
        if (!world_.puck_frozen()) end.position = world_.puck.position;
        end.height = world_.puck.height;
        move_to({1, end});
        if (world_.puck_frozen()) meet_goalie(end);
        if (world_.puck.speed() == 0) decide(Outcome::Short);
        settled_ = settled_ || (decided_ && !may_yet_score());

        losses_.friction += trace.losses.friction;
        losses_.drag += trace.losses.drag;
        record(1, world_.puck);
        ++ticks_;
    }

    [[nodiscard]] bool may_yet_score() const {
        return world_.puck.velocity.x > 0 && world_.puck.position.x <= rules_.rink.goal_line();
    }

    void note_read() {
        read_at_ = now();
        read_error_ = goalie().read_error;
    }

    // Stops on the way at the goalie's plane and at the goal line.
    void move_to(const Mark& next) {
        const auto share_to = [&](double x) {
            const double from = last_.puck.position.x;
            const double to = next.puck.position.x;
            return to > from && to > x ? std::optional{std::max(0.0, (x - from) / (to - from))}
                                       : std::nullopt;
        };
        if (const auto share = share_to(goalie().position.x)) {
            reach_goalie(std::lerp(last_.at, next.at, *share));
        }
        if (const auto share = decided_ ? std::nullopt : share_to(rules_.rink.goal_line())) {
            Mark line{std::lerp(last_.at, next.at, *share), last_.puck};
            line.puck.position = lerp(last_.puck.position, next.puck.position, *share);
            line.puck.height = std::lerp(last_.puck.height, next.puck.height, *share);
            advance(line);
            decide(miss(line.puck.position.y));
        }
        advance(next);
    }

    static Outcome miss(double across) {
        return std::abs(across) < post_offset ? Outcome::High : Outcome::Wide;
    }

    void advance(const Mark& next) {
        path_ +=
            length({distance(last_.puck.position, next.puck.position), next.puck.height - last_.puck.height});
        last_ = next;
    }

    // Within a tick the engine's puck has the speed of the half tick. This gives it that of its own instant.
    Losses bring_to(double at, Puck& puck) const {
        return slow_puck(puck, rules_.puck, (at - 0.5) * tick_seconds);
    }

    void meet(const Contact& contact) {
        for (Puck puck : {contact.before, contact.after}) {
            bring_to(contact.at, puck);
            record(contact.at, puck);
        }
        switch (contact.surface) {
            case Surface::Boards: return meet_boards(contact);
            case Surface::Pads: return meet_goalie(contact.before);
            case Surface::Post: return decide(Outcome::Post);
            case Surface::Crossbar: return decide(Outcome::Crossbar);
            case Surface::GoalLine:
                decide(Outcome::Goal);
                if (!settled_) shot_.outcome = Outcome::Goal;
                settled_ = true;
                return;
            default: return;
        }
    }

    void meet_boards(const Contact& contact) {
        if (decided_ || shot_.boards) return;
        read_at_.reset();
        shot_.boards = {
            .along = contact.before.position.x - start_x_,
            .seconds = now() + contact.at * tick_seconds,
            .entry = angle_to_boards(contact.before.velocity),
            .exit = angle_to_boards(contact.after.velocity),
            .speed_kept = contact.after.speed() / contact.before.speed(),
            .loss = puck_mass * (square(contact.before.speed()) - square(contact.after.speed())) / 2};
    }

    void meet_goalie(const Puck& puck) {
        reach_goalie(last_.at);
        if (is_on_target(world_, rules_, Team::Away, puck) || puck.velocity.x <= 0)
            return decide(Outcome::Save);
        const double run = rules_.rink.goal_line() - puck.position.x;
        decide(miss(puck.position.y + run * puck.velocity.y / puck.velocity.x));
    }

    void reach_goalie(double at) {
        if (shot_.read || !rules_.has_goalie(Team::Away)) return;
        shot_.read = read_at_ ? GoalieRead{now() + at * tick_seconds - *read_at_, read_error_} : GoalieRead{};
    }

    // The first thing that the puck meets names the outcome, unless it goes in after all.
    void decide(Outcome outcome) {
        if (decided_) return;
        decided_ = true;
        reach_goalie(last_.at);
        Puck puck = last_.puck;
        const Losses since_half_tick = bring_to(last_.at, puck);
        shot_.outcome = outcome;
        shot_.decided_at = now() + last_.at * tick_seconds;
        shot_.arrival = {
            .x = puck.position.y,
            .height = puck.height,
            .seconds = shot_.decided_at,
            .path = path_,
            .speed = outcome == Outcome::Short ? 0 : puck.speed(),
            .losses = {.friction = losses_.friction + half_tick_losses_.friction + since_half_tick.friction,
                       .drag = losses_.drag + half_tick_losses_.drag + since_half_tick.drag}};
    }

    void record(double at, const Puck& puck) {
        if (detail_ != Detail::Moments) return;
        shot_.moments.push_back({.seconds = now() + at * tick_seconds,
                                 .puck = puck,
                                 .goalie = lerp(goalie_before_.position, goalie().position, at),
                                 .goalie_facing = goalie_facing(world_, rules_, Team::Away),
                                 .rereading = !decided_ && goalie().rereading && goalie().react_ticks > 0});
    }

    World world_;
    const Rules& rules_;
    Detail detail_;
    Mark last_;
    double start_x_ = world_.puck.position.x;
    Goalie goalie_before_;
    std::int32_t ticks_ = 0;
    double path_ = 0;
    Losses losses_;  // before this tick
    Losses half_tick_losses_;
    std::optional<double> read_at_;
    double read_error_ = 0;
    bool decided_ = false;
    bool settled_ = false;  // it can no longer become a goal
    Shot shot_;
};

}  // namespace

Shot observe_shot(const World& released, const Rules& rules, Detail detail) {
    return Observer{released, rules, detail}.run();
}

}  // namespace bankshot
