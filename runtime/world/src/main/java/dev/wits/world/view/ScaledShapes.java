package dev.wits.world.view;

import dev.wits.runtime.Entity;
import dev.wits.runtime.Shapes;
import java.util.Arrays;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Passes on what is drawn in metres, in a game's own unit. */
record ScaledShapes(Shapes shapes, double scale) implements Shapes {
    static Shapes of(Shapes shapes, double unitsPerMetre) {
        return unitsPerMetre == 1 ? shapes : new ScaledShapes(shapes, unitsPerMetre);
    }

    @Override
    public void bounds(double x, double y, double width, double height) {
        shapes.bounds(scale * x, scale * y, scale * width, scale * height);
    }

    @Override
    public void layer(String name) {
        shapes.layer(name);
    }

    @Override
    public void storey(double floor, double top) {
        shapes.storey(scale * floor, scale * top);
    }

    @Override
    public void heights(double low, double high) {
        shapes.heights(scale * low, scale * high);
    }

    @Override
    public void rectangle(double x, double y, double width, double height, int color) {
        shapes.rectangle(scale * x, scale * y, scale * width, scale * height, color);
    }

    @Override
    public void circle(double x, double y, double radius, int color) {
        shapes.circle(scale * x, scale * y, scale * radius, color);
    }

    @Override
    public void ring(double x, double y, double radius, int color) {
        shapes.ring(scale * x, scale * y, scale * radius, color);
    }

    @Override
    public void polygon(double[] corners, int color) {
        shapes.polygon(Arrays.stream(corners).map(length -> scale * length).toArray(), color);
    }

    @Override
    public void line(double fromX, double fromY, double toX, double toY, int color) {
        shapes.line(scale * fromX, scale * fromY, scale * toX, scale * toY, color);
    }

    @Override
    public void text(double x, double y, String text, int color) {
        shapes.text(scale * x, scale * y, text, color);
    }

    @Override
    public void entity(Entity entity, double radius, int color) {
        shapes.entity(entity, scale * radius, color);
    }

    @Override
    public void cached(Object key, Consumer<Shapes> drawing) {
        shapes.cached(key, inner -> drawing.accept(new ScaledShapes(inner, scale)));
    }

    @Override
    public void character(Entity entity, double radius, int color, double health) {
        shapes.character(entity, scale * radius, color, health);
    }

    @Override
    public void owner(@Nullable Entity entity) {
        shapes.owner(entity);
    }

    @Override
    public boolean isFollowed(Entity entity) {
        return shapes.isFollowed(entity);
    }
}
