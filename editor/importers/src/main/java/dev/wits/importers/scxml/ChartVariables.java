package dev.wits.importers.scxml;

import static dev.wits.program.text.Spelling.quote;

import dev.wits.importers.translation.ImportReport;
import dev.wits.schema.expression.Lexer;
import dev.wits.schema.xml.Element;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The variables that a chart declares, what they are called in Wits, and all that the chart assigns to them. */
final class ChartVariables {
    /** A variable with one of these names would hide what the translation reads events with. */
    private static final Set<String> RESERVED = Set.of("event", "eventName");

    /** The {@code data} or {@code script} that declares each, by id. */
    final Map<String, Element> declarations = new LinkedHashMap<>();

    final Map<String, String> spellings = new LinkedHashMap<>();

    private final Map<Element, List<DataAssignment>> byElement = new LinkedHashMap<>();
    private final Map<String, List<EcmaSource>> byVariable = new HashMap<>();
    private final Set<String> taken = new HashSet<>(RESERVED);
    private final ImportReport report;

    ChartVariables(List<Element> elements, ImportReport report) {
        this.report = report;
        elements.stream().filter(element -> element.is("data")).forEach(this::declare);
        for (Element element : elements) {
            if (element.is("assign")) {
                add(DataAssignment.of(element));
            } else if (element.is("script")) {
                AssignmentScript script = AssignmentScript.read(element, report);
                script.declared().forEach(name -> declarations.putIfAbsent(name, element));
                script.assignments().forEach(this::add);
            } else if (!element.value("idlocation").isEmpty()) {
                // The value stands for any text that is put together as the chart runs.
                EcmaSource id = EcmaSource.at(element, element.locationOf("idlocation"), "'send.' + 0");
                add(new DataAssignment(element.value("idlocation"), element.locationOf("idlocation"), id));
            }
        }
        taken.addAll(declarations.keySet());
        declarations.forEach((id, declaration) -> spellings.put(id, spellingOf(id, declaration)));
    }

    private void declare(Element data) {
        DataAssignment first = DataAssignment.of(data);
        if (!Lexer.isName(first.name().replace('$', '_'))) {
            report.error(data, quote(first.name()) + " cannot name a variable; use letters, digits and _ in its id");
        } else if (declarations.putIfAbsent(first.name(), data) != null) {
            report.error(data, "another <data> has the id " + quote(first.name()) + "; rename one of them");
        } else if (!first.value().isEmpty() && !first.value().text().strip().equals("undefined")) {
            add(first);
        }
    }

    private void add(DataAssignment assignment) {
        byElement
                .computeIfAbsent(assignment.value().element(), unused -> new ArrayList<>())
                .add(assignment);
        byVariable
                .computeIfAbsent(assignment.name(), unused -> new ArrayList<>())
                .add(assignment.value());
    }

    private String spellingOf(String id, Element declaration) {
        if (Lexer.isName(id) && !RESERVED.contains(id)) {
            return id;
        }
        String spelling = unusedName(id.replace('$', '_'));
        report.warning(declaration, "Wits cannot use the name " + quote(id) + ", so it is " + spelling);
        return spelling;
    }

    /** Claims a name for a variable that the translation adds. */
    String unusedName(String wanted) {
        String name = wanted;
        while (!taken.add(name)) {
            name += "_";
        }
        return name;
    }

    List<DataAssignment> assignmentsIn(Element element) {
        return byElement.getOrDefault(element, List.of());
    }

    /** Returns every assignment, with those of {@code data} first. */
    List<DataAssignment> assignments() {
        return byElement.values().stream().flatMap(List::stream).toList();
    }

    List<EcmaSource> valuesOf(String id) {
        return byVariable.getOrDefault(id, List.of());
    }
}
