package dev.wits.schema.check;

import dev.wits.program.TypedNode;
import dev.wits.program.expression.Expr;
import dev.wits.program.text.Spelling;
import dev.wits.schema.declaration.Findings;
import dev.wits.schema.text.FindingCause;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Warns of keys of delayed events that can cancel nothing. */
public final class DelayRules {
    private DelayRules() {}

    public static void check(List<CheckedNode> definitions, Findings findings) {
        List<CheckedNode> nodes = TypedNode.allIn(definitions);
        List<CheckedNode> sends = tagged("Send", nodes);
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
        for (CheckedNode cancel : tagged("Cancel", nodes)) {
            if (cancel.values().get("Key") instanceof Expr.Constant && !keys.contains(cancel.text("Key"))) {
                warnOfUnknownKey(cancel, keys, findings);
            }
        }
    }

    private static List<CheckedNode> tagged(String tag, List<CheckedNode> nodes) {
        return nodes.stream().filter(node -> node.element().is(tag)).toList();
    }

    private static void checkKey(CheckedNode send, Findings findings) {
        if (send.values().containsKey("Key") && !send.isWritten("After")) {
            findings.add(send.warning(
                    "Key", "this event is sent at once, so its Key can cancel nothing; add After, or remove Key"));
        } else if (send.values().containsKey("After") && isKeyAnArgument(send)) {
            findings.add(send.warning(
                    "Key",
                    "this gives the event's parameter, and is no key for a <Cancel>; give the parameter as"
                            + " <Argument Name=\""
                            + send.element().attribute("Key").orElseThrow().name() + "\">"));
        }
    }

    private static boolean isKeyAnArgument(CheckedNode send) {
        return send.isWritten("Key")
                && !send.values().containsKey("Key")
                && send.arguments().keySet().stream().anyMatch("Key"::equalsIgnoreCase)
                && send.element().argument("Key").isEmpty();
    }

    private static void warnOfUnknownKey(CheckedNode cancel, Set<String> keys, Findings findings) {
        String key = cancel.text("Key");
        findings.add(cancel.warning(
                        "Key",
                        "no <Send> has the key " + Spelling.quote(key) + ", so this cancels nothing; "
                                + Spelling.advice(key, keys, "give that Key to a <Send> with After"))
                .because(FindingCause.misspelt(key, keys)));
    }
}
