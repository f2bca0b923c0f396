#include <fstream>
#include <set>

#include <gmock/gmock.h>

#include "common/net/cipher.hpp"
#include "common/net/known_keys.hpp"
#include "common/net/memory_link.hpp"
#include "common/net/secrets.hpp"
#include "common/net/secure.hpp"

namespace bankshot {
namespace {

bool shows(const Bytes& sealed, const Bytes& words) {
    return std::search(sealed.begin(), sealed.end(), words.begin(), words.end()) != sealed.end();
}

namespace fs = std::filesystem;
using testing::HasSubstr;

class Ciphers : public testing::Test {
protected:
    Bytes seal(Cipher& cipher, Channel channel) const {
        Bytes sealed;
        EXPECT_TRUE(cipher.seal(channel, plain, sealed));
        return sealed;
    }

    KeyExchange client_half;
    KeyExchange server_half;
    Cipher client = client_half.finish_as_client(server_half.public_key()).value();
    Cipher server = server_half.finish_as_server(client_half.public_key()).value();
    Bytes plain{1, 2, 3, 4, 5, 6, 7, 8};
};

TEST_F(Ciphers, AlteredReplayedAndReflectedMessagesAreRejected) {
    const Bytes sealed = seal(client, Channel::Control);
    EXPECT_FALSE(shows(sealed, plain));
    for (std::size_t at = 0; at < sealed.size(); ++at) {
        Bytes altered = sealed;
        altered[at] ^= 1;
        EXPECT_FALSE(server.open(Channel::Control, altered));
        EXPECT_FALSE(server.open(Channel::Control, {sealed.data(), sealed.data() + at}));
    }
    EXPECT_FALSE(client.open(Channel::Control, sealed));
    EXPECT_FALSE(server.open(Channel::InputBatches, sealed));
    EXPECT_EQ(server.open(Channel::Control, sealed), plain);
    EXPECT_FALSE(server.open(Channel::Control, sealed));
}

TEST_F(Ciphers, ALateControlMessageStillOpensAfterManySnapshots) {
    const Bytes control = seal(server, Channel::Control);
    const Bytes stale = seal(server, Channel::Snapshots);
    for (int count = 0; count < 500; ++count) {
        const Bytes overtaken = seal(server, Channel::Snapshots);
        ASSERT_TRUE(client.open(Channel::Snapshots, seal(server, Channel::Snapshots)));
        ASSERT_TRUE(client.open(Channel::Snapshots, overtaken));
    }
    EXPECT_EQ(client.open(Channel::Control, control), plain);
    EXPECT_FALSE(client.open(Channel::Snapshots, stale));
}

// The same text under the same key and nonce would give the same bytes.
TEST_F(Ciphers, NoKeystreamIsUsedTwice) {
    std::set<Bytes> bodies;
    for (int count = 0; count < 300; ++count) {
        for (Cipher* cipher : {&client, &server}) {
            for (const Channel channel : {Channel::Control, Channel::Snapshots, Channel::InputBatches}) {
                const Bytes sealed = seal(*cipher, channel);
                ASSERT_TRUE(bodies.emplace(sealed.begin() + 4, sealed.end() - 16).second);
            }
        }
    }
}

TEST_F(Ciphers, NumbersRunOutRatherThanWrap) {
    Cipher worn{{}, {}, 0xFFFFFFFE};
    Bytes sealed;
    EXPECT_TRUE(worn.seal(Channel::Snapshots, plain, sealed));
    EXPECT_FALSE(worn.seal(Channel::Snapshots, plain, sealed));
    EXPECT_FALSE(worn.seal(Channel::Snapshots, plain, sealed));
}

TEST_F(Ciphers, AForgedNumberDoesNotMoveTheWindow) {
    const Bytes sealed = seal(client, Channel::InputBatches);
    Bytes forged = sealed;
    forged[3] = 0x7F;
    EXPECT_FALSE(server.open(Channel::InputBatches, forged));
    EXPECT_EQ(server.open(Channel::InputBatches, sealed), plain);
}

std::vector<TransportEvent> events_of(Transport& transport, Time now = {}) {
    std::vector<TransportEvent> events;
    while (auto event = transport.poll(now)) events.push_back(std::move(*event));
    return events;
}

// Nothing came out, and the connection has ended in the way that a client answers by making another.
bool is_lost(const std::vector<TransportEvent>& events) {
    const auto* closed = events.size() == 1 ? std::get_if<Closed>(&events.front()) : nullptr;
    return closed != nullptr && closed->cause == DisconnectReason::TimedOut;
}

// A client and a server with someone in between, who carries each message by hand.
struct Wiretap {
    explicit Wiretap(const Identity& identity, const std::string& key = {})
        : server{secure_server(far.listen(), identity)},
          client{secure_client(near.dial(std::make_shared<MemoryPath>()), key)} {
        events_of(*client);
    }

    static std::vector<Bytes> overhear(Transport& end) {
        std::vector<Bytes> messages;
        for (const TransportEvent& event : events_of(end)) {
            if (const auto* message = std::get_if<Received>(&event)) messages.push_back(message->bytes);
        }
        return messages;
    }

    [[nodiscard]] Bytes from_client() const { return overhear(*facing_client).at(0); }
    [[nodiscard]] Bytes from_server() const { return overhear(*facing_server).at(0); }

    std::vector<TransportEvent> to_server(const Bytes& bytes) const {
        facing_server->send(0, Channel::Control, bytes);
        return events_of(*server);
    }

    std::vector<TransportEvent> to_client(const Bytes& bytes) const {
        facing_client->send(0, Channel::Control, bytes);
        return events_of(*client);
    }

    // What the client makes of an honest exchange.
    TransportEvent shake_hands() const {
        to_server(from_client());
        return to_client(from_server()).at(0);
    }

    MemoryLink near{1};
    MemoryLink far{1};
    std::unique_ptr<Transport> facing_client = near.listen();
    std::unique_ptr<Transport> facing_server = far.dial(std::make_shared<MemoryPath>());
    std::unique_ptr<Transport> server;
    std::unique_ptr<Transport> client;
};

class Handshake : public testing::Test {
protected:
    Identity identity;
    std::string key = fingerprint(identity.public_key());
    Bytes secret{'p', 'a', 's', 's', 'w', 'o', 'r', 'd'};
};

TEST_F(Handshake, AServerWithAnotherKeyIsNamedAndSentNothingButTheHello) {
    EXPECT_TRUE(std::holds_alternative<Opened>(Wiretap{identity, key}.shake_hands()));
    const Wiretap tap{identity, fingerprint(Identity{}.public_key())};
    EXPECT_THAT(std::get<Closed>(tap.shake_hands()).reason, HasSubstr("not the one in the invite"));
    EXPECT_EQ(tap.client->server_key(), key);
    tap.client->send(0, Channel::Control, secret);
    EXPECT_THAT(Wiretap::overhear(*tap.facing_client), testing::IsEmpty());
}

TEST_F(Handshake, NoByteOfEitherHelloCanBeAlteredToAnyEffect) {
    const auto opens = [&](bool upstream, std::size_t at) {
        const Wiretap tap{identity, key};
        const auto carry = [&](Bytes bytes, bool alter) {
            if (alter) bytes.at(at) ^= 1;
            return bytes;
        };
        tap.to_server(carry(tap.from_client(), upstream));
        const auto replies = Wiretap::overhear(*tap.facing_server);
        return !replies.empty() &&
               std::holds_alternative<Opened>(tap.to_client(carry(replies[0], !upstream)).at(0));
    };
    const Wiretap honest{identity};
    const Bytes hello = honest.from_client();
    honest.to_server(hello);
    const std::size_t hello_size = hello.size();
    const std::size_t answer_size = honest.from_server().size();
    for (std::size_t at = 0; at < hello_size; ++at) EXPECT_FALSE(opens(true, at)) << at;
    // The server's version comes first, and serves only to explain a refusal.
    for (std::size_t at = encode(ServerHello{}).size(); at < answer_size; ++at)
        EXPECT_FALSE(opens(false, at)) << at;
}

// Releases 1 and 2 say "Update your game" if fields 1 and 2 are above their protocol, and field 3 is absent.
TEST_F(Handshake, AnOlderGameIsRefusedInWordsThatItCanShow) {
    const Wiretap tap{identity};
    Bytes old_hello{0x08, 1, 0x12, 32};
    old_hello.resize(old_hello.size() + 32, 9);
    EXPECT_EQ(std::get<Closed>(tap.to_server(old_hello).at(0)).cause, DisconnectReason::WrongProtocol);
    const Version own;
    EXPECT_THAT(tap.from_server(),
                testing::ElementsAre(0x08, own.protocol, 0x10, own.protocol, 0x38, own.simulation));
}

TEST_F(Handshake, AnOlderServersRefusalSaysThatTheHostMustUpdate) {
    const Wiretap tap{identity};
    EXPECT_THAT(std::get<Closed>(tap.to_client({0x08, 1, 0x10, 1}).at(0)).reason,
                HasSubstr("The host must update"));
}

TEST_F(Handshake, MessagesAreUnreadableAndCountOnceInOneDirection) {
    const Wiretap tap{identity};
    tap.shake_hands();
    tap.client->send(0, Channel::Control, secret);
    const Bytes sealed = tap.from_client();
    EXPECT_FALSE(shows(sealed, secret));
    EXPECT_EQ(std::get<Received>(tap.to_server(sealed).at(0)).bytes, secret);
    EXPECT_TRUE(is_lost(tap.to_client(sealed)));
    EXPECT_TRUE(is_lost(tap.to_server(sealed)));
    EXPECT_EQ(tap.server->dropped(), 1);
}

TEST_F(Handshake, AControlMessageThatIsDamagedOrMissingEndsInAReconnection) {
    for (const bool damaged : {true, false}) {
        const Wiretap tap{identity};
        tap.shake_hands();
        tap.server->send(0, Channel::Control, secret);
        Bytes next = tap.from_server();
        if (damaged) {
            next.back() ^= 1;
        } else {
            tap.server->send(0, Channel::Control, secret);
            next = tap.from_server();
        }
        EXPECT_TRUE(is_lost(tap.to_client(next)));
    }
}

TEST_F(Handshake, ARecordedVisitIsWorthlessAfterARestartWithTheSameKey) {
    const Wiretap first{identity};
    const Bytes hello = first.from_client();
    first.to_server(hello);
    const Bytes answer = first.from_server();
    first.to_client(answer);
    first.client->send(0, Channel::Control, secret);
    first.server->send(0, Channel::Control, secret);

    const Wiretap again{identity};
    again.to_server(hello);
    EXPECT_NE(again.from_server(), answer);
    again.server->send(0, Channel::Control, secret);
    EXPECT_NE(again.from_server(), first.from_server());
    EXPECT_TRUE(is_lost(again.to_server(first.from_client())));
    EXPECT_EQ(std::get<Closed>(again.to_client(answer).at(0)).cause, DisconnectReason::BadHandshake);
}

TEST_F(Handshake, AWeakExchangeKeyOrAReflectedHelloIsRefused) {
    const Wiretap tap{identity};
    EXPECT_EQ(std::get<Closed>(tap.to_server(encode(ClientHello{.exchange_key = Bytes(32)})).at(0)).cause,
              DisconnectReason::BadHandshake);
    EXPECT_TRUE(std::holds_alternative<Closed>(tap.to_client(tap.from_client()).at(0)));
}

TEST_F(Handshake, ACrowdIsServedInTurnAndTheSilentAreSentAway) {
    MemoryLink link{1};
    const auto server = secure_server(link.listen(), identity);
    const auto path = std::make_shared<MemoryPath>();
    const auto silent = link.dial(path);
    std::vector<std::unique_ptr<Transport>> crowd;
    for (int count = 0; count < 60; ++count) events_of(*crowd.emplace_back(secure_client(link.dial(path))));

    EXPECT_EQ(events_of(*server).size(), max_handshake_rate.burst);
    EXPECT_EQ(events_of(*server, after_seconds({}, 10 / max_handshake_rate.per_second)).size(), 10);
    EXPECT_EQ(std::get<Opened>(events_of(*server, after_seconds({}, 1)).back()).peer, 60);
    EXPECT_EQ(std::get<Closed>(events_of(*server, after_seconds({}, 11)).at(0)).peer, 0);
}

class KeyFile : public testing::Test {
protected:
    void TearDown() override { fs::remove_all(folder); }

    void write(const std::string& text) const {
        fs::create_directories(folder);
        std::ofstream{file, std::ios::binary} << text;
    }

    fs::path folder = fs::temp_directory_path() / ("bankshot-test-" + std::to_string(random_seed()));
    fs::path file = folder / "identity.key";
};

TEST_F(KeyFile, IsMadeOnceAndKeptPrivate) {
    const PublicKey first = Identity::load_or_create(file).public_key();
    EXPECT_EQ(Identity::load_or_create(file).public_key(), first);
    EXPECT_EQ(fs::status(file).permissions(), fs::perms::owner_read | fs::perms::owner_write);
}

TEST_F(KeyFile, VersionOneOpensEvenAfterAnEditorSavedIt) {
    // The first test vector of RFC 8032.
    write("\uFEFFbankshot-identity 1 9d61b19deffd5a60ba844af492ec2cc44449c5697b326919703bac031cae7f60\r\n");
    const PublicKey key = Identity::load_or_create(file).public_key();
    EXPECT_THAT(std::vector(key.begin(), key.begin() + 4), testing::ElementsAre(0xD7, 0x5A, 0x98, 0x01));
}

TEST_F(KeyFile, ADamagedOrNewerOneIsReportedAndNeverReplaced) {
    for (const auto& [text, cause] :
         {std::pair{"bankshot-identity 1 9d61", "damaged"}, {"bankshot-identity 2 x", "newer"}}) {
        write(text);
        EXPECT_THAT([&] { return Identity::load_or_create(file); },
                    testing::ThrowsMessage<std::runtime_error>(HasSubstr(cause)));
        EXPECT_EQ(fs::file_size(file), std::string_view{text}.size());
    }
}

class KnownKeyFile : public KeyFile {
protected:
    [[nodiscard]] std::string pinned(const Address& address) const {
        return KnownKeys{file}.pin(address).server_key;
    }

    std::string old_key = std::string(fingerprint_digits, 'a');
    std::string new_key = std::string(fingerprint_digits, 'b');
};

TEST_F(KnownKeyFile, AKeyBelongsToAHostAndPortAndGivesWayToAnInvite) {
    KnownKeys keys{file};
    KnownKeys second_game{file};
    EXPECT_EQ(keys.problem(), "");
    keys.remember({"rink.example", 4000, "friday"}, old_key);
    second_game.remember({"other.example"}, new_key);
    EXPECT_EQ(pinned({"rink.example", 4000}), old_key);
    EXPECT_EQ(pinned({"rink.example", 4001}), "");
    EXPECT_EQ(pinned({"rink.example", 4000, "", new_key}), new_key);
    keys.remember({"rink.example", 4000}, new_key);
    EXPECT_EQ(pinned({"rink.example", 4000}), new_key);
    EXPECT_EQ(pinned({"other.example"}), new_key);
}

TEST_F(KnownKeyFile, VersionOneOpensEvenAfterAnEditorSavedIt) {
    write("\uFEFFbankshot-known-keys 1\r\n\r\nbankshot://Rink.Example:27183/#" + old_key + "\r\n");
    EXPECT_EQ(KnownKeys{file}.problem(), "");
    EXPECT_EQ(pinned({"rink.example"}), old_key);
}

TEST_F(KnownKeyFile, ADamagedOneIsReportedUsedAndKept) {
    const std::string text = "bankshot-known-keys 1\nhalf#abc\nrink.example#" + old_key + "\n";
    write(text);
    KnownKeys keys{file};
    EXPECT_THAT(keys.problem(), HasSubstr("damaged at line 2"));
    keys.remember({"other.example"}, new_key);
    EXPECT_EQ(fs::file_size(fs::path{file} += ".broken-1"), text.size());
    EXPECT_EQ(KnownKeys{file}.problem(), "");
    EXPECT_EQ(pinned({"rink.example"}), old_key);
}

TEST_F(KnownKeyFile, ANewerOrUnwritableOneIsReportedAndLeftAlone) {
    write("bankshot-known-keys 2\n");
    EXPECT_THAT([&] { KnownKeys{file}.remember({"rink.example"}, new_key); },
                testing::ThrowsMessage<std::runtime_error>(HasSubstr("newer")));
    EXPECT_THAT([&] { KnownKeys{file / "below"}.remember({"rink.example"}, new_key); },
                testing::ThrowsMessage<std::runtime_error>(HasSubstr("could not be saved")));
    EXPECT_EQ(fs::file_size(file), 22);
}

}  // namespace
}  // namespace bankshot
