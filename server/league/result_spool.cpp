#include "server/league/result_spool.hpp"

#include <set>
#include <string>
#include <system_error>
#include <utility>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "common/net/secrets.hpp"
#include "common/os/files.hpp"
#include "common/os/stored_file.hpp"
#include "common/wire/settings.hpp"
#include "server/league/encoding.hpp"
#include "server/league/store.hpp"

namespace bankshot {
namespace {

constexpr FileFormat spool_format{"bankshot-results"};
constexpr std::string_view spool_extension = ".unsaved";
// Each is a few kilobytes.
constexpr std::size_t max_spooled = 2000;
constexpr std::size_t max_spool_bytes = std::size_t{256} << 20;

nlohmann::json spooled_form(const FinishedMatch& match, const PostChannel& channel) {
    const RecordedMatch& replay = match.box.replay;
    nlohmann::json form{{"occasion", match.occasion},
                        {"scope", match.scope},
                        {"key", match.key},
                        {"room", match.room},
                        {"started", match.started},
                        {"finish", match.finish},
                        {"settings", nlohmann::json::binary(store_settings(match.box.settings))},
                        {"sheet", nlohmann::json::binary(encode_sheet(match.box.sheet))},
                        {"replay", replay.file},
                        {"title", replay.title},
                        {"ticks", replay.ticks},
                        {"goal_ticks", replay.goal_ticks},
                        {"handicap_points", match.handicap_points},
                        {"webhook", channel.digest},
                        {"port", channel.port}};
    if (match.fixture) form.update({{"cup", match.fixture->cup}, {"fixture", match.fixture->number}});
    return form;
}

std::pair<FinishedMatch, PostChannel> from_spooled_form(const nlohmann::json& form) {
    FinishedMatch match{
        .occasion = form.at("occasion"),
        .scope = form.at("scope"),
        .key = form.at("key"),
        .room = form.at("room"),
        .started = form.at("started"),
        .finish = form.at("finish"),
        .box = {decode_settings(form.at("settings").get_binary()),
                decode_sheet(form.at("sheet").get_binary()),
                {.file = form.at("replay"), .title = form.at("title"), .ticks = form.at("ticks")}},
        .fixture = std::nullopt};
    form.at("goal_ticks").get_to(match.box.replay.goal_ticks);
    form.at("handicap_points").get_to(match.handicap_points);
    if (form.contains("cup")) match.fixture = FixtureId{form.at("cup"), form.at("fixture")};
    return {match, PostChannel{form.at("webhook"), form.at("port")}};
}

}  // namespace

void ResultSpool::add(const FinishedMatch& match, const PostChannel& channel) {
    const std::scoped_lock lock{mutex_};
    if (entries_.size() < max_spooled) entries_.push_back({match, channel});
}

void ResultSpool::remove(const FinishedMatch& match) {
    const std::scoped_lock lock{mutex_};
    std::erase_if(entries_, [&](const Entry& entry) { return entry.match.occasion == match.occasion; });
}

void ResultSpool::write(const std::filesystem::path& folder, const Log& log) const {
    nlohmann::json list = nlohmann::json::array();
    {
        const std::scoped_lock lock{mutex_};
        for (const Entry& entry : entries_) list.push_back(spooled_form(entry.match, entry.channel));
    }
    if (list.empty()) return;
    std::string text = spool_format.heading() + "\n";
    nlohmann::json::to_cbor(list, text);
    const std::filesystem::path file = folder / fmt::format("results-{}{}", random_token(), spool_extension);
    try {
        replace_private_file(file, text, Outlasts::Process);
        log.info("Results that wait in {} for the next start: {}", path_to_utf8(file), list.size());
    } catch (const std::system_error& error) {
        log.error("Cannot keep the results that the league has not taken in {}: {}", path_to_utf8(folder),
                  error.code().message());
    }
}

void store_spooled_results(Database& db, const Duties& duties, const std::filesystem::path& folder,
                           const Log& log) {
    std::set<std::filesystem::path> files;
    for (const auto& entry : std::filesystem::directory_iterator{folder}) {
        if (entry.path().extension() == spool_extension) files.insert(entry.path());
    }
    for (const std::filesystem::path& file : files) {
        std::vector<std::pair<FinishedMatch, PostChannel>> results;
        try {
            const std::string text = read_named_file(file, max_spool_bytes);
            for (const nlohmann::json& form : nlohmann::json::from_cbor(spool_format.body_of(text)))
                results.push_back(from_spooled_form(form));
        } catch (const std::exception& error) {
            log.warn("The results in {} cannot be read, and stay there: {}", path_to_utf8(file),
                     error.what());
            continue;
        }
        db.transact([&] {
            for (const auto& [match, channel] : results) {
                if (stored_id(db, match) == 0) duties.take(db, store_match(db, match), channel);
            }
        });
        std::error_code stays;  // and is found to be stored already next time
        std::filesystem::remove(file, stays);
    }
}

}  // namespace bankshot
