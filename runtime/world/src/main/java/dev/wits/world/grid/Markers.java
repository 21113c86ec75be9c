package dev.wits.world.grid;

import dev.wits.runtime.FaultException;
import dev.wits.runtime.StateReader;
import dev.wits.runtime.StateWriter;
import dev.wits.runtime.World;
import dev.wits.world.body.Spot;
import dev.wits.world.save.SavedSpots;
import dev.wits.world.spatial.Frame;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Named places. Those that share a name make a route, in the order that they were added. */
public final class Markers {
    private final Map<String, List<Spot>> places = new LinkedHashMap<>();

    /** Those that the level did not bring, which are all that a save holds. */
    private final List<Map.Entry<String, Spot>> addedInPlay = new ArrayList<>();

    private int revision;

    /** Replaces all but those that were added in play. */
    public void replace(List<Map.Entry<String, Spot>> designed) {
        places.clear();
        designed.forEach(marker -> add(marker.getKey(), marker.getValue()));
        addedInPlay.forEach(marker -> add(marker.getKey(), marker.getValue()));
        revision++;
    }

    /** Returns how often they have been replaced. */
    public int revision() {
        return revision;
    }

    public void addInPlay(String name, Spot spot) {
        addedInPlay.add(Map.entry(name, spot));
        add(name, spot);
    }

    public void save(StateWriter out) {
        addedInPlay.forEach(
                marker -> SavedSpots.put(out.add("markers").put("name", marker.getKey()), "at", marker.getValue()));
    }

    public void restore(StateReader in) {
        in.list("markers").forEach(saved -> addInPlay(saved.text("name"), SavedSpots.one(saved, "at")));
    }

    public void add(String name, Spot spot) {
        places.computeIfAbsent(name, unused -> new ArrayList<>()).add(spot);
    }

    public Map<String, List<Spot>> all() {
        return Collections.unmodifiableMap(places);
    }

    /** Gives those of a name or, for "", all of them, in the game's frame. */
    public void give(String name, Frame frame, World.Places found) {
        if (name.isEmpty()) {
            places.values().forEach(spots -> give(spots, frame, found));
        } else {
            give(places.getOrDefault(name, List.of()), frame, found);
        }
    }

    private static void give(List<Spot> spots, Frame frame, World.Places found) {
        for (int i = 0; i < spots.size(); i++) {
            Spot spot = spots.get(i);
            found.add(frame.gameX(spot.x()), frame.gameY(spot.y(), spot.z()), frame.gameZ(spot.y(), spot.z()));
        }
    }

    /** In a world with no markers at all there are none; among others, an unknown name is a slip worth a fault. */
    public List<Spot> named(String name) {
        requireKnown(name);
        return places.getOrDefault(name, List.of());
    }

    void requireKnown(String name) {
        if (!places.isEmpty() && !places.containsKey(name)) {
            throw new FaultException("there is no marker \"" + name
                    + "\", nor a door of that name; add one, or use one of: " + String.join(", ", places.keySet()));
        }
    }
}
