package dev.wits.world.path;

import dev.wits.world.ground.Ground;
import java.util.List;

/** Keeps a search inside the areas of a plan, and draws it on towards those a little ahead. */
final class Corridor implements Guide {
    /** How many areas ahead a cell aims. Fewer would hug the centres, and more would aim through walls. */
    private static final int FORESIGHT = 2;

    private final Areas areas;
    private final int goal;

    /** For each area, its place in the plan counted from 1, or else 0. */
    private final int[] places;

    /** For each place, the cell that it aims at and the cost from there on. */
    private final int[] aimXs;

    private final int[] aimYs;
    private final long[] rests;

    Corridor(Ground ground, Areas areas, List<Integer> plan, int goal) {
        this.areas = areas;
        this.goal = goal;
        int last = plan.size() - 1;
        places = new int[areas.count()];
        aimXs = new int[plan.size()];
        aimYs = new int[plan.size()];
        rests = new long[plan.size()];
        int[] posts = plan.stream().mapToInt(areas::centreOf).toArray();
        posts[last] = goal;
        long[] fromPost = new long[plan.size()];
        int furthest = last;
        for (int place = last; place >= 0; place--) {
            if (place < last) {
                fromPost[place] = fromPost[place + 1] + Costs.octile(ground, posts[place], posts[place + 1]);
                furthest = isLink(plan.get(place), plan.get(place + 1)) ? place : furthest;
            }
            int aim = Math.min(place + FORESIGHT, furthest);
            places[plan.get(place)] = place + 1;
            aimXs[place] = ground.xOf(posts[aim]);
            aimYs[place] = ground.yOf(posts[aim]);
            rests[place] = fromPost[aim];
        }
    }

    private boolean isLink(int from, int to) {
        return areas.bordersOf(from).stream().anyMatch(border -> border.area() == to && border.isLink());
    }

    @Override
    public long estimate(int cell, int x, int y) {
        int area = areas.of(cell);
        int place = area == Patches.NONE ? -1 : places[area] - 1;
        return place < 0 ? OUT_OF_BOUNDS : rests[place] + Costs.octile(x - aimXs[place], y - aimYs[place]);
    }

    @Override
    public boolean isGoal(int cell) {
        return cell == goal;
    }
}
