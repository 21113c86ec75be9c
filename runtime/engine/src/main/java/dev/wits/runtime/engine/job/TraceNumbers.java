package dev.wits.runtime.engine.job;

import dev.wits.program.text.Limits;
import dev.wits.runtime.engine.NodeSite;
import dev.wits.runtime.engine.Task;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Numbers nodes for a trace as if every job were expanded at every {@code Run}, so that a number does not depend on which
 * jobs have been linked so far.
 */
public final class TraceNumbers {
    private static final int TOO_MANY = Limits.NODES + 1;

    private final List<LinkedJob> samples;

    /** The pairs of a {@code Run} and a definition that are being expanded. */
    private final Set<List<Object>> open = new HashSet<>();

    private int count;

    private TraceNumbers(List<LinkedJob> samples) {
        this.samples = samples;
    }

    public static int of(Task task) {
        return numberOf(task.site().frame().job(), task.index());
    }

    private static int numberOf(LinkedJob job, int index) {
        int number = index - job.firstIndex;
        for (int i = 0; i < job.sites.size() && job.sites.get(i).index < index; i++) {
            number += offsetsAt(job.sites.get(i))[job.sites.get(i).behaviors.size()];
        }
        JobSite site = job.site;
        return site == null ? number : numberOf(site.owner, site.index) + 1 + offsetsAt(site)[job.choice] + number;
    }

    /** Returns how many nodes come before each of a site's jobs, and then the total. If there are too many, none count. */
    private static int[] offsetsAt(JobSite site) {
        int[] offsets = site.traceOffsets;
        if (offsets == null) {
            offsets = new int[site.behaviors.size() + 1];
            JobSite outer = site.owner.site;
            if (outer == null || offsetsAt(outer)[outer.behaviors.size()] > 0) {
                offsets = countAt(site, offsets);
            }
            site.traceOffsets = offsets;
        }
        return offsets;
    }

    private static int[] countAt(JobSite site, int[] none) {
        LinkedJob outermost = site.owner;
        while (outermost.site != null) {
            outermost = outermost.site.owner;
        }
        TraceNumbers numbers = new TraceNumbers(outermost.samples);
        for (NodeSite at = site.run;
                at.frame().caller() != null;
                at = at.frame().caller()) {
            numbers.open.add(
                    List.of(at.frame().caller().node(), at.frame().behavior().definition()));
        }
        int[] offsets = none.clone();
        for (int choice = 0; choice < site.behaviors.size(); choice++) {
            numbers.expand(site, choice);
            offsets[choice + 1] = numbers.count;
        }
        return numbers.count < TOO_MANY ? offsets : none;
    }

    private void expand(JobSite site, int choice) {
        List<Object> call = List.of(site.run.node(), site.behaviors.get(choice).definition());
        if (count < TOO_MANY && open.add(call)) {
            LinkedJob sample = samples.get(choice);
            // Jobs nest this deep only where they can do so in far more orders than the limit.
            count += open.size() > Limits.EXPANDED_NESTING ? TOO_MANY : sample.nodes.size();
            for (JobSite inner : sample.sites) {
                for (int next = 0; next < inner.behaviors.size(); next++) {
                    expand(inner, next);
                }
            }
            open.remove(call);
        }
    }
}
