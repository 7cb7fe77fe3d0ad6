#pragma once

// Boards as the matrix unit convolves them. Channels come in multiples of 32.

#include "amx_tiles.hpp"

#include <algorithm>
#include <vector>

namespace kosumi::training::amx {

/// Boards in one line, with an empty place after each row and an empty row after each board. So a
/// neighbour is always the same distance away, and is zero beyond the edge.
class Line {
public:
    struct Place {
        std::int16_t board = 0;
        /// Counted through all the boards. Negative in an empty place.
        std::int16_t point = -1;
    };

    Line(long size, long boards) : size_{size}, boards_{boards} {
        const long width = size + 1;
        places_.resize(((boards * width - 1) * width + block - 1) / block * block);
        for (long point = 0; point < boards * area(); ++point) {
            const long board = point / area();
            place_of_.push_back((point / size + board) * width + point % size);
            places_[place_of_.back()] = {static_cast<std::int16_t>(board),
                                         static_cast<std::int16_t>(point)};
        }
    }

    long size() const { return size_; }
    long area() const { return size_ * size_; }
    long boards() const { return boards_; }
    long points() const { return boards_ * area(); }
    long length() const { return std::ssize(places_); }
    /// How far a neighbour can be.
    long margin() const { return size_ + 2; }
    const Place* places() const { return places_.data(); }
    long place_of(long point) const { return place_of_[point]; }

    /// How far away the place is that a filter's weight applies to. It has one weight, or nine.
    long distance(long tap, long taps) const {
        return taps == 1 ? 0 : (tap / 3 - 1) * (size_ + 1) + tap % 3 - 1;
    }

private:
    long size_;
    long boards_;
    std::vector<Place> places_;
    std::vector<long> place_of_;
};

/// A line's channels in 16 bits, between margins of zeros. It does not own the memory.
class Strip {
public:
    Strip() = default;
    Strip(const Line& line, long channels, Pair* memory)
        : step_{channels / 2}, start_{memory + line.margin() * step_} {}

    static long cells(const Line& line, long channels) {
        return (line.length() + 2 * line.margin()) * channels / 2;
    }

    long channels() const { return 2 * step_; }
    /// Cells from one place to the next.
    long step() const { return step_; }
    const Pair* start() const { return start_; }

    Halves& at(long place, long channel) const {
        return *reinterpret_cast<Halves*>(start_ + place * step_ + (channel >> 1));
    }

    void clear_margins(const Line& line) const {
        std::fill_n(start_ - line.margin() * step_, line.margin() * step_, 0);
        std::fill_n(start_ + line.length() * step_, line.margin() * step_, 0);
    }

    /// With `read(point, channel)`, and zeros in the empty places.
    template <typename Read> void fill(const Line& line, Read read) const {
        clear_margins(line);
        for (long place = 0; place < line.length(); ++place) {
            const long point = line.places()[place].point;
            for (long channel = 0; channel < channels(); channel += block) {
                at(place, channel) = point < 0 ? Halves{} : read(point, channel);
            }
        }
    }

private:
    long step_ = 0;
    Pair* start_ = nullptr;
};

} // namespace kosumi::training::amx
