package dev.wits.world.path;

import java.util.List;

/** Keeps a search inside the areas of a plan. */
final class Corridor implements Guide {
    private final Areas areas;
    private final boolean[] inside;
    private final Guide towards;

    Corridor(Areas areas, List<Integer> plan, Guide towards) {
        this.areas = areas;
        this.inside = new boolean[areas.count()];
        this.towards = towards;
        plan.forEach(area -> inside[area] = true);
    }

    @Override
    public long estimate(int cell, int x, int y) {
        int area = areas.of(cell);
        return area != Patches.NONE && inside[area] ? towards.estimate(cell, x, y) : OUT_OF_BOUNDS;
    }

    @Override
    public boolean isGoal(int cell) {
        return towards.isGoal(cell);
    }
}
