package dev.wits.importers.scxml;

import dev.wits.importers.translation.ImportReport;
import dev.wits.importers.translation.OutputElement;
import dev.wits.schema.value.BadValue;
import dev.wits.schema.xml.Element;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Translates a chart's executable content into instant nodes.
 *
 * @param logsPlainText whether a log's {@code expr} may be plain text, as it is without a data model
 */
record ActionTranslator(
        DataTranslator data,
        EcmaTranslator expressions,
        SendTranslator sends,
        boolean logsPlainText,
        ImportReport report) {
    private static final Pattern SYSTEM_VARIABLE = Pattern.compile("\\b_(event|sessionid|name|ioprocessors|x)\\b");

    List<OutputElement> in(Element block) {
        return SupportedElements.childrenOf(block).stream()
                .flatMap(action -> translate(action).stream())
                .toList();
    }

    String condition(Element element) {
        return expressions
                .read(EcmaSource.in(element, "cond"))
                .map(term -> term.asBool().text())
                .orElse("");
    }

    private List<OutputElement> translate(Element action) {
        return switch (action.tag()) {
            case "raise" -> List.of(sends.raise(action));
            case "send" -> sends.send(action);
            case "cancel" -> List.of(sends.cancel(action));
            case "log" -> List.of(log(action));
            case "if" -> List.of(choice(action));
            default -> data.assignmentsIn(action);
        };
    }

    private OutputElement log(Element action) {
        List<String> parts = new ArrayList<>();
        if (!action.value("label").isEmpty()) {
            parts.add(plain(action.value("label")));
        }
        if (!action.value("expr").isEmpty()) {
            parts.add(logged(action));
        }
        OutputElement log = new OutputElement("Log", action);
        log.attributes.put("Message", String.join(": ", parts));
        return log;
    }

    private String logged(Element action) {
        EcmaSource code = EcmaSource.in(action, "expr");
        try {
            EcmaValue term = expressions.parse(code).spelt();
            return term.literal().map(ActionTranslator::plain).orElse("{" + term.text() + "}");
        } catch (BadValue bad) {
            // No state depends on a log, so what only an SCXML processor knows need not stop the import.
            if (SYSTEM_VARIABLE.matcher(code.text()).find()) {
                report.warning(action, "Wits cannot work out expr, so this logs it as it is written");
            } else if (!logsPlainText) {
                expressions.report(code, bad);
            }
            return plain(action.value("expr"));
        }
    }

    private static String plain(String text) {
        return text.replace("{", "{{").replace("}", "}}");
    }

    private OutputElement choice(Element action) {
        OutputElement choose = new OutputElement("Choose", action);
        Element opener = action;
        List<OutputElement> steps = new ArrayList<>();
        for (Element child : SupportedElements.childrenOf(action)) {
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
        return opener.is("else") ? choose : choose.add(new OutputElement("AlwaysSucceed", action));
    }

    private OutputElement branch(Element opener, List<OutputElement> steps) {
        OutputElement branch = steps.size() == 1
                ? steps.get(0)
                : new OutputElement(steps.isEmpty() ? "AlwaysSucceed" : "Sequence", opener).add(steps);
        return branch.with("When", opener.is("else") ? "" : condition(opener));
    }
}
