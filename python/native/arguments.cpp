#include "arguments.h"

#include <openssl/crypto.h>

#include <cstring>

void wrong_type(const char *expected, nb::handle given)
{
    nb::raise_type_error("expected %s, not %s", expected, Py_TYPE(given.ptr())->tp_name);
}

Bytes::Bytes(nb::handle source) : copied(!PyBytes_Check(source.ptr()))
{
    if (copied && !PyObject_CheckBuffer(source.ptr()))
        wrong_type("bytes", source);
    owner = copied ? nb::steal(PyBytes_FromObject(source.ptr())) : nb::borrow(source);
    if (!owner.is_valid())
        nb::raise_python_error();
    data = reinterpret_cast<const uint8_t *>(PyBytes_AS_STRING(owner.ptr()));
    len = static_cast<size_t>(PyBytes_GET_SIZE(owner.ptr()));
}

Bytes::~Bytes()
{
    if (copied && owner.is_valid())
        OPENSSL_cleanse(PyBytes_AS_STRING(owner.ptr()), len);
}

Text::Text(nb::handle source) : owner(nb::borrow(source))
{
    Py_ssize_t len;

    if (!PyUnicode_Check(source.ptr()))
        wrong_type("str", source);
    if ((text = PyUnicode_AsUTF8AndSize(source.ptr(), &len)) == nullptr)
        nb::raise_python_error();
    if (std::strlen(text) != static_cast<size_t>(len))
        throw nb::value_error("a name cannot hold a null character");
}

nb::object capsule_of(nb::handle source, const char *name)
{
    static const nb::handle attribute = nb::str("_handle").release();
    nb::object capsule = nb::getattr(source, attribute, nb::none());

    if (!PyCapsule_IsValid(capsule.ptr(), name))
        wrong_type((std::string("an initialised ") + name).c_str(), source);
    return capsule;
}

nb::tuple snapshot(nb::handle source)
{
    if (PyTuple_Check(source.ptr()))
        return nb::borrow<nb::tuple>(source);
    if (!PyList_Check(source.ptr()))
        wrong_type("a tuple or a list", source);
    return nb::tuple(source);
}

void copy_exactly(uint8_t *out, size_t len, nb::handle source, const char *name)
{
    const Bytes bytes(source);

    if (bytes.len != len)
        throw nb::value_error(
            (std::string(name) + " must have " + std::to_string(len) + " bytes").c_str());
    std::memcpy(out, bytes.data, len);
}
