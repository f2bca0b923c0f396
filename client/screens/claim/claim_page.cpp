#include <algorithm>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include <fmt/format.h>

#include "client/play/person_file.hpp"
#include "client/screens/pages.hpp"
#include "client/ui/rows.hpp"

namespace bankshot {
namespace {

using ClaimAction = ClaimRequest::Action;

ClaimRequest request_about(const Claim& claim, ClaimAction action) {
    return {action, claim.member, claim.seat, claim.name};
}

std::string record_in_words(const Claim& claim) {
    if (claim.played == 0) return "the " + claim.name + " that the league knows";
    return fmt::format("the {} who has played {} {}", claim.name, claim.played,
                       claim.played == 1 ? "match" : "matches");
}

// Two people may ask for one record, and the room has given them different names.
std::string name_of_claimant(const Session& session, const Claim& claim) {
    std::string name = "Someone in the stands";
    const auto look_among = [&](const auto& people) {
        for (const auto& one : people) {
            if (one.member == claim.member && one.seat == claim.seat) name = one.name;
        }
    };
    look_among(session.room().players);
    look_among(session.spectator_list().queue);
    look_among(session.spectator_list().spectators);
    return name;
}

void show_others_claim(Frame& frame, Session& session, const Claim& claim) {
    Ui& ui = frame.ui;
    const auto answer = [&](ClaimAction action) {
        return [&, action] {
            session.send(request_about(claim, action));
            frame.screens.close_top();
        };
    };
    Box page = ui.page("The same person?", 640, page_height(2));
    button_rows(ui, page,
                {{"Yes, it is", answer(ClaimAction::Approve)},
                 {"No, it is not", answer(ClaimAction::Refuse)},
                 {"Later", [&] { frame.screens.close_top(); }}});
    note(ui, page,
         name_of_claimant(session, claim) + " has come with a new device or link, and says that they are " +
             record_in_words(claim) +
             ". If you agree, that record, handicap and cup place are theirs for good. Anyone can type a "
             "name, so ask them first.");
    ui.fit_page(page);
}

struct OwnClaim {
    std::string typed;
    std::optional<ServerCode> sent;
    Time sent_at;

    void send_code(Frame& frame, Session& session, const Claim& claim) {
        try {
            const ServerCode code = read_typed_code(typed, {session.server_key()});
            ClaimRequest request = request_about(claim, ClaimAction::Ask);
            request.proof = code.prove(claim_challenge(session.welcome().token));
            session.send(request);
            if (claim.seat == 0) sent = code;
            sent_at = frame.now;
        } catch (const std::invalid_argument& error) {
            frame.ui.notify(error.what());
        }
    }

    void show(Frame& frame, Session& session, const Claim& claim) {
        Ui& ui = frame.ui;
        const bool settles = session.claims().may_settle;
        const auto send = [&](ClaimAction action) {
            sent.reset();
            session.send(request_about(claim, action));
        };
        Box page = ui.page("Is that you?", 720, page_height(4));
        button_rows(ui, page,
                    {{"Not me", [&] { send(ClaimAction::Withdraw); }},
                     {settles       ? "Yes, that's me"
                      : claim.asked ? "Asked"
                                    : "Ask to confirm",
                      [&] { send(settles ? ClaimAction::Approve : ClaimAction::Ask); }},
                     {"Back", [&] { frame.screens.close_top(); }}});
        note(ui, page,
             "This device is new here. If you are " + record_in_words(claim) +
                 ", your record, handicap and cup place can follow you. " +
                 (settles ? "You may confirm that yourself."
                  : claim.asked
                      ? "The server's admin, or whoever opened this private league, can now confirm it."
                      : "Ask the server's admin, or whoever opened this private league, to confirm it."));
        note(ui, page,
             "Or enter your code for this server, from Settings on your other device. " +
                 std::string{is_web_page(frame.services) ? long_code_advice : ""});
        Box row = next_row(page);
        const Box use = beside(ui, page, row, 208);
        bool entered = text_row(
            frame, row, {"Code", "From your other device", max_code_bytes, frame.settings.streamer}, typed);
        entered |= ui.button(use, "Use this code");
        if (entered) send_code(frame, session, claim);
        ui.fit_page(page);
    }

    // The device keeps the code, so that it is also the opener of that person's rooms, and so that the others
    // who play at it get their records too.
    void keep_code(Frame& frame) const {
        // A right code settles it at once. If it took longer, someone agreed, and the code may be another's.
        constexpr double max_answer_seconds = 5;
        try {
            if (sent && seconds_between(sent_at, frame.now) < max_answer_seconds)
                adopt_code(frame.storage.data_folder, *sent);
        } catch (const std::runtime_error& error) {
            frame.ui.notify(error.what());
        }
    }
};

}  // namespace

// It stays with the claim that it was opened for, so that no other can slip under a click.
Page claim_page(JoinedRoom& joined) {
    Session& session = joined.session();
    const std::vector<Claim>& at_first = session.claims().claims;
    return [&session, opened_for = at_first.empty() ? Claim{} : at_first.front(),
            own = OwnClaim{}](Frame& frame) mutable {
        const std::vector<Claim>& claims = session.claims().claims;
        const auto claim = std::ranges::find_if(claims, [&](const Claim& one) {
            return one.member == opened_for.member && one.seat == opened_for.seat &&
                   one.name == opened_for.name;
        });
        if (claim == claims.end() && !session.reconnecting()) own.keep_code(frame);
        if (claim == claims.end() || frame.ui.back_pressed()) return frame.screens.close_top();
        claim->member == session.welcome().member ? own.show(frame, session, *claim)
                                                  : show_others_claim(frame, session, *claim);
    };
}

}  // namespace bankshot
