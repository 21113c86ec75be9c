package dev.wits.diagram.scenario;

import dev.wits.diagram.DiagramItem;
import dev.wits.diagram.paint.Box;
import dev.wits.diagram.paint.Tone;
import dev.wits.program.catalogue.ElementType.Trait;
import dev.wits.schema.xml.Element;

/**
 * An entity or a marker on the map.
 *
 * @param x where it stands on the map, in metres, as are y and its height
 * @param box where it is drawn, which is a little aside if something else stands there too
 * @param sign what is written on it: the initial of its side, or its number on its route
 * @param objection why it cannot stand there, or ""
 */
public record MapToken(
        Element element, double x, double y, double height, Box box, String sign, Tone tone, String objection)
        implements DiagramItem {
    /** How far in front of an entity's middle the handle that turns it stands. */
    public static final double ARM = 29;

    static final double RADIUS = 8;

    public boolean isEntity() {
        return element.has(Trait.ENTITY);
    }

    /** Returns an entity's name, and a marker's with its number. */
    @Override
    public String title() {
        return isEntity() || sign.isEmpty() ? name() : name() + " " + sign;
    }

    String name() {
        return element.value("Name").isEmpty() ? "No name" : element.value("Name");
    }

    public boolean isMisplaced() {
        return !objection.isEmpty();
    }

    /** Returns its heading, in degrees from the right towards the bottom. */
    public double facing() {
        return facingOf(element);
    }

    public static double facingOf(Element entity) {
        return entity.number("Facing", 0);
    }
}
