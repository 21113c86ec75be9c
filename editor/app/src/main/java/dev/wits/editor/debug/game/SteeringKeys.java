package dev.wits.editor.debug.game;

import java.util.EnumSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import javafx.geometry.Point2D;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;

/** Turns the keys that are held into the direction in which a body is steered. */
final class SteeringKeys {
    private static final Map<Point2D, Set<KeyCode>> KEYS = Map.of(
            new Point2D(0, -1), Set.of(KeyCode.W, KeyCode.UP),
            new Point2D(-1, 0), Set.of(KeyCode.A, KeyCode.LEFT),
            new Point2D(0, 1), Set.of(KeyCode.S, KeyCode.DOWN),
            new Point2D(1, 0), Set.of(KeyCode.D, KeyCode.RIGHT));

    private final Set<KeyCode> held = EnumSet.noneOf(KeyCode.class);
    private final Consumer<Point2D> steer;

    /** Calls {@code steer} whenever a key goes down or up. */
    SteeringKeys(Consumer<Point2D> steer) {
        this.steer = steer;
    }

    /** Takes a key that steers, unless it is part of a shortcut. */
    void pressed(KeyEvent key) {
        boolean steers = KEYS.values().stream().anyMatch(keys -> keys.contains(key.getCode()));
        if (steers && !key.isShortcutDown() && !key.isAltDown()) {
            key.consume();
            if (held.add(key.getCode())) {
                tell();
            }
        }
    }

    void released(KeyEvent key) {
        if (held.remove(key.getCode())) {
            tell();
        }
    }

    /** A key that goes up after the keyboard has gone elsewhere is never heard of. */
    void releaseAll() {
        if (!held.isEmpty()) {
            held.clear();
            tell();
        }
    }

    private void tell() {
        steer.accept(KEYS.entrySet().stream()
                .filter(way -> way.getValue().stream().anyMatch(held::contains))
                .map(Map.Entry::getKey)
                .reduce(Point2D.ZERO, Point2D::add));
    }
}
