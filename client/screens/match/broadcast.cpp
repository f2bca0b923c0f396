#include "client/screens/match/broadcast.hpp"

#include <mutex>
#include <utility>

#include "client/play/room_status.hpp"
#include "client/sync/session.hpp"
#include "client/view/hud/layout.hpp"
#include "client/view/scene/upright.hpp"
#include "common/replay/recorder.hpp"

namespace bankshot {
namespace {

constexpr std::uintmax_t own_replays_bytes = 200'000'000;

}  // namespace

struct Broadcast::Recording {
    explicit Recording(const std::filesystem::path& folder)
        : writer{{folder, own_replays_bytes, [this](const std::string& text) {
                      const std::scoped_lock lock{mutex};
                      error = text;
                  }}} {}

    std::string take_error() {
        const std::scoped_lock lock{mutex};
        return std::exchange(error, {});
    }

    std::mutex mutex;
    std::string error;
    ReplayWriter writer;
    std::optional<Recorder> recorder;  // once the server has given its name
};

Broadcast::Broadcast(Session& session) : session_{session} {
    session_.on_snapshot([this](const World& world, const Events& events) { hear(world, events); });
}

Broadcast::~Broadcast() {
    session_.on_snapshot(nullptr);
}

void Broadcast::follow_settings(Frame& frame) {
    const std::filesystem::path folder = frame.storage.replay_folder();
    if (!frame.settings.keep_replays || folder.empty()) return recording_.reset();
    if (!recording_) recording_ = std::make_unique<Recording>(folder);
    if (std::string error = recording_->take_error(); !error.empty()) frame.ui.notify(std::move(error));
}

void Broadcast::hear(const World& world, const Events& events) {
    goal_replay_.remember(world, events);
    if (!recording_ || session_.state() != SessionState::Joined) return;
    if (!recording_->recorder)
        recording_->recorder.emplace(recording_->writer, session_.welcome().server_name);
    SlotNames names;
    for (const Player& player : session_.room().players) {
        if (!player.away) names[player.slot] = player.name;
    }
    recording_->recorder->record(world, events, names, session_.rules(), session_.scoresheet());
}

void Broadcast::present(const Frame& frame, Scene& scene, ViewOptions& options) {
    spectator_ = scene.own_slots.empty();
    pixels_per_point_ = frame.ui.pixels_per_point();
    // A replay would hide that the match is going on without us.
    const bool covered = options.backdrop || !outage_in_words(session_).empty();
    overlay_.set_ratings(session_.rating_changes());
    overlay_.present(frame, scene, options, session_.scoresheet(), session_.scoresheet_rules(), spectator_);
    // The highlights come before the final box score.
    const bool free = !covered && (has_highlights_to_show() || !overlay_.shows_box_score());
    goal_replay_.present(scene, options, frame.seconds, frame.settings.goal_replays && free);
}

void Broadcast::show(Frame& frame, const MatchView& view, bool with_chat) {
    if (replaying() && frame.devices.pressed(Action::Ready)) goal_replay_.skip();
    if (spectator_ && !replaying()) overlay_.listen(frame, view);
    if ((spectator_ || overlay_.shows_box_score()) && !replaying()) overlay_.listen_for_figures(frame);
    // Fingers have nothing but the hints to press.
    const bool touch = frame.devices.last_used().is_touch();
    if (spectator_ && frame.devices.pressed(Action::Hints)) hints_ = touch || !hints_;
    if (touch || !frame.settings.streamer) show_hints(frame, with_chat);
}

void Broadcast::show_hints(Frame& frame, bool with_chat) const {
    Ui& ui = frame.ui;
    const auto hint = [&](Action action, const char* text) {
        return hint_for(frame.settings.controls, frame.devices.last_used().scheme, action, text);
    };
    if (replaying()) {
        const std::array skip{hint(Action::Ready, "Skip")};
        // On a narrow screen the lower bar is full.
        Box room = ui.screen().inset(ui.narrow() ? 12 : 24, 8);
        const Box bar = ui.narrow() ? room.cut_top(48) : room.cut_bottom(48);
        return draw_hints(ui, Box{bar}.cut_right(hints_width(ui, skip)), skip);
    }
    if (!spectator_ || !hints_) return;
    std::vector<Hint> hints = overlay_.hints(frame);
    if (with_chat) hints.push_back(hint(Action::Chat, "Chat"));
    hints.push_back(hint(Action::Menu, "Play or leave"));
    draw_spectators_strip(
        ui, overlay_.cameras().caption(), std::move(hints),
        ui.compact() ? ui.screen().width : HudLayout{ui.screen().bottom_right(), 1}.minimap.x);
}

void Broadcast::draw(Canvas& canvas, double footroom) {
    const double chat_room = is_upright(canvas.size()) ? 110 : 76;
    if (!replaying()) return overlay_.draw(canvas, chat_room, footroom);
    const HudLayout layout{canvas.size(), pixels_per_point_};
    batch_.begin(canvas);
    goal_replay_.draw({batch_, {}, layout.pixels_per_point}, layout.screen);
    batch_.flush();
}

}  // namespace bankshot
