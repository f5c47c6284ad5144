#pragma once

#include <utility>
#include <variant>

namespace matchwork {

/// A value, or the reason why there is none. Test it before you look inside: asking for the part
/// that is absent throws std::bad_variant_access.
template <typename Value, typename Error>
class [[nodiscard]] Result {
public:
    Result(Value value) : content_(std::in_place_index<0>, std::move(value)) {}
    Result(Error error) : content_(std::in_place_index<1>, std::move(error)) {}

    bool ok() const { return content_.index() == 0; }
    explicit operator bool() const { return ok(); }

    const Value& operator*() const& { return std::get<0>(content_); }
    Value operator*() && { return std::get<0>(std::move(content_)); }
    const Value* operator->() const { return &std::get<0>(content_); }

    const Error& error() const { return std::get<1>(content_); }

private:
    std::variant<Value, Error> content_;
};

} // namespace matchwork
