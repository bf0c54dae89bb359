// Within a quadrant, each crossing of a ray moves steadily with its heading. So if two rays have made the same moves,
// every ray between them has too, and a whole beam can be followed by its edges until they part.
#include "engine/sim/view.h"

#include <utility>

namespace ww {
namespace {

static_assert(std::ranges::is_sorted(kTangent) && std::ranges::is_sorted(kLeftRayOffsets, std::greater()));

/// The first column after `first` that `isSame` rejects, as it does `last`. It is written out so that the compiler
/// makes no branch of the test, which std::ranges::partition_point has and no processor can predict.
template <typename Predicate>
int firstToDiffer(int first, int last, Predicate isSame) {
    for (int span = last - first; span > 1; span -= span / 2)
        first += span / 2 * static_cast<int>(isSame(first + span / 2));
    return first + 1;
}

class BeamCaster {
public:
    BeamCaster(const GameState& state, const Eye& eye, const Lens& lens) : m_state(state), m_eye(eye), m_lens(lens) {}

    View cast() && {
        constexpr std::size_t kUsualTiles = 200;
        m_view.passed.reserve(kUsualTiles);
        m_view.ends.reserve(kUsualTiles);
        const int last = m_lens.columns() - 1;
        const auto isInFirstQuadrant = [this](int column) {
            return m_lens.headingOf(m_eye, column) / 900 == m_lens.headingOf(m_eye, 0) / 900;
        };
        const int split = isInFirstQuadrant(last) ? last + 1 : firstToDiffer(0, last, isInFirstQuadrant);
        castQuadrant(0, split - 1);
        if (split <= last)
            castQuadrant(split, last);
        return std::move(m_view);
    }

private:
    /// The moves that all the rays of a beam have made.
    struct Progress {
        int columns = 0;
        int rows = 0;
        bool tookColumn = true;
    };

    /// What sets a ray apart from the others of its quadrant.
    struct Slopes {
        Units columnsAlong;
        Units columnsChange;
        Units rowsAlong;
        Units rowsChange;
    };

    struct Move {
        TilePos tile;
        bool takesColumn = false;
        bool ends = false;
        int way = 0;  ///< Tells apart rays that pass a door or pushwall on different sides of some that it stops.

        bool operator==(const Move&) const = default;
    };

    static void advance(detail::Crossings& series, int times) {
        series.line += times * series.step;
        series.along += times * series.change;
    }

    void castQuadrant(int first, int last) {
        m_model = detail::Ray::from(m_eye.position, m_lens.headingOf(m_eye, first));
        follow(first, last, {});
    }

    [[nodiscard, gnu::always_inline]] detail::Ray rayAt(int column, Progress progress) {
        Slopes& slopes = m_slopes[column];
        if (!std::exchange(m_hasSlopes[column], true)) {
            const auto [columns, rows] = detail::Ray::from(m_eye.position, m_lens.headingOf(m_eye, column));
            slopes = {columns.along, columns.change, rows.along, rows.change};
        }
        detail::Ray ray = *m_model;
        ray.columns.along = slopes.columnsAlong;
        ray.columns.change = slopes.columnsChange;
        ray.rows.along = slopes.rowsAlong;
        ray.rows.change = slopes.rowsChange;
        advance(ray.columns, progress.columns);
        advance(ray.rows, progress.rows);
        return ray;
    }

    [[nodiscard, gnu::always_inline]] Move nextMove(const detail::Ray& ray, int column, bool tookColumn) const {
        const bool takesColumn = ray.takesColumn(tookColumn);
        const int line = takesColumn ? ray.columns.line : ray.rows.line;
        Units along = takesColumn ? ray.columns.along : ray.rows.along;
        const TilePos tile = takesColumn ? TilePos{line, along >> 16} : TilePos{along >> 16, line};
        const WallCell cell = m_state.walls.valueOr(tile, {WallCell::Kind::Wall});
        if (cell.isClear() || cell.kind == WallCell::Kind::Wall)
            return {tile, takesColumn, !cell.isClear()};
        const Units change = takesColumn ? ray.columns.change : ray.rows.change;
        // A pushwall's arithmetic wraps, so each ray meets it alone.
        const int way = cell.kind == WallCell::Kind::Pushwall ? column : (along + (change >> 1)) >> 16;
        return {tile, takesColumn, detail::endsRay(m_state, cell, change, along), way};
    }

    void follow(int first, int last, Progress progress) {
        detail::Ray left = rayAt(first, progress);
        detail::Ray right = rayAt(last, progress);
        for (;;) {
            const Move move = nextMove(left, first, progress.tookColumn);
            if (const Move other = nextMove(right, last, progress.tookColumn); other != move) {
                // Most beams part at the corner of a tile, which can be found without a look at the map.
                const int split = firstToDiffer(first, last, [&](int column) {
                    const detail::Ray ray = rayAt(column, progress);
                    return other.takesColumn != move.takesColumn
                               ? ray.takesColumn(progress.tookColumn) == move.takesColumn
                               : nextMove(ray, column, progress.tookColumn) == move;
                });
                follow(first, split - 1, progress);
                first = split;
                left = rayAt(first, progress);
                continue;
            }
            (move.ends ? m_view.ends : m_view.passed).push_back(move.tile);
            if (move.ends)
                return;
            progress.tookColumn = move.takesColumn;
            ++(move.takesColumn ? progress.columns : progress.rows);
            advance(move.takesColumn ? left.columns : left.rows, 1);
            advance(move.takesColumn ? right.columns : right.rows, 1);
        }
    }

    const GameState& m_state;
    const Eye& m_eye;
    const Lens& m_lens;
    View m_view;
    std::optional<detail::Ray> m_model;
    std::array<Slopes, kSightColumns> m_slopes;
    std::array<bool, kSightColumns> m_hasSlopes{};
};

}  // namespace

View castView(const GameState& state, const Eye& eye, const Lens& lens) {
    return BeamCaster(state, eye, lens).cast();
}

}  // namespace ww
