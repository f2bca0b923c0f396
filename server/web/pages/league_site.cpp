#include "server/web/pages/league_site.hpp"

#include <page_files.hpp>

#include "common/os/files.hpp"
#include "common/replay/json/box_score_json.hpp"
#include "server/web/pages/pages.hpp"
#include "server/web/pages/parts.hpp"

namespace bankshot {
namespace {

// Of all the replays that are being downloaded, which are in memory meanwhile.
constexpr std::size_t max_replay_bytes = std::size_t{128} << 20;

constexpr std::string_view icon_svg =
    R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32"><rect width="32" height="32" rx="7" fill="#e3eff8"/>)"
    R"(<path d="M6 26 14 4l6 13" fill="none" stroke="#dc143c" stroke-width="3"/><circle cx="23" cy="22" r="6"/></svg>)";

// What the handlers keep from one request to the next. They run one at a time.
struct Shared {
    League& league;
    std::string server_key;
    std::optional<Database> connection;
    std::map<std::filesystem::path, std::weak_ptr<const std::string>> being_sent;
};

HttpResponse replay_download(Shared& shared, LeagueView& view, const std::string& name) {
    const BoxScore box = box_score_of(view.db(), view.match(name.substr(0, name.rfind(".bankshot"))).id);
    const ReplayState state = view.replay_state(box);
    if (state == ReplayState::None) throw NoPage{404, "The server keeps no replay of this match."};
    if (state == ReplayState::Removed)
        throw NoPage{410, "The replay has been removed to make room for newer ones."};

    std::erase_if(shared.being_sent, [](const auto& entry) { return entry.second.expired(); });
    const std::filesystem::path file = view.replay_file(box);
    auto bytes = shared.being_sent[file].lock();
    if (!bytes) {
        std::size_t held = 0;
        for (const auto& [path, sent] : shared.being_sent) {
            if (const auto other = sent.lock()) held += other->size();
        }
        if (held > max_replay_bytes)
            throw NoPage{503, "Many replays are being downloaded. Try again in a moment."};
        bytes = std::make_shared<const std::string>(read_file(file, max_replay_bytes).value_or(""));
        shared.being_sent[file] = bytes;
    }
    return {200,
            {{"Content-Type", "application/octet-stream"},
             {"Content-Disposition", "attachment; filename=\"" + box.replay.file + "\""}},
            bytes};
}

HttpResponse page_file(LeagueView& /*view*/, const std::string& name) {
    if (name == "overlay.js") return respond("text/javascript; charset=utf-8", overlay_js);
    if (name == "icon.svg") return respond("image/svg+xml", std::string{icon_svg});
    if (name != "pages.css") throw NoPage{404, "There is no such file."};
    // The site's policy allows no style inside a page, so each colour of kit is a class.
    std::string css = pages_css;
    for (std::size_t color = 0; color < names_of<KitColor>.size(); ++color)
        css += fmt::format(".{} {{ --kit: #{:06x}; }}\n", names_of<KitColor>[color],
                           rgb_of(static_cast<KitColor>(color)));
    return respond("text/css; charset=utf-8", css);
}

HttpResponse explain_no_page(const LeagueView& view, const std::string& path, const NoPage& refusal) {
    if (path.starts_with("/-/api/"))
        return respond("application/json", Json{{"error", refusal.what()}}.dump() + "\n", refusal.status);
    const Html body = html(R"(<div class="single"><h1>Nothing to show</h1><p class="lead">{}</p></div>)",
                           std::string{refusal.what()});
    return as_page(view, {"Nothing to show", refusal.what(), view.link("/-/league"), body}, refusal.status);
}

}  // namespace

void add_league_routes(Site& site, League& league, const std::string& server_key) {
    const auto shared = std::make_shared<Shared>(Shared{league, server_key});
    const auto add = [&](const std::string& path,
                         const std::function<HttpResponse(LeagueView&, const std::string&)>& make) {
        const auto handler = [shared, path, make](const HttpRequest& request) {
            LeagueView view{shared->league, shared->connection, request, shared->server_key};
            std::string rest = percent_decoded(
                std::string_view{request.path}.substr(std::min(path.size() + 1, request.path.size())));
            // A chat leaves the end of a sentence on a link.
            rest.erase(rest.find_last_not_of("/.,)!") + 1);
            try {
                return make(view, rest);
            } catch (const NoPage& refusal) {
                return explain_no_page(view, path, refusal);
            }
        };
        site.add_route("GET", path, handler, Site::Pace::Slow);
        site.add_route("GET", path + "/", handler, Site::Pace::Slow);
    };
    add("/-/league", league_page);
    add("/-/results", results_page);
    add("/-/person", person_page);
    add("/-/match", match_page);
    add("/-/cup", cup_page);
    add("/-/overlay", overlay_page);
    add("/-/pages", page_file);
    add("/-/replay",
        [shared](LeagueView& view, const std::string& name) { return replay_download(*shared, view, name); });
    add("/-/csv", table_csv);
    add("/-/api/league", league_json);
    add("/-/api/matches", matches_json);
    add("/-/api/people", person_json);
    add("/-/api/cups", cup_json);
    add("/-/api/live", live_json);
}

}  // namespace bankshot
