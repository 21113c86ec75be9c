package dev.wits.runtime.conformance;

import dev.wits.runtime.Body;
import dev.wits.runtime.Regions;
import dev.wits.runtime.Target;
import dev.wits.runtime.World;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The bodies and markers that a script has placed. */
final class ScriptedWorld implements World {
    final Map<String, ScriptedBody> bodies = new HashMap<>();
    final List<Body> markers = new ArrayList<>();
    Regions regions = Regions.NONE;

    @Override
    public boolean inRegion(String name, Target place) {
        return regions.contains(name, place);
    }

    @Override
    public boolean lineOfSight(Target from, Target to) {
        return !isHidden(from) && !isHidden(to);
    }

    private static boolean isHidden(Target target) {
        return target.entity() != null && ((ScriptedBody) target.entity().body()).flag("hidden");
    }

    @Override
    public void markers(String name, Places found) {
        markers.stream()
                .filter(marker -> name.isEmpty() || marker.name().equals(name))
                .forEach(marker -> found.add(marker.x(), marker.y(), marker.z()));
    }

    @Override
    public Body camera() {
        return bodies.get("camera");
    }
}
