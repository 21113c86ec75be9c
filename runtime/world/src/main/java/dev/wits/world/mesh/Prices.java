package dev.wits.world.mesh;

import dev.wits.world.ground.Ground;
import dev.wits.world.path.Surcharge;
import org.jspecify.annotations.Nullable;
import org.recast4j.detour.DefaultQueryFilter;
import org.recast4j.detour.DetourCommon;
import org.recast4j.detour.MeshTile;
import org.recast4j.detour.Poly;

/** Charges for crossing a polygon by its area, and by a walker's surcharge half way over. */
final class Prices extends DefaultQueryFilter {
    private final @Nullable Surcharge surcharge;

    Prices(@Nullable Surcharge surcharge) {
        this.surcharge = surcharge;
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
        double extra = surcharge == null
                ? 0
                : surcharge.at(Ground.round((pa[0] + pb[0]) / 2), Ground.round((pa[2] + pb[2]) / 2));
        return (float) (DetourCommon.vDist(pa, pb) * (curPoly.getArea() + extra));
    }
}
