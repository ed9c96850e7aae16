/* ECIES. A format never changes once Python holds it, so threads may share it. */
#include <algorithm>

#include "batch.h"

DEFINE_KIND(tauec_ecies, "tauec.Ecies", tauec_ecies_free);

/* More than any profile adds to a message, unless its options ask for more. */
static const size_t USUAL_OVERHEAD = 256;

static ListOf<nb::str> choices(const char *option)
{
    nb::list words;

    while (const char *word = tauec_ecies_option_choice(option, words.size()))
        words.append(word);
    return words;
}

/* Raises an error that names the option as Python spells it, and the words that it takes. */
static void check_option(tauec_status status, const char *option)
{
    if (status == TAUEC_OK)
        return;

    std::string detail = option != nullptr ? option : "";

    std::replace(detail.begin(), detail.end(), '-', '_');
    if (status == TAUEC_ERR_OPTION_VALUE || status == TAUEC_ERR_PROFILE_UNKNOWN)
        for (size_t i = 0; const char *word = tauec_ecies_option_choice(option, i); i++)
            detail += (i == 0 ? " must be one of " : ", ") + std::string(word);
    throw_error(error_of(status, detail));
}

static tauec_status set(tauec_ecies *ecies, const char *name, nb::handle value)
{
    if (tauec_ecies_option_takes_bytes(name)) {
        const Bytes bytes(value);

        return without_gil(
            [&] { return tauec_ecies_set_bytes(ecies, name, bytes.data, bytes.len); });
    }

    /* The library is asked first, so that a mistyped name is reported before its value's type. */
    if (!nb::isinstance<nb::str>(value))
        return without_gil([&] { return tauec_ecies_set(ecies, name, ""); });

    const Text text(value);

    return without_gil([&] { return tauec_ecies_set(ecies, name, text); });
}

/* The capsule is not shared until every option is set. */
static nb::object ecies_new(nb::typed<nb::dict, nb::str, nb::object> options)
{
    Made<tauec_ecies> ecies;
    const char *at_fault;

    call([&] { return tauec_ecies_new(ctx, &ecies.object); });
    for (nb::handle option : options.items()) {
        const Text name(option[0]);

        check_option(set(ecies.object, name, option[1]), name);
    }

    const tauec_status status = tauec_ecies_check(ecies.object, &at_fault);

    check_option(status, at_fault);
    return ecies.to_python();
}

void bind_ecies(nb::module_ &m)
{
    m.def("ecies_profiles", [] { return choices("profile"); });
    m.def("ecies_new", &ecies_new);
    m.def("ecies_encrypt", [](Ref<tauec_ecies> ecies, PublicKey key, Bytes in) {
        return long_output(in.len + USUAL_OVERHEAD, [&](auto out, auto len) {
            return tauec_ecies_encrypt(ecies, out, len, key, in.data, in.len);
        });
    });
    m.def("ecies_decrypt", [](Ref<tauec_ecies> ecies, PrivateKey key, Bytes in) {
        return long_output(in.len, [&](auto out, auto len) {
            return tauec_ecies_decrypt(ecies, out, len, key, in.data, in.len);
        });
    });
}
