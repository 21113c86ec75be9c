package dev.wits.workspace.importing;

import dev.wits.schema.value.BadValue;
import dev.wits.schema.xml.Element;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Translates a chart's executable content into instant nodes. */
final class ScxmlActions {
    private static final Pattern SYSTEM_VARIABLE = Pattern.compile("_(event|sessionid|name|ioprocessors|x)");

    private final ScxmlData data;
    private final Report report;

    ScxmlActions(ScxmlData data, Report report) {
        this.data = data;
        this.report = report;
    }

    List<Tag> in(Element block) {
        return ScxmlGrammar.childrenOf(block).stream()
                .flatMap(action -> translate(action).stream())
                .toList();
    }

    String condition(Element element) {
        return data.read(element, "cond").map(term -> term.asBool().text()).orElse("");
    }

    private List<Tag> translate(Element action) {
        return switch (action.tag()) {
            case "assign" -> data.assign(action);
            case "log" -> List.of(log(action));
            case "if" -> List.of(choice(action));
            default -> List.of(raise(action));
        };
    }

    private Tag raise(Element action) {
        if (action.is("send") && !action.value("target").equals("#_internal")) {
            report.error(
                    action,
                    "only a send to #_internal can be translated; use <raise>, or add a Send node after importing");
        } else if (action.value("event").isEmpty()) {
            report.error(action, "it names no event; add event=\"...\"");
        }
        return new Tag("Send", action).with("Event", action.value("event"));
    }

    private Tag log(Element action) {
        List<String> parts = new ArrayList<>();
        if (!action.value("label").isEmpty()) {
            parts.add(plain(action.value("label")));
        }
        if (!action.value("expr").isEmpty()) {
            parts.add(logged(action));
        }
        Tag log = new Tag("Log", action);
        log.attributes.put("Message", String.join(": ", parts));
        return log;
    }

    private String logged(Element action) {
        try {
            Term term = data.parse(action.value("expr")).shown();
            return term.literal().map(ScxmlActions::plain).orElse("{" + term.text() + "}");
        } catch (BadValue bad) {
            // No state depends on a log, so what only an SCXML processor knows need not stop the import.
            if (SYSTEM_VARIABLE.matcher(bad.missingName()).matches()) {
                report.warning(action, "Wits has no " + bad.missingName() + ", so this logs expr as it is written");
            } else {
                data.report(action, "expr", bad);
            }
            return plain(action.value("expr"));
        }
    }

    private static String plain(String text) {
        return text.replace("{", "{{").replace("}", "}}");
    }

    private Tag choice(Element action) {
        Tag choose = new Tag("Choose", action);
        Element opener = action;
        List<Tag> steps = new ArrayList<>();
        for (Element child : ScxmlGrammar.childrenOf(action)) {
            if (child.is("elseif") || child.is("else")) {
                if (opener.is("else")) {
                    report.error(child, "this comes after <else>, so it is never reached; move or remove it");
                }
                choose.add(branch(opener, steps));
                opener = child;
                steps = new ArrayList<>();
            } else {
                steps.addAll(translate(child));
            }
        }
        choose.add(branch(opener, steps));
        // A Choose with nothing to choose fails, and would cut short the branch that it stands in.
        return opener.is("else") ? choose : choose.add(new Tag("AlwaysSucceed", action));
    }

    private Tag branch(Element opener, List<Tag> steps) {
        Tag branch = steps.size() == 1
                ? steps.get(0)
                : new Tag(steps.isEmpty() ? "AlwaysSucceed" : "Sequence", opener).add(steps);
        return branch.with("When", opener.is("else") ? "" : condition(opener));
    }
}
