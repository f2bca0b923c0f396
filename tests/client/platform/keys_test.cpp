#include "client/platform/keys.hpp"

#include <gtest/gtest.h>

namespace bankshot {
namespace {

TEST(Keys, EachKeyIsFoundByItsNameAndByItsCodeInABrowser) {
    for (std::size_t number = 0; number < key_count; ++number) {
        const auto key = static_cast<Key>(number);
        EXPECT_EQ(find_key(&KeyRow::name, row_of(key).name), key) << number;
        EXPECT_EQ(find_key(&KeyRow::web_code, row_of(key).web_code), key) << number;
    }
    EXPECT_EQ(find_key(&KeyRow::web_code, "NumpadEnter"), Key::Enter);
    EXPECT_EQ(find_key(&KeyRow::web_code, ""), std::nullopt);
}

TEST(Keys, LettersDigitsAndFunctionKeysKeepTheNamesThatFilesHold) {
    EXPECT_EQ(row_of(Key::Z).name, "z");
    EXPECT_EQ(row_of(Key::Num9).name, "9");
    EXPECT_EQ(row_of(Key::F12).name, "f12");
    EXPECT_EQ(row_of(Key::W).web_code, "KeyW");
    EXPECT_EQ(row_of(Key::Num0).web_code, "Digit0");
}

}  // namespace
}  // namespace bankshot
