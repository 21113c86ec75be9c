package dev.wits.world.mesh;

import dev.wits.world.body.LinkKind;
import dev.wits.world.body.Spot;
import dev.wits.world.budget.WorkBudget;
import dev.wits.world.mesh.tile.MeshLink;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Random;

/** What the tests of the navmesh ask of a surface. */
final class Ways {
    static final double NONE = Double.POSITIVE_INFINITY;

    private Ways() {}

    static Spot at(double x, double y, double z) {
        return new Spot(x, y, z);
    }

    static WorkBudget budget(int units) {
        WorkBudget budget = new WorkBudget(units);
        budget.renew();
        return budget;
    }

    static List<Corner> finish(MeshSearch search) {
        search.work(budget(Integer.MAX_VALUE));
        return Objects.requireNonNull(search.answer());
    }

    static List<Corner> way(Surface surface, Spot from, Spot to) {
        return finish(surface.search(from, List.of(to), 3, null));
    }

    static List<LinkKind> kinds(List<Corner> way) {
        return way.stream()
                .map(Corner::via)
                .filter(Objects::nonNull)
                .map(MeshLink::kind)
                .toList();
    }

    static List<MeshLink> links(Surface surface) {
        List<MeshLink> links = new ArrayList<>();
        surface.forEachLink(links::add);
        return links;
    }

    /** Returns every polygon and link, exactly. */
    static List<String> describe(Surface surface) {
        List<String> all = new ArrayList<>();
        surface.forEachPolygon(corners -> all.add(Arrays.toString(corners)));
        surface.forEachLink(link -> all.add(link.toString()));
        return all;
    }

    /** Returns a place on the mesh of a {@link Blocks#random} yard. Many are on its very edge. */
    static Spot somewhere(Surface surface, Random random) {
        Spot place = at(random.nextDouble(16), random.nextDouble(16), random.nextDouble(-1, 3));
        return Objects.requireNonNull(surface.nearest(place, NONE));
    }
}
