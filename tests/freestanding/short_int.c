/* Prints a checksum of each recoding, and of the cofactor's product. On an AVR, whose int has 16
 * bits, it writes to the serial port. */
#include <stdio.h>

#include "curve/recode.h"

#ifdef __AVR__
#include <avr/io.h>
#include <avr/sleep.h>

static int put(char c, FILE *stream)
{
    (void)stream;
    loop_until_bit_is_set(UCSR0A, UDRE0);
    UDR0 = c;
    return 0;
}

static FILE serial = FDEV_SETUP_STREAM(put, NULL, _FDEV_SETUP_WRITE);
#endif

static uint32_t checksum;

static void add(uint32_t value)
{
    checksum = checksum * 31 + value;
}

static void add_digits(const tauec_digit *digits, size_t count)
{
    for (size_t i = 0; i < count; i++)
        add((uint32_t)digits[i].position << 16 ^ (uint32_t)digits[i].value);
}

static void print(const char *what)
{
    printf("checksum of %s %08lx\n", what, (unsigned long)checksum);
    checksum = 0;
}

int main(void)
{
    /* The last has runs of zeros and of ones that are longer than 16 bits. */
    static const tauec_int scalars[] = {
        {{0x9e3779b97f4a7c15, 0xbf58476d1ce4e5b9, 0x2331311eb}},
        {{0x8000000000100001, 0x00000fffffe00000, 0x100000}},
    };
    static tauec_digit digits[TAUEC_MAX_DIGITS(4)];
    static tauec_regular regular;
    const tauec_curve *c = &tauec_curves[0];
    tauec_int product;

#ifdef __AVR__
    UCSR0B = 1 << TXEN0;
    stdout = &serial;
#endif
    for (const tauec_int *k = scalars; k < scalars + 2; k++) {
        add_digits(digits, tauec_recode_naf_vartime(digits, k, 5));
        print("the NAF");
        add_digits(digits, tauec_recode_tau_naf_vartime(c, digits, k, 5));
        print("the tau-NAF");
        for (int tau = 0; tau < 2; tau++) {
            tauec_recode_secret(c, &regular, k, &(tauec_regular_form){.step = 4, .tau = tau});
            for (unsigned i = 0; i < regular.length; i++)
                add((uint32_t)regular.digits[0][i]);
            print("a regular recoding");
        }
        tauec_times_cofactor(c, &product, k);
        for (unsigned i = 0; i < TAUEC_WORDS; i++)
            add((uint32_t)(product.w[i] ^ product.w[i] >> 32));
        print("the cofactor's product");
    }
#ifdef __AVR__
    sleep_cpu(); /* with interrupts off, which ends the simulation */
#endif
    return 0;
}
