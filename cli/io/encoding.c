#include "io/encoding.h"

#include <string.h>

/* In the order of cli_encoding. */
static const char *const names[] = {"binary", "hex", "base64", NULL};

/* The digits first..last stand for the values from `value` up. The bytes may be secret, so digits
 * and values are found by masking over all of an alphabet's ranges, and not by indexing. */
typedef struct {
    int first, last, value;
} digit_range;

static const struct alphabet {
    unsigned width;
    digit_range written[6], also_read[3];
} alphabets[] = {
    [CLI_HEX] = {4, {{'0', '9', 0}, {'a', 'f', 10}}, {{'A', 'F', 10}}},
    [CLI_BASE64] = {6,
                    {{'A', 'Z', 0}, {'a', 'z', 26}, {'0', '9', 52}, {'+', '+', 62}, {'/', '/', 63}},
                    {{'-', '-', 62}, {'_', '_', 63}}},
    [CLI_BASE64URL] =
        {.width = 6,
         {{'A', 'Z', 0}, {'a', 'z', 26}, {'0', '9', 52}, {'-', '-', 62}, {'_', '_', 63}}},
};

cli_encoding cli_arg_encoding(const cli_args *args)
{
    return (cli_encoding)cli_arg_choice(args, "encoding", names);
}

const char *cli_encoding_name(cli_encoding encoding)
{
    return names[encoding];
}

/* All ones if 0 <= offset <= span, and otherwise 0. */
static int mask_within(int offset, int span)
{
    return (int)((unsigned)(offset | (span - offset)) >> 31) - 1;
}

static char digit_of(const digit_range *range, int value)
{
    int digit = 0;

    for (; range->first != 0; range++) {
        int offset = value - range->value;

        digit |= mask_within(offset, range->last - range->first) & (range->first + offset);
    }
    return (char)digit;
}

/* The digit's value plus one, or 0 if it is in none of the ranges. */
static int rank_of(const digit_range *range, int digit)
{
    int rank = 0;

    for (; range->first != 0; range++) {
        int offset = digit - range->first;

        rank |= mask_within(offset, range->last - range->first) & (range->value + offset + 1);
    }
    return rank;
}

static void put_bits(cli_codec *codec, uint32_t bits, unsigned count)
{
    codec->bits = codec->bits << count | bits;
    codec->bit_count += count;
}

static int take_bits(cli_codec *codec, unsigned count)
{
    codec->bit_count -= count;
    uint32_t taken = codec->bits >> codec->bit_count;
    codec->bits ^= taken << codec->bit_count;
    return (int)taken;
}

size_t cli_encode(cli_codec *codec, char *out, const uint8_t *data, size_t len)
{
    const struct alphabet *alphabet = &alphabets[codec->encoding];
    size_t count = 0;

    for (size_t i = 0; i < len; i++) {
        put_bits(codec, data[i], 8);
        while (codec->bit_count >= alphabet->width)
            out[count++] = digit_of(alphabet->written, take_bits(codec, alphabet->width));
    }
    return count;
}

size_t cli_encode_end(cli_codec *codec, char out[4])
{
    unsigned missing_bits = (6 - codec->bit_count) % 6; /* only base64 leaves any over */
    size_t count = 0;

    if (missing_bits != 0) {
        put_bits(codec, 0, missing_bits);
        out[count++] = digit_of(alphabets[codec->encoding].written, take_bits(codec, 6));
    }
    for (; missing_bits != 0; missing_bits -= 2)
        out[count++] = '=';
    out[count++] = '\n';
    return count;
}

/* Takes a character that is no digit, and returns whether it may stand here. */
static bool take_punctuation(cli_codec *codec, uint8_t character)
{
    bool blank = character == ' ' || character == '\t';

    if ((character >= '\n' && character <= '\r') || (blank && codec->encoding == CLI_BASE64))
        return true;
    if (codec->encoding == CLI_BASE64) {
        codec->padded = true;
        return character == '=';
    }
    if (character == 'x' || character == 'X')
        return codec->bit_count == 4 && take_bits(codec, 4) == 0;
    codec->unfinished |= character == ':' || character == '-';
    return codec->bit_count == 0 &&
           (blank || (character != 0 && strchr(":-,{}", character) != NULL));
}

bool cli_decode(cli_codec *codec, uint8_t *data, size_t *len)
{
    const struct alphabet *alphabet = &alphabets[codec->encoding];
    size_t count = 0;

    for (size_t i = 0; i < *len; i++) {
        int rank = rank_of(alphabet->written, data[i]) | rank_of(alphabet->also_read, data[i]);

        if (rank == 0 ? !take_punctuation(codec, data[i]) : codec->padded)
            return false;
        if (rank != 0) {
            put_bits(codec, rank - 1, alphabet->width);
            codec->unfinished = false;
        }
        if (codec->bit_count >= 8)
            data[count++] = (uint8_t)take_bits(codec, 8);
    }
    *len = count;
    return true;
}

bool cli_decode_end(const cli_codec *codec)
{
    return codec->bit_count < alphabets[codec->encoding].width && codec->bits == 0 &&
           !codec->unfinished;
}
