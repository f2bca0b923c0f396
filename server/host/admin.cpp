#include "server/host/admin.hpp"

#include <algorithm>
#include <cctype>
#include <charconv>
#include <chrono>
#include <future>
#include <iomanip>
#include <set>
#include <sstream>

#include "common/wire/text.hpp"

namespace bankshot {
namespace {

// Why a command was not carried out, as a sentence.
struct NotDone : std::runtime_error {
    using std::runtime_error::runtime_error;
};

bool ban_hits(const std::string& banned, const PeerInfo& peer) {
    return banned == peer.address || banned == bannable_person(peer.key);
}

std::string handle_of(MemberRef ref) {
    return fmt::format("{}/{}", ref.served->plan.name, ref.id);
}

// What looks like a number from the list is never a name, which anyone could give himself.
bool is_handle(const std::string& word) {
    const std::size_t slash = word.rfind('/');
    return slash != std::string::npos && slash + 1 < word.size() &&
           word.find_first_not_of("0123456789", slash + 1) == std::string::npos;
}

std::string names_of_seats(const Member& member) {
    std::string names;
    for (const auto& [seat, name] : member.names)
        names += (names.empty() ? "" : ", ") + in_quotes(name.given);
    return names;
}

std::string describe(MemberRef ref) {
    return fmt::format("{} ({})", names_of_seats(ref.member()), ref.member().peer.address);
}

std::string describe(const ServedRoom& served) {
    return served.plan.name.empty() ? "the default room" : "room " + in_quotes(served.plan.name);
}

std::string progress_of(const Room& room) {
    const MatchState& match = room.world().match;
    if (match.phase == Phase::WarmUp) return "warm-up";
    return fmt::format("{}, {}-{}",
                       match.phase == Phase::Final ? "final" : fmt::format("period {}", match.period),
                       match.score.home, match.score.away);
}

// For each person at the machine, in the order of their names.
std::string handicaps_of(MemberRef ref) {
    const Room& room = ref.served->room;
    const HandicapMode mode = room.rules().match.handicaps;
    if (mode == HandicapMode::Off) return {};
    std::string words;
    for (const auto& [seat, name] : ref.member().names) {
        const Handicaps::Entry entry = room.lobby().handicaps.of(name.person);
        words +=
            fmt::format("{} {}", words.empty() ? ", handicap" : " and", entry.levels.handicap_under(mode));
        if (entry.next) words += fmt::format(" ({} from the next break)", *entry.next);
    }
    return words;
}

std::string row_of(MemberRef ref) {
    const Member& member = ref.member();
    return fmt::format("  {} {}: {}{}{}{}, {}", handle_of(ref), describe(ref),
                       !member.connected                          ? "dropped"
                       : ref.served->room.seating().plays(ref.id) ? "playing"
                                                                  : "watching",
                       ref.served->room.owner() == ref.id ? ", owner" : "", member.muted ? ", muted" : "",
                       handicaps_of(ref),
                       transport_names.at(static_cast<std::size_t>(member.peer.transport)));
}

std::string signs_in(std::string text) {
    std::erase_if(text, [](unsigned char letter) { return letter == '-' || std::ispunct(letter) == 0; });
    return text;
}

std::string plain_name(std::string_view text) {
    return room_name(fold_case(text));
}

// Letter case and spaces do not count, and signs may be left out but not added: [AFK] is not AFK. The name
// that he asked for counts too, if the room had to change it.
bool is_loosely(const Member::Name& name, const std::string& word) {
    const auto fits = [&word](const std::string& text) {
        return plain_name(text) == plain_name(word) &&
               (signs_in(word).empty() || signs_in(word) == signs_in(text));
    };
    return !room_name(word).empty() && (fits(name.given) || fits(name.wished));
}

std::vector<std::string> all_names(const std::vector<MemberRef>& people) {
    std::vector<std::string> names;
    for (const MemberRef ref : people) {
        for (const auto& [seat, name] : ref.member().names) names.push_back(name.given);
    }
    return names;
}

std::string with_reason(const std::string& sentence, const std::string& reason) {
    return reason.empty() ? sentence + "." : sentence + ": " + reason;
}

// For a command that has taken effect, and is on its way to the file.
AdminAnswer answer_once_saved(const std::vector<std::string>& lines, const Bans::Saving& saving) {
    AdminAnswer answer{.lines = lines};
    answer.lines.emplace_back(
        "That is not saved yet, because the disk is slow. The log will say if it fails.");
    answer.awaited = [lines, saving](double seconds) -> std::optional<AdminAnswer> {
        if (saving.wait_for(std::chrono::duration<double>{seconds}) != std::future_status::ready)
            return std::nullopt;
        if (saving.get().empty()) return AdminAnswer{true, lines};
        return AdminAnswer{false, {"Done, but only until the server restarts. " + saving.get()}};
    };
    return answer;
}

}  // namespace

// A command's words, taken from the left.
class Admin::Request {
public:
    Request(const std::string& line, std::optional<MemberRef> from) : caller{from}, words_{line} {}

    // One word, or several in double quotes. Empty at the end of the line.
    std::string word() {
        std::string word;
        words_ >> std::quoted(word);
        return word;
    }

    std::string needed_word() { return needed(word()); }

    // A word that a reason may follow. `kick Ann Lee` must not kick Ann for the reason Lee, if Ann Lee is one
    // of the `names`.
    std::string needed_name(const std::vector<std::string>& names) {
        const bool quoted = (words_ >> std::ws).peek() == '"';
        std::string first = needed_word();
        if (quoted || words_.eof() || first == "/" || is_handle(first) || bannable_address(first))
            return first;
        std::istringstream reason{words_.str().substr(static_cast<std::size_t>(words_.tellg()))};
        for (std::string longer = first, next; reason >> next && !next.starts_with('"');) {
            const std::string plain = plain_name(longer += " " + next);
            const auto found = std::ranges::find(names, plain, plain_name);
            if (found != names.end() && plain != plain_name(first))
                throw NotDone{
                    fmt::format("That could mean {}. Put the name, or else the reason, in double quotes.",
                                in_quotes(*found))};
        }
        return first;
    }

    std::string rest() {
        std::string rest;
        std::getline(words_ >> std::ws, rest);
        Request inner{rest, {}};
        const std::string first = inner.word();
        return inner.word().empty() ? first : rest;
    }

    std::string needed_rest() { return needed(rest()); }

    std::optional<MemberRef> caller;
    std::string usage;
    Bans::Saving saving;  // valid if the command has changed the bans

private:
    [[nodiscard]] std::string needed(std::string text) const {
        if (text.empty()) throw NotDone{"Usage: " + usage};
        return text;
    }

    std::istringstream words_;
};

const std::vector<Admin::Command>& Admin::commands() {
    using Kind = LeagueCommand::Kind;
    static const std::vector<Command> all{
        {"list", " [ROOM]", "rooms, and the people in them", &Admin::list, false},
        {"takeover", " [WHO]", "make yourself, or someone else, the room's owner", &Admin::take_over},
        {"move", " WHO home|away|stands", "put someone on a team, or in the stands", &Admin::move},
        {"handicap", " WHO LEVEL", "set someone's handicap: 0 is none, and more is more help",
         &Admin::handicap},
        {"start", " [ROOM]", "start the match in that room, or else in your own or the default one",
         &Admin::start},
        {"kick", " WHO [REASON]", "send someone out of the room for two minutes", &Admin::kick},
        {"ban", " WHO|IP [REASON]",
         "shut an address out of the server, or only that person if others use it too", &Admin::ban},
        {"unban", " IP", "let it in again", &Admin::unban},
        {"bans", "", "the banned addresses", &Admin::list_bans, false},
        {"mute", " WHO", "keep someone out of the chat, also after coming back", &Admin::mute},
        {"unmute", " WHO|IP", "end that", &Admin::unmute},
        {"announce", " TEXT", "tell everyone in every room", &Admin::announce},
        {"close", " ROOM [REASON]",
         "send everyone out of a room, and end the link of one that a player opened", &Admin::close},
        {"leagues", "", "the links to the leagues' pages", Kind::Leagues},
        {"people", " [TEXT]", "the people in the league, or those with that in their names", Kind::People},
        {"new-season", " [NAME]", "start the tables afresh; the old ones keep their pages", Kind::NewSeason},
        {"void", " MATCH", "take a match, given by its link or id, out of the tables", Kind::Void},
        {"merge", " PERSON INTO", "give one person's record, past and future, to another", Kind::Merge},
        {"forget", " PERSON", "erase someone's name and record from the league", Kind::Forget},
        {"backup", "", "copy the league's database into the folder backups", Kind::Backup},
        {"invite", "", "this server's invites", &Admin::invite, false},
        {"help", "", "this list", &Admin::help, false},
    };
    return all;
}

Admin::Admin(const ServerConfig& config, RoomDirectory& rooms, const Log& log)
    : rooms_{rooms}, log_{log}, bans_{config.data_dir.empty() ? "" : config.data_dir / "bans.txt", log} {}

AdminAnswer Admin::run(std::string_view line, std::optional<MemberRef> caller) {
    const auto clean = clean_text(line, chat_limit);
    if (!clean)
        return {false,
                {fmt::format("A command is UTF-8 text of at most {} characters.", chat_limit.characters)}};
    Request request{*clean, caller};
    const std::string name = room_name(request.word());
    const auto command = std::ranges::find(commands(), name, &Command::name);
    if (command == commands().end())
        return {false, {fmt::format("There is no command '{}'. Try help.", name)}};
    request.usage = fmt::format("{}{}", command->name, command->arguments);
    const std::string who = caller ? "Admin " + describe(*caller) : "Admin";
    try {
        if (const auto* kind = std::get_if<LeagueCommand::Kind>(&command->run))
            return ask_league(*kind, request);
        const Lines lines = (this->*std::get<0>(command->run))(request);
        if (command->logged) log_.info("{}: {}", who, lines.front());
        return request.saving.valid() ? answer_once_saved(lines, request.saving) : AdminAnswer{true, lines};
    } catch (const NotDone& refusal) {
        return {false, {refusal.what()}};
    }
}

AdminAnswer Admin::ask_league(LeagueCommand::Kind kind, Request& request) {
    using Kind = LeagueCommand::Kind;
    if (league_ == nullptr) throw NotDone{"This server keeps no league."};
    if (kind == Kind::Merge) return league_->administer({kind, request.needed_word(), request.needed_rest()});
    const LeagueCommand command{
        kind, kind == Kind::Void || kind == Kind::Forget ? request.needed_rest() : request.rest()};
    if (kind == Kind::Backup && !command.first.empty())
        throw NotDone{"A backup takes no file name. It goes into the folder backups, in the data folder."};
    return league_->administer(command);
}

void Admin::note_join(MemberRef ref) {
    if (muted_.covers(ref.member().subject(), {})) ref.set_muted(true);
}

void Admin::note_rejoin(MemberRef ref) {
    if (ref.member().muted) muted_.add(ref.member().subject(), {}, Time::max());
}

Admin::Lines Admin::help(Request& /*request*/) {
    Lines lines;
    for (const Command& command : commands())
        lines.push_back(fmt::format("{}{}: {}", command.name, command.arguments, command.help));
    lines.emplace_back(
        "WHO is a name, in double quotes if it has spaces, or a ROOM/NUMBER that list shows. "
        "The default ROOM is /. A PERSON is a name, or an id that people shows.");
    return lines;
}

Admin::Lines Admin::invite(Request& /*request*/) {
    return invites_;
}

Admin::Lines Admin::list(Request& request) {
    const std::string wanted = request.rest();
    const ServedRoom* only = wanted.empty() ? nullptr : &find_room(wanted);
    Lines lines;
    for (auto& [name, served] : rooms_.open()) {
        if (only != nullptr && only != &served) continue;
        lines.push_back(fmt::format("In {} ({} rules, {}):", describe(served),
                                    name_of(served.room.rules().match.rule_set), progress_of(served.room)));
        for (const auto& [id, member] : served.room.members()) lines.push_back(row_of({&served, id}));
    }
    if (lines.empty()) lines.emplace_back("Nobody is here.");
    return lines;
}

Admin::Lines Admin::take_over(Request& request) {
    const std::string who = request.rest();
    if (who.empty() && !request.caller)
        throw NotDone{"From outside the game, name the new owner: takeover WHO"};
    const MemberRef heir = who.empty() ? *request.caller : find_member(who);
    if (!heir.member().connected) throw NotDone{describe(heir) + " has lost the connection."};
    heir.served->room.lobby().ownership.put_first(heir.id);
    return {fmt::format("{} now owns {}.", describe(heir), describe(*heir.served))};
}

Admin::Lines Admin::move(Request& request) {
    const std::string who = request.needed_word();
    const std::string side = room_name(request.needed_rest());
    if (side != "home" && side != "away" && side != "stands") throw NotDone{"Usage: " + request.usage};
    const MemberRef target = find_member(who);
    MoveSeat wanted{target.id, find_seat(target.member(), who)};
    if (side != "stands") wanted.team = side == "home" ? Team::Home : Team::Away;
    if (const auto refusal = target.served->room.control().move(wanted)) throw NotDone{*refusal};
    return {fmt::format("Moved {} to the {}{}.", in_quotes(target.member().names.at(wanted.seat).given), side,
                        wanted.team ? " team" : "")};
}

Admin::Lines Admin::handicap(Request& request) {
    const std::string who = request.needed_word();
    const std::string word = request.needed_rest();
    int level = 0;
    const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), level);
    if (error != std::errc{} || end != word.data() + word.size() || level < 0 || level > max_handicap)
        throw NotDone{fmt::format("A handicap is a whole number from 0 to {}, and {} is not. Usage: {}",
                                  max_handicap, in_quotes(word), request.usage)};
    const MemberRef target = find_member(who);
    const SeatId seat = find_seat(target.member(), who);
    const Member::Name& name = target.member().names.at(seat);
    Room& room = target.served->room;
    if (const auto refusal = room.control().set_handicap({target.id, seat, level})) throw NotDone{*refusal};
    const bool off = room.rules().match.handicaps == HandicapMode::Off;
    return {fmt::format("{} has a handicap of {}{}.{}", in_quotes(name.given), level,
                        room.lobby().handicaps.of(name.person).next ? " from the next break" : "",
                        off ? " It counts only where handicaps are on, and in that room they are off." : "")};
}

Admin::Lines Admin::start(Request& request) {
    const std::string name = request.rest();
    ServedRoom& served =
        name.empty() && request.caller ? *request.caller->served : find_room(name.empty() ? "/" : name);
    if (const auto refusal = served.room.control().start()) throw NotDone{*refusal};
    return {fmt::format("Started the countdown in {}.", describe(served))};
}

Admin::Lines Admin::kick(Request& request) {
    const MemberRef target = find_member(request.needed_name(all_names(everyone())));
    if (target == request.caller) throw NotDone{"That is you."};
    if (target.member().peer.hosts) throw NotDone{describe(target) + " hosts this server."};
    const std::string reason = request.rest();
    Lines lines{
        with_reason(fmt::format("Kicked {} from {}", describe(target), describe(*target.served)), reason)};
    target.served->room.lobby().kick(target.id, DisconnectReason::Kicked,
                                     with_reason("The server's admin kicked you", reason));
    return lines;
}

Admin::Lines Admin::ban(Request& request) {
    const std::string who = request.needed_name(all_names(everyone()));
    const std::string address = find_address(who);
    std::string banned = address;
    if (!bannable_address(who)) {
        const PeerInfo& peer = find_member(who).member().peer;
        if (shares_address(peer)) banned = bannable_person(peer.key);
    }
    if (request.caller && ban_hits(banned, request.caller->member().peer))
        throw NotDone{address + " is your own address too. Use kick or mute."};
    const std::string reason = request.rest();
    Lines lines{with_reason("Banned " + banned, reason)};
    for (const std::string& line : send_away(banned, reason)) lines.push_back(line);
    if (banned != address)
        lines.push_back(
            fmt::format("Others use {0} too, so it stays open. To shut them all out: ban {0}", address));
    request.saving = bans_.add(banned, reason);
    return lines;
}

bool Admin::shares_address(const PeerInfo& peer) const {
    return (is_proxy_ && is_proxy_(peer.address)) ||
           std::ranges::any_of(everyone(), [&](const MemberRef& other) {
               return other.member().peer.address == peer.address && other.member().peer.key != peer.key;
           });
}

Admin::Lines Admin::send_away(const std::string& address, const std::string& reason) {
    Lines lines;
    for (const MemberRef ref : everyone()) {
        if (!ban_hits(address, ref.member().peer) || ref.member().peer.hosts) continue;
        lines.push_back(fmt::format("Sent {} away.", names_of_seats(ref.member())));
        const std::string sentence = with_reason("You are banned from this server", reason);
        ref.served->room.lobby().kick(ref.id, DisconnectReason::Banned,
                                      std::string{clip_text(sentence, notice_limit)});
    }
    return lines;
}

void Admin::refresh_bans() {
    if (!bans_.refresh()) return;
    std::set<std::string> present;
    for (const MemberRef ref : everyone())
        present.insert({ref.member().peer.address, bannable_person(ref.member().peer.key)});
    for (const std::string& address : present) {
        if (bans_.contains(address)) send_away(address, bans_.list().at(address));
    }
}

Admin::Lines Admin::unban(Request& request) {
    const std::string given = request.needed_rest();
    const std::string address = bannable_address(given).value_or(given);
    if (!bans_.contains(address))
        throw NotDone{fmt::format("'{}' is not a banned address. Try bans.", address)};
    request.saving = bans_.remove(address);
    return {fmt::format("Unbanned {}.", address)};
}

Admin::Lines Admin::list_bans(Request& /*request*/) {
    Lines lines;
    for (const auto& [address, reason] : bans_.list())
        lines.push_back(reason.empty() ? address : fmt::format("{}: {}", address, reason));
    if (lines.empty()) lines.emplace_back("Nobody is banned.");
    return lines;
}

Admin::Lines Admin::mute(Request& request) {
    const MemberRef target = find_member(request.needed_rest());
    // They may have a second game running, or a seat kept in another room.
    const PersonId key = target.member().peer.key;
    for (const MemberRef ref : everyone()) {
        if (ref.member().peer.key == key) ref.set_muted(true);
    }
    muted_.add(target.member().subject(), {}, Time::max());
    return {fmt::format("Muted {}.", describe(target))};
}

Admin::Lines Admin::unmute(Request& request) {
    const std::string who = request.needed_rest();
    if (!bannable_address(who)) {
        const MemberRef target = find_member(who);
        if (const PersonId key = target.member().peer.key; muted_.lift(key)) {
            for (const MemberRef ref : everyone()) {
                if (ref.member().peer.key == key) ref.set_muted(false);
            }
            return {fmt::format("Unmuted {}.", describe(target))};
        }
        // Keep the address muted, or others behind the same router would be unmuted instead.
        if (!target.member().muted) throw NotDone{describe(target) + " is not muted."};
    }
    const std::string address = find_address(who);
    if (!muted_.lift(address)) throw NotDone{fmt::format("Nobody at {} is muted.", address)};
    for (const MemberRef ref : everyone()) {
        if (ref.member().peer.address == address) ref.set_muted(false);
    }
    return {fmt::format("Unmuted {}.", address)};
}

Admin::Lines Admin::announce(Request& request) {
    const std::string text = request.needed_rest();
    rooms_.announce(text);
    return {"Announced: " + text};
}

Admin::Lines Admin::close(Request& request) {
    std::vector<std::string> names;
    for (const auto& [name, open] : rooms_.open()) names.push_back(name);
    const std::string word = request.needed_name(names);
    const std::string reason = request.rest();
    const auto kept =
        league_ == nullptr || is_handle(word) ? std::nullopt : league_->kept_room(room_name(word));
    if (kept && rooms_.find(word) == nullptr) {
        league_->stop_keeping(kept->name);
        return {fmt::format("Closed {}, which nobody was in. Its link no longer opens it.",
                            in_quotes(kept->name))};
    }
    ServedRoom& served = find_room(word);
    if (league_ != nullptr && served.opener) league_->stop_keeping(served.plan.name);
    served.dismiss_all(DisconnectReason::RoomClosed,
                       with_reason("The server's admin closed the room", reason));
    return {with_reason("Closed " + describe(served), reason)};
}

std::vector<MemberRef> Admin::everyone() const {
    std::vector<MemberRef> refs;
    for (auto& [name, served] : rooms_.open()) {
        for (const auto& [id, member] : served.room.members()) refs.push_back({&served, id});
    }
    return refs;
}

MemberRef Admin::find_member(const std::string& word) const {
    const bool by_handle = is_handle(word);
    std::vector<MemberRef> exact;
    std::vector<MemberRef> loose;
    for (const MemberRef ref : everyone()) {
        const auto is_called = [&](const auto& test) {
            return std::ranges::any_of(ref.member().names,
                                       [&](const auto& seat) { return test(seat.second.given); });
        };
        if (by_handle ? handle_of(ref) == word : is_called([&](const auto& name) { return name == word; })) {
            exact.push_back(ref);
        } else if (!by_handle && std::ranges::any_of(ref.member().names, [&](const auto& seat) {
                       return is_loosely(seat.second, word);
                   })) {
            loose.push_back(ref);
        }
    }
    const std::vector<MemberRef>& found = exact.empty() ? loose : exact;
    if (found.empty()) throw NotDone{fmt::format("Nobody here is '{}'. Try list.", word)};
    if (found.size() > 1) {
        throw NotDone{fmt::format("{} people are called '{}'. Name one as list does, such as {}.",
                                  found.size(), word, handle_of(found.front()))};
    }
    return found.front();
}

SeatId Admin::find_seat(const Member& member, const std::string& word) {
    for (const bool exactly : {true, false}) {
        for (const auto& [seat, name] : member.names) {
            if (exactly ? name.given == word : is_loosely(name, word)) return seat;
        }
    }
    return member.names.begin()->first;
}

std::string Admin::find_address(const std::string& word) const {
    const auto address = bannable_address(word);
    return address ? *address : find_member(word).member().peer.address;
}

ServedRoom& Admin::find_room(const std::string& word) const {
    // Signs alone would stand for the default room, and the person pond/1 for the room pond-1.
    const bool is_room = word == "/" || (!room_name(word).empty() && !is_handle(word));
    ServedRoom* served = is_room ? rooms_.find(word) : nullptr;
    if (served == nullptr) throw NotDone{fmt::format("Nobody is in a room '{}'. Try list.", word)};
    return *served;
}

}  // namespace bankshot
