package dev.wits.world.space;

import dev.wits.runtime.Up;
import dev.wits.runtime.Vector;
import dev.wits.world.body.Spot;
import java.util.List;
import java.util.regex.Pattern;

/** One way for a game to lay out a test's scene, which is written in metres with z up. */
record Axes(Up up, double units, Spot origin) {
    static final Axes PLAIN = new Axes(Up.Z, 1, new Spot(0, 0));

    private static final Pattern LENGTH = Pattern.compile("(-?[\\d.]+)m\\b");
    private static final Pattern PLACE = Pattern.compile("@\\(([^,]+),([^,]+),([^)]+)\\)");

    /** Returns Y up, negative coordinates, centimetres, and all three far from the origin. */
    static List<Axes> others() {
        return List.of(
                new Axes(Up.Y, 1, new Spot(0, 0)),
                new Axes(Up.Z, 1, new Spot(-512, -256, -64)),
                new Axes(Up.Z, 100, new Spot(0, 0)),
                new Axes(Up.Y, 100, new Spot(-4096, 2048, -128)));
    }

    String project() {
        return "<Project Palettes='None' Up='" + up + "' UnitsPerMetre='" + units + "'/>";
    }

    /** Turns each length such as 2m, and each place such as @(1,2,3), into the game's numbers. */
    String spell(String text) {
        String placed = PLACE.matcher(text).replaceAll(found -> {
            Spot spot = game(new Spot(
                    Double.parseDouble(found.group(1)),
                    Double.parseDouble(found.group(2)),
                    Double.parseDouble(found.group(3))));
            return spot.x() + ", " + spot.y() + ", " + spot.z();
        });
        return LENGTH.matcher(placed).replaceAll(found -> String.valueOf(Double.parseDouble(found.group(1)) * units));
    }

    Spot game(Spot plain) {
        double x = (plain.x() + origin.x()) * units;
        double ground = (plain.y() + origin.y()) * units;
        double height = (plain.z() + origin.z()) * units;
        return up == Up.Y ? new Spot(x, height, ground) : new Spot(x, ground, height);
    }

    Spot plain(Spot game) {
        double ground = up == Up.Y ? game.z() : game.y();
        double height = up == Up.Y ? game.y() : game.z();
        return new Spot(game.x() / units - origin.x(), ground / units - origin.y(), height / units - origin.z());
    }

    Spot plain(Vector game) {
        return plain(new Spot(game.x(), game.y(), game.z()));
    }
}
