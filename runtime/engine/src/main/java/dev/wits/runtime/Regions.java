package dev.wits.runtime;

import dev.wits.program.text.Spelling;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A level's regions, ready to answer {@link World#inRegion}. Those that share a name count as one. It never changes. */
public final class Regions {
    /** Those of a level that has none. */
    public static final Regions NONE = new Regions(Up.Z, List.of());

    private final Up up;
    private final List<Region> all;
    private final Map<String, List<Region>> byName = new LinkedHashMap<>();

    /** Takes the project's axis that points up. */
    public Regions(Up up, List<Region> all) {
        this.up = up;
        this.all = List.copyOf(all);
        for (Region region : all) {
            byName.computeIfAbsent(region.name(), unused -> new ArrayList<>()).add(region);
        }
    }

    /** Returns them in the order that they were given. */
    public List<Region> all() {
        return all;
    }

    /**
     * Tells whether a place is in a region of a name.
     *
     * @throws FaultException if none has that name
     */
    public boolean contains(String name, Vector place) {
        List<Region> parts = byName.get(name);
        if (parts == null) {
            String remedy = all.isEmpty()
                    ? "draw it on the scenario, place it in the test, or have the game's World supply it"
                    : Spelling.advice(name, byName.keySet(), Spelling.oneOf(byName.keySet(), "check its name"));
            throw new FaultException("there is no region " + Spelling.quote(name) + "; " + remedy);
        }
        double y = place.y();
        double z = place.z();
        for (int i = 0; i < parts.size(); i++) {
            if (parts.get(i).contains(place.x(), up.ground(y, z), up.height(y, z))) {
                return true;
            }
        }
        return false;
    }
}
