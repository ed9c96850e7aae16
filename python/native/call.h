/* Calling the library without the GIL, and handing its results and errors to Python.
 *
 * This module runs no Python code. A daemon thread that did so as the interpreter exits would be
 * ended by unwinding through these frames. */
#ifndef TAUEC_PYTHON_CALL_H
#define TAUEC_PYTHON_CALL_H

#include <openssl/crypto.h>

#include "arguments.h"

/* The one context. It is never freed, since objects may outlive the module. */
extern tauec_ctx *ctx;

/* Makes the context, and has forks and the interpreter's exit wait for running calls. */
void start_library();

/* The exception for a status. `detail` is appended to its message. */
nb::object error_of(tauec_status status, const std::string &detail = "");

[[noreturn]] void throw_error(nb::handle error);

inline void check(tauec_status status)
{
    if (status != TAUEC_OK)
        throw_error(error_of(status));
}

/* Releases the GIL for as long as it lives. */
class Unlocked
{
  public:
    Unlocked();
    Unlocked(const Unlocked &) = delete;
    ~Unlocked();

  private:
    PyThreadState *thread;
};

/* `work` returns a status, and must not touch a Python object. */
template <class Work> tauec_status without_gil(Work work)
{
    const Unlocked unlocked;

    return work();
}

template <class Work> void call(Work work)
{
    check(without_gil(work));
}

/* An object that the library is about to make. It is freed unless Python takes it. */
template <class T> struct Made {
    T *object = nullptr;

    Made() = default;
    Made(const Made &) = delete;
    ~Made()
    {
        Kind<T>::destroy(object);
    }
    nb::object to_python()
    {
        nb::capsule capsule(object, Kind<T>::name, Kind<T>::destroy);

        object = nullptr;
        return capsule;
    }
};

/* The capsule of what `work(&object)` makes. */
template <class T, class Work> nb::object make(Work work)
{
    Made<T> made;

    call([&] { return work(&made.object); });
    return made.to_python();
}

/* Room for a signature, a point or a secret. */
struct Output {
    uint8_t data[TAUEC_MAX_SIGNATURE_BYTES];
    size_t len = sizeof data;

    ~Output()
    {
        OPENSSL_cleanse(data, sizeof data);
    }
    nb::bytes to_python() const
    {
        return nb::bytes(data, len);
    }
};

static_assert(TAUEC_MAX_POINT_BYTES <= TAUEC_MAX_SIGNATURE_BYTES);

/* What `work(out, &out_len)` writes, if that fits in an Output. */
template <class Work> nb::bytes output(Work work)
{
    Output out;

    call([&] { return work(out.data, &out.len); });
    return out.to_python();
}

/* The same for any length. The work is done again if `guess` was too little. */
template <class Work> nb::bytes long_output(size_t guess, Work work)
{
    for (size_t len = guess;;) {
        nb::bytes out(nullptr, len);
        auto *data = reinterpret_cast<uint8_t *>(PyBytes_AS_STRING(out.ptr()));
        const tauec_status status = without_gil([&] { return work(data, &len); });

        if (status == TAUEC_ERR_BUFFER_TOO_SMALL)
            continue;
        check(status);

        PyObject *resized = out.release().ptr();

        if (_PyBytes_Resize(&resized, static_cast<Py_ssize_t>(len)) != 0)
            nb::raise_python_error();
        return nb::steal<nb::bytes>(resized);
    }
}

inline tauec_encoding encoding_of(bool pem)
{
    return pem ? TAUEC_ENCODING_PEM : TAUEC_ENCODING_DER;
}

/* Each adds its functions to the module. */
void bind_curves(nb::module_ &m);
void bind_keys(nb::module_ &m);
void bind_operations(nb::module_ &m);
void bind_ecies(nb::module_ &m);
void bind_icnr(nb::module_ &m);
void bind_ecqv(nb::module_ &m);
void bind_zigbee(nb::module_ &m);
void bind_ieee1609(nb::module_ &m);

#endif
