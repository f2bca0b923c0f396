#include "server/league/cup_teams.hpp"

#include <algorithm>

#include "common/wire/text.hpp"

namespace bankshot {
namespace {

constexpr std::string_view pair_joint = " & ";
// Two of these and the joint fit a team's name.
constexpr TextLimit short_name_limit{6, 18};
// What is left of the second, once a number has been added to tell two teams apart.
constexpr TextLimit shortest_name_limit{4, 12};

std::string clipped_name(std::string_view name, TextLimit limit) {
    return clean_text(clip_text(name, limit), limit).value_or("");
}

std::string first_word(const std::string& name) {
    return name.substr(0, name.find(' '));
}

std::string pair_name(const std::string& one, const std::string& other) {
    const auto joined = [](std::string first, const std::string& second) {
        first.append(pair_joint).append(second);
        return first;
    };
    for (const std::string& name : {joined(one, other), joined(first_word(one), first_word(other))}) {
        if (clean_text(name, team_name_limit)) return name;
    }
    return joined(clipped_name(one, short_name_limit), clipped_name(other, short_name_limit));
}

void add_team_of(Cup& cup, const std::vector<CupPlayer>& people) {
    const std::string stem = people.size() == 1 ? clipped_name(people[0].name, team_name_limit)
                                                : pair_name(people[0].name, people[1].name);
    std::string name = stem;
    const auto has_name = [&](const CupTeam& team) { return same_name(team.kit.name, name); };
    for (int number = 2; std::ranges::any_of(cup.teams, has_name); ++number) {
        name = clipped_name(stem, {team_name_limit.characters - 3, team_name_limit.bytes - 3}) + " " +
               std::to_string(number);
    }
    cup.teams.push_back({{name, color_for_new_team(cup)}, people});
}

// Whether the text is one of the forms that a person's name takes in a team's.
bool stands_for(const std::string& text, const std::string& person) {
    const auto is_form = [&](const std::string& form) {
        return form == first_word(person) ||
               (person.starts_with(form) && form.size() >= clipped_name(person, shortest_name_limit).size());
    };
    const std::size_t space = text.rfind(' ');
    const bool numbered = space != std::string::npos && parse_whole<int>(text.substr(space + 1));
    return is_form(text) || (numbered && is_form(text.substr(0, space)));
}

}  // namespace

std::vector<CupTeam> teams_of(const std::vector<CupPlayer>& people, bool in_pairs) {
    Cup cup;
    const std::size_t alone = in_pairs ? people.size() % 2 : people.size();
    for (std::size_t best = 0; best < alone; ++best) add_team_of(cup, {people[best]});
    for (std::size_t best = alone, end = people.size(); best < end; ++best, --end)
        add_team_of(cup, {people[best], people[end - 1]});
    return cup.teams;
}

std::string without_name(const std::string& team, const std::string& person) {
    constexpr const char* former = "Former";
    if (person.empty() || team.empty()) return team;
    if (stands_for(team, person)) return former;
    const std::size_t joint = team.find(pair_joint);
    if (joint == std::string::npos) return team;
    const std::string one = team.substr(0, joint);
    const std::string other = team.substr(joint + pair_joint.size());
    if (stands_for(one, person)) return pair_name(former, other);
    return stands_for(other, person) ? pair_name(one, former) : team;
}

}  // namespace bankshot
