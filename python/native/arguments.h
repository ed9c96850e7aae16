/* What Python passes to the library. Each type checks its argument, and then owns a value that no
 * other thread can change or free while the GIL is released. */
#ifndef TAUEC_PYTHON_ARGUMENTS_H
#define TAUEC_PYTHON_ARGUMENTS_H

#include <nanobind/nanobind.h>
#include <tauec/tauec.h>

#include <limits>
#include <optional>
#include <string>
#include <tuple>
#include <vector>

namespace nb = nanobind;

/* The base of these types. Each has a constructor that throws, and a `hint` for the stub. */
struct Argument {
};

template <class T> constexpr bool is_argument = std::is_base_of_v<Argument, T>;

/* Raises TypeError. It names the type that was given, and never the value. */
[[noreturn]] void wrong_type(const char *expected, nb::handle given);

/* Anything with the buffer protocol. All but `bytes` may change, so they are copied, and the copy
 * is wiped. */
class Bytes : Argument
{
  public:
    static constexpr auto hint = nb::detail::const_name("bytes | bytearray | memoryview");

    explicit Bytes(nb::handle source);
    Bytes(Bytes &&) = default;
    ~Bytes();

    const uint8_t *data;
    size_t len;

  private:
    nb::object owner;
    bool copied;
};

/* A name, as a C string. */
class Text : Argument
{
  public:
    static constexpr auto hint = nb::detail::const_name("str");

    explicit Text(nb::handle source);
    operator const char *() const
    {
        return text;
    }

  private:
    nb::object owner;
    const char *text;
};

/* The name and the destructor of each kind of object that Python can hold. */
template <class T> struct Kind;

#define DEFINE_KIND(type, python_name, destructor)                                                 \
    template <> struct Kind<type> {                                                                \
        static constexpr const char *name = python_name;                                           \
        static void destroy(void *object) noexcept                                                 \
        {                                                                                          \
            destructor(static_cast<type *>(object));                                               \
        }                                                                                          \
    }

DEFINE_KIND(tauec_curve, "tauec.Curve", (void));
DEFINE_KIND(tauec_pubkey, "tauec.PublicKey", tauec_pubkey_free);
DEFINE_KIND(tauec_seckey, "tauec.PrivateKey", tauec_seckey_free);
DEFINE_KIND(tauec_authority, "tauec.Authority", tauec_authority_free);

/* The capsule in the attribute `_handle`, if it has this name. */
nb::object capsule_of(nb::handle source, const char *name);

/* An object of the library. Python cannot make a capsule or change one, so whatever is done to the
 * instance around it, the pointer is valid and of the right kind. */
template <class T> class Ref : Argument
{
  public:
    static constexpr auto hint = nb::detail::const_name("object");

    explicit Ref(nb::handle source)
        : owner(capsule_of(source, Kind<T>::name)),
          object(static_cast<T *>(PyCapsule_GetPointer(owner.ptr(), Kind<T>::name)))
    {
    }
    operator T *() const
    {
        return object;
    }
    T *operator->() const
    {
        return object;
    }

  private:
    nb::object owner;
    T *object;
};

using Curve = Ref<tauec_curve>;
using PublicKey = Ref<tauec_pubkey>;
using PrivateKey = Ref<tauec_seckey>;
using Authority = Ref<tauec_authority>;

/* A T, or None. */
template <class T> struct Maybe : Argument, std::optional<T> {
    static constexpr auto hint = T::hint;

    explicit Maybe(nb::handle source)
    {
        if (!source.is_none())
            this->emplace(source);
    }
};

/* A snapshot of a tuple or a list. */
nb::tuple snapshot(nb::handle source);

template <class T> struct List : Argument, std::vector<T> {
    static constexpr auto hint =
        nb::detail::const_name("collections.abc.Sequence[") + T::hint + nb::detail::const_name("]");

    explicit List(nb::handle source)
    {
        const nb::tuple items = snapshot(source);

        this->reserve(items.size());
        for (nb::handle item : items)
            this->emplace_back(item);
    }
};

/* One item of a batch. */
template <class... T> struct Item : Argument {
    static constexpr auto hint = nb::detail::const_name("object");

    explicit Item(nb::handle source)
        : parts(split(snapshot(source), std::index_sequence_for<T...>()))
    {
    }

    std::tuple<T...> parts;

  private:
    template <size_t... i>
    static std::tuple<T...> split(const nb::tuple &item, std::index_sequence<i...>)
    {
        if (item.size() != sizeof...(T))
            nb::raise_type_error("expected an item of %zu parts, not %zu", sizeof...(T),
                                 item.size());
        return {T(item[i])...};
    }
};

/* An integer, which must fit in a T. */
template <class T> T number(nb::handle source, const char *name)
{
    T value = 0;

    if (!PyLong_Check(source.ptr()))
        wrong_type((std::string("int for ") + name).c_str(), source);
    if (!nb::try_cast(source, value))
        throw nb::value_error((std::string(name) + " must be from " +
                               std::to_string(std::numeric_limits<T>::min()) + " to " +
                               std::to_string(std::numeric_limits<T>::max()))
                                  .c_str());
    return value;
}

/* Copies bytes that must fill `out` exactly. */
void copy_exactly(uint8_t *out, size_t len, nb::handle source, const char *name);

/* Nothing is refused by nanobind, None included: each constructor has a better message. */
namespace nanobind::detail
{
template <class T> struct type_caster<T, enable_if_t<is_argument<T>>> {
    static constexpr auto Name = T::hint;
    template <class> using Cast = T;

    bool from_python(handle given, uint32_t, cleanup_list *) noexcept
    {
        source = given;
        return true;
    }
    explicit operator T()
    {
        return T(source);
    }

    handle source;
};

template <> struct has_arg_defaults<Bytes> : std::true_type {
};
template <> struct has_arg_defaults<Text> : std::true_type {
};
template <class T> struct has_arg_defaults<Ref<T>> : std::true_type {
};
template <class T> struct has_arg_defaults<Maybe<T>> : std::true_type {
};
} // namespace nanobind::detail

#endif
