#include "common/wire/messages.hpp"

#include <bitset>

#include "common/game/handicap.hpp"
#include "common/wire/field_walk.hpp"
#include "proto/control.pb.h"

// The descriptions are static and not in an anonymous namespace, where FieldWalk's look-up would miss them.
namespace bankshot {

// From the client.

static void walk_fields(FieldWalk& walk, SeatWish& value, proto::SeatWish& wire) {
    walk(FIELD(seat), any_seat);
    walk(FIELD(name), name_limit);
    walk(FIELD(team), any_team);
    walk(FIELD(away));
    walk(FIELD(number), any_shirt_number);
    walk(FIELD(hidden));
}

template <typename Value, typename Proto>
static void walk_seats(FieldWalk& walk, Value& value, Proto& wire) {
    walk(FIELD(seats), std::size_t{max_seats});
    for (const SeatWish& wish : value.seats)
        walk.require(std::ranges::count(value.seats, wish.seat, &SeatWish::seat) == 1);
}

static void walk_fields(FieldWalk& walk, OpenRoom& value, proto::OpenRoom& wire) {
    walk(FIELD(listed));
    walk(FIELD(password), SecretBytes{});
    walk(FIELD(or_enter));
}

static void walk_fields(FieldWalk& walk, PersonProof& value, proto::PersonProof& wire) {
    walk(FIELD(key));
    walk(FIELD(signature));
}

static void walk_fields(FieldWalk& walk, Join& value, proto::Join& wire) {
    walk(FIELD(room), name_limit);
    walk(FIELD(password), SecretBytes{});
    walk_seats(walk, value, wire);
    walk(FIELD(name), name_limit);
    walk(FIELD(open));
    walk(FIELD(token), SecretBytes{});
    walk(FIELD(reconnecting));
    walk(FIELD(proof));
    walk(FIELD(host_secret), SecretBytes{});
    walk(FIELD(if_here), WireRange{0, proto::Join::IfHere_MAX});
}

static void walk_fields(FieldWalk& walk, SetSeats& value, proto::SetSeats& wire) {
    walk_seats(walk, value, wire);
}

static void walk_fields(FieldWalk& walk, Say& value, proto::Say& wire) {
    walk(FIELD(text), chat_limit);
    walk(FIELD(team_only));
    walk(FIELD(seat), any_seat);
}

static void walk_fields(FieldWalk& walk, ClaimRequest& value, proto::ClaimRequest& wire) {
    walk(FIELD(action), WireRange{0, proto::ClaimRequest::Action_MAX});
    walk(FIELD(member));
    walk(FIELD(seat), any_seat);
    walk(FIELD(name), name_limit);
    walk(FIELD(proof));
}

static void walk_fields(FieldWalk& walk, Kick& value, proto::Kick& wire) {
    walk(FIELD(member));
    walk(FIELD(reason), chat_limit);
}

static void walk_fields(FieldWalk& walk, MoveSeat& value, proto::MoveSeat& wire) {
    walk(FIELD(member));
    walk(FIELD(seat), any_seat);
    walk(FIELD(team), any_team);
}

static void walk_fields(FieldWalk& walk, ReserveSeats& value, proto::ReserveSeats& wire) {
    walk(FIELD(member));
    walk(FIELD(reserved));
}

constexpr WireRange any_handicap{0, max_handicap};

static void walk_fields(FieldWalk& walk, SetHandicap& value, proto::SetHandicap& wire) {
    walk(FIELD(member));
    walk(FIELD(seat), any_seat);
    walk(FIELD(level), any_handicap);
}

static void walk_fields(FieldWalk& walk, CupRequest& value, proto::CupRequest& wire) {
    walk(FIELD(action), WireRange{0, proto::CupRequest::Action_MAX});
    walk(FIELD(team), any_count);
    walk(value.kit.name, WIRE(name), team_name_limit);
    walk(value.kit.color, WIRE(color), any_kit_color);
    walk(FIELD(member));
    walk(FIELD(seat), any_seat);
    walk(FIELD(player), any_count);
    walk(FIELD(fixture), any_count);
}

static void walk_fields(FieldWalk& walk, ClientMessage& value, proto::ClientMessage& wire) {
    walk.one_of(
        value, kind<Join>(whole_message, WIRE(join)), kind<SetSeats>(whole_message, WIRE(set_seats)),
        kind<SetReady>(&SetReady::ready, WIRE(set_ready)), kind<Say>(whole_message, WIRE(say)),
        kind<CallVote>(&CallVote::member, WIRE(call_vote)), kind<CastVote>(&CastVote::yes, WIRE(cast_vote)),
        kind<Present>(&Present::in_menu, WIRE(present)),
        kind<ClaimRequest>(whole_message, WIRE(claim_request)),
        kind<SetPaused>(&SetPaused::paused, WIRE(set_paused)),
        kind<SetMatch>(&SetMatch::settings, WIRE(set_match)),
        kind<SetOptions>(&SetOptions::options, WIRE(set_options)),
        kind<OwnersCall>(whole_message, WIRE(owners_call), WireRange{0, proto::OwnersCall_MAX}),
        kind<Kick>(whole_message, WIRE(kick)), kind<MoveSeat>(whole_message, WIRE(move_seat)),
        kind<HandOver>(&HandOver::member, WIRE(hand_over)),
        kind<ReserveSeats>(whole_message, WIRE(reserve_seats)),
        kind<SetHandicap>(whole_message, WIRE(set_handicap)), kind<SetKits>(&SetKits::kits, WIRE(set_kits)),
        kind<AdminLogin>(&AdminLogin::password, WIRE(admin_login), SecretBytes{}),
        kind<AdminCommand>(&AdminCommand::line, WIRE(admin_command), chat_limit),
        kind<CupRequest>(whole_message, WIRE(cup_request)));
}

// From the server.

static void walk_fields(FieldWalk& walk, Welcome& value, proto::Welcome& wire) {
    walk(FIELD(server_name), server_name_limit);
    walk(FIELD(room), name_limit);
    walk(FIELD(listed));
    walk(FIELD(has_password));
    walk(FIELD(fixed_rules));
    walk(FIELD(member));
    walk(FIELD(token), SecretBytes{});
    // The client stores the token as text.
    walk.require(value.token.find_first_not_of("0123456789abcdef") == std::string::npos);
}

static void walk_fields(FieldWalk& walk, Player& value, proto::Player& wire) {
    walk(FIELD(slot), any_slot);
    walk(FIELD(name), name_limit);
    walk(FIELD(ready));
    walk(FIELD(away));
    walk(FIELD(member));
    walk(FIELD(dropped));
    walk(FIELD(seat), any_seat);
    walk(FIELD(number), any_shirt_number);
    walk(FIELD(reserved));
    walk(FIELD(handicap), any_handicap);
    walk(FIELD(next_handicap), any_handicap);
}

static void walk_fields(FieldWalk& walk, OwnSeat& value, proto::OwnSeat& wire) {
    walk(FIELD(seat), any_seat);
    walk(FIELD(slot), any_slot);
}

static void walk_fields(FieldWalk& walk, VoteState& value, proto::VoteState& wire) {
    walk(FIELD(target));
    walk(FIELD(name), name_limit);
    walk(FIELD(yes), any_count);
    walk(FIELD(needed), any_count);
    walk(FIELD(seconds_left), any_count);
    walk(FIELD(may_vote));
}

static void walk_fields(FieldWalk& walk, RoomState& value, proto::RoomState& wire) {
    walk(FIELD(players), std::size_t{slot_count});
    walk(FIELD(spectators));
    walk(FIELD(own_seats), std::size_t{max_seats});
    walk(FIELD(owner));
    walk(FIELD(owner_member));
    walk(FIELD(options));
    walk(FIELD(pause), WireRange{0, proto::RoomState::Pause_MAX});
    walk(FIELD(pause_seconds), any_count);
    walk(FIELD(vote));
    walk(FIELD(queue_place), any_count);
    walk(FIELD(idle_seconds_left), any_count);
    walk(FIELD(countdown_held));
    walk(FIELD(host_member));

    if (!walk.reading()) return;
    // No slot has two players, and each own seat is a different one of them.
    SlotSet slots;
    for (const Player& player : value.players) walk.require(slots.flip(player.slot)[player.slot]);
    std::bitset<max_seats> seats;
    for (const OwnSeat own : value.own_seats)
        walk.require(seats.flip(own.seat)[own.seat] && !slots.flip(own.slot)[own.slot]);
}

static void walk_fields(FieldWalk& walk, ListedSpectator& value, proto::ListedSpectator& wire) {
    walk(FIELD(member));
    walk(FIELD(name), name_limit);
    walk(FIELD(seat), any_seat);
    walk(FIELD(handicap), any_handicap);
}

static void walk_fields(FieldWalk& walk, SpectatorList& value, proto::SpectatorList& wire) {
    walk(FIELD(queue), max_listed_names);
    walk(FIELD(spectators), max_listed_names);
    walk(FIELD(queue_length));
    walk(FIELD(continues));
}

static void walk_fields(FieldWalk& walk, Pings& value, proto::Pings& wire) {
    std::vector<std::uint16_t> list{value.ms.begin(), value.ms.end()};
    walk(list, WIRE(ms), value.ms.size(), WireRange{0, UINT16_MAX});
    std::ranges::copy(list, value.ms.begin());
}

// Tonight's table and the season's have these columns in common.
template <typename Value, typename Proto>
static void walk_record(FieldWalk& walk, Value& value, Proto& wire) {
    walk(FIELD(name), name_limit);
    walk(FIELD(played));
    walk(FIELD(wins));
    walk(FIELD(goals));
    walk(FIELD(assists));
}

static void walk_fields(FieldWalk& walk, TonightRow& value, proto::TonightRow& wire) {
    walk_record(walk, value, wire);
}

static void walk_fields(FieldWalk& walk, TonightTable& value, proto::TonightTable& wire) {
    walk(FIELD(rows), max_listed_names);
}

static void walk_fields(FieldWalk& walk, NextUp& value, proto::NextUp& wire) {
    walk(value.teams.home, WIRE(home), std::size_t{max_team_size}, name_limit);
    walk(value.teams.away, WIRE(away), std::size_t{max_team_size}, name_limit);
    walk(FIELD(sitting_out), max_named_sitting_out, name_limit);
    walk(FIELD(sitting_out_count));
    walk(value.series.home, WIRE(home_wins), any_count);
    walk(value.series.away, WIRE(away_wins), any_count);
    walk(FIELD(caption), TextLimit{100, 180});
}

static void walk_fields(FieldWalk& walk, Claim& value, proto::Claim& wire) {
    walk(FIELD(member));
    walk(FIELD(seat), any_seat);
    walk(FIELD(name), name_limit);
    walk(FIELD(played));
    walk(FIELD(asked));
}

static void walk_fields(FieldWalk& walk, ClaimList& value, proto::ClaimList& wire) {
    walk(FIELD(claims), max_listed_names);
    walk(FIELD(may_settle));
}

static void walk_fields(FieldWalk& walk, ChatLine& value, proto::ChatLine& wire) {
    walk(FIELD(kind), WireRange{0, proto::ChatLine::Kind_MAX});
    walk(FIELD(member));
    walk(FIELD(name), name_limit);
    walk(FIELD(team), any_team);
    walk(FIELD(text), notice_limit);
}

static void walk_fields(FieldWalk& walk, MatchRules& value, proto::MatchSettings& wire) {
    walk_fields(walk, value.rules.match, wire);
    value.rules = make_rules(value.rules.match);
}

// A path that began otherwise could lead a link that is made from it to another site.
template <typename... Field>
static void walk_path(FieldWalk& walk, std::string& path, Field&&... field) {
    walk(path, field..., TextLimit{100, 100});
    walk.require(path.empty() || path.starts_with("/-/"));
}

static void walk_fields(FieldWalk& walk, SeasonTable::Row& value, proto::SeasonTable::Row& wire) {
    walk_record(walk, value, wire);
    walk(FIELD(rating));
}

static void walk_fields(FieldWalk& walk, SeasonTable& value, proto::SeasonTable& wire) {
    walk(FIELD(season), name_limit);
    walk(FIELD(rows), max_season_rows);
    walk_path(walk, FIELD(league_path));
    walk_path(walk, FIELD(result_path));
}

static void walk_fields(FieldWalk& walk, RatingChange& value, proto::RatingChanges::Change& wire) {
    walk(FIELD(line), WireRange{0, max_skater_lines - 1});
    walk(FIELD(rating));
    walk(FIELD(change));
}

static void walk_fields(FieldWalk& walk, RatingChanges& value, proto::RatingChanges& wire) {
    walk(FIELD(changes), max_skater_lines);
}

static void walk_fields(FieldWalk& walk, CupProgress& value, proto::CupProgress& wire) {
    constexpr std::size_t max_fixtures = max_cup_teams * (max_cup_teams - 1) / 2;
    walk(FIELD(format), WireRange{0, proto::CupProgress::Format_MAX});
    walk(FIELD(teams), WireRange{0, max_cup_teams});
    walk(FIELD(playing), any_count);
    walk_path(walk, FIELD(path));

    // The results are a flat list of numbers, since a message each would not fit a datagram.
    std::vector<std::int32_t> numbers;
    for (const CupResult& result : std::exchange(value.results, {}))
        numbers.insert(numbers.end(), {static_cast<std::int32_t>(result.fixture), result.goals.home,
                                       result.goals.away, result.forfeit ? 1 : 0});
    walk(numbers, WIRE(results), 4 * max_fixtures, WireRange{0, 9999});
    for (std::size_t at = 0; at + 4 <= numbers.size(); at += 4) {
        const auto fixture = walk.between<std::size_t>(numbers[at], 0, max_fixtures - 1);
        value.results.push_back({fixture, {numbers[at + 1], numbers[at + 2]}, numbers[at + 3] != 0});
    }
    if (!walk.reading() || !value.playing) return;
    const auto fixtures = fixtures_of({value.format, std::vector<CupTeam>(value.teams), value.results});
    walk.require(*value.playing < fixtures.size() && fixtures[*value.playing].playable());
}

static void walk_fields(FieldWalk& walk, CupPlayer& value, proto::CupEntry::Player& wire) {
    walk(FIELD(name), name_limit);
    walk(FIELD(namesake_here));
}

static void walk_fields(FieldWalk& walk, CupEntry& value, proto::CupEntry& wire) {
    walk(FIELD(index), WireRange{0, max_cup_teams - 1});
    walk(value.team.kit.name, WIRE(name), team_name_limit);
    walk(value.team.kit.color, WIRE(color), any_kit_color);
    walk(value.team.players, WIRE(players), max_cup_players);
    walk(value.team.withdrawn, WIRE(withdrawn));
}

static void walk_fields(FieldWalk& walk, ServerMessage& value, proto::ServerMessage& wire) {
    walk.one_of(
        value, kind<Welcome>(whole_message, WIRE(welcome)), kind<RoomState>(whole_message, WIRE(room_state)),
        kind<SpectatorList>(whole_message, WIRE(spectator_list)), kind<Pings>(whole_message, WIRE(pings)),
        kind<TonightTable>(whole_message, WIRE(tonight_table)), kind<NextUp>(whole_message, WIRE(next_up)),
        kind<ClaimList>(whole_message, WIRE(claim_list)), kind<ChatLine>(whole_message, WIRE(chat_line)),
        kind<MatchRules>(whole_message, WIRE(match_rules)),
        kind<ScoresheetPart>(&ScoresheetPart::change, WIRE(scoresheet_part)),
        kind<Notice>(&Notice::text, WIRE(notice), notice_limit),
        kind<Dismissal>(&Dismissal::reason, WIRE(dismissal), notice_limit),
        kind<Kits>(whole_message, WIRE(kits)), kind<SeasonTable>(whole_message, WIRE(season_table)),
        kind<RatingChanges>(whole_message, WIRE(rating_changes)),
        kind<CupProgress>(whole_message, WIRE(cup_progress)), kind<CupEntry>(whole_message, WIRE(cup_entry)));
}

Bytes encode(ClientMessage message) {
    return serialise(to_proto<proto::ClientMessage>(std::move(message)));
}

Bytes encode(ServerMessage message) {
    return serialise(to_proto<proto::ServerMessage>(std::move(message)));
}

std::optional<ClientMessage> decode_client_message(ByteView bytes) {
    return decode_as<proto::ClientMessage, ClientMessage>(bytes);
}

std::optional<ServerMessage> decode_server_message(ByteView bytes) {
    return decode_as<proto::ServerMessage, ServerMessage>(bytes);
}

}  // namespace bankshot
