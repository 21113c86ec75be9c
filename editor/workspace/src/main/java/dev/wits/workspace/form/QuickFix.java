package dev.wits.workspace.form;

import dev.wits.schema.declaration.Declarations;
import dev.wits.schema.declaration.MergeConflict;
import dev.wits.schema.expression.Lexer;
import dev.wits.schema.project.Project;
import dev.wits.schema.text.FindingCause;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.edit.Address;
import dev.wits.workspace.edit.Edit;
import dev.wits.workspace.edit.NodeEdits;
import dev.wits.workspace.edit.ValueEdits;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** A way to mend a problem with one click. */
public record QuickFix(String label, Edit edit) {
    /** Returns the ways to mend one of a diagnosis's problems. Their edits are for the documents that it checked. */
    public static List<QuickFix> allFor(Diagnosis.Entry problem, Diagnosis diagnosis) {
        FindingCause cause = problem.finding().cause();
        Element element = cause.equals(FindingCause.OTHER)
                ? null
                : diagnosis.subjectOf(problem).orElse(null);
        if (element == null) {
            return List.of();
        }
        Address address = problem.element();
        if (cause instanceof FindingCause.Unmerged unmerged) {
            return settlements(MergeConflict.of(element.children().get(unmerged.child())), address, unmerged.child());
        }
        if (cause instanceof FindingCause.ForgottenBlackboard forgotten) {
            return List.of(new QuickFix(
                    "Use the blackboard " + forgotten.blackboard(),
                    ValueEdits.set(address, "Blackboard", forgotten.blackboard())));
        }
        if (cause instanceof FindingCause.IdleState) {
            return List.of(
                    new QuickFix("Repeat it", ValueEdits.set(address, "Repeat", "true")),
                    new QuickFix("Once is meant", ValueEdits.set(address, "Repeat", "false")));
        }
        List<FormField> fields = FormField.allOf(element, diagnosis);
        List<QuickFix> fixes = new ArrayList<>();
        FormField.named(problem.field(), fields).ifPresent(field -> {
            if (cause instanceof FindingCause.UnknownName unknown) {
                respell(unknown, problem, field).ifPresent(fixes::add);
                create(unknown, element, field, diagnosis.project()).ifPresent(fixes::add);
            } else if (cause instanceof FindingCause.MissingBraces) {
                fixes.add(new QuickFix(
                        "Add the braces", field.set(address, "{" + field.value().strip() + "}")));
            } else if (cause instanceof FindingCause.UnknownAttribute unknown) {
                FormField.named(unknown.suggestion(), fields)
                        .filter(meant -> meant.value().isEmpty())
                        .ifPresent(meant -> fixes.add(new QuickFix(
                                "Move it to " + meant.name(),
                                field.set(address, "").then(unused -> meant.set(address, field.value())))));
                fixes.add(new QuickFix("Remove it", field.set(address, "").labelled("Remove " + field.name())));
            }
        });
        return fixes;
    }

    private static List<QuickFix> settlements(MergeConflict conflict, Address element, int child) {
        Edit keep = NodeEdits.delete(element.child(child)).labelled("Settle the conflict");
        if (conflict.over().equals(MergeConflict.DELETION)) {
            return List.of(new QuickFix("Keep it", keep), new QuickFix("Delete it", NodeEdits.delete(element)));
        }
        if (!conflict.isOverAnAttribute()) {
            return List.of(new QuickFix("Leave it as it is", keep));
        }
        Edit take = keep.then(unused -> ValueEdits.setAsWritten(element, conflict.over(), conflict.theirs()));
        return List.of(new QuickFix("Keep ours", keep), new QuickFix("Take theirs", take));
    }

    private static Optional<QuickFix> respell(
            FindingCause.UnknownName unknown, Diagnosis.Entry problem, FormField field) {
        // A script's box has less indentation than its file, so the use is found by counting those before it.
        Pattern word = Pattern.compile("(?<![\\p{L}\\p{N}_])" + Pattern.quote(unknown.name()) + "(?![\\p{L}\\p{N}_])");
        long earlier = word.matcher(problem.written())
                .results()
                .filter(use -> use.start() < problem.index())
                .count();
        String value = field.value();
        return word.matcher(value)
                .results()
                .skip(earlier)
                .findFirst()
                .filter(use -> !unknown.suggestion().isEmpty())
                .map(use -> value.substring(0, use.start()) + unknown.suggestion() + value.substring(use.end()))
                .map(mended -> new QuickFix("Change to " + unknown.suggestion(), field.set(problem.element(), mended)));
    }

    private static Optional<QuickFix> create(
            FindingCause.UnknownName unknown, Element element, FormField field, Project project) {
        Declarations declarations = project.declarations();
        String name = unknown.name();
        if (!unknown.isVariable() || !Lexer.isName(name)) {
            return Optional.empty();
        }
        return declarations.behaviorAround(element).map(behavior -> {
            String type = TypeGuess.of(name, element, field, declarations.scopeOf(behavior))
                    .name();
            Edit edit = VariableEdits.addShared(new ProjectOutline(project.files()), behavior.element(), name, type);
            return new QuickFix("Create it (" + type + ")", edit.labelled("Create " + name));
        });
    }
}
