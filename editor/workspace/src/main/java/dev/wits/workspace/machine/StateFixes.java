package dev.wits.workspace.machine;

import dev.wits.schema.value.NameLists;
import dev.wits.workspace.form.Diagnosis;
import dev.wits.workspace.form.QuickFix;
import java.util.List;

/** Mends a transition to a state that is not there, by creating that state. */
public final class StateFixes {
    private StateFixes() {}

    public static List<QuickFix> allFor(Diagnosis.Entry problem, Diagnosis diagnosis) {
        return diagnosis.subjectOf(problem).filter(unused -> problem.field().equalsIgnoreCase("To")).stream()
                .flatMap(element -> NameLists.names(element.value("To")).stream()
                        .distinct()
                        .filter(name -> StateEdits.canAddTarget(element, name)))
                .map(name -> new QuickFix("Create the state " + name, StateEdits.addTarget(problem.element(), name)))
                .toList();
    }
}
