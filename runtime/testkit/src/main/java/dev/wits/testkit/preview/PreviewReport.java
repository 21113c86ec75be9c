package dev.wits.testkit.preview;

import dev.wits.schema.xml.Element;
import java.util.List;
import java.util.Set;

/**
 * What every preview has to say beside its scores.
 *
 * @param inputs what it had to suppose
 * @param leftOut the options, considerations and filters that it did without, because they have errors
 * @param faults what went wrong in expressions as it ran
 * @param obstacle why it could not run at all, or ""
 */
public record PreviewReport(List<PreviewInput> inputs, Set<Element> leftOut, List<String> faults, String obstacle) {

    static PreviewReport blocked(String obstacle) {
        return new PreviewReport(List.of(), Set.of(), List.of(), obstacle);
    }

    static PreviewReport of(Excerpt excerpt, PreviewRun run) {
        return new PreviewReport(excerpt.inputs.all(), Set.copyOf(excerpt.leftOut), List.copyOf(run.faults), "");
    }
}
