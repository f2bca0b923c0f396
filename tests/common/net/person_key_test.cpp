#include "common/net/person_key.hpp"

#include <gmock/gmock.h>

namespace bankshot {
namespace {

constexpr PublicKey one_challenge{1};

TEST(PersonKey, EachServerSeesAnotherPersonAndAlwaysTheSameOne) {
    const PersonKey ann = PersonKey::generate();
    const auto at_rink = verify(ann.prove("rink", one_challenge), one_challenge);
    ASSERT_TRUE(at_rink);
    EXPECT_FALSE(is_guest(*at_rink));
    EXPECT_EQ(verify(ann.prove("rink", {2}), {2}), at_rink);
    EXPECT_NE(verify(ann.prove("pond", one_challenge), one_challenge), at_rink);
    EXPECT_NE(verify(PersonKey::generate().prove("rink", one_challenge), one_challenge), at_rink);
}

TEST(PersonKey, AProofHoldsForOneConnectionAndOneKey) {
    PersonProof proof = PersonKey::generate().prove("rink", one_challenge);
    EXPECT_FALSE(verify(proof, {2}));
    proof.key = PersonKey::generate().prove("rink", one_challenge).key;
    EXPECT_FALSE(verify(proof, one_challenge));
}

TEST(PersonKey, ItsCodeIsReadAsPeopleTypeAndPasteIt) {
    const PersonKey key = PersonKey::generate();
    EXPECT_THAT(key.code(), testing::MatchesRegex("([0-9A-Z]{4}-){6}[0-9A-Z]{4}"));
    std::string typed = " \"";
    for (const char symbol : key.code()) {
        typed += symbol == '-'   ? "\xE2\x80\x93 "
                 : symbol == '0' ? "o"
                 : symbol == '1' ? "l"
                                 : std::string(1, static_cast<char>(std::tolower(symbol)));
    }
    EXPECT_EQ(PersonKey::from_code(typed + "\".\r\n"), key);
}

// Stored results hang on these values, so no release may change them.
TEST(PersonKey, AStoredCodeStaysTheSamePersonAndASlipInItIsCaught) {
    const std::string code = "0804-G1G0-5G1E-0441-AR2R-G6R1-F0B0";
    const PersonId person =
        verify(PersonKey::from_code(code).prove("rink", one_challenge), one_challenge).value();
    EXPECT_EQ(person, 0x15e712adf6e49495U);
    EXPECT_EQ(companion_of(person, 1), 0x1f71f21706147e97U);
    EXPECT_EQ(guest_person("Ann"), 0x7999bd199ff42d19U);
    for (std::size_t at = 0; at < code.size(); ++at) {
        std::string slipped = code;
        slipped[at] = code[at] == '7' ? '8' : '7';
        EXPECT_THROW(std::ignore = PersonKey::from_code(slipped), std::invalid_argument) << slipped;
    }
    EXPECT_THROW(std::ignore = PersonKey::from_code(""), std::invalid_argument);
}

// People write these down. The key and the server are those of tests/compat/release-2.
TEST(ServerCode, NeverChanges) {
    EXPECT_EQ(PersonKey::from_code("635W-KE7M-8C86-Q6QA-WMH8-PHWV-B9VP")
                  .code_for("ccd878d4c1b09bac6e802cb01343df14")
                  .code(),
              "EEWT-Q11N-3KTW-729A-8CD1-KDHC-B7SR-24QZ-9ES9-BWZY-SE2W-9HX4-1QDA-1JM3");
}

TEST(ServerCode, IsThePersonAtOneServerAndIsRefusedForAnyOther) {
    const PersonKey key = PersonKey::generate();
    const std::vector<std::string> servers{"first", "second"};
    const std::string text = key.code_for("second").code();
    EXPECT_EQ(text.size(), 14U * 5 - 1);
    const ServerCode code = ServerCode::from_code(text, servers);
    EXPECT_EQ(code.server_key(), "second");
    EXPECT_EQ(code.prove({}).key, key.prove("second", {}).key);
    EXPECT_NE(code.prove({}).key, key.prove("first", {}).key);

    std::string slip = text;
    slip[0] = slip[0] == '2' ? '3' : '2';
    EXPECT_THROW(std::ignore = ServerCode::from_code(slip, servers), std::invalid_argument);
    EXPECT_THROW(std::ignore = ServerCode::from_code(text, std::span{servers}.first(1)),
                 std::invalid_argument);
}

}  // namespace
}  // namespace bankshot
