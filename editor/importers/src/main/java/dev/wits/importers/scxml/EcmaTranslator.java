package dev.wits.importers.scxml;

import static dev.wits.program.text.Spelling.quote;

import dev.wits.importers.scxml.EcmaValue.Kind;
import dev.wits.importers.translation.ImportReport;
import dev.wits.schema.value.BadValue;
import dev.wits.schema.xml.Element;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.regex.Pattern;

/** Translates a chart's expressions, with a type for each name in them. */
final class EcmaTranslator {
    private static final List<String> ATTRIBUTES =
            List.of("cond", "eventexpr", "targetexpr", "typeexpr", "delayexpr", "sendidexpr");

    /** Such a log says nothing of what the data is. */
    private static final Pattern LOGS_WHOLE_DATA = Pattern.compile("_event\\.data(?!\\s*[.\\[])");

    final TypeInference types;

    private final Element root;
    private final ChartVariables variables;
    private final EventDeclarations events;
    private final ImportReport report;
    private final Set<String> states = new HashSet<>();
    private final Map<String, String> ids = new HashMap<>();
    private final Map<String, Set<EcmaValue>> alternatives = new HashMap<>();

    /** A variable cannot be undefined, so in a chart that asks, each that starts so has a Bool beside it. */
    private final Map<String, String> definedFlags = new HashMap<>();

    private boolean asksForUndefined;

    EcmaTranslator(List<Element> elements, ChartVariables variables, EventDeclarations events, ImportReport report) {
        this.root = elements.get(0);
        this.variables = variables;
        this.events = events;
        this.report = report;
        this.types = new TypeInference(variables.spellings);
        variables.spellings.forEach((id, spelling) -> ids.put(spelling, id));
        for (DataAssignment assignment : variables.assignments()) {
            types.noteAssignment(variables.spellings.getOrDefault(assignment.name(), ""), assignment.value());
            noteUndefinedIn(assignment.value());
        }
        elements.forEach(this::noteUsesIn);
        types.infer();
    }

    private void noteUsesIn(Element element) {
        if (element.is("state") || element.is("parallel") || element.is("final")) {
            states.add(element.value("id"));
        } else if (element.is("send")) {
            for (DataAssignment field : DataAssignment.dataOf(element)) {
                types.noteEventData(field);
                noteUndefinedIn(field.value());
            }
        } else if (element.is("log")
                && !LOGS_WHOLE_DATA.matcher(element.value("expr")).find()) {
            noteUse(element, "expr");
        }
        ATTRIBUTES.forEach(attribute -> noteUse(element, attribute));
    }

    private void noteUse(Element element, String attribute) {
        if (!element.value(attribute).isEmpty()) {
            EcmaSource code = EcmaSource.in(element, attribute);
            types.noteUse(code, attribute.equals("cond"));
            noteUndefinedIn(code);
        }
    }

    private void noteUndefinedIn(EcmaSource code) {
        asksForUndefined |= code.text().contains("undefined") || code.text().contains("typeof");
    }

    /** Notes that a variable has no value at first. */
    void startsUndefined(String id) {
        if (asksForUndefined) {
            definedFlags.put(id, variables.unusedName(variables.spellings.get(id) + "Defined"));
        }
    }

    Optional<String> definedFlagOf(String id) {
        return Optional.ofNullable(definedFlags.get(id));
    }

    Kind kindOf(String id) {
        return types.of(variables.spellings.getOrDefault(id, id)).orElseThrow();
    }

    EcmaValue parse(EcmaSource code) throws BadValue {
        return EcmaParser.translate(code.text(), new Scope(code.element()));
    }

    /** Translates an expression if it can, and reports nothing. */
    Optional<EcmaValue> attempt(EcmaSource code) {
        return EcmaParser.attempt(code.text(), new Scope(code.element()));
    }

    /** Translates an expression, or reports why it cannot. */
    Optional<EcmaValue> read(EcmaSource code) {
        try {
            return Optional.of(parse(code));
        } catch (BadValue bad) {
            report(code, bad);
            return Optional.empty();
        }
    }

    /** Translates what is assigned to a variable or a field, which must be of its type. */
    Optional<EcmaValue> valueFor(String spelling, EcmaSource code) {
        try {
            EcmaValue value = parse(code).value();
            Kind kind = types.of(spelling).orElse(value.kind());
            if (value.kind() != kind) {
                throw new BadValue(quote(spelling) + " is a " + kind.word + " elsewhere and a " + value.kind().word
                        + " here; keep it to one type");
            }
            return Optional.of(value);
        } catch (BadValue bad) {
            report(code, bad);
            return Optional.empty();
        }
    }

    void report(EcmaSource code, BadValue bad) {
        report.error(code.element(), code.places().apply(bad.index()), bad.problem());
    }

    /** Returns the texts that a term can be, if all of them stand in the chart as literals. */
    Optional<Set<String>> possibleTexts(EcmaValue term) {
        Set<String> texts = new LinkedHashSet<>();
        Set<String> followed = new HashSet<>();
        Queue<EcmaValue> open = new ArrayDeque<>(term.outcomes());
        while (!open.isEmpty()) {
            EcmaValue next = open.remove();
            String id = ids.get(next.text());
            if (next.kind() != Kind.STRING || (id == null && next.literal().isEmpty())) {
                return Optional.empty();
            }
            next.literal().ifPresent(texts::add);
            if (id != null && followed.add(id)) {
                open.addAll(alternatives.computeIfAbsent(id, this::assignedTo));
            }
        }
        return Optional.of(texts);
    }

    private Set<EcmaValue> assignedTo(String id) {
        Set<EcmaValue> assigned = new LinkedHashSet<>();
        variables.valuesOf(id).forEach(code -> attempt(code).ifPresent(value -> assigned.addAll(value.outcomes())));
        return assigned;
    }

    /** What names mean in one element. */
    private final class Scope implements EcmaParser.Names {
        private final Element element;

        Scope(Element element) {
            this.element = element;
        }

        @Override
        public EcmaValue variable(String id, int index) throws BadValue {
            String spelling = variables.spellings.get(id);
            if (spelling != null) {
                return EcmaValue.variable(
                        spelling, kindOf(id), definedFlagOf(id).orElse("true"));
            }
            if (id.equals("_name") && !root.value("name").isEmpty()) {
                return EcmaValue.string(root.value("name"));
            }
            throw BadValue.missing(
                    index,
                    "variable",
                    id,
                    variables.spellings.keySet(),
                    "only the chart's own <data> can be translated");
        }

        @Override
        public EcmaValue eventData(String field) {
            String spelling = TypeInference.fieldSpelling(field);
            Optional<Kind> kind = types.of(spelling);
            if (field.isEmpty() && types.hasFields()) {
                report.warning(
                        element,
                        "Wits cannot tell whether an event was given data, so _event.data "
                                + (kind.isEmpty() ? "counts as true here" : "is only its parameter 'data' here"));
            }
            if (kind.isEmpty()) {
                return EcmaValue.object("true");
            }
            events.noteRead(element, TypeInference.parameterFor(field));
            String isGiven =
                    EcmaValue.variable(spelling, kind.get(), "true").asBool().at(EcmaValue.ATOM);
            return EcmaValue.variable(spelling, kind.get(), isGiven);
        }

        @Override
        public void noteOperands(String operator, EcmaValue left, EcmaValue right) {
            boolean joinsNumber = operator.equals("+")
                    && (left.isText() || right.isText())
                    && !(left.isSpeltAlike() && right.isSpeltAlike());
            if (joinsNumber && !element.is("log") && element.value("delayexpr").isEmpty()) {
                report.warning(
                        element,
                        "joined with text, a fraction below 0.001 or above 10,000,000 is written as in 1.0E-4");
            }
        }

        @Override
        public boolean isVariable(String id) {
            return variables.spellings.containsKey(id);
        }

        @Override
        public boolean isState(String id) {
            return states.contains(id);
        }
    }
}
