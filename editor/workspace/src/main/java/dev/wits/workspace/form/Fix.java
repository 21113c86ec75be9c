package dev.wits.workspace.form;

import dev.wits.schema.expression.Lexer;
import dev.wits.schema.project.Conflict;
import dev.wits.schema.project.Declarations;
import dev.wits.schema.project.Project;
import dev.wits.schema.text.Cause;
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
public record Fix(String label, Edit edit) {
    /** Returns the ways to mend one of a diagnosis's problems. Their edits are for the documents that it checked. */
    public static List<Fix> allFor(Diagnosis.Entry problem, Diagnosis diagnosis) {
        Cause cause = problem.finding().cause();
        Element element =
                cause.equals(Cause.OTHER) ? null : diagnosis.subjectOf(problem).orElse(null);
        if (element == null) {
            return List.of();
        }
        Address address = problem.element();
        if (cause instanceof Cause.Unmerged unmerged) {
            return settlements(Conflict.of(element.children().get(unmerged.child())), address, unmerged.child());
        }
        if (cause instanceof Cause.ForgottenBlackboard forgotten) {
            return List.of(new Fix(
                    "Use the blackboard " + forgotten.blackboard(),
                    ValueEdits.set(address, "Blackboard", forgotten.blackboard())));
        }
        List<Field> fields = Field.allOf(element, diagnosis);
        List<Fix> fixes = new ArrayList<>();
        Field.named(problem.field(), fields).ifPresent(field -> {
            if (cause instanceof Cause.UnknownName unknown) {
                respell(unknown, problem, field).ifPresent(fixes::add);
                create(unknown, element, field, diagnosis.project()).ifPresent(fixes::add);
            } else if (cause instanceof Cause.MissingBraces) {
                fixes.add(new Fix(
                        "Add the braces", field.set(address, "{" + field.value().strip() + "}")));
            } else if (cause instanceof Cause.UnknownAttribute unknown) {
                Field.named(unknown.suggestion(), fields)
                        .filter(meant -> meant.value().isEmpty())
                        .ifPresent(meant -> fixes.add(new Fix(
                                "Move it to " + meant.name(),
                                field.set(address, "").then(unused -> meant.set(address, field.value())))));
                fixes.add(new Fix("Remove it", field.set(address, "").labelled("Remove " + field.name())));
            }
        });
        return fixes;
    }

    private static List<Fix> settlements(Conflict conflict, Address element, int child) {
        Edit keep = NodeEdits.delete(element.child(child)).labelled("Settle the conflict");
        if (conflict.over().equals(Conflict.DELETION)) {
            return List.of(new Fix("Keep it", keep), new Fix("Delete it", NodeEdits.delete(element)));
        }
        if (!conflict.isOverAnAttribute()) {
            return List.of(new Fix("Leave it as it is", keep));
        }
        Edit take = keep.then(unused -> ValueEdits.setAsWritten(element, conflict.over(), conflict.theirs()));
        return List.of(new Fix("Keep ours", keep), new Fix("Take theirs", take));
    }

    private static Optional<Fix> respell(Cause.UnknownName unknown, Diagnosis.Entry problem, Field field) {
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
                .map(mended -> new Fix("Change to " + unknown.suggestion(), field.set(problem.element(), mended)));
    }

    private static Optional<Fix> create(Cause.UnknownName unknown, Element element, Field field, Project project) {
        Declarations declarations = project.declarations();
        String name = unknown.name();
        if (!unknown.isVariable() || !Lexer.isName(name)) {
            return Optional.empty();
        }
        return declarations.behaviorAround(element).map(behavior -> {
            String type = TypeGuess.of(name, element, field, declarations.scopeOf(behavior))
                    .name();
            Edit edit = VariableEdits.addShared(new Outline(project.files()), behavior.element(), name, type);
            return new Fix("Create it (" + type + ")", edit.labelled("Create " + name));
        });
    }
}
