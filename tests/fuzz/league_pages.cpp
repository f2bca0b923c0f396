// The addresses of the league's pages, with a match behind them.
#include "server/league/store.hpp"
#include "server/web/pages/league_site.hpp"
#include "tests/fuzz/script.hpp"
#include "tests/fuzz/targets.hpp"
#include "tests/league_support/made_up_match.hpp"
#include "tests/support/scratch_folder.hpp"

namespace bankshot::fuzz {
namespace {

constexpr std::array routes{"league",      "results",    "person",   "match",   "cup",
                            "overlay",     "pages",      "replay",   "csv",     "api/league",
                            "api/matches", "api/people", "api/cups", "api/live"};

struct LeagueSite {
    LeagueSite() {
        league.archive().run([](Database& db) {
            publish_match(db, store_match(db, made_up_match({{"Ann", "<b>Bob"}, {"Cy", ""}}, {2, 1})));
        });
        league.archive().flush();
        add_league_routes(site, league, std::string(32, '0'));
    }

    ScratchFolder folder;
    Log log;
    League league{{.data_dir = folder.path}, log};
    Site site{"no-such-folder", log};
};

// A move's code is the route, and its bytes are the rest of the address.
void run_pages(ByteView input) {
    static LeagueSite server;
    promise(server.site.answer({.method = "GET", .path = "/-/match/1"}).status == 200, "the match is gone");
    for (const Move& move : moves_in(input)) {
        const std::string text = text_of(move.bytes);
        const std::size_t mark = std::min(text.find('?'), text.size());
        const HttpResponse response = server.site.answer(
            {.method = "GET",
             .path = fmt::format("/-/{}/{}", routes.at(move.code % routes.size()), text.substr(0, mark)),
             .query = text.substr(std::min(mark + 1, text.size())),
             .headers = {{"host", text}}});
        promise(response.status != 500, "an address made a page fail");
        const bool is_page = response.body && response.headers.at("Content-Type").starts_with("text/html");
        promise(!is_page || response.body->find("<b>Bob") == std::string::npos, "text became markup");
    }
}

std::vector<Bytes> pages_seeds() {
    std::vector<Bytes> seeds;
    for (std::size_t route = 0; route < routes.size(); ++route) {
        const auto code = static_cast<std::uint8_t>(route);
        seeds.push_back(script({{code, bytes_of("1")},
                                {code, bytes_of("?season=1&page=2&before=9")},
                                {code, bytes_of(person_link(person_called("Ann")))},
                                {code, bytes_of("%3Cb%3EBob%ff?key=<b>Bob")}}));
    }
    return seeds;
}

}  // namespace

FuzzTarget league_pages_target() {
    return {"league-pages", run_pages, pages_seeds};
}

}  // namespace bankshot::fuzz
