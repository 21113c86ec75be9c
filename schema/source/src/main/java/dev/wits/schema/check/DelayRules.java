package dev.wits.schema.check;

import dev.wits.program.TypedNode;
import dev.wits.program.expression.Expr;
import dev.wits.program.text.Spelling;
import dev.wits.schema.declaration.Findings;
import dev.wits.schema.text.FindingCause;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Warns of keys of delayed events that can cancel nothing. */
public final class DelayRules {
    private DelayRules() {}

    public static void check(List<CheckedNode> definitions, Findings findings) {
        List<CheckedNode> sends = all("Send", definitions);
        sends.forEach(send -> checkKey(send, findings));

        Set<String> keys = new LinkedHashSet<>();
        for (CheckedNode send : sends) {
            Expr key = send.values().get("Key");
            if (key instanceof Expr.Constant) {
                keys.add(TypedNode.textOf(key));
            } else if (key != null) {
                // A key that is worked out as the game runs could be any.
                return;
            }
        }
        for (CheckedNode cancel : all("Cancel", definitions)) {
            if (cancel.values().get("Key") instanceof Expr.Constant && !keys.contains(cancel.text("Key"))) {
                warnOfUnknownKey(cancel, keys, findings);
            }
        }
    }

    private static List<CheckedNode> all(String tag, List<CheckedNode> definitions) {
        List<CheckedNode> found = new ArrayList<>();
        definitions.forEach(definition -> definition.forEach(node -> {
            if (node.element().is(tag)) {
                found.add(node);
            }
        }));
        return found;
    }

    private static void checkKey(CheckedNode send, Findings findings) {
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

    private static boolean isKeyAnArgument(CheckedNode send) {
        return send.element().attribute("Key").isPresent()
                && !send.values().containsKey("Key")
                && send.arguments().keySet().stream().anyMatch("Key"::equalsIgnoreCase)
                && send.element().children("Argument").stream()
                        .noneMatch(argument -> argument.value("Name").equalsIgnoreCase("Key"));
    }

    private static void warnOfUnknownKey(CheckedNode cancel, Set<String> keys, Findings findings) {
        String key = cancel.text("Key");
        findings.add(cancel.element()
                .locationOf("Key")
                .warning("no <Send> has the key " + Spelling.quote(key) + ", so this cancels nothing; "
                        + Spelling.advice(key, keys, "give that Key to a <Send> with After"))
                .because(new FindingCause.UnknownName(
                        key, Spelling.closest(key, keys).orElse(""), false)));
    }
}
