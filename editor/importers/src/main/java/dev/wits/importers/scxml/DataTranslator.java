package dev.wits.importers.scxml;

import static dev.wits.program.text.Spelling.quote;

import dev.wits.importers.translation.ImportReport;
import dev.wits.importers.translation.OutputElement;
import dev.wits.importers.translation.SourceRef;
import dev.wits.program.text.Spelling;
import dev.wits.schema.xml.Element;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Translates a chart's data model into a blackboard's variables, and its assignments into nodes. */
final class DataTranslator {

    private final Element root;
    private final ChartVariables variables;
    private final EcmaTranslator expressions;
    private final ImportReport report;

    DataTranslator(Element root, ChartVariables variables, EcmaTranslator expressions, ImportReport report) {
        this.root = root;
        this.variables = variables;
        this.expressions = expressions;
        this.report = report;
        variables.declarations.forEach((id, declaration) -> {
            if (startsUndefined(id, declaration)) {
                expressions.startsUndefined(id);
                report.warning(
                        declaration,
                        quote(id) + " reads as " + expressions.kindOf(id).zero
                                + ", not undefined, until it has a value");
            }
        });
    }

    private boolean startsUndefined(String id, Element declaration) {
        boolean isGiven = variables.valuesOf(id).stream()
                .anyMatch(value -> value.element().equals(declaration));
        return !isGiven || (declaration.is("data") ? isLate(declaration) : !isInRoot(declaration));
    }

    private boolean isInRoot(Element element) {
        return element.parent().orElseThrow().equals(root);
    }

    private boolean isLate(Element data) {
        return root.value("binding").equals("late") && !isInRoot(data.parent().orElseThrow());
    }

    private Optional<String> defaultOf(Element declaration) {
        if (!declaration.is("data") || isLate(declaration)) {
            return Optional.empty();
        }
        return variables.assignmentsIn(declaration).stream()
                .findFirst()
                .flatMap(first -> expressions.attempt(first.value()))
                .flatMap(EcmaValue::plainLiteral);
    }

    List<OutputElement> variables() {
        List<OutputElement> tags = new ArrayList<>();
        variables.declarations.forEach((id, declaration) -> {
            tags.add(new OutputElement("Variable", declaration)
                    .with("Name", variables.spellings.getOrDefault(id, id))
                    .with("Type", expressions.kindOf(id).type)
                    .with("Default", defaultOf(declaration).orElse("")));
            expressions
                    .definedFlagOf(id)
                    .ifPresent(flag -> tags.add(new OutputElement("Variable", declaration)
                            .with("Name", flag)
                            .with("Type", "Bool")));
        });
        return tags;
    }

    /** Returns the nodes that work out the first values which are not literals, and then those of the chart's script. */
    List<OutputElement> atStart() {
        List<OutputElement> nodes = new ArrayList<>();
        variables.declarations.values().stream()
                .filter(data ->
                        data.is("data") && !isLate(data) && defaultOf(data).isEmpty())
                .forEach(data -> nodes.addAll(assignmentsIn(data)));
        root.children("script").forEach(script -> nodes.addAll(assignmentsIn(script)));
        return nodes;
    }

    /** Returns the nodes that bind a state's data late. */
    List<OutputElement> onFirstEntry(Element state) {
        return state.children("datamodel").stream()
                .flatMap(model -> model.children("data").stream())
                .filter(this::isLate)
                .flatMap(data -> assignmentsIn(data).stream())
                .toList();
    }

    /** Translates a {@code data}, an {@code assign} or a {@code script}. */
    List<OutputElement> assignmentsIn(Element element) {
        List<OutputElement> nodes = new ArrayList<>();
        int errors = 0;
        for (DataAssignment assignment : variables.assignmentsIn(element)) {
            Optional<EcmaValue> value = valueOf(assignment);
            if (value.isPresent()) {
                nodes.addAll(set(assignment.name(), value.get(), element));
            } else if (++errors == AssignmentScript.MOST_ERRORS) {
                report.error(element, "the rest of this is not read after 100 errors; mend those first");
                break;
            }
        }
        return nodes;
    }

    /** Translates what is assigned, or reports why it cannot be. */
    Optional<EcmaValue> valueOf(DataAssignment assignment) {
        String spelling = variables.spellings.get(assignment.name());
        if (spelling != null) {
            return expressions.valueFor(spelling, assignment.value());
        }
        String name = assignment.name();
        String advice = Spelling.advice(name, variables.spellings.keySet(), "assign to a whole, declared variable");
        report.error(
                assignment.value().element(),
                assignment.place(),
                "no <data> has the id " + quote(name) + "; " + advice);
        expressions.read(assignment.value());
        return Optional.empty();
    }

    List<OutputElement> set(String id, EcmaValue value, Element origin) {
        List<OutputElement> nodes = new ArrayList<>();
        nodes.add(OutputElement.set(variables.spellings.getOrDefault(id, id), value.text(), SourceRef.of(origin)));
        expressions
                .definedFlagOf(id)
                .ifPresent(flag -> nodes.add(OutputElement.set(flag, value.definedWhen(), SourceRef.of(origin))));
        return nodes;
    }
}
