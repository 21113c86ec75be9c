package dev.wits.diagram.scenario;

import dev.wits.diagram.paint.Box;

/**
 * The words beside a token.
 *
 * @param detail follows the name: an entity's side, and why it cannot stand there
 * @param crowdedOut whether there was no room for it, so that it shows only while its token is pointed at or selected
 */
public record TokenCaption(MapToken token, String name, String detail, Box box, boolean crowdedOut) {
    static final double PADDING = 4;
    static final double GAP = 5;
}
