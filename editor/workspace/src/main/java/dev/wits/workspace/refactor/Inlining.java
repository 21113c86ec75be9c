package dev.wits.workspace.refactor;

import dev.wits.program.Parameter;
import dev.wits.program.catalogue.Definitions;
import dev.wits.program.catalogue.ElementType.Trait;
import dev.wits.program.catalogue.Parts;
import dev.wits.program.catalogue.TreeNodes;
import dev.wits.program.expression.Variable;
import dev.wits.program.text.Spelling;
import dev.wits.schema.declaration.BehaviorDeclaration;
import dev.wits.schema.declaration.Declarations;
import dev.wits.schema.declaration.DeclaredVariable;
import dev.wits.schema.declaration.NodeIds;
import dev.wits.schema.expression.Expressions;
import dev.wits.schema.expression.Scope;
import dev.wits.schema.xml.Attribute;
import dev.wits.schema.xml.Document;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.edit.Address;
import dev.wits.workspace.edit.Edit;
import dev.wits.workspace.edit.EditRefused;
import dev.wits.workspace.edit.ElementTemplate;
import dev.wits.workspace.edit.Fragment;
import dev.wits.workspace.edit.Splices;
import dev.wits.workspace.edit.ValueEdits;
import dev.wits.workspace.edit.XmlStyle;
import dev.wits.workspace.form.PaletteEntry;
import dev.wits.workspace.names.ElementQueries;
import dev.wits.workspace.names.MentionFinder;
import dev.wits.workspace.names.NameMention;
import dev.wits.workspace.names.NameRules;
import dev.wits.workspace.names.Patch;
import dev.wits.workspace.names.SymbolKind;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Puts a copy of a tree's nodes in the place of a {@code Run} of it, unless that would change what happens. */
public final class Inlining {
    private static final List<String> GUARDS = List.of("When", "While");

    private final Element run;
    private final Declarations declarations;
    private final BehaviorDeclaration callee;
    private final Element body;
    private final Scope caller;
    private final List<Patch> patches = new ArrayList<>();
    private final Map<Variable, String> newVariables = new LinkedHashMap<>();

    private Inlining(Element run, Declarations declarations) {
        this.run = run;
        this.declarations = declarations;
        this.caller = declarations.scopeAt(run);
        String name = run.value("Behavior");
        this.callee = declarations
                .behavior(name)
                .orElseThrow(() -> refusal(
                        Expressions.isBraced(name)
                                ? "which behaviour it runs is only decided during the game"
                                : "no behaviour is called " + Spelling.quote(name)));
        if (!callee.element().is(Definitions.TREE)) {
            throw refusal(name + " is not a tree");
        }
        if (name.equals(NodeIds.definitionOf(run).value("Name"))) {
            throw refusal(name + " would be inside itself");
        }
        if (callee.element().children(Parts.SENSORS).stream()
                .anyMatch(sensors -> !sensors.enabledNodes().isEmpty())) {
            throw refusal(name + " has sensors, which only a behaviour or a state can have");
        }
        List<Element> roots = callee.element().enabledNodes();
        if (roots.size() != 1) {
            throw refusal(name + " must have exactly one node at its top");
        }
        this.body = roots.get(0);
    }

    /** The declarations must be those of the files as they now are. The tree itself stays, for its other users. */
    public static Edit of(Address run, Declarations declarations) {
        return Edit.of("Inline", run, (document, found) -> new Inlining(found, declarations).make(document));
    }

    private Edit.Result make(Document document) {
        requireNoMemoryOfItsOwn();
        MentionFinder.within(body, declarations).stream()
                .filter(mention -> !mention.doubtful() && mention.syntax() != NameMention.Syntax.WHOLE)
                .filter(mention -> mention.kind() == SymbolKind.VARIABLE
                        || mention.kind() == SymbolKind.ENUM
                        || mention.kind() == SymbolKind.EVENT_FIELD)
                .collect(Collectors.groupingBy(
                        mention -> mention.kind() == SymbolKind.EVENT_FIELD ? "event" : mention.name(),
                        LinkedHashMap::new,
                        Collectors.toList()))
                .forEach(this::carryOver);
        Element copy = ClipboardContent.read(ClipboardWriter.copy(List.of(Patch.apply(body, patches))))
                .withFreshIds(document)
                .styledAs(document, run)
                .elements()
                .get(0);
        return declareVariables(needsWrapper() ? wrap(document, copy) : merge(document, copy));
    }

    /** Without a key, a memory that agents share belongs to the node, and a copy would have another. */
    private void requireNoMemoryOfItsOwn() {
        ElementQueries.within(body)
                .filter(node -> node.has(Trait.REMEMBERS))
                .filter(node -> node.value("Key").isEmpty())
                .filter(node -> !ElementQueries.scopeOf(node).equalsIgnoreCase("Agent"))
                .findFirst()
                .ifPresent(node -> {
                    throw refusal("a copy of " + NodeIds.label(node)
                            + " would not share its memory with the original; give it a Key first");
                });
    }

    /** Makes the uses of one name mean in the caller what they meant in the tree. */
    private void carryOver(String name, List<NameMention> uses) {
        if (uses.stream().anyMatch(use -> !use.passage().isUnbroken(use.from(), use.to()))) {
            throw refusal(name + " has XML in the middle of it");
        }
        Variable variable = callee.variables().get(name);
        Variable there = caller.variables().get(name);
        Parameter parameter = callee.parameters().stream()
                .filter(each -> each.name().equals(name))
                .findFirst()
                .orElse(null);
        if (variable == null) {
            if (there != null) {
                throw refusal(name + " is a variable here, and means something else in " + callee.name());
            }
        } else if (parameter != null
                && (!parameter.isOutput() || argumentFor(parameter).isPresent())) {
            substitute(new ArgumentInliner(parameter, argumentFor(parameter).orElse(null), caller), name, uses);
        } else if (parameter != null || variable.home() == Variable.Home.LOCAL) {
            String free = isFree(name, false) ? name : NameRules.unused(name, each -> isFree(each, true));
            newVariables.put(variable, free);
            uses.forEach(use -> patches.add(use.rewrite(free)));
        } else if (there == null
                || there.home() != variable.home()
                || !there.type().equals(variable.type())) {
            throw refusal(callee.name() + " uses " + name + " of the blackboard "
                    + callee.element().value("Blackboard") + ", which is not in view here");
        }
    }

    private void substitute(ArgumentInliner substitution, String name, List<NameMention> uses) {
        if (substitution.isRandom()
                && !(uses.size() == 1 && uses.get(0).element().equals(body) && !hasGuards(body))) {
            throw refusal(name + " is drawn once for the whole run, and would be drawn again by each node");
        }
        uses.forEach(use -> patches.add(substitution.at(use)));
    }

    private Optional<String> argumentFor(Parameter parameter) {
        return run.argument(parameter.name())
                .map(Element::text)
                .or(() -> run.attribute(parameter.name())
                        .filter(given -> !ValueEdits.needsArgument(run, parameter.name()))
                        .map(Attribute::value));
    }

    /** A name is free if nothing in the caller, nor for a new name in the tree, could be taken to mean it. */
    private boolean isFree(String name, boolean isNew) {
        return !caller.variables().containsKey(name)
                && !newVariables.containsValue(name)
                && !(isNew && callee.variables().containsKey(name))
                && Stream.concat(Stream.of(NodeIds.definitionOf(run)), isNew ? Stream.of(body) : Stream.empty())
                        .flatMap(outermost -> MentionFinder.within(outermost, declarations).stream())
                        .noneMatch(mention -> mention.kind() != SymbolKind.ARGUMENT
                                && mention.name().equals(name));
    }

    /** A sequence of one node does just what a {@code Run} does, so it stands in where the two cannot be one node. */
    private boolean needsWrapper() {
        Element parent = ElementQueries.parentOf(run);
        boolean guardsClash = hasGuards(run)
                ? hasGuards(body) || body.is(TreeNodes.BREAKPOINT)
                : hasGuards(body) && !parent.has(Trait.BLIND_TO_GUARDS);
        return guardsClash
                || run.attributesFromParent().stream().anyMatch(given -> body.hasAttribute(given.name()))
                || run.children().stream().anyMatch(part -> !part.is(Parts.ARGUMENT));
    }

    private static boolean hasGuards(Element node) {
        return GUARDS.stream().anyMatch(guard -> node.hasAttribute(guard));
    }

    private boolean isArgument(Attribute attribute) {
        return attribute.is("Behavior") || (!attribute.isForeign() && !ValueEdits.needsArgument(run, attribute.name()));
    }

    private Edit.Result wrap(Document document, Element copy) {
        PaletteEntry entry = PaletteEntry.of("", TreeNodes.SEQUENCE, ElementTemplate.of(TreeNodes.SEQUENCE));
        Edit.Result sequence =
                TypeChanges.change(Address.of(run), entry, declarations).applyTo(document);
        Edit.Result filled = Splices.inside(sequence.document(), sequence.element(), Fragment.of(copy));
        return new Edit.Result(filled.document(), run.start());
    }

    private Edit.Result merge(Document document, Element copy) {
        Fragment fragment = Fragment.of(copy);
        String indent = XmlStyle.indentOf(run);
        Edit.Result result = new Edit.Result(
                document.replace(run.start(), run.end(), fragment.write(indent)), run.start() + fragment.lead(indent));
        for (Attribute attribute : run.attributes()) {
            if (!isArgument(attribute)) {
                result = ValueEdits.set(result.focus(), attribute.name(), attribute.value())
                        .applyTo(result.document());
            }
        }
        return result;
    }

    private Edit.Result declareVariables(Edit.Result inlined) {
        Address definition = Address.of(run).definition();
        Edit.Result result = inlined;
        for (Map.Entry<Variable, String> variable : newVariables.entrySet()) {
            Element old = DeclaredVariable.elementOf(variable.getKey());
            ElementTemplate own = ElementTemplate.of(Parts.OWN_VARIABLE)
                    .with("Name", variable.getValue())
                    .with("Type", old.value("Type"))
                    .with(
                            "Default",
                            old.attribute("Default").map(Attribute::value).orElse(""));
            Document before = result.document();
            Edit.Result added = Splices.amongParts(
                    before, Edit.locate(definition, before), own, Parts.PARAMETER, Parts.OWN_VARIABLE);
            int growth = added.document().text().length() - before.text().length();
            result = new Edit.Result(
                    added.document(), result.offset() + (added.offset() <= result.offset() ? growth : 0));
        }
        return result;
    }

    private static EditRefused refusal(String why) {
        return new EditRefused("It cannot be inlined: " + why + ".");
    }
}
