package dev.wits.debug.watch;

import dev.wits.protocol.message.Report;
import dev.wits.protocol.message.Shape;
import dev.wits.protocol.message.WorldBounds;
import dev.wits.protocol.message.WorldDrawing;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.LiveSimulation;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Has the game draw its world, and gives what is new in it. A large world is drawn less often than it ticks. */
final class WorldDrawer {
    /** After a costly drawing it rests this many times as long, so that drawing takes a small share of the game's time. */
    private static final int REST = 50;

    /** And this long for each shape that has changed, which is what the debugger can read and keep. */
    private static final long NANOS_FOR_A_SHAPE = 50_000;

    private static final int MANY_SHAPES = 2000;

    /** How an agent is drawn in a game that draws nothing itself. */
    private static final double STAND_IN_RADIUS = 0.4;

    private static final int STAND_IN_COLOR = 0xFF58A6FF;

    private final LiveSimulation simulation;
    private final ReportSink sink;
    private List<Shape> shapes = List.of();
    private Map<Object, List<Shape>> parts = Map.of();
    private @Nullable WorldBounds view;
    private long due = System.nanoTime();
    private long lastCost;
    private boolean hasThrown;
    private @Nullable LiveAgent followed;

    WorldDrawer(LiveSimulation simulation, ReportSink sink) {
        this.simulation = simulation;
        this.sink = sink;
    }

    /** Says whose senses and path the game should draw, even in a crowd. */
    void follow(@Nullable LiveAgent agent) {
        followed = agent;
    }

    boolean isDue() {
        return System.nanoTime() - due >= 0;
    }

    /** Returns null if nothing has changed. */
    @Nullable
    WorldDrawing draw(boolean crowded) {
        long began = System.nanoTime();
        ShapeCollector picture = picture();
        List<Shape> next = picture.shapes;
        WorldDrawing drawing = difference(picture.view(), next);
        boolean same = next.equals(shapes) && drawing.view().equals(view);
        shapes = next;
        parts = picture.parts;
        view = drawing.view();
        long now = System.nanoTime();
        int fresh = drawing.shapes().size();
        // A game may work out its picture once and keep it, so one slow drawing says nothing of the next.
        long cost = Math.min(now - began, lastCost);
        lastCost = now - began;
        due = (crowded || fresh > MANY_SHAPES) ? now + Math.max(REST * cost, fresh * NANOS_FOR_A_SHAPE) : now;
        return same ? null : drawing;
    }

    /** A shape that has only changed its place in the list is looked for, unless there are too many to index. */
    private WorldDrawing difference(WorldBounds area, List<Shape> next) {
        Map<Shape, Integer> places = new HashMap<>();
        if (shapes.size() <= MANY_SHAPES) {
            for (int i = 0; i < shapes.size(); i++) {
                places.putIfAbsent(shapes.get(i), i);
            }
        }
        List<Shape> fresh = new ArrayList<>();
        List<WorldDrawing.Kept> kept = new ArrayList<>();
        int to = 0;
        while (to < next.size()) {
            int from = places.isEmpty() ? to : places.getOrDefault(next.get(to), to);
            int count = 0;
            while (from + count < shapes.size()
                    && to + count < next.size()
                    && shapes.get(from + count).equals(next.get(to + count))) {
                count++;
            }
            if (count == 0) {
                fresh.add(next.get(to++));
            } else {
                kept.add(new WorldDrawing.Kept(from, to, count));
                to += count;
            }
        }
        return new WorldDrawing(area, fresh, kept);
    }

    private ShapeCollector picture() {
        ShapeCollector picture =
                new ShapeCollector(simulation.up(), followed == null ? null : followed.entity(), parts);
        try {
            simulation.world().draw(picture);
            if (picture.shapes.isEmpty()) {
                simulation
                        .liveAgents()
                        .forEach(agent -> picture.character(
                                agent.entity(),
                                STAND_IN_RADIUS * simulation.unitsPerMetre(),
                                STAND_IN_COLOR,
                                Double.NaN));
            }
        } catch (RuntimeException thrown) {
            if (!hasThrown) {
                hasThrown = true;
                sink.send(new Report.Trouble("The game threw " + thrown + " while drawing its world.", false));
            }
        }
        return picture;
    }
}
