package dev.wits.sandbox;

import dev.wits.runtime.Entity;
import dev.wits.runtime.Shapes;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** What a game draws at one moment. */
final class Sketch implements Shapes {
    final List<double[]> boxes = new ArrayList<>();
    final List<Double> cones = new ArrayList<>();
    final List<String> marks = new ArrayList<>();

    /** Those that have something in them. */
    final Set<String> layers = new HashSet<>();

    /** Whose each cone is. */
    final List<String> viewers = new ArrayList<>();

    private final String followed;
    private String layer = "";
    private String owner = "";

    Sketch(Play play) {
        this(play, "");
    }

    Sketch(Play play, String followed) {
        this.followed = followed;
        play.sandbox.simulation().world().draw(this);
    }

    private void mark(String mark) {
        marks.add(mark);
        layers.add(layer);
    }

    @Override
    public void bounds(double x, double y, double width, double height) {}

    @Override
    public void layer(String name) {
        layer = name;
    }

    @Override
    public void rectangle(double x, double y, double width, double height, int color) {
        mark("rectangle");
        boxes.add(new double[] {x, y, width, height});
    }

    @Override
    public void circle(double x, double y, double radius, int color) {
        mark("circle");
    }

    @Override
    public void ring(double x, double y, double radius, int color) {
        mark("ring");
    }

    @Override
    public void polygon(double[] corners, int color) {
        mark("polygon");
        viewers.add(owner);
        for (int i = 2; i < corners.length; i += 2) {
            cones.add(Math.hypot(corners[i] - corners[0], corners[i + 1] - corners[1]));
        }
    }

    @Override
    public void line(double fromX, double fromY, double toX, double toY, int color) {
        mark("line to " + toX + ", " + toY);
    }

    @Override
    public void text(double x, double y, String text, int color) {
        mark(text);
    }

    @Override
    public void entity(Entity entity, double radius, int color) {
        mark("entity " + entity.name());
    }

    @Override
    public void owner(Entity entity) {
        owner = entity == null ? "" : entity.name();
    }

    @Override
    public boolean isFollowed(Entity entity) {
        return entity.name().equals(followed);
    }
}
