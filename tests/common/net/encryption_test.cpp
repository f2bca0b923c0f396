#include <fstream>

#include <gmock/gmock.h>

#include "common/net/cipher.hpp"
#include "common/net/memory_link.hpp"
#include "common/net/secrets.hpp"
#include "common/net/secure.hpp"

namespace bankshot {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

class Ciphers : public testing::Test {
protected:
    KeyExchange client_half;
    KeyExchange server_half;
    Cipher client = client_half.finish_as_client(server_half.public_key()).value();
    Cipher server = server_half.finish_as_server(client_half.public_key()).value();
    Bytes plain{1, 2, 3, 4, 5, 6, 7, 8};
};

TEST_F(Ciphers, AlteredReplayedAndReflectedMessagesAreRejected) {
    const Bytes sealed = client.seal(Channel::Control, plain).value();
    EXPECT_TRUE(std::ranges::search(sealed, plain).empty());
    for (std::size_t at = 0; at < sealed.size(); ++at) {
        Bytes altered = sealed;
        altered[at] ^= 1;
        EXPECT_FALSE(server.open(Channel::Control, altered));
        EXPECT_FALSE(server.open(Channel::Control, ByteView{sealed}.first(at)));
    }
    EXPECT_FALSE(client.open(Channel::Control, sealed));
    EXPECT_FALSE(server.open(Channel::InputBatches, sealed));
    EXPECT_EQ(server.open(Channel::Control, sealed), plain);
    EXPECT_FALSE(server.open(Channel::Control, sealed));
}

TEST_F(Ciphers, ALateControlMessageStillOpensAfterManySnapshots) {
    const Bytes control = server.seal(Channel::Control, plain).value();
    const Bytes stale = server.seal(Channel::Snapshots, plain).value();
    for (int count = 0; count < 500; ++count) {
        const Bytes overtaken = server.seal(Channel::Snapshots, plain).value();
        ASSERT_TRUE(client.open(Channel::Snapshots, server.seal(Channel::Snapshots, plain).value()));
        ASSERT_TRUE(client.open(Channel::Snapshots, overtaken));
    }
    EXPECT_EQ(client.open(Channel::Control, control), plain);
    EXPECT_FALSE(client.open(Channel::Snapshots, stale));
}

TEST(Handshake, AnInvitesKeyMustBeTheServers) {
    const Identity identity;
    const auto outcome = [&](const std::string& key) {
        MemoryLink link{1};
        const auto server = secure_server(link.listen(), identity);
        const auto client = secure_client(link.dial(std::make_shared<MemoryPath>()), key);
        EXPECT_FALSE(client->poll({}));
        EXPECT_TRUE(server->poll({}));
        return client->poll({}).value();
    };
    EXPECT_TRUE(std::holds_alternative<Opened>(outcome(fingerprint(identity.public_key()))));
    EXPECT_THAT(std::get<Closed>(outcome(fingerprint(Identity{}.public_key()))).reason,
                HasSubstr("not the one in the invite"));
}

class KeyFile : public testing::Test {
protected:
    ~KeyFile() override { fs::remove_all(folder); }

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

}  // namespace
}  // namespace bankshot
