package dev.wits.runtime.link;

import dev.wits.runtime.engine.job.JobSite;
import dev.wits.runtime.engine.job.LinkedJob;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Finds each job its stretch of one of an agent's arrays. The array is as long as the last stretch that the agent has
 * used, so small jobs come first, and a large one leaves a gap for those that are linked after it. Two jobs overlap only if
 * they are never loaded together.
 */
final class JobPlacement {
    private static final int GAP_DIVISOR = 4;

    /** A stretch for jobs of one size. Its path is the number of its lane, after those of the lanes around that. */
    private record Stretch(List<Integer> path, int start, int end) {}

    private final int array;
    private final List<Stretch> placed = new ArrayList<>();
    private final Map<List<Object>, Integer> starts = new HashMap<>();

    JobPlacement(int array) {
        this.array = array;
    }

    /** Tells whether a site's job may be loaded beside another that is neither inside it nor around it. */
    static boolean hasRivals(JobSite site) {
        JobSite outer = site.owner.site;
        return lanesOf(site.owner).size() > 1 || (outer != null && hasRivals(outer));
    }

    /**
     * Returns where a job of some size starts, at a site that has rivals.
     *
     * @param samples jobs of the sizes that are still to be expected
     */
    int place(JobSite site, int size, List<LinkedJob> samples) {
        int rounded = roundUp(size);
        List<Integer> lanes = lanesOf(site.owner);
        samples.stream()
                .map(sample -> roundUp(sample.layout.end()[array]))
                .filter(smaller -> smaller < rounded)
                .distinct()
                .sorted()
                .forEach(smaller -> lanes.forEach(lane -> startOf(site.owner, lane, smaller)));
        return startOf(site.owner, site.lane, rounded);
    }

    /** Jobs of like size share a stretch, which keeps a lane's stretches few. */
    private static int roundUp(int size) {
        return size <= 1 ? size : Integer.highestOneBit(size - 1) * 2;
    }

    private int startOf(LinkedJob owner, int lane, int size) {
        return starts.computeIfAbsent(List.of(owner, lane, size), unused -> firstFit(owner, pathOf(owner, lane), size));
    }

    private int firstFit(LinkedJob owner, List<Integer> path, int size) {
        List<Stretch> taken = new ArrayList<>();
        LinkedJob around = owner;
        for (; around.site != null && hasRivals(around.site); around = around.site.owner) {
            taken.add(new Stretch(
                    path, around.layout.start()[array], around.layout.end()[array]));
        }
        int start = around.layout.end()[array] + size / GAP_DIVISOR;
        placed.stream().filter(other -> diverge(path, other.path())).forEach(taken::add);
        taken.sort(Comparator.comparingInt(Stretch::start));
        for (Stretch other : taken) {
            if (size > 0 && other.start() < start + size && start < other.end()) {
                start = other.end();
            }
        }
        Stretch found = new Stretch(path, start, start + size);
        if (size > 0 && !placed.contains(found)) {
            placed.add(found);
        }
        return start;
    }

    private static boolean diverge(List<Integer> one, List<Integer> other) {
        int common = Math.min(one.size(), other.size());
        return !one.subList(0, common).equals(other.subList(0, common));
    }

    private static List<Integer> pathOf(LinkedJob owner, int lane) {
        JobSite outer = owner.site;
        List<Integer> path = outer == null ? new ArrayList<>() : pathOf(outer.owner, outer.lane);
        path.add(lanesOf(owner).indexOf(lane));
        return path;
    }

    private static List<Integer> lanesOf(LinkedJob owner) {
        return owner.sites.stream().map(site -> site.lane).distinct().toList();
    }
}
