package dev.wits.workspace.importing;

import static java.util.Objects.requireNonNull;

import dev.wits.schema.text.Spelling;
import dev.wits.schema.xml.Attribute;
import dev.wits.schema.xml.Element;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** The part of SCXML that can be translated. Whatever else a chart holds is reported here, so none of it is lost. */
final class ScxmlGrammar {
    private static final String ACTIONS = "raise send assign log if";
    private static final String STATES = "state parallel final";
    private static final String IN_STATE = STATES + " history transition onentry onexit datamodel";

    private static final Map<String, Rule> RULES = Map.ofEntries(
            rule("scxml", "name initial version datamodel profile binding", STATES + " initial transition datamodel"),
            rule("state", "id initial", IN_STATE + " initial"),
            rule("parallel", "id", IN_STATE),
            rule("final", "id", "onentry onexit"),
            rule("history", "id type", "transition"),
            rule("initial", "id", "transition"),
            rule("transition", "event cond target type", ACTIONS),
            rule("onentry", "", ACTIONS),
            rule("onexit", "", ACTIONS),
            rule("datamodel", "", "data"),
            rule("data", "id expr", ""),
            rule("assign", "location expr", ""),
            rule("raise", "event", ""),
            rule("send", "event target", ""),
            rule("log", "label expr", ""),
            rule("if", "cond", ACTIONS + " elseif else"),
            rule("elseif", "cond", ""),
            rule("else", "", ""));

    private static final Map<String, List<String>> WORDS = Map.of(
            "scxml version", List.of("1.0"),
            "scxml datamodel", List.of("ecmascript", "null"),
            "scxml profile", List.of("ecmascript", "minimum"),
            "scxml binding", List.of("early", "late"),
            "history type", List.of("shallow", "deep"),
            "transition type", List.of("external", "internal"));

    private static final Map<String, String> REMEDIES = Map.of(
            "script", "write it with <assign> and <if>, or add a Script node after importing",
            "invoke", "remove it, and give the state a <Do> after importing",
            "foreach", "write out its steps",
            "cancel", "remove it; a transition with After stops waiting when its state is left",
            "donedata", "assign the result to a <data> instead",
            "delay", "remove the <send>, and give a transition After after importing",
            "src", "give the value in expr");

    private record Rule(List<String> attributes, List<String> children) {}

    private final Report report;
    private final List<Element> accepted = new ArrayList<>();

    private ScxmlGrammar(Report report) {
        this.report = report;
    }

    /** Returns the elements that can be translated, in document order. */
    static List<Element> check(Element root, Report report) {
        ScxmlGrammar grammar = new ScxmlGrammar(report);
        grammar.visit(root);
        return grammar.accepted;
    }

    /** Returns the children that can be translated. */
    static List<Element> childrenOf(Element parent) {
        return parent.children().stream().filter(child -> allows(parent, child)).toList();
    }

    static List<String> words(String text) {
        return Pattern.compile("\\s+")
                .splitAsStream(text)
                .filter(word -> !word.isEmpty())
                .toList();
    }

    private static Map.Entry<String, Rule> rule(String tag, String attributes, String children) {
        return Map.entry(tag, new Rule(words(attributes), words(children)));
    }

    private static Rule ruleOf(Element element) {
        return requireNonNull(RULES.get(element.tag()));
    }

    private static boolean allows(Element parent, Element child) {
        return !child.isForeign() && ruleOf(parent).children().contains(child.tag());
    }

    private void visit(Element element) {
        accepted.add(element);
        element.attributes().forEach(attribute -> check(element, attribute));
        boolean holdsValue = (element.is("data") || element.is("assign"))
                && element.attribute("expr").isEmpty();
        if (!element.text().isEmpty() && !holdsValue) {
            report.error(element, "the text " + Spelling.quote(element.text()) + " has no meaning here; remove it");
        }
        for (Element child : element.children()) {
            if (allows(element, child)) {
                visit(child);
            } else {
                refuse(element, child);
            }
        }
    }

    private void refuse(Element parent, Element child) {
        List<String> allowed = ruleOf(parent).children();
        if (!child.isForeign()) {
            String remedy = REMEDIES.getOrDefault(child.tag(), Spelling.advice(child.tag(), allowed, "remove it"));
            report.error(child, "this cannot be translated in " + parent + "; " + remedy);
        } else if (allowed.isEmpty() || allowed.contains("raise")) {
            report.error(child, "an action or value from another XML namespace cannot be translated; remove it");
        } else {
            report.warning(child, "this is in another XML namespace, and is left out");
        }
    }

    private void check(Element element, Attribute attribute) {
        String name = attribute.name();
        List<String> known = ruleOf(element).attributes();
        List<String> words = WORDS.get(element.tag() + " " + name);
        if (attribute.isForeign()) {
            if (!name.startsWith("xmlns") && !name.endsWith(":schemaLocation")) {
                report.warning(element, name + " is in another XML namespace, and is left out");
            }
        } else if (!known.contains(name)) {
            String remedy = REMEDIES.getOrDefault(name, Spelling.advice(name, known, "remove it"));
            report.error(element, attribute.location(), name + " cannot be translated; " + remedy);
        } else if (words != null && !words.contains(attribute.value().strip())) {
            report.error(
                    element,
                    attribute.location(),
                    name + "=\"" + attribute.value() + "\" cannot be translated; use " + String.join(" or ", words));
        }
    }
}
