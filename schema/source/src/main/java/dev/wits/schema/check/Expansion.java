package dev.wits.schema.check;

import dev.wits.program.catalogue.BuiltInType;
import dev.wits.program.catalogue.Definitions;
import dev.wits.program.catalogue.ElementType;
import dev.wits.program.catalogue.ElementType.Trait;
import dev.wits.program.catalogue.ScoringParts;
import dev.wits.program.catalogue.SetParts;
import dev.wits.program.expression.Expr;
import dev.wits.program.expression.Operation;
import dev.wits.program.text.Limits;
import dev.wits.program.text.Spelling;
import dev.wits.schema.declaration.NodeIds;
import dev.wits.schema.declaration.SharedSets;
import dev.wits.schema.xml.Element;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One definition with the members of its sets in place, and the checks of whether they fit there. */
final class Expansion {
    final CheckedNode written;

    private final SetExpander project;
    private final List<CheckedNode> extensions;
    private final CheckedNode result;

    /** The sets that it includes anywhere, each with the definition's own variables. */
    private final Map<String, CheckedNode> included = new HashMap<>();

    /** The sets that are being put in place, outermost first. */
    private final List<String> open = new ArrayList<>();

    /**
     * What surrounds a node.
     *
     * @param cause the {@code Include} or {@code Extend} to blame if it does not fit; null for the definition's own nodes
     * @param hasCandidate whether there is one around the set that it is in
     * @param inOption whether that set's considerations are an option's
     */
    private record Place(int depth, @Nullable CheckedNode cause, boolean hasCandidate, boolean inOption) {
        Place deeper() {
            return new Place(depth + 1, cause, hasCandidate, inOption);
        }
    }

    /** The children or the parts of one node, as they are gathered. */
    private static final class Siblings {
        final List<CheckedNode> nodes = new ArrayList<>();
        final Set<String> sets = new HashSet<>();
        final Map<String, Named> names = new HashMap<>();
        final CheckedNode holder;

        Siblings(CheckedNode holder) {
            this.holder = holder;
        }
    }

    private record Named(Element member, @Nullable CheckedNode cause) {}

    /** Expands it under some {@code Extend}s, in the order that they apply in. */
    Expansion(SetExpander project, CheckedNode written, List<CheckedNode> extensions) {
        this.project = project;
        this.written = written;
        this.extensions = extensions;
        if (written.type().has(Trait.SET)) {
            open.add(written.text("Name"));
        }
        // These get their candidate and their option from whatever uses them.
        boolean usedElsewhere =
                written.is(Definitions.CONSIDERATION_SET) || Definitions.REUSABLE.contains(written.type());
        CheckedNode whole = expand(written, new Place(2, null, usedElsewhere, usedElsewhere));
        this.result = project.hasRoom() ? whole : written;
    }

    CheckedNode result() {
        return result;
    }

    boolean includes(String set) {
        return included.containsKey(set);
    }

    private CheckedNode expand(CheckedNode node, Place place) {
        CheckedNode cause = place.cause();
        if (!project.spend(written)) {
            return node;
        }
        if (cause != null) {
            if (place.depth() > Limits.NESTING) {
                report(
                        cause,
                        "this nests elements more than " + Limits.NESTING
                                + " levels deep, which is the limit; flatten the sets");
                return node;
            }
            checkNeeds(node, place, cause);
        }
        if (node.children().isEmpty() && node.parts().isEmpty()) {
            return node;
        }
        return new CheckedNode(
                node.type(),
                node.element(),
                node.values(),
                node.arguments(),
                expandAll(node, node.children(), place.deeper()),
                expandAll(node, node.parts(), place.deeper()));
    }

    private List<CheckedNode> expandAll(CheckedNode holder, List<CheckedNode> nodes, Place place) {
        if (nodes.stream().noneMatch(node -> node.type().has(Trait.INCLUDES))) {
            List<CheckedNode> expanded = new ArrayList<>(nodes.size());
            for (CheckedNode node : nodes) {
                expanded.add(expand(node, place));
            }
            return List.copyOf(expanded);
        }
        Siblings siblings = new Siblings(holder);
        addAll(nodes, place, null, siblings);
        return List.copyOf(siblings.nodes);
    }

    /** Adds nodes that are written side by side. {@code brought} is what included them among these siblings, if anything did. */
    private void addAll(List<CheckedNode> nodes, Place place, @Nullable CheckedNode brought, Siblings into) {
        Set<String> includedHere = new HashSet<>();
        for (CheckedNode node : nodes) {
            // One that stands among other nodes than steps stays there, for the rules of planners to refuse.
            boolean astray =
                    node.is(SetParts.INCLUDE_STEPS) && !node.element().isIn(Definitions.GOAP, Definitions.GOAP_SET);
            if (astray || !node.type().has(Trait.INCLUDES)) {
                checkName(node, brought, into);
                checkUse(node, brought, into.holder);
                into.nodes.add(expand(node, place));
            } else if (fitsItsPlace(node)) {
                if (!includedHere.add(node.text("Set"))) {
                    project.findings.add(node.warning(
                            "Set",
                            Spelling.quote(node.text("Set"))
                                    + " is included here already, and counts once; remove this"));
                }
                bring(node, "Set", placeOfMembers(node, place), into);
            }
        }
    }

    private boolean fitsItsPlace(CheckedNode include) {
        CheckedNode set = project.sets.get(include.text("Set"));
        Element element = include.element();
        if (set == null) {
            return false; // Its attribute has been reported.
        }
        ElementType wanted = SharedSets.kindFor(element);
        if (!set.is(wanted)) {
            List<String> fitting = project.declarations.sets().names(wanted);
            project.findings.add(include.error(
                    "Set",
                    Spelling.quote(set.text("Name")) + " is " + describe(set.type()) + ", but only " + describe(wanted)
                            + " can be included here; "
                            + Spelling.oneOf(fitting, "move this to where its members can stand")));
        }
        return set.is(wanted);
    }

    /** Returns "a set of options" or the like. */
    static String describe(ElementType kind) {
        if (kind.equals(Definitions.GOAP_SET)) {
            return "a set of steps and goals";
        }
        return kind.equals(Definitions.OPTION_SET) ? "a set of options" : "a set of considerations";
    }

    private static Place placeOfMembers(CheckedNode include, Place around) {
        Element element = include.element();
        CheckedNode outer = around.cause();
        // A set that passes another on cannot know where it is used, so the blame stays with its user.
        boolean passesOn = NodeIds.definitionOf(element).is(SharedSets.kindFor(element));
        boolean inOption = element.outwards()
                .filter(at -> at.is(ScoringParts.OPTION, ScoringParts.PICKER))
                .findFirst()
                .map(at -> at.is(ScoringParts.OPTION))
                .orElse(around.inOption());
        return new Place(
                around.depth(),
                passesOn && outer != null ? outer : include,
                around.hasCandidate() || CandidateScope.ownerAt(element).isPresent(),
                inOption);
    }

    /** Adds the members of the set that an attribute of an {@code Include} or an {@code Extend} names, unless they are there. */
    private void bring(CheckedNode user, String attribute, Place place, Siblings into) {
        String name = user.text(attribute);
        CheckedNode declared = project.sets.get(name);
        CheckedNode cause = place.cause() == null ? user : place.cause();
        if (declared == null
                || !project.spend(written)
                || isCircular(name, user, attribute, cause)
                || !into.sets.add(name)) {
            return;
        }
        CheckedNode set = included.computeIfAbsent(name, unused -> project.variables.bind(declared, written, cause));
        open.add(name);
        List<CheckedNode> members = Stream.concat(set.parts().stream(), set.children().stream())
                .filter(part -> part.type().has(Trait.INCLUDES) || SharedSets.canBeMember(part.element()))
                .toList();
        addAll(members, place, cause, into);
        for (CheckedNode extend : extensions) {
            if (extend.text("Set").equals(name)) {
                bring(extend, "With", new Place(place.depth(), extend, place.hasCandidate(), place.inOption()), into);
            }
        }
        open.remove(open.size() - 1);
    }

    private boolean isCircular(String name, CheckedNode user, String attribute, CheckedNode cause) {
        int start = open.indexOf(name);
        if (start >= 0) {
            List<String> cycle = open.subList(start, open.size());
            if (project.knownCycles.add(Set.copyOf(cycle))) {
                String problem = "sets include each other in a cycle: " + String.join(" -> ", cycle) + " -> " + name;
                project.findings.add(
                        cause.is(SetParts.EXTEND)
                                ? cause.error("With", "with this, " + problem + "; remove it, or that Include")
                                : user.error(attribute, problem + "; remove one Include"));
            }
        } else if (open.size() > Limits.NESTING) {
            report(
                    cause,
                    "sets include each other more than " + Limits.NESTING
                            + " levels deep, which is the limit; merge some of them");
        }
        return start >= 0 || open.size() > Limits.NESTING;
    }

    /** Tests and debuggers tell options and steps apart by name. Namesakes that are written side by side are in plain sight. */
    private void checkName(CheckedNode node, @Nullable CheckedNode cause, Siblings among) {
        Element member = node.element();
        String name = member.value("Name");
        if (name.isEmpty() || !SharedSets.canBeMember(member) || node.is(ScoringParts.CONSIDERATION)) {
            return;
        }
        Named first = among.names.putIfAbsent(node.type() + name, new Named(member, cause));
        if (first != null && !first.member().parent().equals(member.parent())) {
            CheckedNode earlier = first.cause();
            CheckedNode blamed = cause == null || (earlier != null && earlier.is(SetParts.EXTEND)) ? earlier : cause;
            if (blamed != null) {
                report(
                        blamed,
                        ownerOf(first.member()) + " and " + ownerOf(member) + " each have " + node.type() + " "
                                + Spelling.quote(name) + ", and this puts them side by side; rename one of them");
            }
        }
    }

    /** An All, an Any or a Not takes only the scores of those inside it. */
    private void checkUse(CheckedNode member, @Nullable CheckedNode cause, CheckedNode holder) {
        if (cause != null
                && holder.type().has(Trait.CONSIDERATION)
                && !member.text("As").equals("Multiplier")) {
            report(
                    cause,
                    NodeIds.label(member.element()) + " in " + ownerOf(member.element())
                            + " has As, which counts for nothing inside " + holder.text("Type")
                            + "; remove that, or include the set outside");
        }
    }

    private void checkNeeds(CheckedNode node, Place place, CheckedNode cause) {
        Element element = node.element();
        if ((place.hasCandidate() && place.inOption())
                || !NodeIds.definitionOf(element).is(Definitions.CONSIDERATION_SET)) {
            return;
        }
        Needs needs = project.needs.computeIfAbsent(element, unused -> needsOf(node));
        if (needs.candidate() && !place.hasCandidate()) {
            report(
                    cause,
                    NodeIds.label(element) + " in " + ownerOf(element) + " needs a candidate, and "
                            + written.text("Name")
                            + " has none here; include it in a picker, or in an option that holds a <Target>");
        } else if (needs.option() && !place.inOption()) {
            report(
                    cause,
                    NodeIds.label(element) + " in " + ownerOf(element)
                            + " is about an option; include it in an <Option>");
        }
    }

    /** What an element of a set of considerations leaves to the place where the set is included. */
    record Needs(boolean candidate, boolean option) {}

    private Needs needsOf(CheckedNode node) {
        Element element = node.element();
        BuiltInType variant =
                project.declarations.variantNamedBy(element, node.type()).orElse(null);
        List<Expr> expressions = new ArrayList<>();
        node.forEachExpr(expressions::add);
        boolean namesIt = expressions.stream()
                .anyMatch(expr -> expr instanceof Expr.Apply name && name.operation() == Operation.CANDIDATE);
        boolean lacksSubject = variant != null
                && variant.has(BuiltInType.Trait.NEEDS_TARGET)
                && node.parts(ScoringParts.TARGET).isEmpty();
        return new Needs(
                (namesIt || lacksSubject) && CandidateScope.ownerAt(element).isEmpty(),
                variant != null && variant.has(BuiltInType.Trait.OF_OPTION));
    }

    private static String ownerOf(Element element) {
        return NodeIds.definitionOf(element).value("Name");
    }

    private void report(CheckedNode cause, String problem) {
        project.findings.add(cause.error(cause.is(SetParts.EXTEND) ? "With" : "Set", problem));
    }
}
