#pragma once

#include "kosumi/board/types.hpp"

#include <algorithm>
#include <bit>
#include <cassert>
#include <iterator>

namespace kosumi {

/// A set of points as a bitboard. Iterates row by row from A1.
class PointSet {
    static constexpr std::size_t word_count = (Point::grid_size + 63) / 64;
    using Words = std::array<std::uint64_t, word_count>;

public:
    class Iterator {
    public:
        using value_type = Point;
        using difference_type = std::ptrdiff_t;

        Iterator() = default;
        explicit Iterator(const Words& words) : words_{&words}, bits_{words[0]} { skip_empty(); }

        Point operator*() const {
            return Point::from_index(static_cast<int>(word_ * 64) + std::countr_zero(bits_));
        }
        Iterator& operator++() {
            bits_ &= bits_ - 1;
            skip_empty();
            return *this;
        }
        void operator++(int) { ++*this; }
        bool operator==(std::default_sentinel_t /*end*/) const { return bits_ == 0; }

    private:
        void skip_empty() {
            while (bits_ == 0 && ++word_ < word_count) bits_ = (*words_)[word_];
        }

        const Words* words_ = nullptr;
        std::size_t word_ = 0;
        std::uint64_t bits_ = 0;
    };

    constexpr PointSet() = default;
    constexpr explicit PointSet(Point point) { insert(point); }

    /// Every point of a board.
    static const PointSet& whole_board(BoardSize size);

    constexpr bool contains(Point point) const { return (words_[word(point)] & bit(point)) != 0; }
    constexpr void insert(Point point) { words_[word(point)] |= bit(point); }
    constexpr void erase(Point point) { words_[word(point)] &= ~bit(point); }

    bool empty() const {
        std::uint64_t any = 0;
        for (const std::uint64_t bits : words_) any |= bits;
        return any == 0;
    }
    int size() const {
        int count = 0;
        for (const std::uint64_t bits : words_) count += bits == 0 ? 0 : std::popcount(bits);
        return count;
    }
    Point first() const {
        assert(!empty());
        return *begin();
    }
    bool intersects(const PointSet& other) const { return !(*this & other).empty(); }
    bool is_within(const PointSet& other) const { return (*this - other).empty(); }

    /// The set and its neighbours. These may be border points: intersect the result with something.
    PointSet dilated() const {
        PointSet result;
        for (std::size_t i = 0; i < word_count; ++i) {
            const std::uint64_t here = words_[i];
            const std::uint64_t below = i > 0 ? words_[i - 1] : 0;
            const std::uint64_t above = i + 1 < word_count ? words_[i + 1] : 0;
            result.words_[i] = here | here << 1 | here >> 1 | here << Point::stride |
                               here >> Point::stride | below >> 63 | above << 63 |
                               below >> (64 - Point::stride) | above << (64 - Point::stride);
        }
        return result;
    }

    /// The points of this set that are connected, through it, to a point of `seeds` inside it.
    PointSet reachable_from(const PointSet& seeds) const;

    /// Whether `points` all lie in one connected part of this set, as no points at all do.
    bool connects(const PointSet& points) const;

    /// Calls `visit` with each connected part of the set.
    template <typename Visit> void for_each_component(Visit&& visit) const {
        for (PointSet rest = *this; !rest.empty();) {
            const PointSet component = rest.reachable_from(PointSet{rest.first()});
            rest -= component;
            visit(component);
        }
    }

    PointSet& operator|=(const PointSet& other) {
        for (std::size_t i = 0; i < word_count; ++i) words_[i] |= other.words_[i];
        return *this;
    }
    PointSet& operator&=(const PointSet& other) {
        for (std::size_t i = 0; i < word_count; ++i) words_[i] &= other.words_[i];
        return *this;
    }
    PointSet& operator-=(const PointSet& other) {
        for (std::size_t i = 0; i < word_count; ++i) words_[i] &= ~other.words_[i];
        return *this;
    }
    friend PointSet operator|(PointSet left, const PointSet& right) { return left |= right; }
    friend PointSet operator&(PointSet left, const PointSet& right) { return left &= right; }
    friend PointSet operator-(PointSet left, const PointSet& right) { return left -= right; }
    bool operator==(const PointSet&) const = default;

    Iterator begin() const { return Iterator{words_}; }
    static std::default_sentinel_t end() { return {}; }

private:
    static constexpr std::size_t word(Point point) {
        return static_cast<std::size_t>(point.index()) / 64;
    }
    static constexpr std::uint64_t bit(Point point) {
        return std::uint64_t{1} << (point.index() % 64);
    }

    Words words_{};
};

} // namespace kosumi
