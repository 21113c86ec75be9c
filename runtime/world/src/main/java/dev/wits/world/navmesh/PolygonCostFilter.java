package dev.wits.world.navmesh;

import dev.wits.world.grid.NavGrid;
import dev.wits.world.path.ExtraCost;
import org.jspecify.annotations.Nullable;
import org.recast4j.detour.DefaultQueryFilter;
import org.recast4j.detour.DetourCommon;
import org.recast4j.detour.MeshTile;
import org.recast4j.detour.Poly;

/** Charges for crossing a polygon by its area, and by a walker's extra cost half way over. */
final class PolygonCostFilter extends DefaultQueryFilter {
    private final @Nullable ExtraCost extraCost;

    PolygonCostFilter(@Nullable ExtraCost extraCost) {
        this.extraCost = extraCost;
    }

    @Override
    public float getCost(
            float[] pa,
            float[] pb,
            long prevRef,
            MeshTile prevTile,
            Poly prevPoly,
            long curRef,
            MeshTile curTile,
            Poly curPoly,
            long nextRef,
            MeshTile nextTile,
            Poly nextPoly) {
        double extra = extraCost == null
                ? 0
                : extraCost.at(NavGrid.round((pa[0] + pb[0]) / 2), NavGrid.round((pa[2] + pb[2]) / 2));
        return (float) (DetourCommon.vDist(pa, pb) * (curPoly.getArea() + extra));
    }
}
