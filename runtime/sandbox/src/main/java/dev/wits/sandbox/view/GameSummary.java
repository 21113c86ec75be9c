package dev.wits.sandbox.view;

import dev.wits.runtime.Up;
import dev.wits.sandbox.game.Actor;
import dev.wits.sandbox.game.ActorStat;
import dev.wits.sandbox.game.Arena;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Says in a few lines how a game stands. */
public final class GameSummary {
    private static final int MOST_LINES = 8;

    private GameSummary() {}

    public static List<String> of(Arena arena) {
        List<Actor> actors = arena.actors();
        List<String> lines = new ArrayList<>();
        boolean withZ = arena.axes().up() == Up.Y || actors.stream().anyMatch(actor -> actor.z() != 0);
        actors.stream().limit(MOST_LINES).map(actor -> of(actor, withZ)).forEach(lines::add);
        if (actors.size() > MOST_LINES) {
            long standing =
                    actors.stream().skip(MOST_LINES).filter(Actor::isStanding).count();
            lines.add("and " + (actors.size() - MOST_LINES) + " more, " + standing + " standing");
        }
        return lines;
    }

    private static String of(Actor actor, boolean withZ) {
        StringBuilder line = new StringBuilder(actor.name());
        if (!actor.side().isEmpty()) {
            line.append(" (").append(actor.side()).append(')');
        }
        line.append(String.format(
                Locale.ROOT, " %s at %.1f, %.1f", actor.isStanding() ? "stands" : "lies", actor.x(), actor.y()));
        if (withZ) {
            line.append(String.format(Locale.ROOT, ", %.1f", actor.z()));
        }
        if (actor.isStanding()) {
            line.append(" with health ").append((long) Math.ceil(actor.get(ActorStat.HEALTH)));
        }
        Actor.Tally tally = actor.tally();
        if (tally.shots > 0) {
            line.append("; hit with ").append(tally.hits).append(" of ").append(tally.shots);
            line.append(tally.shots == 1 ? " shot" : " shots");
        }
        if (tally.falls > 0) {
            line.append("; fell ").append(tally.falls == 1 ? "once" : tally.falls + " times");
        }
        return line.toString();
    }
}
