package dev.wits.workspace.refactor;

import dev.wits.program.catalogue.Definitions;
import dev.wits.program.catalogue.MachineParts;
import dev.wits.program.catalogue.Namespace;
import dev.wits.program.catalogue.Parts;
import dev.wits.program.catalogue.PlanNodes;
import dev.wits.program.expression.BuiltInProperty;
import dev.wits.program.expression.Operation;
import dev.wits.program.text.Spelling;
import dev.wits.program.value.ValueType;
import dev.wits.schema.declaration.Declarations;
import dev.wits.schema.declaration.DeclaredVariable;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.form.ProjectOutline;
import dev.wits.workspace.names.ElementQueries;
import dev.wits.workspace.names.NameMention;
import dev.wits.workspace.names.NameRules;
import dev.wits.workspace.names.References;
import dev.wits.workspace.names.SharedDeclarations;
import dev.wits.workspace.names.Symbol;
import dev.wits.workspace.names.SymbolKind;
import dev.wits.workspace.names.SymbolResolver;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Finds the ways in which a new name would change what something means. Each rule returns its objection. */
record NameCollisions(References references, Symbol symbol, List<NameMention> uses, String name) {
    private static final List<String> BUILT_IN_NAMES =
            List.of("self", "event", "candidate", "time", "deltaTime", "timeInState");

    Optional<String> objection() {
        if (symbol.isEvent()) {
            return usesCaptured().or(this::eventInUse).or(this::eventPrefixes);
        }
        if (symbol.kind() != SymbolKind.ELEMENT || symbol.isPlaced()) {
            // TextRenameRules has the rules for these.
            return Optional.empty();
        }
        return hiding().or(this::joining)
                .or(this::usesCaptured)
                .or(this::othersCaptured)
                .or(this::enumHidden)
                .or(this::paletteHidden)
                .or(this::bindingsMixed)
                .or(this::delayCaptured);
    }

    /** A variable may not take the name of another that is in view beside it, even if neither is used yet. */
    private Optional<String> hiding() {
        if (!symbol.declarations().stream().allMatch(ElementQueries::isVariable)) {
            return Optional.empty();
        }
        ProjectOutline outline = new ProjectOutline(references.files());
        return references.definitions().stream()
                .filter(definition -> !definition.value("Blackboard").isEmpty()
                        || !definition.value("Extends").isEmpty())
                .map(outline::variablesOf)
                .filter(inView -> !Collections.disjoint(inView, symbol.declarations()))
                .flatMap(List::stream)
                .filter(other -> other.value("Name").equals(name))
                .findFirst()
                .map(other -> NameRules.taken(name, other));
    }

    /** What nothing uses yet may take the name of a variable or variant elsewhere, which is how one is shared. */
    private Optional<String> joining() {
        if (uses.isEmpty()) {
            return Optional.empty();
        }
        SharedDeclarations shared = references.sharedDeclarations();
        return symbol.declarations().stream()
                .filter(declaration -> ElementQueries.parentOf(declaration).is(Definitions.BLACKBOARD))
                .flatMap(declaration -> shared.joinedWith(declaration, name).stream())
                .filter(other -> !symbol.declarations().contains(other))
                .findFirst()
                .map(other -> Spelling.quote(name) + " is already " + NameRules.describe(other)
                        + ", and the two would become one.");
    }

    private Optional<String> usesCaptured() {
        return uses.stream()
                .flatMap(use -> references.resolver().near(use.named(name)).stream())
                .filter(other -> !symbol.declarations().contains(other))
                .findFirst()
                .map(other -> NameRules.taken(name, other));
    }

    /** A name that means nothing yet may come to mean this, which is how a designer mends it. */
    private Optional<String> othersCaptured() {
        return references.mentions().stream()
                .filter(mention -> mention.spells(name) && !uses.contains(mention) && wouldMeanIt(mention))
                .findFirst()
                .map(mention -> Spelling.quote(name) + " already means something else at " + mention.location() + ".");
    }

    private boolean wouldMeanIt(NameMention other) {
        boolean inCode = other.syntax() == NameMention.Syntax.SCRIPT || other.syntax() == NameMention.Syntax.EXPRESSION;
        if (other.syntax() == NameMention.Syntax.SCRIPT
                && (other.kind() == SymbolKind.VARIABLE || other.kind() == SymbolKind.SCRIPT_LOCAL)) {
            return uses.stream()
                    .anyMatch(use ->
                            use.kind() == SymbolKind.VARIABLE && use.element().equals(other.element()));
        }
        SymbolKind kind = inCode && other.kind() == SymbolKind.ENUM ? SymbolKind.VARIABLE : other.kind();
        NameMention asOld =
                new NameMention(kind, symbol.name(), other.passage(), other.from(), other.to(), other.syntax(), false);
        boolean meansSomething = !references.resolver().near(other).isEmpty() || isBuiltIn(other);
        return other.kind() != SymbolKind.GRAPH
                && meansSomething
                && !Collections.disjoint(references.resolver().near(asOld), symbol.declarations());
    }

    /** The project's own names win over built-in ones, so it is the uses of those that would change. */
    private boolean isBuiltIn(NameMention mention) {
        Declarations declarations = references.declarations();
        return switch (mention.kind()) {
            case VARIABLE -> BUILT_IN_NAMES.contains(name);
            case EVENT_FIELD -> name.equals("sender");
            case FUNCTION -> Operation.find(Operation.Syntax.FUNCTION, name).isPresent();
            case PROPERTY ->
                BuiltInProperty.of(ValueType.TARGET).containsKey(name)
                        || declarations.properties().containsKey(name);
            default ->
                Stream.of(Namespace.values())
                        .filter(namespace -> SymbolKind.of(namespace).equals(Optional.of(mention.kind())))
                        .flatMap(namespace -> declarations.names(namespace).stream())
                        .anyMatch(mention::spells);
        };
    }

    /** In an expression, a variable wins over an enum of the same name, and an enum over a built-in name. */
    private Optional<String> enumHidden() {
        if (symbol.isA(SymbolKind.ENUM) && BUILT_IN_NAMES.contains(name)) {
            return Optional.of("Expressions keep " + Spelling.quote(name) + " for themselves.");
        }
        Declarations declarations = references.declarations();
        return uses.stream()
                .filter(use -> use.kind() == SymbolKind.ENUM && use.syntax() == NameMention.Syntax.EXPRESSION)
                .flatMap(use -> Stream.ofNullable(
                        declarations.scopeAt(use.element()).variables().get(name)))
                .findFirst()
                .map(variable -> NameRules.taken(name, DeclaredVariable.elementOf(variable)));
    }

    /** The palette's own parameters would come to have this enum, and an entity's attributes to give this property. */
    private Optional<String> paletteHidden() {
        return Stream.of(SymbolKind.ENUM, SymbolKind.PROPERTY)
                .filter(symbol::isA)
                .flatMap(kind -> references.resolver().all(kind.definitions().get(0)).stream())
                .filter(other -> !symbol.declarations().contains(other)
                        && other.value("Name").equalsIgnoreCase(name))
                .findFirst()
                .map(other -> NameRules.taken(name, other));
    }

    /** A FindFact binds a fact's {@code place} with {@code placeInto}, so no other value may be spelt like either. */
    private Optional<String> bindingsMixed() {
        Element declaration = symbol.declarations().get(0);
        Element owner = ElementQueries.parentOf(declaration);
        return owner.children(Parts.PARAMETER).stream()
                .filter(other -> owner.is(Definitions.FACT_TYPE) && !other.equals(declaration))
                .filter(other -> name.equalsIgnoreCase(other.value("Name") + PlanNodes.INTO)
                        || other.value("Name").equalsIgnoreCase(name + PlanNodes.INTO))
                .findFirst()
                .map(other -> "A FindFact could not tell " + Spelling.quote(name) + " from "
                        + Spelling.quote(other.value("Name")) + ".");
    }

    /** An event's parameter named After or Key would be given by a Send's own attribute of that name. */
    private Optional<String> delayCaptured() {
        Element owner = ElementQueries.parentOf(symbol.declarations().get(0));
        return events().filter(event ->
                        owner.is(Definitions.EVENT_TYPE) && event.name().equals(owner.value("Name")))
                .map(NameMention::element)
                .filter(send -> send.yieldsToParameter(name)
                        && send.hasAttribute(name)
                        && send.argument(symbol.name()).isEmpty())
                .findFirst()
                .map(send -> Spelling.quote(name) + " already means something else at " + send.locationOf(name) + ".");
    }

    private Optional<String> eventInUse() {
        return events().filter(mention -> !uses.isEmpty() && mention.name().equals(name))
                .findFirst()
                .map(other -> Spelling.quote(name) + " is already an event, at " + other.location()
                        + ", and the two would become one.");
    }

    /** A transition also hears whatever goes on from its event after a dot, and must hear the same ones afterwards. */
    private Optional<String> eventPrefixes() {
        Set<String> known = new TreeSet<>();
        events().forEach(mention -> known.add(mention.name()));
        references.resolver().all(Definitions.EVENT_TYPE).forEach(type -> known.add(type.value("Name")));
        for (NameMention listener : events().filter(mention -> mention.element().is(MachineParts.TRANSITION))
                .toList()) {
            for (String event : known) {
                boolean before = SymbolResolver.hears(listener.name(), event);
                if (before != SymbolResolver.hears(renamed(listener.name()), renamed(event))
                        && (before || !uses.isEmpty())) {
                    return Optional.of("The transition at " + listener.location()
                            + (before ? " would no longer hear " : " would also hear ") + Spelling.quote(renamed(event))
                            + ", since an event stands for all that go on from it after a dot.");
                }
            }
        }
        return Optional.empty();
    }

    private String renamed(String event) {
        return event.equals(symbol.name()) ? name : event;
    }

    private Stream<NameMention> events() {
        return references.mentions().stream().filter(mention -> mention.kind() == SymbolKind.EVENT);
    }
}
