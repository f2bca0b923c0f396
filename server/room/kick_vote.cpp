#include "server/room/kick_vote.hpp"

#include <algorithm>
#include <cmath>

namespace bankshot {
namespace {

// Most plays stop within this, and players then have a hand free.
constexpr double vote_seconds = 30;
// So that nobody can keep a vote on everyone's screen.
constexpr double vote_cool_down_seconds = 120;

int whole_seconds_until(Time then, Time now) {
    return static_cast<int>(std::ceil(seconds_between(now, then)));
}

}  // namespace

std::optional<std::string> KickVote::call(MemberId caller, MemberId target, const std::set<MemberId>& players,
                                          const Roster& roster, Time now) {
    if (!players.contains(caller)) return "Only players can call a vote.";
    if (running_) return "A vote is already running.";
    if (target == caller || !roster.members().contains(target))
        return "There is nobody like that to vote on.";
    const Member& accused = roster.at(target);
    if (accused.peer.hosts) return "The server runs on that player's machine, so they cannot be kicked.";
    const Member& member = roster.at(caller);
    const Sanctions::Subject subject{member.peer.key, member.peer.address};
    if (const auto until = cooling_down_.covers(subject, now))
        return "You can call another vote in " + std::to_string(whole_seconds_until(*until, now)) +
               " seconds.";
    Running vote{target, after_seconds(now, vote_seconds), {{caller, std::nullopt}}};
    // One person has one vote, however many games they run.
    std::set<PersonId> counted{subject.key, accused.peer.key};
    for (const MemberId player : players) {
        if (counted.insert(roster.at(player).peer.key).second) vote.ballots[player] = std::nullopt;
    }
    if (vote.count(std::nullopt) < vote.needed()) return "A vote needs at least two players to take part.";
    vote.ballots[caller] = true;
    running_ = std::move(vote);
    cooling_down_.add(subject, now, after_seconds(now, vote_cool_down_seconds));
    return {};
}

std::optional<std::string> KickVote::cast(MemberId voter, bool yes) {
    if (!running_ || !running_->ballots.contains(voter)) return "There is no vote for you to take part in.";
    if (auto& ballot = running_->ballots[voter]; !ballot) ballot = yes;
    return {};
}

std::optional<KickVote::Result> KickVote::close_if_decided(Time now) {
    if (!running_) return std::nullopt;
    const Result result{running_->target, running_->count(true) >= running_->needed()};
    const bool hopeless = running_->count(true) + running_->count(std::nullopt) < running_->needed();
    if (!result.carried && !hopeless && now < running_->closes) return std::nullopt;
    running_.reset();
    return result;
}

std::optional<VoteState> KickVote::state(const Roster& roster, Time now) const {
    if (!running_) return std::nullopt;
    return VoteState{running_->target, roster.at(running_->target).name(), running_->count(true),
                     running_->needed(), whole_seconds_until(running_->closes, now)};
}

std::vector<MemberId> KickVote::yet_to_vote() const {
    std::vector<MemberId> voters;
    if (!running_) return voters;
    for (const auto& [voter, ballot] : running_->ballots) {
        if (!ballot) voters.push_back(voter);
    }
    return voters;
}

int KickVote::Running::count(std::optional<bool> ballot) const {
    return static_cast<int>(
        std::ranges::count_if(ballots, [=](const auto& entry) { return entry.second == ballot; }));
}

// Nobody can be voted out by one person.
int KickVote::Running::needed() const {
    return std::max(2, static_cast<int>(ballots.size()) / 2 + 1);
}

}  // namespace bankshot
