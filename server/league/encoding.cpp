#include "server/league/encoding.hpp"

#include <iterator>
#include <sstream>

#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include "common/wire/scoresheet.hpp"
#include "common/wire/settings.hpp"
#include "common/wire/text.hpp"
#include "server/league/database.hpp"

namespace bankshot {

std::string person_link(PersonId person) {
    return fmt::format("{:016x}", person);
}

std::optional<PersonId> parse_person_link(std::string_view text) {
    return text.size() == 16 ? parse_whole<PersonId>(text, 16) : std::nullopt;
}

// The parts that build it from an empty sheet, each after its length in two bytes.
Bytes encode_sheet(const Scoresheet& sheet) {
    Bytes bytes;
    for (const Bytes& part : encode_changes({}, sheet)) {
        bytes.insert(bytes.end(),
                     {static_cast<std::uint8_t>(part.size()), static_cast<std::uint8_t>(part.size() >> 8)});
        bytes.insert(bytes.end(), part.begin(), part.end());
    }
    return bytes;
}

Scoresheet decode_sheet(ByteView bytes) {
    Scoresheet sheet;
    while (!bytes.empty()) {
        const std::size_t size = bytes.size() < 2 ? 0 : bytes[0] | std::size_t{bytes[1]} << 8;
        if (2 + size > bytes.size() || !apply_change(sheet, bytes.subspan(2, size)))
            throw DatabaseError{"a box score is damaged", true};
        bytes = bytes.subspan(2 + size);
    }
    return sheet;
}

MatchSettings decode_settings(ByteView bytes) {
    const auto settings = load_settings<MatchSettings>(bytes);
    if (!settings) throw DatabaseError{"a match's settings are damaged", true};
    return *settings;
}

std::string encode_ticks(const std::vector<std::int32_t>& ticks) {
    return fmt::format("{}", fmt::join(ticks, " "));
}

std::vector<std::int32_t> decode_ticks(const std::string& text) {
    std::istringstream words{text};
    return {std::istream_iterator<std::int32_t>{words}, {}};
}

std::string encode_cup(const Cup& cup) {
    using nlohmann::json;
    json out{{"teams", json::array()}, {"results", json::array()}};
    if (cup.format) out["format"] = *cup.format;
    if (cup.playing) out["playing"] = *cup.playing;
    for (const auto& [kit, players, withdrawn] : cup.teams) {
        json people = json::array();
        for (const CupPlayer& player : players)
            people.push_back({{"person", person_link(player.person)}, {"name", player.name}});
        out["teams"].push_back({{"name", kit.name}, {"color", kit.color}, {"players", people}});
        if (withdrawn) out["teams"].back()["withdrawn"] = true;
    }
    for (const auto& [fixture, goals, forfeit, match] : cup.results)
        out["results"].push_back({{"fixture", fixture},
                                  {"home", goals.home},
                                  {"away", goals.away},
                                  {"forfeit", forfeit},
                                  {"match", match}});
    return out.dump();
}

Cup decode_cup(const std::string& text) try {
    const auto in = nlohmann::json::parse(text);
    Cup cup;
    if (in.contains("format")) cup.format = in["format"].get<CupFormat>();
    for (const auto& team : in.at("teams")) {
        const auto color =
            static_cast<KitColor>(team.at("color").get<std::size_t>() % names_of<KitColor>.size());
        CupTeam& entry = cup.teams.emplace_back(CupTeam{{team.at("name").get<std::string>(), color}});
        entry.withdrawn = team.value("withdrawn", false);
        for (const auto& player : team.at("players"))
            entry.players.push_back(
                {parse_person_link(player.at("person").get<std::string>()).value_or(no_person),
                 player.at("name").get<std::string>()});
    }
    for (const auto& result : in.at("results")) {
        cup.results.push_back({result.at("fixture").get<std::size_t>(),
                               {result.at("home").get<std::int32_t>(), result.at("away").get<std::int32_t>()},
                               result.at("forfeit").get<bool>(),
                               result.at("match").get<std::string>()});
    }
    const std::vector<Fixture> fixtures = fixtures_of(cup);
    std::erase_if(cup.results, [&](const CupResult& result) { return result.fixture >= fixtures.size(); });
    if (const std::size_t playing = in.value("playing", fixtures.size());
        playing < fixtures.size() && fixtures[playing].playable())
        cup.playing = playing;
    return cup;
} catch (const nlohmann::json::exception&) {
    throw DatabaseError{"a cup is damaged", true};
}

}  // namespace bankshot
