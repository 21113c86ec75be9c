package dev.wits.schema.project;

import dev.wits.program.TypedNode;
import dev.wits.program.expression.Expr;
import dev.wits.program.text.Spelling;
import dev.wits.schema.text.Cause;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Warns of keys of delayed events that can cancel nothing. */
final class DelayRules {
    private DelayRules() {}

    static void check(List<Node> definitions, Findings findings) {
        List<Node> sends = all("Send", definitions);
        sends.forEach(send -> checkKey(send, findings));

        Set<String> keys = new LinkedHashSet<>();
        for (Node send : sends) {
            Expr key = send.values().get("Key");
            if (key instanceof Expr.Constant) {
                keys.add(TypedNode.textOf(key));
            } else if (key != null) {
                // A key that is worked out as the game runs could be any.
                return;
            }
        }
        for (Node cancel : all("Cancel", definitions)) {
            if (cancel.values().get("Key") instanceof Expr.Constant && !keys.contains(cancel.text("Key"))) {
                warnOfUnknownKey(cancel, keys, findings);
            }
        }
    }

    private static List<Node> all(String tag, List<Node> definitions) {
        List<Node> found = new ArrayList<>();
        definitions.forEach(definition -> definition.forEach(node -> {
            if (node.element().is(tag)) {
                found.add(node);
            }
        }));
        return found;
    }

    private static void checkKey(Node send, Findings findings) {
        if (send.values().containsKey("Key")
                && send.element().attribute("After").isEmpty()) {
            findings.add(send.element()
                    .locationOf("Key")
                    .warning("this event is sent at once, so its Key can cancel nothing; add After, or remove Key"));
        } else if (send.values().containsKey("After") && isKeyAnArgument(send)) {
            findings.add(send.element()
                    .locationOf("Key")
                    .warning("this gives the event's parameter, and is no key for a <Cancel>; give the parameter as"
                            + " <Argument Name=\""
                            + send.element().attribute("Key").orElseThrow().name() + "\">"));
        }
    }

    private static boolean isKeyAnArgument(Node send) {
        return send.element().attribute("Key").isPresent()
                && !send.values().containsKey("Key")
                && send.arguments().keySet().stream().anyMatch("Key"::equalsIgnoreCase)
                && send.element().children("Argument").stream()
                        .noneMatch(argument -> argument.value("Name").equalsIgnoreCase("Key"));
    }

    private static void warnOfUnknownKey(Node cancel, Set<String> keys, Findings findings) {
        String key = cancel.text("Key");
        findings.add(cancel.element()
                .locationOf("Key")
                .warning("no <Send> has the key " + Spelling.quote(key) + ", so this cancels nothing; "
                        + Spelling.advice(key, keys, "give that Key to a <Send> with After"))
                .because(new Cause.UnknownName(key, Spelling.closest(key, keys).orElse(""), false)));
    }
}
