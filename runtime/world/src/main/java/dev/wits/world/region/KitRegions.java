package dev.wits.world.region;

import dev.wits.level.model.LevelData;
import dev.wits.runtime.Region;
import dev.wits.runtime.Regions;
import dev.wits.runtime.Scenario;
import dev.wits.runtime.Simulation;
import dev.wits.runtime.StateReader;
import dev.wits.runtime.StateWriter;
import dev.wits.world.spatial.Frame;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One kit's regions, in the game's own axes and unit. One that the game sets hides the others of its name. */
public final class KitRegions {
    private final List<LevelData.Area> ofLevel;
    private final Map<String, Region> ofGame = new LinkedHashMap<>();
    private @Nullable Scenario scenario;
    private Regions joined = Regions.NONE;

    /** The frame that they were joined for, or null if they have changed since. */
    private @Nullable Frame joinedIn;

    public KitRegions(LevelData level, @Nullable Scenario scenario) {
        this.ofLevel = level.areas();
        this.scenario = scenario;
    }

    public void set(Region region) {
        ofGame.put(region.name(), region);
        joinedIn = null;
    }

    public void reloaded(Simulation simulation) {
        scenario = scenario == null ? null : scenario.current(simulation);
        joinedIn = null;
    }

    /** Returns them all. A level's are in metres, and a kit may not know the game's frame until it is first used. */
    public Regions in(Frame frame) {
        if (!frame.equals(joinedIn)) {
            Stream<Region> designed = Stream.concat(
                    ofLevel.stream().map(area -> regionOf(area, frame)),
                    scenario == null ? Stream.empty() : scenario.regions().all().stream());
            Stream<Region> shown = designed.filter(region -> !ofGame.containsKey(region.name()));
            joined = new Regions(
                    frame.up(), Stream.concat(shown, ofGame.values().stream()).toList());
            joinedIn = frame;
        }
        return joined;
    }

    private static Region regionOf(LevelData.Area area, Frame frame) {
        return new Region(area.name(), area.coordinates().map(frame::units).toArray());
    }

    /** Saves those that the game has set. The others come from the files. */
    public void save(StateWriter out) {
        for (Region region : ofGame.values()) {
            out.add("regions")
                    .put("name", region.name())
                    .put("corners", region.corners())
                    .put("bottom", region.bottom())
                    .put("top", region.top());
        }
    }

    public void restore(StateReader in) {
        List<Region> saved = in.list("regions").stream()
                .map(each -> new Region(each.text("name"), each.numbers("corners"))
                        .between(each.number("bottom"), each.number("top")))
                .toList();
        ofGame.clear();
        joinedIn = null;
        saved.forEach(this::set);
    }
}
