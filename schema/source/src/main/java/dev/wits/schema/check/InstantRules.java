package dev.wits.schema.check;

import dev.wits.program.catalogue.Definitions;
import dev.wits.program.catalogue.ElementType;
import dev.wits.program.catalogue.MachineParts;
import dev.wits.program.catalogue.Namespace;
import dev.wits.program.catalogue.ScoringParts;
import dev.wits.program.catalogue.TreeNodes;
import dev.wits.schema.declaration.Declarations;
import dev.wits.schema.declaration.Findings;
import dev.wits.schema.declaration.NodeIds;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Knows which nodes end in the tick they start, and checks the places where that matters. */
public final class InstantRules {
    private static final Set<ElementType> START_FIRST_CHILD = Set.of(
            TreeNodes.SEQUENCE,
            TreeNodes.SELECTOR,
            TreeNodes.PARALLEL,
            TreeNodes.INVERT,
            TreeNodes.ALWAYS_FAIL,
            TreeNodes.TIMEOUT,
            TreeNodes.RESUMABLE,
            TreeNodes.FOR_EACH);

    private final Declarations declarations;
    private final Findings findings;
    private final IdentityHashMap<CheckedNode, Boolean> lasting = new IdentityHashMap<>();
    private final Set<String> lastingBehaviors = new HashSet<>();

    public InstantRules(Declarations declarations, Findings findings) {
        this.declarations = declarations;
        this.findings = findings;
    }

    /** Checks a behaviour. Those that it runs must have been checked before. */
    public void check(String name, CheckedNode body) {
        if (lasts(body)) {
            lastingBehaviors.add(name);
        }
        body.forEach(node -> {
            if (node.type().has(ElementType.Trait.INSTANT_INSIDE)) {
                node.children().stream().filter(this::lasts).forEach(child -> notInstant(culprit(child), node));
            } else if ((node.is(TreeNodes.SEQUENCE) || node.is(TreeNodes.SELECTOR)) && node.flag("Reactive")) {
                checkReactive(node);
            } else if (node.is(TreeNodes.RESUMABLE)
                    && !node.children().isEmpty()
                    && !lasts(node)
                    && !mayHoldScript(node)) {
                findings.add(node.warning("its child always ends in the tick that it starts, so there is nothing to"
                        + " resume; put the Resumable around the work that lasts, or remove it"));
            }
        });
    }

    boolean lasts(CheckedNode node) {
        Boolean known = lasting.get(node);
        if (known == null) {
            known = lastsItself(node);
            for (CheckedNode child : node.children()) {
                known |= lasts(child);
            }
            lasting.put(node, known);
        }
        return known;
    }

    /** A script counts as instant, but may return Running. So may one in a behaviour that it runs. */
    private static boolean mayHoldScript(CheckedNode node) {
        return node.is(TreeNodes.SCRIPT)
                || node.is(TreeNodes.RUN)
                || node.children().stream().anyMatch(InstantRules::mayHoldScript);
    }

    private boolean lastsItself(CheckedNode node) {
        if (node.is(TreeNodes.RUN)) {
            boolean chosenLater =
                    node.find("Behavior").isPresent() && node.text("Behavior").isEmpty();
            return chosenLater || lastingBehaviors.contains(node.text("Behavior"));
        }
        if (node.is(Definitions.UTILITY)) {
            return node.parts(ScoringParts.OPTION).stream()
                    .flatMap(option -> option.parts(MachineParts.DO).stream())
                    .anyMatch(this::lasts);
        }
        return node.type().has(ElementType.Trait.LASTS) || isLastingAction(node);
    }

    private boolean isLastingAction(CheckedNode node) {
        return node.is(TreeNodes.ACTION)
                && declarations
                        .type(Namespace.ACTION, node.text("Type"))
                        .filter(type -> !type.isInstant())
                        .isPresent();
    }

    private CheckedNode culprit(CheckedNode node) {
        Stream<CheckedNode> inside = node.children().stream().filter(this::lasts);
        return lastsItself(node) ? node : culprit(inside.findFirst().orElseThrow());
    }

    private void notInstant(CheckedNode node, CheckedNode holder) {
        findings.add(node.error(NodeIds.label(node.element()) + " can take more than one tick, but " + holder.type()
                + " holds only instant nodes; move it out"));
    }

    private void checkReactive(CheckedNode composite) {
        List<CheckedNode> children = composite.children();
        int lastLasting = children.size() - 1;
        while (lastLasting > 0 && !lasts(children.get(lastLasting))) {
            lastLasting--;
        }
        for (int i = 0; i < lastLasting; i++) {
            CheckedNode child = children.get(i);
            if (composite.is(TreeNodes.SEQUENCE) ? lasts(child) : startsActionUnguarded(child)) {
                String remedy = composite.is(TreeNodes.SEQUENCE)
                        ? "keep only instant checks before it, or turn Reactive off"
                        : "guard this one with When or While";
                findings.add(child.warning("this reactive " + composite.type().name() + " starts "
                        + NodeIds.label(child.element())
                        + " again on every tick, which aborts and restarts "
                        + NodeIds.label(children.get(lastLasting).element()) + "; " + remedy));
            }
        }
    }

    private boolean startsActionUnguarded(CheckedNode node) {
        if (node.isWritten("When") || node.isWritten("While")) {
            return false;
        }
        return isLastingAction(node)
                || (START_FIRST_CHILD.contains(node.type())
                        && node.children().stream().limit(1).anyMatch(this::startsActionUnguarded));
    }
}
