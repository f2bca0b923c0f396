#include "server/host/server_core.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

#include "common/net/secrets.hpp"
#include "common/wire/text.hpp"

namespace bankshot {
namespace {

// Longer than a transport's own timeout: this is for a peer that answers pings and says nothing.
constexpr double max_silent_seconds = 15;
// Chores walk every connection, and none of them is urgent.
constexpr double chore_seconds = 0.25;
// Often enough to follow an attack in the log, and too seldom to fill it.
constexpr double summary_seconds = 10;
// Metrics are seldom scraped more often.
constexpr double reading_seconds = 1;
// About as long as a save takes.
constexpr double held_poll_seconds = 0.001;

constexpr std::string_view unreadable_join =
    "The server could not read the request to join. A name or a password in it may be too long.";

// Of one answer, in the chat.
constexpr std::size_t max_admin_lines = 30;

// A flood must not keep the match from ticking.
constexpr int max_events_between_ticks = 4096;

// A client sends at most a batch a tick, and a request a click. The bursts cover what piles up in a stall.
constexpr Rate batch_rate{.per_second = 4 * ticks_per_second, .burst = 20 * ticks_per_second};
constexpr Rate request_rate{.per_second = 30, .burst = 300};

constexpr Rate traffic_log_rate{.per_second = 2, .burst = 200};

std::string score_in_words(const ServedRoom& served) {
    const auto side = [&](Team team, std::string_view word) {
        const Kits& kits = served.room.config().kits;
        const std::string kit =
            fmt::format(" ({}, {})", in_quotes(kits.title(team)), name_of(kits[team].color));
        return fmt::format("{} {}{}", word, served.room.world().match.score[team], kits == Kits{} ? "" : kit);
    };
    return side(Team::Home, "home") + ", " + side(Team::Away, "away") + where_in_words(served);
}

// What follows the colon was typed by whoever sent him away.
std::string with_own_words_quoted(const std::string& reason) {
    const std::size_t colon = reason.find(": ");
    return colon == std::string::npos ? reason
                                      : reason.substr(0, colon + 2) + in_quotes(reason.substr(colon + 2));
}

std::string final_score(const ServedRoom& served) {
    return "Final score: " + score_in_words(served);
}

}  // namespace

ServerCore::ServerCore(ServerConfig config, Transport& transport, const Log& log,
                       RoomDirectory::Adjust adjust)
    : config_{std::move(config)},
      transport_{transport},
      log_{log},
      rooms_{config_, log, std::move(adjust)},
      admin_{config_, rooms_, log},
      password_limiter_{config_.max_per_address},
      rejoin_limiter_{config_.max_per_address} {}

Time ServerCore::serve(Time now) {
    int budget = max_events_between_ticks;
    for (; budget > 0; --budget) {
        const auto event = transport_.poll(now);
        if (!event) break;
        std::visit([&](const auto& kind) { handle(kind, now); }, *event);
    }
    if (now >= next_chores_) do_chores(now);
    if (std::exchange(holding_back_, false)) send_output(now);
    play_ticks(now);
    transport_.flush();
    if (budget == 0) return now;
    const Time next = schedule_ ? schedule_->next() : next_chores_;
    return holding_back_ ? std::min(next, after_seconds(now, held_poll_seconds)) : next;
}

void ServerCore::note_work(double seconds) {
    if (!schedule_) return;
    const int ticks = std::exchange(ticks_played_, 0);
    if (ticks == 0) load_.add_work(seconds);
    for (int tick = 0; tick < ticks; ++tick) {
        load_.add_work(seconds / ticks);
        const double work = load_.end_tick();
        if (meter_ != nullptr) meter_->note_tick(work);
    }
}

AdminAnswer ServerCore::administer(std::string_view line, Time now) {
    AdminAnswer answer = admin_.run(line);
    send_output(now);
    return answer;
}

void ServerCore::set_league(LeagueHooks& league) {
    league_ = &league;
    admin_.set_league(league);
    rooms_.find_kept = [&league](const std::string& name) { return league.kept_room(name); };
}

void ServerCore::resume(std::uint16_t port, Time now) {
    saver_.emplace(config_, port, rooms_, log_).restore(now);
    if (league_ == nullptr) return;
    // The process may have ended before the result was stored. The league takes each only once.
    for (auto& [name, served] : rooms_.open()) {
        if (served.room.world().match.phase == Phase::Final)
            league_->note_result(served, final_score(served), now);
    }
}

void ServerCore::discard_saved_rooms() {
    if (saver_) saver_->discard_all();
}

void ServerCore::flush_saves() {
    if (ReplayWriter* replays = rooms_.replays()) replays->flush();
    if (saver_) saver_->flush();
    admin_.flush_bans();
}

void ServerCore::wind_down() {
    winding_down_ = true;
    for (auto& [name, served] : rooms_.open()) served.room.control().wind_down();
    rooms_.announce("The server will shut down after this match.");
}

void ServerCore::close_all(Time now) {
    if (!goodbye_) {
        goodbye_ =
            saver_ && saver_->save_all(now) ? DisconnectReason::Restarting : DisconnectReason::ShuttingDown;
        send_output(now);
    }
    for (const auto& [peer, connection] : connections_) transport_.close(peer, *goodbye_);
    connections_.clear();
    rooms_.open().clear();
    transport_.flush();
}

ServerStatus ServerCore::status() const {
    ServerStatus status{
        .name = config_.name, .tick_ms_p99 = load_.p99() * 1000, .needs_password = !config_.password.empty()};
    rooms_.count(status);
    return status;
}

Room* ServerCore::room(const std::string& name) {
    ServedRoom* served = rooms_.find(name);
    return served != nullptr ? &served->room : nullptr;
}

void ServerCore::handle(const Opened& opened, Time now) {
    connections_[opened.peer] = {{opened.peer, opened.address, opened.transport}, now, opened.challenge};
}

void ServerCore::handle(const Received& received, Time now) {
    const auto connection = connections_.find(received.peer);
    if (connection != connections_.end() && !read_message(received, connection->second, now)) ++malformed_;
}

void ServerCore::handle(const Closed& closed, Time now) {
    // A client can send any code. All but a goodbye count as a lost connection.
    if (connections_.contains(closed.peer)) {
        forget(closed.peer,
               closed.cause == DisconnectReason::Left ? DisconnectReason::Left : DisconnectReason::TimedOut,
               now);
    } else if (meter_ != nullptr && closed.cause == DisconnectReason::WrongProtocol) {
        meter_->note_refusal(closed.cause);
    }
}

bool ServerCore::read_message(const Received& received, Connection& connection, Time now) {
    ServedRoom* const served = connection.served;
    if (served != nullptr) connection.last_heard = now;
    if (received.channel == Channel::InputBatches) {
        if (served == nullptr || !connection.batches.take(batch_rate, now)) return false;
        const auto batch = decode_input_batch(received.bytes);
        if (!batch) return false;
        assert(schedule_.has_value());  // the clock runs while anyone is in a room
        connection.snapshot_loss_pct = batch->snapshot_loss_pct;
        connection.has_played = true;
        const bool mismatch =
            served->room.handle(connection.member, *batch, seconds_between(now, schedule_->next()));
        if (mismatch && meter_ != nullptr) meter_->note_mismatch();
        return true;
    }
    if (!connection.requests.take(request_rate, now)) {
        turn_away(received.peer, DisconnectReason::TooManyMessages, now);
        return false;
    }
    const auto message =
        received.channel == Channel::Control ? decode_client_message(received.bytes) : std::nullopt;
    // Left unanswered, the client would wait, and then blame its link.
    if (!message && served == nullptr && received.channel == Channel::Control)
        refuse(received.peer, {DisconnectReason::BadHandshake, std::string{unreadable_join}}, now);
    // Join comes first, and only once.
    if (!message || std::holds_alternative<Join>(*message) != (served == nullptr)) return false;
    if (const auto* login = std::get_if<AdminLogin>(&*message)) {
        tell_admin(received.peer, log_in(connection, *login, now));
    } else if (const auto* command = std::get_if<AdminCommand>(&*message)) {
        run_admin_command(received.peer, *command, now);
    } else if (served != nullptr) {
        served->room.handle(connection.member, *message);
        if (!std::holds_alternative<Present>(*message)) served->save_soon(now);
        if (const auto* request = std::get_if<CupRequest>(&*message))
            pass_to_league(*served, connection.member, *request);
        if (const auto* claim = std::get_if<ClaimRequest>(&*message); claim != nullptr && league_ != nullptr)
            league_->note_claim(*served, connection.member, *claim);
        send_output(*served, now);
    } else if (const auto refusal = join(received.peer, std::get<Join>(*message), now)) {
        refuse(received.peer, *refusal, now);
    }
    return true;
}

std::string ServerCore::log_in(Connection& connection, const AdminLogin& login, Time now) {
    if (config_.admin_password.empty()) return "This server has no admin password, so nobody can log in.";
    if (!password_limiter_.allowed(connection.peer.address, now))
        return explain(DisconnectReason::TooManyGuesses);
    connection.admin = connection.peer.hosts || same_secret(login.password, config_.admin_password);
    connection.served->room.lobby().roster.at(connection.member).admin = connection.admin;
    if (!connection.admin) password_limiter_.note_wrong(connection.peer.address, now);
    log_traffic(
        describe(connection) + (connection.admin ? " logged in as admin" : " gave a wrong admin password"),
        now);
    return connection.admin ? "You are admin. Try /admin help." : explain(DisconnectReason::WrongPassword);
}

void ServerCore::run_admin_command(PeerId peer, const AdminCommand& command, Time now) {
    Connection& connection = connections_.at(peer);
    if (!connection.admin) return tell_admin(peer, "That is for the server's admin: /login PASSWORD");
    const AdminAnswer answer = admin_.run(command.line, MemberRef{connection.served, connection.member});
    answer.awaited ? connection.awaited.push_back(answer) : answer_admin(peer, answer.lines);
    send_output(now);
}

void ServerCore::answer_admin(PeerId peer, std::vector<std::string> lines) {
    if (lines.size() > max_admin_lines) {
        const std::size_t left_out = lines.size() - max_admin_lines + 1;
        lines.resize(max_admin_lines);
        lines.back() = fmt::format("{} more lines do not fit the chat.", left_out);
    }
    for (const std::string& line : lines) tell_admin(peer, line);
}

void ServerCore::pass_to_league(ServedRoom& served, MemberId member, const CupRequest& request) {
    if (league_ == nullptr) return served.room.lobby().tell(member, Notice{"This server keeps no league."});
    if (served.room.owner() != member)
        return served.room.lobby().tell(member, Notice{"Only the room's owner can do that."});
    league_->note_request(served, member, request);
}

void ServerCore::answer_awaited() {
    for (auto& [peer, connection] : connections_) {
        for (auto& waiting = connection.awaited; !waiting.empty(); waiting.erase(waiting.begin())) {
            const auto answer = waiting.front().awaited(0);
            if (!answer) break;
            answer_admin(peer, answer->lines);
        }
    }
}

void ServerCore::tell_admin(PeerId peer, const std::string& text) {
    // An error may quote a path that is not UTF-8.
    const std::string clean =
        clean_text(text, {SIZE_MAX, 4 * notice_limit.bytes}).value_or("See the server's log.");
    const ChatLine line{.kind = ChatKind::Admin, .text = std::string{clip_text(clean, notice_limit)}};
    transport_.send(peer, Channel::Control, encode(ServerMessage{line}));
}

void ServerCore::turn_away(PeerId peer, DisconnectReason cause, Time now) {
    transport_.close(peer, cause);
    forget(peer, cause, now);
}

void ServerCore::forget(PeerId peer, DisconnectReason cause, Time now, std::string reason) {
    const Connection connection = std::move(connections_.extract(peer).mapped());
    if (reason.empty()) reason = cause == DisconnectReason::Left ? "Goodbye." : explain(cause);
    if (cause == DisconnectReason::TimedOut && connection.served != nullptr && !connection.has_played)
        reason += " The match never reached them, as when a VPN or router on the way drops large packets.";
    if (connection.served == nullptr) {
        if (meter_ != nullptr && cause != DisconnectReason::Left) meter_->note_refusal(cause);
        return log_traffic(fmt::format("{} was not let in: {}", connection.peer.address, reason), now);
    }
    log_traffic(
        fmt::format("{} left{}: {}", describe(connection), where_in_words(*connection.served), reason), now);
    Room& room = connection.served->room;
    cause == DisconnectReason::TimedOut ? room.lobby().drop(connection.member)
                                        : room.lobby().remove(connection.member);
    connection.served->save_soon(now);
    send_output(*connection.served, now);
    if (room.members().empty()) rooms_.sweep(now);
}

void ServerCore::send_output(ServedRoom& served, Time now) {
    if (const auto changed = served.room.lobby().handicaps.take_changes();
        league_ != nullptr && !changed.empty())
        league_->note_levels(served, changed);
    // A connection must not outlast its member, nor a result its room.
    if (saver_ && saver_->holds_back(served, now) && !served.room.outbox().ejects_anyone() &&
        served.room.anyone_connected()) {
        holding_back_ = true;
        return;
    }
    announce_calls(served, now);
    for (const Ejected& ejected : served.room.outbox().deliver(transport_)) {
        log_traffic(fmt::format("{} was sent away{}: {}", connections_.at(ejected.peer).peer.address,
                                where_in_words(served), with_own_words_quoted(ejected.reason)),
                    now);
        transport_.close(ejected.peer, ejected.cause);
        connections_.erase(ejected.peer);
    }
}

void ServerCore::send_output(Time now) {
    for (auto& [name, served] : rooms_.open()) send_output(served, now);
    rooms_.sweep(now);
}

void ServerCore::play_ticks(Time now) {
    while (schedule_ && schedule_->take(now)) {
        bool played = false;
        for (auto& [name, served] : rooms_.open()) {
            if (!served.room.anyone_connected()) continue;
            played = true;
            play_tick(served, now);
        }
        if (saver_) saver_->save_those_due(now);
        ++ticks_played_;
        if (played) continue;
        // An empty server sleeps.
        schedule_.reset();
        load_ = {};
        ticks_played_ = 0;
    }
}

void ServerCore::play_tick(ServedRoom& served, Time now) {
    const Phase before = served.room.world().match.phase;
    const std::size_t calls = served.calls.size();
    for (const Event& event : served.tick()) {
        if (event.kind == EventKind::MatchEnd || (event.kind == EventKind::Goal && before != Phase::WarmUp))
            served.calls.push_back(event);
    }
    if (saver_) saver_->note_tick(served, before, served.calls.size() > calls, now);
    send_output(served, now);
}

void ServerCore::do_chores(Time now) {
    // After a stall, the silence was our own.
    const bool stalled = seconds_between(next_chores_, now) > max_silent_seconds / 2;
    next_chores_ = after_seconds(now, chore_seconds);
    std::vector<PeerId> silent;
    for (auto& [peer, connection] : connections_) {
        if (stalled) connection.last_heard = now;
        if (seconds_between(connection.last_heard, now) > max_silent_seconds) silent.push_back(peer);
        if (connection.served != nullptr)
            connection.served->room.lobby().note_round_trip(connection.member,
                                                            transport_.stats(peer).round_trip_s);
    }
    for (const PeerId peer : silent) turn_away(peer, DisconnectReason::TimedOut, now);
    if (league_ != nullptr) league_->serve(rooms_, now);
    admin_.refresh_bans();
    answer_awaited();
    send_output(now);
    if (saver_ && !schedule_) saver_->save_those_due(now);
    if (winding_down_) close_idle_rooms(now);
    if (meter_ != nullptr && now >= next_reading_) {
        next_reading_ = after_seconds(now, reading_seconds);
        read_out(*meter_);
    }

    if (now < next_summary_) return;
    password_limiter_.sweep(now);
    rejoin_limiter_.sweep(now);
    // Summed up, so that bad traffic cannot flood the log.
    if (malformed() == malformed_reported_ && unlogged_ == 0) return;
    next_summary_ = after_seconds(now, summary_seconds);
    if (unlogged_ > 0) log_.warn("Comings and goings too many to log: {}", std::exchange(unlogged_, 0));
    if (std::exchange(malformed_reported_, malformed()) != malformed())
        log_.warn("Malformed messages dropped so far: {}", malformed_reported_);
}

// The final score is left up for its usual time.
void ServerCore::close_idle_rooms(Time now) {
    for (auto& [name, served] : rooms_.open()) {
        if (served.room.world().match.phase == Phase::WarmUp || !served.room.anyone_connected())
            served.dismiss_all(DisconnectReason::ShuttingDown, explain(DisconnectReason::ShuttingDown));
    }
    send_output(now);
}

void ServerCore::read_out(ServerMeter& meter) const {
    for (const auto& [peer, connection] : connections_) {
        if (connection.served != nullptr)
            meter.note_link(transport_.stats(peer).round_trip_s, connection.snapshot_loss_pct / 100.0);
    }
    meter.note_totals(status(), transport_.stats({}), malformed());
}

void ServerCore::announce_calls(ServedRoom& served, Time now) {
    for (const Event& event : std::exchange(served.calls, {})) {
        if (event.kind == EventKind::Goal) {
            log_.debug("Goal: {}", score_in_words(served));
            continue;
        }
        league_ != nullptr ? league_->note_result(served, final_score(served), now)
                           : log_.info("{}", final_score(served));
        if (meter_ != nullptr) meter_->note_match();
    }
}

void ServerCore::log_traffic(const std::string& line, Time now) {
    if (log_lines_.take(traffic_log_rate, now)) {
        log_.info("{}", line);
    } else {
        ++unlogged_;
    }
}

std::string ServerCore::describe(const Connection& connection) {
    const Member& member = connection.served->room.members().at(connection.member);
    std::string names;
    for (const auto& [seat, name] : member.names)
        names += (names.empty() ? "" : ", ") + in_quotes(name.given);
    return fmt::format("{}{} ({})",
                       connection.served->room.seating().plays(connection.member) ? "" : "A spectator ",
                       names, connection.peer.address);
}

}  // namespace bankshot
