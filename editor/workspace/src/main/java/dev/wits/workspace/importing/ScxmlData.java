package dev.wits.workspace.importing;

import static java.util.Objects.requireNonNull;

import dev.wits.schema.expression.Lexer;
import dev.wits.schema.text.Location;
import dev.wits.schema.text.Spelling;
import dev.wits.schema.value.BadValue;
import dev.wits.schema.xml.Element;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** A chart's data model as typed variables. ECMAScript's have no types, so each takes that of what it is given. */
final class ScxmlData implements EcmaParser.Names {
    private final Element root;
    private final Report report;
    private final Map<String, Element> declarations = new LinkedHashMap<>();
    private final Map<String, Term.Kind> kinds = new HashMap<>();
    private final Set<String> states = new HashSet<>();

    /** A variable cannot be undefined, so in a chart that asks, each that starts so has a Bool beside it. */
    private final Map<String, String> definedFlags = new HashMap<>();

    ScxmlData(Element root, List<Element> elements, Report report) {
        this.root = root;
        this.report = report;
        for (Element element : elements) {
            if (element.is("data")) {
                declare(element);
            } else {
                states.add(element.value("id"));
            }
        }
        inferKinds(elements);
        boolean asks = elements.stream()
                .map(element -> element.value("cond") + " " + element.value("expr"))
                .anyMatch(text -> text.contains("undefined") || text.contains("typeof"));
        declarations.forEach((name, data) -> {
            if (asks && (valueOf(data).isEmpty() || isLate(data))) {
                String flag = name + "Defined";
                while (declarations.containsKey(flag)) {
                    flag += "_";
                }
                definedFlags.put(name, flag);
            }
        });
    }

    private void declare(Element data) {
        String id = data.value("id");
        if (!Lexer.isName(id)) {
            report.error(data, Spelling.quote(id) + " cannot name a variable; use letters, digits and _ in its id");
        } else if (declarations.putIfAbsent(id, data) != null) {
            report.error(data, "another <data> has the id " + Spelling.quote(id) + "; rename one of them");
        }
    }

    private void inferKinds(List<Element> elements) {
        int known = -1;
        while (kinds.size() > known) {
            known = kinds.size();
            elements.stream().filter(element -> element.is("data")).forEach(data -> infer(data.value("id"), data));
            elements.stream()
                    .filter(element -> element.is("assign"))
                    .forEach(assign -> infer(assign.value("location"), assign));
        }
        declarations.keySet().forEach(name -> kinds.putIfAbsent(name, Term.Kind.NUMBER));
    }

    private void infer(String name, Element giver) {
        if (declarations.containsKey(name) && !kinds.containsKey(name)) {
            attempt(valueOf(giver)).ifPresent(term -> kinds.put(name, term.kind()));
        }
    }

    private Optional<Term> attempt(String expression) {
        try {
            return Optional.of(parse(expression).value());
        } catch (BadValue reportedWhenItIsTranslated) {
            return Optional.empty();
        }
    }

    private static String valueOf(Element element) {
        return element.attribute("expr").isPresent() ? element.value("expr") : element.text();
    }

    private static Element ownerOf(Element data) {
        return data.parent().flatMap(Element::parent).orElseThrow();
    }

    private boolean isLate(Element data) {
        return root.value("binding").equals("late") && !ownerOf(data).equals(root);
    }

    private Optional<String> defaultOf(Element data) {
        return isLate(data) ? Optional.empty() : attempt(valueOf(data)).flatMap(Term::literal);
    }

    List<Tag> variables() {
        List<Tag> variables = new ArrayList<>();
        declarations.forEach((name, data) -> {
            Term.Kind kind = requireNonNull(kinds.get(name));
            variables.add(new Tag("Variable", data)
                    .with("Name", name)
                    .with("Type", kind.type)
                    .with("Default", defaultOf(data).orElse("")));
            if (valueOf(data).isEmpty() || isLate(data)) {
                report.warning(
                        data,
                        Spelling.quote(name) + " reads as " + kind.zero + ", not undefined, until it has a value");
            }
            if (definedFlags.containsKey(name)) {
                variables.add(new Tag("Variable", data)
                        .with("Name", definedFlags.get(name))
                        .with("Type", "Bool"));
            }
        });
        return variables;
    }

    /** Returns the nodes that work out the first values which are not literals. */
    List<Tag> atStart() {
        return bind(data -> !isLate(data) && defaultOf(data).isEmpty());
    }

    /** Returns the nodes that bind a state's data late. */
    List<Tag> onFirstEntry(Element state) {
        return bind(data -> isLate(data) && ownerOf(data).equals(state));
    }

    private List<Tag> bind(Predicate<Element> wanted) {
        return declarations.values().stream()
                .filter(data -> wanted.test(data) && !valueOf(data).isEmpty())
                .flatMap(data -> set(data.value("id"), data).stream())
                .toList();
    }

    List<Tag> assign(Element assign) {
        String name = assign.value("location");
        if (!declarations.containsKey(name)) {
            report.error(
                    assign,
                    assign.locationOf("location"),
                    "no <data> has the id " + Spelling.quote(name) + "; "
                            + Spelling.advice(name, declarations.keySet(), "assign to a whole, declared variable"));
            return List.of();
        }
        return set(name, assign);
    }

    private List<Tag> set(String name, Element giver) {
        try {
            Term value = parse(valueOf(giver)).value();
            Term.Kind kind = requireNonNull(kinds.get(name));
            if (value.kind() != kind) {
                throw new BadValue(
                        0,
                        Spelling.quote(name) + " is a " + kind.word + " elsewhere and a " + value.kind().word
                                + " here; keep each variable to one type");
            }
            Tag set = new Tag("Set", giver).with("Variable", name).with("Value", value.text());
            String flag = definedFlags.get(name);
            if (flag == null) {
                return List.of(set);
            }
            return List.of(
                    set,
                    new Tag("Set", giver)
                            .with("Variable", flag)
                            .with("Value", value.defined().text()));
        } catch (BadValue bad) {
            report(giver, "expr", bad);
            return List.of();
        }
    }

    Term parse(String expression) throws BadValue {
        return EcmaParser.translate(expression, this);
    }

    /** Translates an attribute's expression, or reports why it cannot. */
    Optional<Term> read(Element element, String attribute) {
        try {
            return Optional.of(parse(element.value(attribute)));
        } catch (BadValue bad) {
            report(element, attribute, bad);
            return Optional.empty();
        }
    }

    void report(Element element, String attribute, BadValue bad) {
        Location location = element.attribute(attribute)
                .map(given -> given.locationOf(
                        given.value().length() - given.value().stripLeading().length() + bad.index()))
                .orElseGet(element::location);
        report.error(element, location, bad.problem());
    }

    @Override
    public Term variable(String name, int index) throws BadValue {
        Term.Kind kind = kinds.get(name);
        if (kind == null) {
            throw BadValue.missing(
                    index, "variable", name, kinds.keySet(), "only the chart's own <data> can be translated");
        }
        return Term.variable(name, kind, definedFlags.getOrDefault(name, "true"));
    }

    @Override
    public boolean isState(String id) {
        return states.contains(id);
    }
}
