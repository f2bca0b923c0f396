#include <algorithm>

#include <gtest/gtest.h>

#include "client/platform/sfml/desktop.hpp"
#include "client/platform/text_direction.hpp"

namespace bankshot {
namespace {

class Text : public testing::Test {
protected:
    std::vector<Color> pixels_of(std::string_view text) {
        return rasterizer->rasterize(text, lettering, rgb(0xFFFFFF)).image.pixels;
    }
    double width_of(std::string_view text) { return rasterizer->width(text, lettering); }

    std::unique_ptr<TextRasterizer> rasterizer = open_text_rasterizer();
    Lettering lettering{Font::Bold, 32};
};

TEST_F(Text, NamesInOtherScriptsDifferAndAreAsWideAsTheirLetters) {
    for (const auto& [one, other] :
         {std::pair{"李明", "王芳"}, {"さくら", "ひかり"}, {"민준", "서연"}, {"علي", "عمر"}, {"דוד", "שרה"}})
        EXPECT_NE(pixels_of(one), pixels_of(other)) << one;
    EXPECT_NEAR(width_of("李明"), 2 * lettering.pixels, 3);
}

TEST_F(Text, ArabicLettersJoin) {
    EXPECT_LT(width_of("سسس"), 2.6 * width_of("س"));
}

TEST_F(Text, AnEnglishSentenceThatOpensWithAHebrewNameEndsAtTheRight) {
    // A block is the only sign here that fills its whole height, and it has no direction of its own.
    const auto block_is_at_the_right = [&](const std::string& words) {
        const Image image =
            rasterizer->rasterize(with_direction(words + "█"), lettering, rgb(0xFFFFFF)).image;
        const auto ink_in = [&](std::size_t column) {
            int ink = 0;
            for (std::size_t row = 0; row < image.height; ++row)
                ink += image.pixels[row * image.width + column].a;
            return ink;
        };
        return ink_in(image.width - 6) > ink_in(5);
    };
    EXPECT_TRUE(block_is_at_the_right("שרה joined"));
    EXPECT_TRUE(block_is_at_the_right("Passed to שרה"));
    EXPECT_FALSE(block_is_at_the_right("שלום Ann שלום"));
}

TEST(TextDirection, AForeignWordDoesNotTurnAMessageRoundWhereverItStands) {
    for (const char* message :
         {"مرحبا بكم في Bankshot", "OK مرحبا بكم", "مرحبا Bob", "שלום Ann שלום", "3:2 مرحبا!"})
        EXPECT_EQ(direction_of_message(message), TextDirection::RightToLeft) << message;
    for (const char* message : {"علي is in goal", "well done علي", "Hi علي", "3:2", ""})
        EXPECT_EQ(direction_of_message(message), TextDirection::LeftToRight) << message;
}

TEST_F(Text, AJoinedEmojiIsOnePictureInItsOwnColours) {
    const char* astronaut = "\U0001F469\u200D\U0001F680";
    EXPECT_NEAR(width_of(astronaut), width_of("\U0001F469"), 1);
    EXPECT_TRUE(
        std::ranges::any_of(pixels_of(astronaut), [](Color pixel) { return pixel.r > pixel.b + 100; }));
}

}  // namespace
}  // namespace bankshot
