#include "client/cli/bots_report.hpp"

#include <cmath>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace bankshot {
namespace {

double ratio(double part, double whole) {
    return whole > 0 ? part / whole : 0;
}

void compare_scores(const std::vector<BotClient>& room, BotsReport& report) {
    std::map<Tick, PerTeam<std::int32_t>> agreed;
    for (const BotClient& client : room) {
        for (const auto& [tick, score] : client.final_scores()) {
            // Someone who was away at the horn hears of it on the tick that they are back.
            constexpr Tick same_horn_ticks = to_ticks(6);
            auto match = agreed.lower_bound(tick - std::min(tick, same_horn_ticks));
            if (match == agreed.end() || match->first > tick + same_horn_ticks)
                match = agreed.emplace(tick, score).first;
            if (match->second != score) ++report.score_mismatches;
        }
    }
    for (const auto& [tick, score] : agreed) report.final_scores.push_back(score);
}

nlohmann::ordered_json percentiles(const ErrorTally& errors) {
    nlohmann::ordered_json json;
    for (const int percent : {50, 90, 95, 99}) json[fmt::format("p{}", percent)] = errors.percentile(percent);
    return json;
}

std::string error_line(std::string_view name, const ErrorTally& errors) {
    return fmt::format("{:<19}p50 {:.3f}  p90 {:.3f}  p95 {:.3f}  p99 {:.3f} m\n", name,
                       errors.percentile(50), errors.percentile(90), errors.percentile(95),
                       errors.percentile(99));
}

}  // namespace

BotsReport make_report(std::span<const std::vector<BotClient>> rooms) {
    BotsReport report;
    double seconds = 0;
    LinkStats traffic;
    InputTally inputs;
    for (const std::vector<BotClient>& room : rooms) {
        compare_scores(room, report);
        for (const BotClient& client : room) {
            if (!client.has_joined()) continue;
            ++report.connected;
            if (client.session().state() == SessionState::Ended) ++report.dropped;
            report.reconnects += client.session().reconnects();
            seconds += client.seconds();
            traffic.bytes_in += client.traffic().bytes_in;
            traffic.bytes_out += client.traffic().bytes_out;
            traffic.snapshots_received += client.traffic().snapshots_received;
            const MatchSync& sync = client.session().sync();
            inputs.changes += sync.input_tally().changes;
            inputs.late += sync.input_tally().late;
            inputs.batches += sync.input_tally().batches;
            report.snapshot_mismatches += client.session().mismatches();
            report.accuracy.merge(sync.accuracy());
        }
    }
    report.snapshots_per_s = ratio(static_cast<double>(traffic.snapshots_received), seconds);
    report.down_bytes_per_s = ratio(static_cast<double>(traffic.bytes_in), seconds);
    report.up_bytes_per_s = ratio(static_cast<double>(traffic.bytes_out), seconds);
    report.bytes_per_snapshot = ratio(report.down_bytes_per_s, report.snapshots_per_s);
    report.batches_per_s = ratio(static_cast<double>(inputs.batches), seconds);
    report.changes_per_s = ratio(static_cast<double>(inputs.changes), seconds);
    report.late_input_pct =
        100 * ratio(static_cast<double>(inputs.late), static_cast<double>(inputs.changes));
    return report;
}

std::string as_json(const BotsReport& report) {
    const auto rounded = [](double value) { return std::round(value * 1000) / 1000; };
    auto scores = nlohmann::ordered_json::array();
    for (const auto [home, away] : report.final_scores) scores.push_back({{"home", home}, {"away", away}});
    const nlohmann::ordered_json json{{"connected", report.connected},
                                      {"dropped", report.dropped},
                                      {"reconnects", report.reconnects},
                                      {"matches_finished", report.final_scores.size()},
                                      {"final_scores", scores},
                                      {"score_mismatches", report.score_mismatches},
                                      {"snapshots_per_s", rounded(report.snapshots_per_s)},
                                      {"down_bytes_per_s", rounded(report.down_bytes_per_s)},
                                      {"up_bytes_per_s", rounded(report.up_bytes_per_s)},
                                      {"bytes_per_snapshot", rounded(report.bytes_per_snapshot)},
                                      {"batches_per_s", rounded(report.batches_per_s)},
                                      {"changes_per_s", rounded(report.changes_per_s)},
                                      {"late_input_pct", rounded(report.late_input_pct)},
                                      {"snapshot_mismatches", report.snapshot_mismatches},
                                      {"goals_seen", report.accuracy.goals},
                                      {"denied_goals", report.accuracy.denied_goals},
                                      {"own_error_m", percentiles(report.accuracy.own)},
                                      {"others_error_m", percentiles(report.accuracy.others)},
                                      {"puck_error_m", percentiles(report.accuracy.puck)}};
    return json.dump(2) + '\n';
}

std::string as_text(const BotsReport& report) {
    std::string text =
        fmt::format("Clients            {} connected, {} dropped\n", report.connected, report.dropped);
    if (report.reconnects > 0) text += fmt::format("Reconnects         {}\n", report.reconnects);
    text += fmt::format("Matches finished   {}, with {} score mismatches\n", report.final_scores.size(),
                        report.score_mismatches);
    text += fmt::format("Snapshots          {:.1f} a second, {:.0f} bytes each\n", report.snapshots_per_s,
                        report.bytes_per_snapshot);
    text += fmt::format("Bytes a second     {:.0f} down, {:.0f} up\n", report.down_bytes_per_s,
                        report.up_bytes_per_s);
    text += fmt::format("Inputs             {:.1f} changes a second, in {:.1f} batches\n",
                        report.changes_per_s, report.batches_per_s);
    text += fmt::format("Late inputs        {:.2f}%\n", report.late_input_pct);
    if (report.accuracy.own.count() == 0) return text;
    text += fmt::format("Denied goals       {}, against {} seen\n", report.accuracy.denied_goals,
                        report.accuracy.goals);
    return text + error_line("Own error", report.accuracy.own) +
           error_line("Others' error", report.accuracy.others) +
           error_line("Puck's error", report.accuracy.puck);
}

}  // namespace bankshot
