package dev.wits.importers.scxml;

import static dev.wits.program.text.Spelling.quote;
import static java.util.Objects.requireNonNull;

import dev.wits.importers.translation.ImportReport;
import dev.wits.program.text.Spelling;
import dev.wits.schema.xml.Attribute;
import dev.wits.schema.xml.Element;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** The part of SCXML that can be translated. Whatever else a chart holds is reported here, so none of it is lost. */
final class SupportedElements {
    private static final Pattern SPACE = Pattern.compile("\\s+");
    private static final Pattern QUOTED = Pattern.compile("'.*'", Pattern.DOTALL);
    private static final String ACTIONS = "raise send cancel assign script log if";
    private static final String STATES = "state parallel final";
    private static final String IN_STATE = STATES + " history transition onentry onexit datamodel";

    private static final Map<String, Rule> RULES = Map.ofEntries(
            rule(
                    "scxml",
                    "name initial version datamodel profile binding",
                    STATES + " initial transition datamodel script"),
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
            rule(
                    "send",
                    "event eventexpr target targetexpr type typeexpr id idlocation delay delayexpr namelist",
                    "param content"),
            rule("param", "name expr location", ""),
            rule("content", "expr", ""),
            rule("cancel", "sendid sendidexpr", ""),
            rule("script", "", ""),
            rule("log", "label expr", ""),
            rule("if", "cond", ACTIONS + " elseif else"),
            rule("elseif", "cond", ""),
            rule("else", "", ""));

    private static final Map<String, List<String>> WORDS = Map.of(
            "scxml version", List.of("1.0", "0.9"),
            "scxml profile", List.of("ecmascript", "minimum"),
            "scxml binding", List.of("early", "late"),
            "history type", List.of("shallow", "deep"),
            "transition type", List.of("external", "internal"));

    private static final Map<String, String> REMEDIES = Map.of(
            "invoke", "remove it, and give the state a <Do> after importing",
            "foreach", "write out its steps",
            "donedata", "assign the result to a <data> instead",
            "src", "put what the file holds in the chart");

    private static final Set<String> HOLD_VALUES = Set.of("data", "assign", "content", "script");

    /** What Qt Creator and other editors write into any element. */
    private static final Set<String> EDITORS_TAGS = Set.of("editorinfo", "metadata", "layout");

    private record Rule(List<String> attributes, List<String> children) {}

    private final ImportReport report;
    private final List<Element> accepted = new ArrayList<>();
    private final Set<String> leftOut = new HashSet<>();

    private SupportedElements(ImportReport report) {
        this.report = report;
    }

    /** Returns the elements that can be translated, in document order. */
    static List<Element> check(Element root, ImportReport report) {
        SupportedElements grammar = new SupportedElements(report);
        grammar.visit(root);
        return grammar.accepted;
    }

    /** Returns the children that can be translated. */
    static List<Element> childrenOf(Element parent) {
        return parent.children().stream().filter(child -> allows(parent, child)).toList();
    }

    static List<String> words(String text) {
        return SPACE.splitAsStream(text).filter(word -> !word.isEmpty()).toList();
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
        boolean holdsValue =
                HOLD_VALUES.contains(element.tag()) && element.value("expr").isEmpty();
        if (!element.text().isEmpty() && !holdsValue) {
            report.error(element, "the text " + quote(element.text()) + " has no meaning here; remove it");
        } else if (!element.is("script") && QUOTED.matcher(element.text()).matches()) {
            report.warning(element, "content that is not JSON is text, so its quotes are part of it; use expr instead");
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
        } else if (EDITORS_TAGS.contains(child.tag())) {
            leaveOut(child, child.toString());
        } else if (HOLD_VALUES.contains(parent.tag())) {
            report.error(child, "XML as a value cannot be translated; give a number, a boolean or text");
        } else if (allowed.contains("raise")) {
            report.warning(
                    child,
                    "this is in another XML namespace, and is left out; if it is an action, add it after importing");
        } else {
            leaveOut(child, child.toString());
        }
    }

    private void leaveOut(Element element, String name) {
        if (leftOut.add(name)) {
            report.warning(
                    element, name + " is in another XML namespace, and is left out here and wherever else it is");
        }
    }

    private void check(Element element, Attribute attribute) {
        String name = attribute.name();
        String twin = name.replaceFirst("(expr|location)$", "");
        List<String> known = ruleOf(element).attributes();
        List<String> words = WORDS.get(element.tag() + " " + name);
        if (attribute.isForeign()) {
            if (!name.startsWith("xmlns") && !name.endsWith(":schemaLocation")) {
                leaveOut(element, name);
            }
        } else if (attribute.value().isBlank()) {
            // Editors write out the attributes that nobody has filled in.
            return;
        } else if (!known.contains(name)) {
            String remedy = REMEDIES.getOrDefault(name, Spelling.advice(name, known, "remove it"));
            report.error(element, attribute.location(), name + " cannot be translated; " + remedy);
        } else if (!twin.equals(name) && !element.value(twin).isEmpty()) {
            report.error(element, attribute.location(), name + " and " + twin + " are both given; keep one");
        } else if (words != null && !words.contains(attribute.value().strip())) {
            report.error(
                    element,
                    attribute.location(),
                    name + "=\"" + attribute.value() + "\" cannot be translated; use " + String.join(" or ", words));
        }
    }
}
